"""The part of Settings that shows the data folder, and chooses another."""

from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QLineEdit, QWidget

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.session import Session
from baker.ui.dialogs import boxes
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack
from baker.ui.widgets.dialog import present
from baker.ui.words import tr

_MOVED = QT_TRANSLATE_NOOP("Baker", "Your games are now kept in {folder}")


class DataFolderRow(QWidget):
    moved = Signal()

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, location = session, session.store.location
        self.path = named(QLineEdit(str(location.path), readOnly=True), tr("Data folder"))
        self.path.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.choose = button_for(
            ButtonSpec(tr("Choose &Folder…"), self._ask, not location.is_fixed)
        )
        self.choose.setAutoDefault(False)
        if location.is_fixed:
            note = tr("The variable BAKER_DATA_DIR has chosen this folder.")
        elif location.missing is not None:
            note = tr("It stands in for {folder}, which is missing.", folder=location.missing)
        else:
            note = tr(
                "To play on two computers, choose the same synced folder on both. "
                "Your games join any that are there."
            )
        self.note = plain_label(note, wrap=True, scale=SMALL, role="quiet")
        self.note.setMinimumWidth(1)  # A long path must not widen the page.
        column = stack(self.path, self.note)
        column.addWidget(self.choose, alignment=Qt.AlignmentFlag.AlignLeft)
        column.setContentsMargins(GAP, GAP // 2, GAP, GAP)
        self.setLayout(column)

    def _ask(self) -> None:
        dialog = QFileDialog(self.window(), tr("Choose a Folder for Your Games"), str(Path.home()))
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.setOption(QFileDialog.Option.ShowDirsOnly)
        dialog.fileSelected.connect(lambda name: self._move_to(Path(name)))
        present(dialog)

    def _move_to(self, folder: Path) -> None:
        try:
            self._session.move_record(folder)
        except OSError as fault:
            heading = tr("Baker cannot keep your games in {folder}", folder=folder)
            boxes.tell(self.window(), heading, fault.strerror or "")
        else:
            self.moved.emit()
            self._session.mode.mention(Text(_MOVED, folder=str(self._session.store.folder.path)))
