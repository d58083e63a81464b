import random

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QFocusEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.engine import GAMES, Card, Move
from baker.engine.piles import Pile, PileKind
from baker.play.marks import Marks
from baker.ui.art.lights import Light
from tests.positions import play_to_win, players_moves
from tests.ui.conftest import board
from tests.ui.player import LEFT, NO_KEYS, RIGHT

DOZEN = board(
    "bakers-dozen", "9C KC JD TS", "9S JC", "9D JH", "9H QC KS", "TC TD TH JS QD QH QS KD KH"
)
RUNS = board(
    "bakers-game",
    "9H QS JS TS 9S",
    "9C KS",
    "9D TH",
    "TC JC",
    "TD JD",
    "JH QC",
    "QD QH",
    "KC",
    cells="KD KH",
)


def column(player, number):
    return player.layout.top(Pile(PileKind.COLUMN, number))


@pytest.mark.parametrize("size", [(1000, 680), (360, 640)], ids=["wide", "narrow"])
@pytest.mark.parametrize("game", GAMES)
def test_a_deal_of_each_game_is_won_with_the_mouse(launch, game, size):
    player = launch(game, GAMES[game].first_deal, size=size)
    play_to_win(lambda: player.position, player.make)
    assert player.position.is_won
    assert player.area.overlay.heading.text() == "You won!"
    assert f"Moves: {player.session.mode.node.move_count}." in player.area.overlay.spoken
    assert not player.session.scored.clock.is_running


def test_legal_targets_light_up_on_pickup(launch):
    player = launch(start=DOZEN)
    player.press(start := player.on("TS"))
    player.slide(start + QPoint(0, 40))
    assert player.view.hand.targets == [Pile(PileKind.COLUMN, 1), Pile(PileKind.COLUMN, 2)]
    assert player.view.table_scene.cards[Card.parse("TS")].is_lifted
    player.release(start + QPoint(0, 40))
    assert (player.played(), player.view.hand.targets, player.status) == ([], [], "")


@pytest.mark.parametrize(
    ("over", "share", "expected"), [(1, 0.4, "TS>JC"), (1, 0.7, "TS>JH"), (2, 0.93, "TS>JH")]
)
def test_any_overlap_with_a_legal_target_counts_and_the_largest_wins(launch, over, share, expected):
    player = launch(start=DOZEN)
    player.drag("TS", column(player, over), (round(player.layout.card_width * share), 0))
    assert player.played() == [expected]


@pytest.mark.parametrize(
    ("start", "card", "onto", "why"),
    [
        (DOZEN, "TS", 8, "An empty column cannot be filled"),
        (DOZEN, "JC", 3, "The K♠ takes only a card one rank lower"),
        (DOZEN, "KC", 3, "The K♣ is covered"),
        (RUNS, "QS", 1, "Only 3 cards can move at once"),
    ],
)
def test_a_refused_card_glides_back_and_a_message_says_why(launch, until, start, card, onto, why):
    player = launch(start=start, animation="fast", automatic_moves=False)
    player.drag(card, column(player, onto))
    assert (player.played(), player.status) == ([], why)
    until(player.cards_are_in_place)


def test_a_run_is_one_move(launch):
    roomier = RUNS.play(Move.parse("9S>home")).play(Move.parse("TS>home"))
    player = launch(start=roomier, automatic_moves=False)
    player.drag("QS", column(player, 1))
    assert player.played() == ["QS>KS"]
    assert player.window.toolbar.moves.value.text() == "1"


def test_a_card_goes_to_the_cell_that_it_was_dropped_on(launch):
    player = launch(start=RUNS, automatic_moves=False)
    player.drag("KS", player.layout.slots[Pile(PileKind.CELL, 3)])
    assert player.position.cells[3] == Card.parse("KS")


@pytest.mark.parametrize("arrow", ["TS>JC", "TS>JH"])
def test_a_tap_on_the_card_of_an_arrow_follows_the_arrow(launch, arrow):
    player = launch(start=DOZEN)
    player.view.show_marks(Marks(Move.parse(arrow)))
    player.tap("TS")
    assert player.played() == [arrow]


def test_a_shaky_click_is_a_tap(launch):
    player = launch(start=DOZEN)
    player.press(start := player.on("TS"))
    player.slide(start + QPoint(5, -4))
    player.release(start + QPoint(3, 6))
    assert player.played() == ["TS>JC"]


def test_a_double_click_never_moves_two_cards(launch):
    player = launch("freecell", 1)
    (*_, under, top) = player.position.columns[0]
    point = player.centre(player.layout.cards[top]) - QPoint(0, player.layout.card_width // 2)
    assert player.view.to_widget(player.layout.cards[under]).contains(
        player.view.mapFrom(player.window, point)
    )
    QTest.mouseDClick(player.handle, LEFT, pos=point)
    assert player.played() == ["6S>cell"]


def test_with_tap_to_move_off_a_double_tap_sends_home_and_can_be_undone(launch):
    player = launch(start=RUNS, tap_to_move=False, automatic_moves=False)
    player.tap("9S")
    assert player.played() == []
    player.double_tap("9S")
    assert player.played() == ["9S>home"]
    player.keys("Ctrl+Z")
    assert player.position == RUNS
    player.session.change_settings(double_tap_home=False)
    player.double_tap("9S")
    assert player.played() == []


def test_a_finger_taps_and_drags(launch):
    player, screen = launch(start=DOZEN), QTest.createTouchDevice()

    def touch(phase, point):
        getattr(QTest.touchEvent(player.handle, screen, False), phase)(
            0, point, player.handle
        ).commit()

    for phase in ("press", "release"):
        touch(phase, player.on("TS"))
    assert player.played() == ["TS>JC"]
    end = player.on("JH")
    touch("press", player.on("TS"))
    touch("move", end)
    touch("release", end)
    assert player.played() == ["TS>JC", "TS>JH"]


def test_a_second_button_during_a_drag_is_ignored(launch):
    player = launch(start=DOZEN)
    player.press(player.on("TS"))
    player.slide(end := player.on("JH"))
    held_at = player.view.table_scene.cards[Card.parse("TS")].pos()
    player.press(end, RIGHT)
    player.release(end, RIGHT)
    assert player.view.table_scene.cards[Card.parse("TS")].pos() == held_at
    player.release(end)
    assert player.played() == ["TS>JH"]


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda player: player.keys("Esc"),
        lambda player: QApplication.sendEvent(player.view, QFocusEvent(QEvent.Type.FocusOut)),
        lambda player: player.keys("Ctrl+R"),
        lambda player: player.keys("P", "P"),
    ],
    ids=["escape", "focus", "restart", "pause"],
)
def test_an_interrupted_drag_returns_the_card(launch, interrupt):
    player = launch(start=DOZEN)
    player.press(player.on("TS"))
    player.slide(end := player.on("JH"))
    interrupt(player)
    player.release(end)
    assert player.played() == []
    assert player.cards_are_in_place()


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell"])
def test_no_input_is_dropped_during_animation_and_no_card_is_stranded(launch, until, qtbot, game):
    player, chooser = launch(game, 2, animation="normal"), random.Random(1)
    player.keys("Ctrl+R")
    for count, move in enumerate(players_moves(player.position)[:-1], 1):
        player.make(move)
        player.keys(*["Ctrl+Z", "Ctrl+Y"] * chooser.randrange(3))
        assert player.session.mode.node.depth == count
        qtbot.wait(chooser.choice([0, 0, 20]))
    until(player.cards_are_in_place)


@pytest.mark.parametrize("by_key", [False, True])
def test_the_celebration_follows_the_last_card_and_can_be_skipped(launch, until, by_key):
    player = launch(start=board("freecell", "KS JS QS"), animation="slow")
    player.tap("QS")
    assert player.area.overlay is None
    until(lambda: any(item.rotation() for item in player.view.table_scene.cards.values()))
    assert player.area.overlay is None
    player.keys("Esc") if by_key else player.tap("KC")
    assert player.cards_are_in_a_wreath()
    until(lambda: player.area.overlay)
    player.keys("Ctrl+Z")
    until(player.cards_are_in_place)


@pytest.mark.parametrize("goes", ["during the last moves", "with the win"])
def test_a_message_that_goes_does_not_cut_the_celebration_short(launch, until, goes):
    player = launch(start=board("freecell", "KS JS QS"), animation="fast", is_new=True)
    table = player.view.table_scene
    assert player.status
    player.tap("QS")
    if goes == "during the last moves":
        player.session.scored.greeting.dismiss()
    until(lambda: any(item.rotation() for item in table.cards.values()))
    assert (table.animator.is_busy, player.status) == (True, "")
    until(lambda: player.area.overlay and player.cards_are_in_a_wreath())


def marked(player, light):
    return {str(at) for at, each in player.view.table_scene.lighting.lit.items() if each is light}


@pytest.mark.parametrize("button", [LEFT, RIGHT], ids=["long press", "right button"])
def test_holding_a_covered_card_shows_it_and_its_hosts(launch, until, button):
    player = launch(start=DOZEN)
    player.press(point := player.on("JD"), button)
    until(player.view.table_scene.peeked.isVisible)
    assert marked(player, Light.GLOW) == {"QC", "QD", "QH", "QS"}
    player.release(point, button)
    assert not player.view.table_scene.peeked.isVisible()
    assert (player.played(), marked(player, Light.GLOW)) == ([], set())


def test_the_next_cards_for_the_foundations_can_be_marked(launch):
    player = launch(start=DOZEN, mark_next_cards=True)
    assert marked(player, Light.FAINT) == {"9C", "9D", "9H", "9S"}


def test_a_double_click_on_a_button_over_the_table_taps_no_card(launch):
    player = launch("bakers-dozen", 2)
    player.keys("P")
    QApplication.processEvents()
    resume = player.area.overlay.buttons[0]
    point = resume.mapTo(player.window, resume.rect().center())
    assert player.layout.card_at(*player.view.mapFrom(player.window, point).toTuple())
    QTest.mouseDClick(player.handle, LEFT, pos=point)
    assert (player.session.mode.is_paused, player.played(), player.status) == (False, [], "")


def test_with_tap_to_move_off_a_click_selects_and_a_second_places(launch):
    player = launch(start=RUNS, tap_to_move=False, automatic_moves=False)
    player.tap("KS")
    assert player.view.hand.run == (Card.parse("KS"),)
    player.tap("KS")
    assert player.cards_are_in_place()
    player.tap("KS")
    player.tap("JC")  # no place for a King, so it is selected instead
    player.tap("QC")
    player.tap("KS")
    QTest.mouseClick(
        player.handle, LEFT, pos=player.centre(player.layout.slots[Pile(PileKind.CELL, 3)])
    )
    assert (player.played(), str(player.position.cells[3])) == (["JC>QC", "KS>cell"], "KS")


def test_a_burst_of_clicks_on_one_spot_moves_one_card(launch):
    player = launch("freecell", 1)
    point = player.on("6S") - QPoint(0, player.layout.card_width // 2)
    for milliseconds in (5000, 5120, 5240, 5360, 5480):
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            spot = QPointF(player.view.mapFrom(player.window, point))
            event = QMouseEvent(kind, spot, spot, LEFT, LEFT, NO_KEYS)
            event.setTimestamp(milliseconds)
            QApplication.sendEvent(player.view.viewport(), event)
    assert player.played() == ["6S>cell"]


def test_a_game_with_runs_shows_how_many_cards_can_move(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    assert player.area.run_limit.text() == "4 cards can move at once"
    assert launch("bakers-dozen", 2).area.run_limit.isHidden()


def test_the_arrow_lies_over_the_cursor_and_a_card_that_is_peeked_at(launch):
    view = launch("freecell", 1).view
    # Not by the scene's list of items, in which PySide once gave another object for the card.
    assert view.key_cursor.ring.zValue() < view.mark_layer.arrow.zValue()
    assert view.table_scene.peeked.zValue() < view.mark_layer.arrow.zValue()
