"""The cards' size and the room that they leave, for any rules, table and position."""

from hypothesis import given, settings
from hypothesis import strategies as st

from baker.engine import GAMES, deal
from baker.ui.art.style import DeckStyle, Edge, index_strip
from baker.ui.table.layout import Rect
from baker.ui.table.rooms import PanelKind, PanelPlace, TableSpace
from tests.positions import wander
from tests.ui.test_layout import check_layout, house_rules, styles, with_longest_columns

every_rules = st.sampled_from(list(GAMES.values())) | house_rules


@st.composite
def spaces(draw):
    width = draw(st.integers(360, 1400) | st.integers(360, 3840))
    height = draw(st.integers(500, 800) | st.integers(500, 2100))
    ratio, type_size = draw(st.sampled_from([1, 1.25, 2])), draw(st.integers(13, 22))
    strip = max(4.4 * type_size, 38_000 / width)
    lengths = (round(ratio * each) for each in (width, height, strip, 1.3 * strip))
    width, height, *strips = lengths
    space = TableSpace(width, height, draw(styles), *strips, type_size * ratio, ratio)
    return space._replace(is_left_handed=draw(st.booleans()))


def positions_of(rules, seed):
    start = deal(rules, 1)
    longest = (with_longest_columns(rules, each) for each in ((0,), (-1,), (0, -1)))
    return [start, wander(start, 60, seed), *longest]


def is_clear(layout, style, rect):
    return not any(rect.overlap(index) for index in layout.indexes(style))


@settings(max_examples=150)
@given(every_rules, spaces(), st.sampled_from([None, *PanelKind]), st.integers(0, 99))
def test_the_cards_keep_their_size_and_every_index_is_clear(rules, space, panel, seed):
    played = space.rooms(deal(rules, 1))
    space, table, widths = space._replace(panel=panel), Rect(0, 0, *space[:2]), set()
    for position in positions_of(rules, seed):
        rooms, layout = (
            space.rooms(position),
            check_layout(space.lay_out(position), table, space.style),
        )
        widths.add(layout.card_width)
        assert rooms.shape.is_narrow == played.shape.is_narrow
        assert is_clear(layout, space.style, table._replace(y=rooms.cards.height))
        if panel is not None:
            assert table.united(rooms.panel) == table
            assert is_clear(layout, space.style, rooms.panel)
            assert rooms.panel.height >= 85 * space.pixel_ratio
    (width,) = widths
    least = 0.8 if panel is PanelKind.STUDY else 1
    assert least * played.card_width <= width <= played.card_width


@given(every_rules, spaces(), st.integers(0, 99))
def test_the_fans_make_way_for_an_overlay_at_the_foot(rules, space, seed):
    table = Rect(0, 0, *space[:2])
    for position in positions_of(rules, seed):
        foot = space.most_foot(position)
        layout = check_layout(space._replace(foot=foot).lay_out(position), table, space.style)
        assert layout.card_width == space.lay_out(position).card_width
        assert foot >= 100 * space.pixel_ratio
        assert is_clear(layout, space.style, table._replace(y=space.height - foot))


@given(every_rules, spaces(), st.sampled_from(PanelKind))
def test_a_panel_touches_no_card_of_a_deal(rules, space, panel):
    space, start = space._replace(panel=panel), deal(rules, 1)
    room = space.rooms(start).panel
    assert not any(map(room.overlap, space.lay_out(start).cards.values()))


def test_study_has_a_tall_panel_in_every_game_on_a_laptop():
    space = TableSpace(1366, 690, DeckStyle(), 66, 66, 15, panel=PanelKind.STUDY)
    for rules in GAMES.values():
        rooms, layout = space.rooms(start := deal(rules, 1)), space.lay_out(start)
        assert (rooms.place, rooms.panel.height) == (PanelPlace.BESIDE, 690)
        assert rooms.panel.width >= 260
        assert (layout.edge is Edge.SIDES) == rules.wings
        check_layout(layout, rooms.cards, space.style, index_strip)
