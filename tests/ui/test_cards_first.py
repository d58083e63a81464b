"""By real input: the cards keep their size in every mode, and nothing lies on an index."""

import random

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from baker.engine import Move
from baker.engine.piles import PileKind
from baker.ui.theme.values import TEXT_STEPS
from tests.play.helpers import solve_puzzle
from tests.ui.panels import indexes, panel, says, settle

# A deal of each family, and moves after which none is left.
DEAD_ENDS = {
    "bakers-dozen": (128, "5H>6D 4S>5H"),
    "bakers-game": (1, "8C>9C 6S>cell 2H>cell 6H>cell"),
    "beleaguered-castle": (2, "7D>8D 9H>TH 5H>6S"),
}
LOOKS = [
    (size, steps)
    for size in ((1366, 768), (1920, 1080), (400, 800))
    for steps in (0, TEXT_STEPS[-1])
]


def check(player, least, most=None):
    """Returns the cards' width, which must be within these bounds."""
    settle()
    area, width = player.area, player.layout.card_width
    assert least <= width <= (most or least)
    assert player.cards_are_in_place()
    over = area.message, area.verdict, area.run_limit, area.overlay, panel(player)
    for widget in filter(QWidget.isVisible, filter(None, over)):
        assert not any(map(widget.geometry().intersects, indexes(player))), widget
        assert widget.size().isEmpty() or area.rect().contains(widget.geometry()), widget
    if player.position.rules.columns == 13:
        tops = [
            rect.y for pile, rect in player.layout.slots.items() if pile.kind is PileKind.COLUMN
        ]
        assert tops.count(tops[0]) == (7 if area.width() < area.height() else 13)
    return width


def check_nothing_is_cut(holder):
    for button in filter(QWidget.isVisible, holder.findChildren(QAbstractButton)):
        assert button.visibleRegion().boundingRect().width() >= button.sizeHint().width()
    for label in filter(QWidget.isVisible, holder.findChildren(QLabel)):
        shown = label.visibleRegion().boundingRect()
        wanted = label.heightForWidth(label.width()) if label.wordWrap() else label.height()
        assert shown.height() >= wanted, label.text()
        assert shown.width() >= label.minimumSizeHint().width(), label.text()


def reach_dead_end(player):
    for move in DEAD_ENDS[player.position.rules.id][1].split():
        player.make(Move.parse(move))


def be_refused(player):
    player.tap(max(player.position.columns, key=len)[0])


@pytest.mark.parametrize("game", DEAD_ENDS)
def test_a_game_a_puzzle_a_lesson_and_study(launch, until, game):
    random.seed(1)
    player = launch(game, DEAD_ENDS[game][0], solver=True, show_verdict=True)
    for size, steps in LOOKS:
        player.session.change_settings(text_steps=steps)
        player.window.resize(*size)
        settle()
        width = player.layout.card_width
        play_to_a_dead_end(player, until, width)
        study(player, width)
        player.click(player.area.overlay, "Restart")
        assert (check(player, width), player.played(), player.area.overlay) == (width, [], None)
        play_a_puzzle(player, until, width)
        if game != "beleaguered-castle":  # It has the lesson of another game.
            take_a_lesson(player, width)


def play_to_a_dead_end(player, until, width):
    be_refused(player)
    assert player.status
    check(player, width)
    reach_dead_end(player)
    until(lambda: player.area.overlay)
    check(player, width)
    check_nothing_is_cut(player.area.overlay)
    note = player.area.overlay.detail.plain
    be_refused(player)
    check(player, width)
    assert not player.area.message.isVisible()
    assert player.area.overlay.detail.plain not in ("", note)


def study(player, played):
    player.click(player.area.overlay, "Show me why")
    width = check(player, 0.8 * played, played)
    player.keys("Home")
    be_refused(player)
    check(player, width)
    player.click(panel(player), "Back to game")
    check(player, played)


def play_a_puzzle(player, until, width):
    player.keys("T")
    mode = player.session.mode

    def check_plate():
        check(player, width)
        check_nothing_is_cut(panel(player))

    check_plate()
    for move in player.position.legal_moves():
        player.make(move)
        until(lambda: mode.judgement)
        if mode.miss:
            break
        player.keys("Ctrl+Z")
    assert says(player).startswith("After")
    check_plate()
    player.keys("H")
    assert player.arrow
    check_plate()
    solve_puzzle(mode, player.make)
    assert "Solved!" in says(player)
    check_plate()
    player.keys("Esc")


def take_a_lesson(player, width):
    player.keys("L")
    player.page.chapters[0].setFocus()
    player.keys("Return")
    for _ in range(2):
        be_refused(player)
        check(player, width)
        check_nothing_is_cut(panel(player))
        player.keys("Return")
    player.click(panel(player), panel(player).closer.text())


@pytest.mark.parametrize("size", [(1366, 768), (400, 800), (360, 640)], ids=str)
def test_a_dead_end_is_one_card_that_touches_no_other(launch, size):
    player = launch("bakers-dozen", 128, size=size, is_new=True)
    assert player.status
    reach_dead_end(player)
    card = player.area.overlay
    assert (card.buttons[0].hasFocus(), player.area.message.isVisible()) == (True, False)
    for rect in player.layout.cards.values():
        assert not card.geometry().intersects(player.view.to_widget(rect))
    player.click(card, "Undo")
    assert (player.played(), player.area.overlay, player.game.help) == (["5H>6D"], None, set())
    assert player.cards_are_in_place()


def test_the_fans_close_for_a_dead_end_and_open_again_with_animation(launch, until):
    player = launch("bakers-dozen", 128, size=(400, 800), animation="normal")
    until(player.cards_are_in_place)
    dealt = player.layout
    reach_dead_end(player)
    closed = player.layout
    until(player.cards_are_in_place)
    player.keys("Esc")
    assert (player.layout != closed, player.layout.card_width) == (True, closed.card_width)
    until(player.cards_are_in_place)
    player.keys("Ctrl+Z", "Ctrl+Y")
    player.click(player.area.overlay, "Restart")
    assert (player.layout, player.view.table_scene.animator.is_busy) == (dealt, True)


def test_a_puzzle_takes_no_account_of_the_dead_end_behind_it(launch):
    player = launch("bakers-game", 1, size=(1366, 768), text_steps=TEXT_STEPS[-1])
    reach_dead_end(player)
    player.keys("T")
    first = player.layout
    be_refused(player)
    assert player.layout == first


@pytest.mark.parametrize("size", [(1100, 680), (800, 600), (360, 640)], ids=str)
@pytest.mark.parametrize("language", ["en", "de"])
def test_the_puzzle_of_the_day_is_not_cut(launch, speak, language, size):
    speak(language)
    player = launch("freecell", 1, size=size)
    player.keys("D")
    player.page.round.puzzle.setFocus()
    player.keys("Return")
    settle()
    check_nothing_is_cut(panel(player))
