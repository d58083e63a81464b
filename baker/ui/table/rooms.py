"""How the cards share the table with the message and a panel: a pure function, in device pixels.

The cards come first. Their size follows from the rules, the table and the kind of panel. A panel
takes what they leave, and fans are squeezed to leave it more.
"""

from enum import Enum, auto
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from baker.engine import Card, Position
from baker.ui.art.style import DeckStyle, Edge
from baker.ui.table.arrangement import TableShape, shape_for, widest_card
from baker.ui.table.layout import Layout, Rect, lay_out_as

STUDY_SHARE = 0.8  # The cards are at least this large in Study, beside those in play.

# Lengths that grow with the text are in sizes of the body's type.
_MARGIN = 0.4  # around a plate
_NARROWEST_PLATE_IN_TYPE, _WIDEST_PLATE = 15, 25  # beside the cards
_USUAL_STUDY, _WIDEST_STUDY = 22, 28
_LOW_FOOT, _TALL_FOOT = 9, 13.5  # the heights that a plate below the cards would like
_ROOMY_FROM = 48  # the width from which it is content with the low one
# These are in logical pixels, and hold the words in the smallest type.
_NARROWEST_PLATE, _NARROWEST_STUDY = 260, 220
_LOW_FROM = 660  # the width from which the low foot will do
_LEAST_LOW_FOOT, _LEAST_TALL_FOOT, _LEAST_FOOT = 108, 160, 100
MOST_BESIDE = 0.4  # of the table's width, for Study's panel
_GROWTH_OVER_PANEL = 2  # cards, that a column gains before a panel below has it squeezed


class PanelKind(Enum):
    PLATE = auto()  # a puzzle's or a lesson's, which leaves the cards as large as in play
    STUDY = auto()


class PanelPlace(Enum):
    BESIDE = auto()
    BELOW = auto()


class Rooms(NamedTuple):
    shape: TableShape
    card_width: int
    cards: Rect  # Only a column that is squeezed as far as it can be runs on below it.
    panel: Rect | None = None
    place: PanelPlace | None = None


class TableSpace(NamedTuple):
    """The table's size, and what has to find room on it."""

    width: int
    height: int
    style: DeckStyle
    strip: int  # the height that is kept clear for the message
    strip_beside_panel: int
    type_size: float
    pixel_ratio: float = 1
    panel: PanelKind | None = None
    foot: int = 0  # the height of an overlay at the foot, for which the fans make way
    is_left_handed: bool = False  # A panel beside the cards is then on their left.

    def lay_out(self, position: Position) -> Layout[Card]:
        return _layout(self, position)

    def rooms(self, position: Position) -> Rooms:
        rooms = self._right_handed_rooms(position)
        if not self.is_left_handed or rooms.panel is None:
            return rooms
        cards, panel = (rect.mirrored(self.width) for rect in (rooms.cards, rooms.panel))
        return rooms._replace(cards=cards, panel=panel)

    def _right_handed_rooms(self, position: Position) -> Rooms:
        shape, card, steps = self._in_play(position)
        if self.panel is PanelKind.STUDY:
            return self._with_study(shape._replace(is_close=True), card, steps, position)
        rooms = Rooms(shape, card, Rect(0, 0, self.width, self.height - max(self.strip, self.foot)))
        if self.panel is None:
            return rooms
        # Never beside the foundations, where it would hide arrows and cards on their way home.
        return self._with_plate_beside(rooms, steps) or self._with_plate_below(rooms, position)

    def most_foot(self, position: Position) -> int:
        """The height that a plate or an overlay may have at the foot. Every index stays clear."""
        shape, card, _ = self._in_play(position)
        least, wanted = self._plate_heights()
        foot = min(
            max(self.height - shape.usual_size(card, _GROWTH_OVER_PANEL).height, least), wanted
        )
        # Only the very longest columns take any of that back.
        return min(foot, self._left_below(shape, card, shape.steps_in(position)))

    def _in_play(self, position: Position) -> tuple[TableShape, int, int]:
        size = self.width, self.height - self.strip
        shape = shape_for(position.rules, *size, self.style, left_handed=self.is_left_handed)
        steps = shape.most_steps(position)
        return shape, _card_in_play(self._replace(panel=None, foot=0), shape, steps), steps

    def holds(self, shape: TableShape, card: int, steps: int) -> bool:
        """Whether cards of this width fit, at their longest too, and leave room for a plate."""
        foot = max(self.strip, self._pixels(_LEAST_FOOT))
        fits = (
            shape.usual_size(card).fits(self.width, self.height - self.strip)
            and shape.tightest_size(card, steps).fits(self.width, self.height)
            and self._left_below(shape, card, steps) >= foot
        )
        if not fits or shape.edge is Edge.TOP:
            return fits
        # Wings cannot be squeezed upwards, so a plate needs room that they never use.
        below = self.height - shape.usual_size(card).height
        return below >= self._plate_heights()[0] or self._has_room_beside(shape, card, steps)

    def _left_below(self, shape: TableShape, card: int, steps: int) -> int:
        return self.height - shape.tightest_size(card, steps).height + shape.overhang(card)

    def _left_beside(self, shape: TableShape, card: int, steps: int) -> int:
        return self.width - _width_needed(shape, card, steps)

    def _has_room_beside(self, shape: TableShape, card: int, steps: int) -> bool:
        return self._left_beside(shape, card, steps) >= self._narrowest_plate

    @property
    def _narrowest_plate(self) -> int:
        return max(self._pixels(_NARROWEST_PLATE), self._type(_NARROWEST_PLATE_IN_TYPE))

    def _with_plate_beside(self, rooms: Rooms, steps: int) -> Rooms | None:
        shape, card, cards, *_ = rooms
        if shape.is_narrow or not self._has_room_beside(shape, card, steps):
            return None
        spare = self._left_beside(shape, card, steps) - card // 2  # The cards keep a margin.
        width = max(min(spare, self._type(_WIDEST_PLATE)), self._narrowest_plate)
        cards, margin = cards._replace(width=self.width - width), 2 * self._type(_MARGIN)
        room = Rect(cards.width, margin, width - margin, cards.height - margin)
        return Rooms(shape, card, cards, room, PanelPlace.BESIDE)

    def _with_plate_below(self, rooms: Rooms, position: Position) -> Rooms:
        foot = self.most_foot(position)
        cards, margin = Rect(0, 0, self.width, self.height - foot), self._type(_MARGIN)
        room = Rect(margin, cards.height, self.width - 2 * margin, foot - margin)
        return rooms._replace(cards=cards, panel=room, place=PanelPlace.BELOW)

    def _plate_heights(self) -> tuple[int, int]:
        """The least height of a plate below the cards, and the height that it would like."""
        if self.width < self._pixels(_LOW_FROM):
            least = max(self._pixels(_LEAST_TALL_FOOT), self._type(_LOW_FOOT))
            return least, max(self._type(_TALL_FOOT), least)
        is_roomy = self.width >= self._type(_ROOMY_FROM)
        return self._pixels(_LEAST_LOW_FOOT), self._type(_LOW_FOOT if is_roomy else _TALL_FOOT)

    def _with_study(self, shape: TableShape, played: int, steps: int, position: Position) -> Rooms:
        least = ceil(STUDY_SHARE * played)
        rooms = None if shape.is_narrow else self._with_study_beside(shape, least, played, steps)
        return rooms or self._with_study_below(shape, least, played, position)

    def _with_study_beside(
        self, shape: TableShape, least: int, most: int, steps: int
    ) -> Rooms | None:
        strip, widest = self.strip_beside_panel, int(self.width * MOST_BESIDE)

        def fits(card: int, panel: int) -> bool:
            return (
                self._left_beside(shape, card, steps) >= panel
                and shape.usual_size(card).height <= self.height - strip
                and self._left_below(shape, card, steps) >= strip
            )

        narrowest = self._pixels(_NARROWEST_STUDY)
        if widest < narrowest or not fits(least, narrowest):
            return None
        usual = max(min(self._type(_USUAL_STUDY), widest), narrowest)
        card = max(widest_card(lambda card: fits(card, usual), most), least)
        width = min(self._left_beside(shape, card, steps), self._type(_WIDEST_STUDY), widest)
        cards = Rect(0, 0, self.width - width, self.height - strip)
        return Rooms(
            shape, card, cards, Rect(cards.width, 0, width, self.height), PanelPlace.BESIDE
        )

    def _with_study_below(
        self, shape: TableShape, least: int, most: int, position: Position
    ) -> Rooms:
        def spare(card: int) -> int:
            return self.height - shape.usual_size(card, _GROWTH_OVER_PANEL).height

        card = max(widest_card(lambda card: spare(card) >= self.height // 2, most), least)
        foot = min(spare(card), self.height // 2)
        foot = min(foot, self._left_below(shape, card, shape.steps_in(position)))
        cards = Rect(0, 0, self.width, self.height - foot)
        return Rooms(shape, card, cards, Rect(0, cards.height, self.width, foot), PanelPlace.BELOW)

    def _type(self, sizes: float) -> int:
        return round(sizes * self.type_size)

    def _pixels(self, logical: int) -> int:
        return round(logical * self.pixel_ratio)


@lru_cache(maxsize=2)  # The scene asks for each position's, and then the table's area does.
def _layout(space: TableSpace, position: Position) -> Layout[Card]:
    shape, card, room, *_ = space.rooms(position)
    plan = shape.arrange(position, card, room.width, room.height)
    return lay_out_as(position, plan.shifted(room.x) if room.x else plan, space.style)


@lru_cache(maxsize=8)  # Each move asks again.
def _card_in_play(space: TableSpace, shape: TableShape, steps: int) -> int:
    return widest_card(lambda card: space.holds(shape, card, steps), space.width)


def _width_needed(shape: TableShape, card: int, steps: int) -> int:
    return max(shape.usual_size(card).width, shape.tightest_size(card, steps).width)
