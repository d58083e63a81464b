"""Finding a card, sending home all that can go, and the left-handed layout."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.engine import Card
from baker.engine.piles import Pile, PileKind
from baker.ui.art.lights import Light
from baker.ui.window.commands.rank_keys import rank_for
from tests.play.test_sending_home import GREEDY
from tests.ui.player import LEFT, NO_KEYS
from tests.ui.test_keyboard_layouts import key_press

DIAMONDS, HEARTS = (Pile(PileKind.FOUNDATION, suit) for suit in (1, 2))
ALL_HOME = ["TH>home", "JH>home", "QH>home"]


def found(player):
    lit = player.view.table_scene.lighting.lit
    return " ".join(sorted(str(card) for card, light in lit.items() if light is Light.FOUND))


def on(player, pile):
    return player.centre(player.layout.slots[pile])


def touch(player, point):
    screen = QTest.createTouchDevice()
    QTest.touchEvent(player.handle, screen, False).press(0, point, player.handle).commit()
    QTest.touchEvent(player.handle, screen, False).release(0, point, player.handle).commit()


def test_the_mouse_lights_what_a_foundation_needs_while_it_rests_there(launch, until):
    player = launch(start=GREEDY, deal=1)
    player.slide(on(player, DIAMONDS))
    assert not found(player)
    until(lambda: found(player) == "6D")
    player.slide(on(player, HEARTS))
    assert found(player) == "TH"
    player.keys("S")
    assert found(player) == "KH"
    player.slide(player.on("7D"))
    assert (found(player), bool(player.game.help)) == ("", False)


def test_a_tap_lights_it_until_the_next_and_tells_how_to_send_cards_home(launch):
    player = launch(start=GREEDY)
    touch(player, on(player, DIAMONDS))
    assert (found(player), player.played()) == ("6D", [])
    assert "double-tap a home pile" in player.status
    touch(player, player.on("6D"))
    assert not found(player)


def test_the_cursor_lights_it_and_a_screen_reader_is_told_where_it_lies(launch):
    player = launch(start=GREEDY)
    player.keys("Left", "Left", "Left")
    focus = QAccessible.queryAccessibleInterface(player.view).focusChild()
    assert found(player) == "6D"
    assert focus.text(QAccessible.Text.Description) == (
        "Home pile for Diamonds. Next card home: 6 of Diamonds: Column 5, covered by 2"
    )
    player.keys("Esc")
    assert not found(player)


def test_a_key_lights_a_rank_until_it_is_pressed_again_or_a_card_moves(launch):
    player = launch(start=GREEDY)
    seen = [player.keys(*keys.split()) or found(player) for keys in ("K", "K", "1 0", "Esc", "J")]
    assert seen == ["KC KD KH KS", "", "TD TH TS", "", "JD JH JS"]
    player.tap("TH")
    assert not found(player)
    player.keys("Q", "P", "K")
    assert not found(player)


def test_the_light_changes_the_strip_of_a_covered_card(launch):
    player = launch(start=GREEDY)
    part = player.layout.visible_part(Card.parse("6D"))
    point = QPoint(part.right - 4, part.y + part.height // 2)
    before = player.view.grab().toImage().pixelColor(point)
    player.keys("6")
    assert before.red() - player.view.grab().toImage().pixelColor(point).red() > 40


def test_in_study_escape_puts_the_light_out_before_it_leaves(launch):
    player = launch(start=GREEDY)
    player.study()
    player.keys("7")
    assert found(player) == "7D"
    player.keys("Esc")
    assert (found(player), player.session.scored.is_on_table) == ("", False)


def test_the_row_of_digits_needs_no_shift_on_a_french_keyboard(qapp):
    assert rank_for(key_press("é", scan_code=11), "linux") == 2
    assert rank_for(key_press("à", virtual_key=ord("0")), "win32") == 10
    assert rank_for(key_press("q", scan_code=38), "linux") == 12
    assert rank_for(key_press("7", held=Qt.KeyboardModifier.ControlModifier), "linux") is None


def test_a_double_click_or_a_double_tap_on_a_foundation_sends_all_home(launch, until):
    player = launch(start=GREEDY, animation="fast")
    QTest.mouseDClick(player.handle, LEFT, NO_KEYS, on(player, DIAMONDS))
    assert player.played() == ALL_HOME
    player.keys("Ctrl+Z")
    assert player.played() == []
    for _ in range(2):
        touch(player, on(player, HEARTS))
    assert player.played() == ALL_HOME
    until(player.cards_are_in_place)


def test_nothing_less_than_two_still_taps_on_one_foundation_does(launch):
    player = launch(start=GREEDY, tap_to_move=False)
    player.tap("TH")
    QTest.mouseDClick(player.handle, LEFT, NO_KEYS, on(player, HEARTS))  # The first places it.
    player.drag("JH", player.layout.slots[HEARTS])
    player.tap("JH")
    QTest.mouseDClick(player.handle, LEFT, NO_KEYS, on(player, HEARTS) - QPoint(500, 0))
    pointer, home = player.view.pointer, QPointF(*player.layout.slots[HEARTS].centre)
    for is_second in (False, True):
        pointer.press(home, LEFT, 10**9, is_second=is_second)
        pointer.release(home + QPointF(0, 60 * is_second), LEFT)
    assert player.played() == ALL_HOME[:2]


def test_the_way_back_and_study_name_the_card_that_lost(launch, until):
    player = launch(start=GREEDY, deal=1, solver=True)
    player.keys("S", "B")
    until(lambda: "It was lost by J♥" in player.status)
    assert player.played() == ALL_HOME[:1]
    player.keys("Ctrl+Y")
    assert player.played() == ALL_HOME
    player.study()
    study = player.session.mode
    until(lambda: study.findings.losing_move(study.played[-1]))
    assert str(study.findings.losing_move(study.played[-1]).move) == "JH>home"


def test_the_cursor_and_a_screen_reader_follow_the_left_hand(launch):
    player = launch("freecell", 1, left_handed=True)
    table = QAccessible.queryAccessibleInterface(player.view)
    names = [table.child(number).text(QAccessible.Text.Name) for number in (0, 4, 8)]
    assert names == ["Home pile for Clubs, empty", "Cell 1, empty", "Column 1"]
    player.keys("Left")
    assert player.view.key_cursor.pile == Pile(PileKind.CELL, 3)


@pytest.mark.parametrize("game", ["bakers-dozen", "freecell", "beleaguered-castle"])
def test_studys_panel_changes_sides_at_once_and_nothing_lies_under_it(launch, game):
    player = launch(game, 1, size=(1366, 768))
    player.study()
    player.session.change_settings(left_handed=True)
    player.keys("M")
    QApplication.processEvents()
    panel = player.area.panel.geometry()
    assert panel.right() < min(rect.x for rect in player.layout.cards.values())
    assert panel.right() < player.area.message.x()
    assert player.cards_are_in_place()
