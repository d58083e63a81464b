"""Where everything lies while a position is set up: a pure function, in device pixels."""

from dataclasses import replace
from functools import lru_cache

from baker.engine.cards import DECK
from baker.engine.piles import PileKind
from baker.play.setup.draft import Draft, DraftSpot
from baker.ui.art.style import Edge
from baker.ui.pages.setup.tray import Tray, tray_at_foot, tray_beside, tray_within
from baker.ui.table.arrangement import Arrangement, Size, TableShape, widest_card
from baker.ui.table.layout import Layout, Rect, fan_out

_HEAD_GAP = 0.2  # between the tray and a pile beside it, in card widths


def lay_out_setup(
    draft: Draft, gap: DraftSpot | None, shape: TableShape, size: Size, pixel_ratio: float
) -> tuple[Layout[DraftSpot], Tray]:
    """The table, where the gap lies as a card does, and the tray."""
    position, piles = draft.unchecked_position(), {}
    tray, room, card = _divide(shape, shape.most_steps(position), size, pixel_ratio)
    for pile, cards in draft.piles.items():
        spots = [DraftSpot(pile, depth) for depth in range(len(cards))]
        if gap is not None and gap.pile == pile:
            spots.insert(gap.depth, gap)
        piles[pile] = tuple(spots if pile.kind is PileKind.COLUMN else spots[-1:])
    # Only the columns' lengths bear on the arrangement.
    lengths = tuple((DECK[0],) * len(piles[pile]) for pile in draft.piles_of_kind(PileKind.COLUMN))
    position = replace(position, columns=lengths)
    plan = shape.arrange(position, card, room.width, room.height).shifted(room.x)
    return fan_out(position, plan, shape.style, piles), tray


def part_of(layout: Layout[DraftSpot], spot: DraftSpot) -> Rect:
    """What shows of the card or gap at a spot. If none is drawn there, the whole pile."""
    return layout.visible_part(spot) if spot in layout.cards else layout.extent(spot.pile)


@lru_cache(maxsize=1)
def _divide(shape: TableShape, steps: int, size: Size, ratio: float) -> tuple[Tray, Rect, int]:
    """The tray where it leaves the largest cards, the room for the piles, and a card's width."""

    # Cards are as large as in play if they can be, even if a long column is then squeezed sooner.
    largest = widest_card(lambda card: shape.usual_size(card).fits(*size), size.width)

    def card_in(room: Rect) -> int:
        def fits(card: int) -> bool:
            # The very longest column may run on under the tray or the plate, all but its index.
            overhang = shape.overhang(card) if shape.edge is Edge.TOP else 0
            dealt, longest = shape.usual_size(card, 1), shape.tightest_size(card, steps)
            return dealt.fits(*room[2:]) and longest.fits(room.width, room.height + overhang)

        return widest_card(fits, largest)

    table, foot = Rect(0, 0, *size), tray_at_foot(*size, shape.style, ratio)
    choices = [(foot, table._replace(height=foot.rect.y))]
    if not shape.is_narrow:
        side = tray_beside(*size, shape.style, ratio, on_left=shape.is_left_handed)
        left, right = (side.rect.right, size.width) if shape.is_left_handed else (0, side.rect.x)
        choices.insert(0, (side, table._replace(x=left, width=right - left)))
    if not shape.is_narrow and shape.edge is Edge.TOP:
        blank = Draft.blank(shape.rules).unchecked_position()
        head = _bare_head(shape.arrange(blank, card_in(table), *size), shape)
        if (within := tray_within(head, shape.style, ratio)) is not None:
            choices.insert(0, (within, table))
    return max(((tray, room, card_in(room)) for tray, room in choices), key=lambda each: each[2])


def _bare_head(plan: Arrangement, shape: TableShape) -> Rect:
    """The felt above the columns, between the cells and the home piles."""
    card, gap = plan.card_width, plan.card_width * _HEAD_GAP
    cells, homes, columns = (
        [lane for pile, lane in plan.lanes.items() if pile.kind is kind]
        for kind in (PileKind.CELL, PileKind.FOUNDATION, PileKind.COLUMN)
    )
    before, after = (homes, cells) if shape.is_left_handed else (cells, homes)
    left = before[-1].x + card + gap if before else columns[0].x
    right = after[0].x - gap if after else columns[-1].x + card
    return Rect(round(left), round(homes[0].y), round(right - left), shape.card_height(card))
