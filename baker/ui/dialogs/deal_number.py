"""The dialog that plays a deal by its number."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QWidget

from baker.engine import MAX_DEAL, InputError
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.rules import has_house_rules, rules_from_key, rules_key
from baker.play.session import Session
from baker.ui import words
from baker.ui.theme.values import FIGURE
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import plain_label, sized, stack, styled
from baker.ui.widgets.dialog import BaseDialog, game_box, label_for
from baker.ui.words import number, tr


class DealNumberDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Deal by Number"), 460)
        self._starter, self._rules = session.starter, session.rules
        self.number = sized(QLineEdit(str(session.mode.deal or "")), FIGURE, bold=True)
        self.number.selectAll()
        self.game = game_box(self._rules)
        if has_house_rules(self._rules):
            self.game.addItem(words.game_name(self._rules), rules_key(self._rules))
            self.game.setCurrentIndex(self.game.count() - 1)
        limits = tr("Deals run from 1 to {last}", last=number(MAX_DEAL))
        self.note = plain_label(limits, wrap=True, role="quiet")
        self.note.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.note.setMinimumSize(1, self.note.fontMetrics().lineSpacing() * 2)
        self.column.addLayout(
            stack(
                label_for(tr("&Number"), self.number),
                self.number,
                self.note,
                label_for(tr("&Game"), self.game),
                self.game,
            )
        )
        self.add_accept_button(tr("&Play"))
        self.number.setFocus()

    def accept(self) -> None:
        """Play the deal, or else stay open and say what is wrong with the number."""
        try:
            deal = parse_deal_number(self.number.text())
        except InputError as fault:
            styled(self.note, "bad").setText(words.shown(fault.text))
            self.resize(self.size().expandedTo(self.sizeHint()))
            announce(self, self.note.text())
            self.number.setFocus()
            self.number.selectAll()
        else:
            super().accept()
            self._starter.play_deal(rules_from_key(self.game.currentData()) or self._rules, deal)
