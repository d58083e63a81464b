"""Play a deal by its number."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from baker.engine import GAMES, MAX_DEAL, InputError, Rules
from baker.engine.deals import parse_deal_number
from baker.ui import words
from baker.ui.table.accessibility import announce
from baker.ui.widgets import button_box, game_box, plain_label


class DealNumberDialog(QDialog):
    chosen = Signal(object, int)

    def __init__(self, rules: Rules, number: int | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Deal by Number"))
        self.number = QLineEdit(str(number or ""))
        self.number.selectAll()
        self.game = game_box(rules)
        self.note = plain_label(
            self.tr("Deals run from 1 to {last}").format(last=MAX_DEAL), wrap=True
        )
        self.note.setMinimumSize(290, self.note.fontMetrics().lineSpacing() * 2)
        buttons = button_box(self, self.tr("&Play"))
        buttons.accepted.connect(self._submit)
        form = QFormLayout(self)
        form.addRow(self.tr("&Number:"), self.number)
        form.addRow(self.tr("&Game:"), self.game)
        form.addRow(self.note)
        form.addRow(buttons)

    def _submit(self) -> None:
        try:
            number = parse_deal_number(self.number.text())
        except InputError as fault:
            self.note.setText(words.shown(fault.text))
            announce(self, self.note.text())
            self.number.setFocus()
            self.number.selectAll()
        else:
            self.accept()
            self.chosen.emit(GAMES[self.game.currentData()], number)
