"""Play a deal by its number."""

from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from baker.engine import GAMES, MAX_DEAL, InputError
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.parts import button_box, game_box
from baker.ui.widgets import announce, plain_label


class DealNumberDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self._starter, rules, number = session.starter, session.game.rules, session.game.deal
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
            self._starter.play_deal(GAMES[self.game.currentData()], number)
