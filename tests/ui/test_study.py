"""The journeys through Study, by real input and with a real worker."""

from functools import partial

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.engine import Move
from baker.play.start.first_game import LaunchRequest
from baker.play.wording import hint_text, move_text
from baker.ui import words
from baker.ui.widgets.basics import ButtonSpec
from baker.ui.widgets.sentences import SentenceLabel
from tests.advice.helpers import knife_edge
from tests.play.helpers import BLUNDER, ON_THE_BRINK, outcomes
from tests.ui import panels
from tests.ui.conftest import board
from tests.ui.panels import panel
from tests.ui.player import LEFT

wide_and_narrow = pytest.mark.parametrize("size", [(1100, 680), (360, 640)], ids=["wide", "narrow"])


def says(player):
    """All that can be read in the panel."""
    labels = panel(player).findChildren(SentenceLabel)
    return " ".join(label.plain for label in labels if label.isVisible())


@pytest.fixture
def press(until):
    return partial(panels.press, until=until)


@pytest.fixture
def lose(launch):
    def lose(size=(1100, 680)):
        player = launch(start=ON_THE_BRINK, deal=1, solver=True, size=size)
        player.make(BLUNDER)
        return player

    return lose


def rows_of(moves):
    table = moves.model().table
    return list(map(table.row, range(table.size)))


def centre_of(moves, row, column=0):
    return moves.visualRect(moves.model().index(row, column)).center()


@wide_and_narrow
def test_lose_read_play_on_and_win(lose, until, press, size):
    player = lose(size)
    player.make(Move.parse("9H>home"))
    player.study()
    until(lambda: "The 7♣ needed the 8♠ to move onto" in says(player))
    assert (player.played(), str(player.view.mark_layer.marks.trapped)) == (["8S>home"], "2C")
    press(player, "Show the better move")
    until(lambda: player.arrow and "Better at move 1" in says(player))
    assert (player.position, player.view.mark_layer.marks.rival) == (ON_THE_BRINK, BLUNDER)
    player.make(better := player.arrow)
    until(lambda: "Get the" in says(player))
    press(player, "Play on from here")
    assert (panel(player), player.played()) == (None, [str(better)])
    while not player.position.is_won:
        player.keys("H")
        until(lambda: player.arrow)
        player.keys("Return")
    assert (outcomes(player.session.store), "study" in player.game.help) == (["won"], True)


def test_show_me_why_lands_on_the_answer(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.make(Move.parse("QC>KH"))
    player.make(Move.parse("JS>QS"))
    until(lambda: player.area.overlay)
    player.click(player.area.overlay, "Show me why")
    until(lambda: "Better at move 1" in says(player))
    assert player.played() == ["QC>KH"]
    assert "Move 1 lost the game." in says(player)


@wide_and_narrow
def test_the_keyboard_alone_reads_the_report_and_walks_the_plan(lose, until, size):
    player = lose(size)
    player.study()
    until(lambda: "The 7 of Clubs needed the 8 of Spades to move onto." in panel(player).said)
    names = set()
    for _ in range(14):
        player.keys("Tab")
        face = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        names.add(face.text(QAccessible.Text.Name))
    assert {"Report", "Sending the 8 of Spades home loses", "Show the better move"} <= names
    assert "" not in names
    player.view.setFocus()
    if player.view.key_cursor.is_shown:
        player.keys("Esc")
    player.keys("Return")
    until(lambda: player.arrow)
    player.keys("Right")
    until(lambda: panel(player).said.startswith("Stage"))
    assert player.view.mark_layer.marks.order
    player.keys("End")
    assert (player.position.is_won, player.area.overlay) == (True, None)
    player.keys("Esc")
    assert (panel(player), player.played()) == (None, ["8S>home"])


@wide_and_narrow
def test_a_win_opens_on_its_report_and_a_moment_shows_both_moves(launch, until, press, size):
    start = board("bakers-game", "JC KC QC", "QH KH")
    player = launch(start=start, deal=1, solver=True, size=size)
    for move in ("QC>cell", "QC>empty", "KC>cell", "KH>cell"):
        player.make(Move.parse(move))
    player.click(player.area.overlay, "Study")
    player.click(player.dialog, "Study")  # Its later stars will be hollow.
    player.window.activateWindow()
    until(lambda: "Won in 4 moves. The fewest possible is 2." in says(player))
    assert not panel(player).details.isVisible()
    press(player, "Show me")
    until(lambda: "It parts the Q♣ from the K♣" in says(player) and player.arrow)
    assert str(player.view.mark_layer.marks.rival) == "QC>cell"
    assert player.game.result.help == set()
    player.window.receive(LaunchRequest("freecell", 5))
    assert (panel(player), player.game.deal) == (None, 5)


def test_a_click_on_a_stage_shows_it_on_the_table(launch, until, press):
    start = board("bakers-game", "JC QC KC", "JH QH KH")
    player = launch(start=start, deal=1, solver=True, size=(1100, 760))
    player.study()
    press(player, "Show the plan")
    tile = panel(player).plan.tiles[1].button
    until(
        lambda: (
            tile.isVisible()
            and player.session.mode.findings.length(player.session.mode.node).is_proved
        )
    )
    plan, _ = player.session.mode.staged_plan()
    QTest.mouseClick(tile, LEFT)
    assert player.position == plan.positions[plan.stages[1].start]
    QTest.mouseClick(panel(player).plan.tiles[0].button, LEFT)
    assert player.position == start
    assert player.view.mark_layer.marks.goal == plan.stages[0].card


def test_a_lifted_card_labels_its_targets(lose, until):
    player = lose()
    player.keys("Ctrl+Z")
    player.study()
    player.press(start := player.on("8S"))
    player.slide(start + QPoint(0, 40))
    badges = player.view.target_labels.badges

    def labels():
        return {pile: badge.label.text() for pile, badge in badges.items()}

    until(lambda: "Loses" in labels().values() and player.session.mode.grades.is_final)
    by_card = {str(player.layout.piles[pile][-1]): text for pile, text in labels().items()}
    assert by_card["7S"] == "Loses"
    assert by_card["9C"].startswith(("Wins in", "✓"))
    player.release(start + QPoint(0, 40))
    assert labels() == {}


def test_details_has_a_scale_the_best_move_beside_each_and_a_reason_for_the_hint(
    lose, until, press
):
    player = lose((1100, 900))
    player.study()
    study = player.session.mode
    until(lambda: study.mistake and study.findings.is_final)
    press(player, "Details")
    details = panel(player).details
    until(lambda: len(rows_of(details.game_moves)) == 2)
    assert details.graph.scale[0] == study.findings.length(study.played[0]).best
    assert rows_of(details.game_moves)[1][1].text == move_text(study.mistake.better)
    assert rows_of(details.legal_moves) == []
    QTest.mouseClick(details.game_moves.viewport(), LEFT, pos=centre_of(details.game_moves, 0))
    player.keys("H")
    until(lambda: study.plan and words.shown(hint_text(study.plan[0])) in says(player))
    assert player.arrow == study.plan[0].move


def test_pointing_at_a_move_draws_it_and_the_wheel_steps(lose, until, press):
    player = lose((1100, 900))
    player.keys("Ctrl+Z")
    player.study()
    press(player, "Details")
    press(player, "Moves")
    moves = panel(player).details.legal_moves
    until(lambda: player.session.mode.grades.is_final and rows_of(moves)[-1][0].sign == "lost")
    panel(player).refresh()
    player.slide(moves.viewport().mapTo(player.window, centre_of(moves, 1)))
    assert player.arrow == player.session.mode.grades.moves[1].move
    spoken = (moves.model().index(row, 0) for row in range(len(rows_of(moves))))
    role = Qt.ItemDataRole.AccessibleTextRole
    assert "8 of Spades home, Loses" in [index.data(role) for index in spoken]
    player.slide(spot := player.on("KS"))
    assert player.arrow is None
    for angle, played in ((-120, ["8S>home"]), (60, ["8S>home"]), (60, [])):
        QTest.wheelEvent(player.handle, QPointF(spot), QPoint(0, angle))
        assert player.played() == played


def test_without_a_solver_study_says_only_that_it_thinks(launch):
    player = launch(start=ON_THE_BRINK, deal=1)
    player.study()
    assert says(player).startswith("Thinking…")


def test_a_game_that_was_given_up_can_be_studied(lose, until):
    player = lose()
    player.give_up("Shift+N")
    player.keys("Shift+R")
    until(lambda: "home lost the game" in says(player))


def test_a_nudge_marks_a_card_and_shows_no_move(launch, until):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True)
    player.keys("Shift+H")
    until(lambda: player.status.startswith("Work towards"))
    (card,) = player.view.mark_layer.marks.cards
    assert card == player.session.advice.advice.hint.aim
    assert (player.arrow, player.game.help) == (None, {"hint"})


def test_buttons_too_wide_for_one_row_stand_one_over_the_other(lose, until):
    player = lose()
    player.study()
    study_panel = panel(player)
    labels = ("Show the plan of the game", "Play on from this position")
    study_panel._choices = lambda: [ButtonSpec(label, print) for label in labels]
    study_panel.refresh()
    for label in labels:
        panels.press(player, label, until)
