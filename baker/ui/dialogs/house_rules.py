"""House rules: another number of cells, or another rule for an empty column."""

from functools import partial

from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from baker.engine import GAMES, Fill, Rules
from baker.engine.rules import MOST_CELLS, has_house_rules, with_house_rules
from baker.ui import words
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, LEAD, SMALL, WIDE_GAP
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.dialog import BaseDialog, game_box, label_for
from baker.ui.widgets.emblem import emblem_of
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_CARD, _NARROW_CARD = 56, 40


class HouseRulesDialog(BaseDialog):
    def __init__(self, rules: Rules, parent: QWidget, accept: str = "") -> None:
        super().__init__(parent, tr("House Rules"), 560)
        self.game, self.cells, self.fill = game_box(rules), DropDown(), DropDown()
        self.fill.addItem(tr("Any card"), Fill.ANY.value)
        self.fill.addItem(tr("Only a King"), Fill.KING.value)
        self.fill.addItem(tr("Nothing"), Fill.NOTHING.value)
        self._picture = QLabel()
        self._name = plain_label(wrap=True, scale=LEAD, bold=True)
        self._note = plain_label(wrap=True, scale=SMALL, role="quiet")
        text = stack(self._name, self._note)
        text.insertStretch(0)
        text.addStretch()
        preview = stack(self._picture, text, gap=WIDE_GAP, across=True, stretch=[0, 1])
        page = stack(preview, gap=WIDE_GAP)
        rows = {
            tr("&Game"): self.game,
            tr("&Cells"): self.cells,
            tr("An &empty column takes"): self.fill,
        }
        for label, box in rows.items():
            row = stack(label_for(label, box), box, across=not self.is_narrow, stretch=[2, 3])
            page.addLayout(row)
        presets = {
            tr("Two-cell FreeCell"): with_house_rules(GAMES["freecell"], cells=2),
            tr("King-only Baker's Game"): with_house_rules(GAMES["bakers-game"], fill=Fill.KING),
        }
        favourites = stack(plain_label(tr("Often played"), bold=True, role="quiet"))
        favourites.setContentsMargins(0, GAP, 0, GAP)
        for label, preset in presets.items():
            button = QPushButton(label, autoDefault=False)
            button.clicked.connect(partial(self._show, preset))
            favourites.addWidget(button)
        page.addLayout(favourites)
        self.column.addWidget(Scroller(page, self.inner_width))
        self.add_accept_button(accept or tr("&Play"))
        self.game.activated.connect(lambda: self._show(GAMES[self.game.currentData()]))
        self.cells.activated.connect(lambda: self._show(self.rules))
        self.fill.activated.connect(lambda: self._show(self.rules))
        self._show(rules)
        self.game.setFocus()

    @property
    def rules(self) -> Rules:
        game, fill = GAMES[self.game.currentData()], Fill(self.fill.currentData())
        return with_house_rules(game, cells=self.cells.currentData(), fill=fill)

    def _show(self, rules: Rules) -> None:
        self.game.setCurrentIndex(self.game.findData(rules.id))
        if self.cells.itemData(0) != rules.dealt_to_cells:
            self.cells.clear()
            for count in range(rules.dealt_to_cells, MOST_CELLS + 1):
                self.cells.addItem(str(count), count)
        self.cells.setCurrentIndex(self.cells.findData(rules.cells))
        self.fill.setCurrentIndex(self.fill.findData(rules.fill.value))
        self._picture.setPixmap(
            emblem_of(
                rules, _NARROW_CARD if self.is_narrow else px(_CARD), self.devicePixelRatioF()
            )
        )
        self._name.setText(words.game_name(rules))
        self._note.setText(
            tr("These rules have their own saved game and statistics, and no daily deal.")
            if has_house_rules(rules)
            else tr("These are the game's usual rules.")
        )
