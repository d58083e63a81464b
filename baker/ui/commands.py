"""The window's actions, their keys, and the menus that hold them."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from baker.engine import GAMES
from baker.play.session import Session
from baker.ui import words

_Key = QKeySequence.StandardKey


class Commands(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        add = self._add
        self.new = add(self.tr("&New Deal"), "N", _Key.New, short=self.tr("New"))
        self.restart = add(self.tr("&Restart"), "Ctrl+R")
        self.next_deal = add(self.tr("Ne&xt Deal"), "Shift+N")
        self.deal_by_number = add(self.tr("Deal by Nu&mber…"), "Ctrl+G")
        self.daily = add(self.tr("&Daily Deal"), "Ctrl+D")
        self.choose_game = add(self.tr("&Choose a Game…"), "G")
        self.open = add(self.tr("&Open a Board…"), _Key.Open)
        self.pause = add(self.tr("&Pause"), "P")
        self.statistics = add(self.tr("S&tatistics"), "Ctrl+I")
        self.quit = add(self.tr("&Quit"), "Ctrl+Q")
        self.undo = add(self.tr("&Undo"), "Ctrl+Z", _Key.Undo)
        # Qt's own Redo lacks Ctrl+Y on Linux and macOS.
        self.redo = add(self.tr("&Redo"), "Ctrl+Y", "Ctrl+Shift+Z", _Key.Redo)
        self.copy_board = add(self.tr("&Copy Board"), _Key.Copy)
        self.copy_link = add(self.tr("Copy &Link"), "Ctrl+L")
        self.paste = add(self.tr("&Paste Board or Link"), _Key.Paste)
        self.settings = add(self.tr("&Settings…"), "Ctrl+,")
        self.hint = add(self.tr("&Hint"), "H")
        self.go_back = add(self.tr("&Back to the Last Winnable Position"), "B")
        self.show_solution = add(self.tr("Show &Solution"), "Ctrl+Shift+S")
        self.review = add(self.tr("&Review the Game"), "R")
        self.full_screen = add(self.tr("&Full Screen"), _Key.FullScreen, "F11")
        self.help = add(self.tr("&How to Play"), "F1", _Key.HelpContents)
        self.about = add(self.tr("&About Baker"))
        self.games = self._choices({game: words.game_name(rules) for game, rules in GAMES.items()})
        for number, action in enumerate(self.games.actions()[:9], 1):
            action.setShortcut(f"Ctrl+{number}")
        self.levels = self._choices(words.level_names())
        self.undo.setAutoRepeat(True)
        self.redo.setAutoRepeat(True)
        self.pause.setCheckable(True)
        self.full_screen.setCheckable(True)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def fill(self, bar: QMenuBar) -> None:
        game = bar.addMenu(self.tr("&Game"))
        _extend(game, [self.new, self.restart, self.next_deal, self.deal_by_number, self.daily])
        game.addMenu(self.tr("Di&fficulty")).addActions(self.levels.actions())
        _extend(game, [self.choose_game])
        game.addMenu(self.tr("S&witch To")).addActions(self.games.actions())
        _extend(game, [self.open], [self.pause, self.statistics], [self.quit])
        _extend(
            bar.addMenu(self.tr("&Edit")),
            [self.undo, self.redo],
            [self.copy_board, self.copy_link, self.paste],
        )
        _extend(bar.addMenu(self.tr("&View")), [self.full_screen], [self.settings])
        _extend(
            bar.addMenu(self.tr("&Solver")),
            [self.hint, self.go_back, self.show_solution],
            [self.review],
        )
        _extend(bar.addMenu(self.tr("&Help")), [self.help, self.about])

    def refresh(self, session: Session) -> None:
        game, awake = session.game, not session.paused
        in_play = awake and not session.position.is_won
        self.undo.setEnabled(awake and game.history.can_undo)
        self.redo.setEnabled(awake and game.history.can_redo)
        self.hint.setEnabled(in_play)
        self.show_solution.setEnabled(in_play)
        self.go_back.setEnabled(in_play and game.history.can_undo)
        self.review.setEnabled(awake)
        self.copy_board.setEnabled(awake)
        self.copy_link.setEnabled(game.deal is not None)
        self.next_deal.setEnabled(game.deal is not None)
        self.pause.setEnabled(not session.position.is_won)
        self.pause.setChecked(session.paused)
        chosen = game.rules.id, session.store.settings.level
        for action in self.games.actions() + self.levels.actions():
            action.setChecked(action.data() in chosen)

    def _add(self, text: str, *keys: str | QKeySequence.StandardKey, short: str = "") -> QAction:
        action = QAction(text, self, autoRepeat=False, menuRole=QAction.MenuRole.NoRole)
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key that is listed twice stops working.
            sequences += [sequence for sequence in bound if sequence not in sequences]
        action.setShortcuts(sequences)
        action.setShortcutContext(Qt.ShortcutContext.WindowShortcut)
        action.setIconVisibleInMenu(False)
        if sequences:
            key_name = sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{action.iconText().rstrip('…')} ({key_name})")
        if short:
            action.setIconText(short)
        self._window.addAction(action)
        return action

    def _choices(self, names: dict[str, str]) -> QActionGroup:
        group = QActionGroup(self)
        for value, name in names.items():
            action = group.addAction(self._add(name))
            action.setCheckable(True)
            action.setData(value)
        return group


def _extend(menu: QMenu, *groups: list[QAction]) -> None:
    for index, group in enumerate(groups):
        if index or not menu.isEmpty():
            menu.addSeparator()
        menu.addActions(group)
