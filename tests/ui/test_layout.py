from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baker.engine import GAMES, Fill, deal
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind, piles_of
from baker.engine.rules import MOST_CELLS, with_house_rules
from baker.ui.art.decks.catalogue import DECKS
from baker.ui.art.style import CARD_ASPECT, DeckStyle, Edge, index_strip, least_index_strip
from baker.ui.table.layout import Rect, lay_out
from tests.positions import positions

# What the smallest window, 360 by 640, leaves for the table.
SMALLEST = 360, 530
sizes = st.tuples(st.integers(360, 3840), st.integers(530, 2160))
aspects = st.sampled_from([CARD_ASPECT, 0.6, 0.73, 1.8]) | st.floats(0.6, 1.8)
styles = st.builds(
    DeckStyle, large_print=st.booleans(), aspect=aspects, deck=st.sampled_from(list(DECKS))
)
HOUSE_RULES = [
    with_house_rules(rules, cells=cells, fill=fill)
    for rules in GAMES.values()
    for cells in range(rules.dealt_to_cells, MOST_CELLS + 1)
    for fill in Fill
]
house_rules = st.sampled_from(HOUSE_RULES)


def with_longest_columns(rules, indexes):
    """Dealt depth, and every lower rank that is in play built on a King."""
    dealt = deal(replace(rules, home_as_dealt=False), 1)
    longest, cards = max(map(len, dealt.columns)) + 12 - rules.aces_home, list(DECK)
    columns = [()] * rules.columns
    for index in indexes:
        columns[index], cards = tuple(cards[:longest]), cards[longest:]
    return replace(
        deal(rules, 1), columns=tuple(columns), cells=(None,) * rules.cells, foundations=(0,) * 4
    )


def check(position, size, style):
    return check_layout(lay_out(position, *size, style), Rect(0, 0, *size), style)


def check_layout(layout, table, style, strip=least_index_strip):
    position = layout.position
    assert set(layout.slots) == set(piles_of(position.rules))
    for rect in [*layout.cards.values(), *layout.slots.values()]:
        assert table.united(rect) == table
        assert abs(rect.height - rect.width * style.aspect) <= 0.5
    for first, second in combinations(layout.slots, 2):
        assert not layout.extent(first).overlap(layout.extent(second))
    for card in (card for column in position.columns for card in column):
        part = layout.visible_part(card)
        exposed = part.height if layout.edge is Edge.TOP else part.width
        assert exposed >= strip(style, layout.edge) * layout.card_width
        assert layout.card_at(*part.centre) == card
        assert (cover := layout.cover_of(card)) is None or cover.overlap(layout.cards[card])
    return layout


@given(positions(), sizes, styles)
def test_every_rank_and_suit_shows_inside_the_window(position, size, style):
    check(position, size, style)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
@given(size=sizes, style=styles, indexes=st.sampled_from([(0,), (-1,), (0, -1)]))
def test_the_longest_columns_stay_readable(rules, size, style, indexes):
    layout = check(with_longest_columns(rules, indexes), size, style)
    assert layout.card_width == lay_out(deal(rules, 1), *size, style).card_width
    assert layout.card_width >= 32


@given(house_rules, sizes, styles)
def test_no_fan_of_a_deal_is_squeezed(rules, size, style):
    check_layout(lay_out(deal(rules, 1), *size, style), Rect(0, 0, *size), style, index_strip)


@given(house_rules, sizes, styles)
def test_a_board_that_no_deal_leads_to_is_shown_whole(rules, size, style):
    empty = with_longest_columns(rules, ())
    check(replace(empty, columns=(tuple(DECK), *empty.columns[1:])), size, style)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_cards_grow_with_the_window_and_use_the_table(rules):
    widths = []
    for width, height in [SMALLEST, (1280, 700), (1920, 1000), (3840, 2080)]:
        layout = lay_out(deal(rules, 1), width, height, DeckStyle())
        used = layout.slots[Pile(PileKind.FOUNDATION, 0)]
        for pile in layout.slots:
            used = used.united(layout.extent(pile))
        assert used.width * used.height > 0.6 * width * height
        widths.append(layout.card_width)
    assert widths == sorted(widths)
    assert widths[0] >= 40
    assert widths[-1] >= 250


def test_thirteen_columns_take_one_row_or_seven_over_six():
    def rows(*size):
        slots = lay_out(deal(GAMES["bakers-dozen"], 1), *size, DeckStyle()).slots
        tops = [rect.y for pile, rect in slots.items() if pile.kind is PileKind.COLUMN]
        return [tops.count(top) for top in sorted(set(tops))]

    assert (rows(1280, 700), rows(*SMALLEST)) == ([13], [7, 6])


@pytest.mark.parametrize("size", [SMALLEST, (1280, 700)])
def test_cells_are_top_left_and_foundations_top_right(size):
    slots = lay_out(deal(GAMES["eight-off"], 1), *size, DeckStyle()).slots
    cell, home = slots[Pile(PileKind.CELL, 0)], slots[Pile(PileKind.FOUNDATION, 3)]
    assert cell.y == home.y == min(rect.y for rect in slots.values())
    assert cell.x < cell.width
    assert size[0] - home.x < 2 * home.width


@given(positions(house_rules), sizes, styles)
def test_the_left_hand_has_the_cells_and_foundations_mirrored_and_all_else_alike(
    position, size, style
):
    right = lay_out(position, *size, style)
    left = check_layout(lay_out(position, *size, style, left_handed=True), Rect(0, 0, *size), style)
    for kind in (PileKind.CELL, PileKind.FOUNDATION):
        piles = [pile for pile in right.slots if pile.kind is kind]
        mirrored = {right.slots[pile].mirrored(size[0]).x for pile in piles}
        assert all(min(abs(left.slots[pile].x - x) for x in mirrored) <= 1 for pile in piles)
    assert all(left.cards[c] == right.cards[c] for column in position.columns for c in column)
    assert list(left.slots.values()) == sorted(left.slots.values(), key=lambda r: (r.y, r.x))


@pytest.mark.parametrize(("size", "axis"), [((1280, 700), 0), (SMALLEST, 1)])
def test_the_castle_has_a_wing_on_each_side_of_its_foundations(size, axis):
    slots = lay_out(deal(GAMES["beleaguered-castle"], 1), *size, DeckStyle()).slots
    middle = slots[Pile(PileKind.FOUNDATION, 0)][axis]
    assert [slots[Pile(PileKind.COLUMN, n)][axis] > middle for n in range(8)] == [False] * 4 + [
        True
    ] * 4


@given(positions(house_rules), sizes, styles)
def test_every_rank_and_suit_shows_under_house_rules(position, size, style):
    check(position, size, style)


@given(house_rules, sizes, styles, st.sampled_from([(0,), (-1,), (0, -1)]))
def test_the_longest_columns_stay_readable_under_house_rules(rules, size, style, indexes):
    layout = check(with_longest_columns(rules, indexes), size, style)
    assert layout.card_width == lay_out(deal(rules, 1), *size, style).card_width
    assert layout.card_width >= 32


@pytest.mark.parametrize("size", [SMALLEST, (380, 600), (600, 530), (1024, 490), (1920, 970)])
def test_cells_and_foundations_are_two_groups_with_any_number_of_cells(size):
    for rules in (rules for rules in HOUSE_RULES if rules.cells and rules.fill is Fill.ANY):
        layout = check(deal(rules, 1), size, DeckStyle())
        cells = [rect for pile, rect in layout.slots.items() if pile.kind is PileKind.CELL]
        home = layout.slots[Pile(PileKind.FOUNDATION, 0)]
        assert home.x - max(cell.x + cell.width for cell in cells) >= layout.card_width / 2
        assert layout.card_width >= 40


@pytest.mark.parametrize("size", [(1240, 700), (600, 1100)])
@pytest.mark.parametrize("wings", [False, True])
@pytest.mark.parametrize("columns", range(1, 14))
def test_other_rules_are_shown_whole_or_refused(columns, wings, size):
    position = deal(replace(GAMES["freecell"], columns=columns, wings=wings), 1)
    if columns == 1 or (wings and columns != 8):
        with pytest.raises(ValueError, match="columns"):
            lay_out(position, *size, DeckStyle())
    else:
        assert len(check(position, size, DeckStyle()).cards) == 52
