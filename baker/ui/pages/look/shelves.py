"""What each tab of Cards and Table holds: swatches in a grid, and their switches."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLayout, QWidget

from baker.ui import words
from baker.ui.art.backs import BACKS
from baker.ui.art.decks.catalogue import DECKS
from baker.ui.art.external import EXTERNAL, deck_in_force
from baker.ui.art.style import CARD_ASPECT, DeckStyle
from baker.ui.art.surfaces.photographs import own_table
from baker.ui.art.table_styles import TABLES, TableStyle
from baker.ui.pages.look.chooser import Chooser, Part
from baker.ui.pages.look.previews import Preview, render_hand, render_one_back, render_sample
from baker.ui.pages.look.swatch import FileButton, Swatch, picture_size
from baker.ui.pages.sections import link, order_tab_stops, tile_grid
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.controls import Switch
from baker.ui.words import tr


class _Grid(NamedTuple):
    """How swatches lie beside the table, and below it, where height is scarce."""

    across_beside: int
    shape_beside: float  # of a picture: its height over its width
    width_below: int  # the least
    shape_below: float


_GRIDS = {
    Part.DECK: _Grid(2, 0.7, 100, 0.7),
    Part.BACK: _Grid(3, 1.3, 78, 0.95),
    Part.TABLE: _Grid(3, 0.8, 78, 0.48),
}
_APART = 2


class Shelf(QWidget):
    def __init__(self, chooser: Chooser, part: Part, width: int, *, is_beside: bool) -> None:
        super().__init__()
        self._chooser, grid = chooser, _GRIDS[part]
        self._across = grid.across_beside if is_beside else max(width // px(grid.width_below), 2)
        shape = grid.shape_beside if is_beside else grid.shape_below
        self._size = picture_size(width // self._across - _APART, shape)
        self.swatches: dict[str, Swatch] = {}  # by the id of what each chooses
        self._group, self._part = QButtonGroup(self), part
        parts = {Part.DECK: self._decks, Part.BACK: self._backs, Part.TABLE: self._tables}[part]()
        self.column = stack(*parts, gap=GAP if is_beside else 0)
        self.column.setContentsMargins(0, px(GAP), 0, px(GAP))
        self.column.addStretch(1)
        self.setLayout(self.column)
        order_tab_stops(self.column)
        chooser.previews.drawn.connect(self._repaint)

    @property
    def chosen(self) -> QWidget:
        return next(each for each in self.swatches.values() if each.isChecked())

    def _decks(self) -> list[QWidget | QLayout]:
        chooser, library = self._chooser, self._chooser.library
        own = [self._deck(key, words.translated(deck.name)) for key, deck in DECKS.items()]
        others = [self._deck(deck.id, deck.name) for deck in library.decks()]
        opener = FileButton(tr("Open a deck…"), self._size, chooser.ask_for_deck)
        self._tick(chooser.awaited_deck, theme().deck.deck)
        chooser.deck_changed.connect(self._follow_deck)
        switches = stack(
            self._switch("four_colour", tr("Four colours")),
            self._switch("large_print", tr("Large print")),
            gap=0,
        )
        # Baker's own come first, so that the switches are in sight however many others there are.
        tiles, whole_rows = [*own, opener, *others], -(-len(own) // self._across) * self._across
        return [self._grid(tiles[:whole_rows]), switches, self._grid(tiles[whole_rows:])]

    def _backs(self) -> list[QWidget | QLayout]:
        names = {key: words.translated(back.name) for key, back in BACKS.items()}
        for back, name in ({"": tr("The deck's own", "back")} | names).items():
            style = theme().deck._replace(back=back, large_print=False, four_colour=False)
            picture = partial(self._preview, back, render_one_back, style)
            self._add(back, name, picture, partial(self._chooser.change, back=back))
        self._tick(theme().deck.back)
        return [self._grid(list(self.swatches.values()))]

    def _tables(self) -> list[QWidget | QLayout]:
        chooser = self._chooser
        chooser.picture.load()
        for table in filter(None, [*TABLES.values(), own_table()]):
            picture = partial(self._preview, table.id, render_sample, table)
            choose = partial(chooser.choose_table, table)
            self._add(table.id, words.translated(table.name), picture, choose)
        self._tick(theme().table.id)
        tiles: list[QWidget] = list(self.swatches.values())
        hand = self._switch("left_handed", tr("Left-handed layout"))
        if own_table() is None:
            tiles.append(FileButton(tr("Your picture…"), self._size, chooser.ask_for_picture))
            return [self._grid(tiles), hand]
        links = stack(gap=0)
        for button in (
            link(tr("Choose another picture…"), chooser.ask_for_picture),
            link(tr("Remove your picture"), chooser.picture.remove),
        ):
            links.addWidget(button, 0, Qt.AlignmentFlag.AlignRight)
        dimmed = tr("A picture's bright parts are dimmed, so that the cards and words stand out.")
        note = plain_label(dimmed, wrap=True, scale=SMALL, role="quiet")
        return [self._grid(tiles), note, links, hand]

    def _deck(self, deck: str, name: str) -> Swatch:
        choose = partial(self._chooser.choose_deck, deck)
        swatch = self._add(deck, name, partial(self._hand_of, deck), choose)
        if deck.startswith(EXTERNAL):
            swatch.show_fault(self._chooser.library.fault(deck))
        return swatch

    def _hand_of(self, deck: str) -> QPixmap | None:
        library = self._chooser.library
        if deck.startswith(EXTERNAL) and not library.is_ready(deck):
            self._chooser.prepare_soon(deck)
            return None
        style = theme().deck._replace(deck=deck, back="", aspect=CARD_ASPECT, edition="")
        return self._preview(deck, render_hand, deck_in_force(style))

    def _follow_deck(self, deck: str) -> None:
        if deck in self.swatches:
            self.swatches[deck].show_fault(self._chooser.library.fault(deck))

    def _add(
        self, key: str, name: str, picture: Callable[[], QPixmap | None], choose: Callable[[], None]
    ) -> Swatch:
        swatch = Swatch(name, self._size, picture, is_framed=self._part is Part.TABLE)
        swatch.clicked.connect(lambda: choose())
        self._group.addButton(swatch)
        self.swatches[key] = swatch
        return swatch

    def _tick(self, *keys: str) -> None:
        """Tick the first of these that has a swatch. An unknown id acts as the default."""
        known = (self.swatches[key] for key in (*keys, *self.swatches) if key in self.swatches)
        next(known).setChecked(True)

    def _preview(
        self, key: str, draw: Callable[..., QImage], subject: DeckStyle | TableStyle
    ) -> QPixmap | None:
        wanted = Preview(draw, subject, self._size * self.devicePixelRatioF())
        return self._chooser.previews.get(f"{self._part.name} {key}", wanted)

    def _repaint(self, name: str) -> None:
        part, key = name.split(" ", 1)
        if part == self._part.name and key in self.swatches:
            self.swatches[key].update()

    def _grid(self, tiles: Sequence[QWidget]) -> QGridLayout:
        grid = tile_grid(tiles, self._across)
        grid.setSpacing(_APART)
        return grid

    def _switch(self, name: str, label: str) -> Switch:
        switch = Switch(label)
        switch.setChecked(getattr(self._chooser.session.settings, name))
        switch.toggled.connect(lambda is_on: self._chooser.change(**{name: is_on}))
        return switch
