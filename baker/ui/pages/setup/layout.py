"""Where everything lies while a position is set up: a pure function, in device pixels."""

from dataclasses import replace
from functools import lru_cache

from baker.engine import Position, Rules
from baker.engine.cards import DECK
from baker.engine.piles import PileKind
from baker.play.setup.draft import Draft, DraftSpot
from baker.ui.art.style import DeckStyle, Edge, card_height
from baker.ui.pages.setup.tray import Tray, tray_at_foot, tray_beside, tray_within
from baker.ui.table.arrangement import Arrangement, arrange
from baker.ui.table.layout import Layout, Rect, fan_out

_NARROW_BELOW = 1.1
_HEAD_GAP = 0.2  # between the tray and a pile beside it, in card widths


def lay_out_setup(
    draft: Draft, gap: DraftSpot | None, width: int, height: int, style: DeckStyle, ratio: float
) -> tuple[Layout[DraftSpot], Tray]:
    """The table, where the gap lies as a card does, and the tray. `ratio` is the pixel ratio."""
    tray, room = _divide(draft.rules, width, height, style, ratio)
    piles = {}
    for pile, cards in draft.piles.items():
        spots = [DraftSpot(pile, depth) for depth in range(len(cards))]
        if gap is not None and gap.pile == pile:
            spots.insert(gap.depth, gap)
        piles[pile] = tuple(spots if pile.kind is PileKind.COLUMN else spots[-1:])
    # Only the columns' lengths bear on the arrangement.
    lengths = tuple((DECK[0],) * len(piles[pile]) for pile in draft.piles_of_kind(PileKind.COLUMN))
    shape = replace(draft.unchecked_position(), columns=lengths)
    return fan_out(shape, _arrange(shape, room, style), style, piles), tray


def part_of(layout: Layout[DraftSpot], spot: DraftSpot) -> Rect:
    """What shows of the card or gap at a spot. If none is drawn there, the pile's exposed card."""
    return layout.visible_part(spot) if spot in layout.cards else layout.top(spot.pile)


@lru_cache(maxsize=1)
def _divide(
    rules: Rules, width: int, height: int, style: DeckStyle, ratio: float
) -> tuple[Tray, Rect]:
    """The tray, and the room for the piles. It lies where it leaves them the largest cards."""
    blank, whole = Draft.blank(rules).unchecked_position(), Rect(0, 0, width, height)
    foot, side = (place(width, height, style, ratio) for place in (tray_at_foot, tray_beside))
    if width < _NARROW_BELOW * height:
        narrow = min(width, int(foot.rect.y * _NARROW_BELOW) - 1)
        return foot, Rect((width - narrow) // 2, 0, narrow, foot.rect.y)
    if head := tray_within(_bare_head(arrange(blank, width, height, style)), style, ratio):
        return head, whole
    choices = [(foot, whole._replace(height=foot.rect.y))]
    if side.rect.x >= _NARROW_BELOW * height:
        choices.insert(0, (side, whole._replace(width=side.rect.x)))
    return max(choices, key=lambda choice: _arrange(blank, choice[1], style).card_width)


def _arrange(position: Position, room: Rect, style: DeckStyle) -> Arrangement:
    plan = arrange(position, room.width, room.height, style)
    lanes = {pile: lane._replace(x=lane.x + room.x) for pile, lane in plan.lanes.items()}
    return plan._replace(lanes=lanes)


def _bare_head(plan: Arrangement) -> Rect:
    """The felt above the columns, between the cells and the home piles."""
    if plan.edge is Edge.SIDES:
        return Rect(0, 0, 0, 0)
    card, gap = plan.card_width, plan.card_width * _HEAD_GAP
    cells, homes, columns = (
        [lane for pile, lane in plan.lanes.items() if pile.kind is kind]
        for kind in (PileKind.CELL, PileKind.FOUNDATION, PileKind.COLUMN)
    )
    left = cells[-1].x + card + gap if cells else columns[0].x
    return Rect(round(left), round(homes[0].y), round(homes[0].x - gap - left), card_height(card))
