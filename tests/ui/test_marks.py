"""The table's marks: one arrow, one glow, and red for trapped. None hides a rank or a suit."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from baker.engine import GAMES, Card, Move, deal
from baker.engine.piles import Pile, PileKind, destination, legal_targets
from baker.play.marks import Marks
from baker.ui.art.index import render_laid_out_index
from baker.ui.art.lights import Light, tinted
from baker.ui.art.style import PAPER, DeckStyle, Edge, suit_colour
from baker.ui.table.faces import faces_of, index_rects
from baker.ui.table.layout import lay_out
from tests.ui.test_art_deck import channel
from tests.ui.test_art_tables import contrast

FAMILIES = ["bakers-dozen", "beleaguered-castle", "freecell"]
WIDE, NARROW = (1000, 680), (400, 800)


def picture(scene):
    image = QImage(scene.sceneRect().size().toSize(), QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter)
    return image


def with_long_column(position, length, column=0):
    """The position with the ends of other columns heaped on one."""
    columns = [list(cards) for cards in position.columns]
    while len(columns[column]) < length:
        others = (cards for number, cards in enumerate(columns) if number != column)
        columns[column].append(max(others, key=len).pop())
    return replace(position, columns=tuple(map(tuple, columns)))


class Inks:
    """The fully inked pixels of each index on a table."""

    def __init__(self, scene):
        self._scene, self._points = scene, {}
        layout, faces = scene.layout, faces_of(scene.layout, scene.deck)
        for card in index_rects(layout, scene.deck):
            index = render_laid_out_index(card, layout.card_width, scene.deck, faces[card])
            x, y, width = *layout.cards[card][:2], index.width()
            inked = [at for at, alpha in enumerate(channel(index, 3)) if alpha == 255]
            self._points[card] = [(x + at % width, y + at // width) for at in inked]

    def hidden(self):
        """The cards with some ink that is now much lighter, or of another hue."""
        shown = picture(self._scene)
        greens, width = channel(shown, 1), shown.width()
        return [
            card
            for card, points in self._points.items()
            if any(greens[y * width + x] > 70 for x, y in points)
        ]


@pytest.mark.parametrize("size", [WIDE, NARROW])
@pytest.mark.parametrize("game", FAMILIES)
def test_an_arrow_is_one_piece_from_card_to_target_and_hides_no_index(launch, game, size):
    player = launch(game, 1, size=size)
    view, layout, position = player.view, player.layout, player.position
    inks = Inks(view.table_scene)
    for move in position.legal_moves():
        view.show_marks(Marks(move))
        shape = view.mark_layer.arrow.path()
        assert len(shape.toSubpathPolygons()) == 1
        assert view.table_scene.sceneRect().contains(shape.boundingRect())
        for end in (layout.cards[move.card], layout.top(destination(position, move))):
            assert shape.intersects(QRectF(*end.grown(-layout.card_width // 4)))
        assert inks.hidden() == [], move


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("size", [WIDE, NARROW])
@pytest.mark.parametrize("game", FAMILIES)
def test_no_glow_number_or_padlock_hides_an_index_in_a_tight_fan(launch, game, size, large_print):
    player = launch(game, 1, size=size, large_print=large_print)
    view, position = player.view, with_long_column(player.position, 16)
    view.jump_to(position)
    inks, luck = Inks(view.table_scene), Random(1)
    for _ in range(4):
        trapped, first, second = luck.sample(position.columns[0], 3)
        other = luck.choice(position.columns[luck.randrange(1, 8)])
        view.show_marks(Marks(trapped=trapped, cards=(first,), order=(second, other)))
        assert len(view.mark_layer.signs) == 3
        assert inks.hidden() == []


def test_every_card_that_a_mode_points_at_has_the_same_glow_but_the_trapped_one(launch):
    view = launch("freecell", 1).view
    named, goal, last, holder, trapped = map(Card.parse, ("2S", "AD", "9C", "AC", "AS"))
    marks = Marks(
        cards=(named,),
        goal=goal,
        last_move=Move(last, named),
        holders=(holder,),
        trapped=trapped,
        column=7,
    )
    view.show_marks(marks)
    glowing = named, goal, last, holder, *view.position.columns[7]
    lit = view.table_scene.lighting.lit
    assert lit == dict.fromkeys(glowing, Light.GLOW) | {trapped: Light.TRAPPED}
    (padlock,) = view.mark_layer.signs
    assert view.table_scene.layout.visible_part(trapped).contains(*padlock.place.centre)
    view.show_marks(Marks())
    assert (view.table_scene.lighting.lit, view.mark_layer.signs) == ({}, [])


def test_a_guess_has_a_question_mark(launch):
    view = launch("freecell", 1).view
    for is_proven, signs in ((True, []), (False, ["?"])):
        view.show_marks(Marks(Move.parse("6S>cell"), is_proven))
        assert [sign.label.text() for sign in view.mark_layer.signs] == signs


def test_only_its_targets_glow_while_a_card_is_held(launch):
    player = launch("freecell", 1)
    lighting, ace = player.view.table_scene.lighting, Card.parse("AD")
    player.view.show_marks(Marks(goal=ace))
    player.press(start := player.on("6S"))
    cell = Pile(PileKind.CELL, 1)
    player.slide(player.centre(player.layout.slots[cell]))
    targets = legal_targets(player.position, Card.parse("6S"))
    assert lighting.lit == dict.fromkeys(targets, Light.GLOW) | {cell: Light.BRIGHT}
    player.slide(start)
    player.release(start)
    assert lighting.lit == {ace: Light.GLOW}


@pytest.mark.parametrize(
    "light", sorted(set(Light) - {Light.SHADE, Light.BRIGHT}, key=str), ids=lambda x: x.name
)
def test_red_and_black_read_on_a_lit_card(qapp, light):
    def under_light(colour):
        patch = QPixmap(1, 1)
        patch.fill(QColor(colour))
        return tinted(patch, light).toImage().pixelColor(0, 0)

    for suit in range(4):
        assert contrast(under_light(suit_colour(DeckStyle(), suit)), under_light(PAPER)) >= 4.5


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.sampled_from(list(GAMES)),
    st.integers(360, 2000),
    st.integers(400, 1200),
    st.integers(0, 16),
    st.integers(0, 7),
    st.booleans(),
)
def test_no_card_covers_anothers_index(game, width, height, length, column, large_print):
    style = DeckStyle(large_print)
    position = with_long_column(deal(GAMES[game], 1), length, column)
    layout = lay_out(position, width, height, style)
    for card, index in index_rects(layout, style).items():
        (own,) = (cards for cards in layout.piles.values() if card in cards)
        others = layout.cards.keys() - set(own[: own.index(card) + 1])
        assert not any(layout.cards[other].overlap(index) for other in others), card


def test_the_castles_outer_cards_are_the_cards_of_any_other_game(launch):
    scene = launch("beleaguered-castle", 1).view.table_scene
    assert scene.has_rows
    faces = faces_of(scene.layout, scene.deck)
    for card in scene.position.exposed():
        assert (faces[card].edge, faces[card].side) == (Edge.TOP, None)
        assert scene.cards[card].pixmap().toImage() == scene.face(card).toImage()


@pytest.mark.parametrize("column", [0, 4])
def test_a_card_held_up_in_a_row_covers_no_index(launch, column):
    player = launch("beleaguered-castle", 1, tap_to_move=False)
    scene, card = player.view.table_scene, player.position.columns[column][-1]
    inks = Inks(scene)
    player.tap(card)
    assert scene.cards[card].pos() != QPointF(*player.layout.cards[card][:2])
    assert inks.hidden() == [card]
