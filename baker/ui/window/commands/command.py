"""One thing that the player can ask for."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from baker.play.view_state import ViewState
from baker.ui import words

Key = str | QKeySequence.StandardKey


class Command(QAction):
    """An action that knows what it does, and when it can be used."""

    def __init__(
        self,
        window: QWidget,
        menu: QMenu | None,
        label: str,
        run: Callable[[], object],
        *keys: Key,
        short: str = "",
        icon: str = "",
        when: Callable[[ViewState], bool] | None = None,
        repeats: bool = False,
        role: QAction.MenuRole = QAction.MenuRole.NoRole,
    ) -> None:
        """`when` enables it, and `role` moves it to macOS's own menu.

        Only a command with an `icon` can have a button on the toolbar, which `short` labels.
        """
        super().__init__(label, window, autoRepeat=repeats, menuRole=role)
        self.icon_name, self.when = icon, when
        self.setIconText(short or words.bare_label(label))
        self.setIconVisibleInMenu(False)
        window.addAction(self)
        if menu is not None:
            menu.addAction(self)
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key that is listed twice stops working.
            sequences += [sequence for sequence in bound if sequence not in sequences]
        self.setShortcuts(sequences)
        self.explain(words.bare_label(label))
        self.triggered.connect(lambda: run())

    def explain(self, tip: str) -> None:
        """Set the tooltip, which ends with the first key."""
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(f"{tip} ({key})" if key else tip)
