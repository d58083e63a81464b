"""The journeys through Study, by real input and with a real worker."""

from functools import partial
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QScrollBar, QWidget

from baker.engine import Move
from baker.engine.text import Text
from baker.engine.tree import GameTree, TreeCursor
from baker.play.learn.study.mode import StudyState
from baker.play.learn.study.move_list import MoveRow, MoveRows
from baker.play.learn.study.report import MomentLink, Report
from baker.play.learn.study.study import StudyTopic
from baker.play.start.first_game import LaunchRequest
from baker.play.wording import hint_text
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.art.table_styles import TABLES
from baker.ui.panels.study.page import StudyPage
from baker.ui.theme.current import lay_on_felt
from baker.ui.theme.study_sheet import row_ground, sign_colour
from baker.ui.theme.values import make_theme, on_felt
from baker.ui.widgets.sentences import SentenceLabel
from tests.advice.helpers import knife_edge
from tests.play.helpers import BLUNDER, ON_THE_BRINK, outcomes
from tests.ui import panels
from tests.ui.conftest import board
from tests.ui.panels import panel, settle
from tests.ui.player import LEFT, NO_KEYS
from tests.ui.test_art_tables import contrast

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


@pytest.fixture
def long_game(launch):
    """Study of 200 moves to and fro, with no solver."""

    def study(size):
        player, cursor = launch("freecell", 1, size=size), TreeCursor(GameTree.begin(ON_THE_BRINK))
        for move in ["8S>9C", "8S>9S"] * 100:
            cursor.play(Move.parse(move), auto=False)
        player.session.learning.study_line(cursor, None)
        return player

    return study


def page(player):
    """The page, once it has caught up with the table."""
    panel(player).refresh()
    settle()
    return panel(player).page


def heard(moves):
    """The list as a screen reader has it."""
    table = QAccessible.queryAccessibleInterface(moves)
    cells = map(table.child, range(table.childCount()))
    return [c.text(QAccessible.Text.Name) for c in cells if c.role() == QAccessible.Role.Cell]


def spot_of(player, row):
    moves = page(player).moves
    centre = moves.visualRect(moves.model().index(row, 0)).center()
    return moves.viewport().mapTo(player.window, centre)


def is_in_sight(player, row):
    return player.window.childAt(spot_of(player, row)) is page(player).moves.viewport()


def click_row(player, row):
    assert is_in_sight(player, row)
    QTest.mouseClick(player.handle, LEFT, NO_KEYS, spot_of(player, row))


def turn_wheel(player, spot, angle):
    QTest.wheelEvent(player.handle, QPointF(spot), QPoint(0, angle))


def tab_to(player, widget):
    for _ in range(20):
        if not widget.hasFocus():
            player.keys("Tab")
    assert widget.hasFocus()


def is_whole(widget):
    return widget.visibleRegion().boundingRect().size() == widget.size()


@wide_and_narrow
def test_lose_read_play_on_and_win(lose, until, press, size):
    player = lose(size)
    player.make(Move.parse("9H>home"))
    player.study()
    until(lambda: "The 7♣ needed the 8♠ to move onto" in says(player))
    assert (player.played(), str(player.view.mark_layer.marks.trapped)) == (["8S>home"], "2C")
    press(player, "Show the better move")
    until(lambda: player.arrow and "Better at move 1" in says(player))
    assert player.position == ON_THE_BRINK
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
    until(lambda: "Move 1 lost the game." in says(player) and player.session.mode.mistake)
    assert player.played() == ["QC>KH"]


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
    assert {"The game, move by move", "One move back", "Show the better move", "Practise"} <= names
    assert "" not in names
    assert heard(page(player).moves) == ["The deal", "8 of Spades home, loses the game"]
    player.view.setFocus()
    if player.view.key_cursor.is_shown:
        player.keys("Esc")
    player.keys("Return")
    until(lambda: player.arrow)
    player.keys("Right")
    until(lambda: panel(player).said.startswith("Get the"))
    assert player.view.mark_layer.marks.order
    player.keys("End")
    assert (player.position.is_won, player.area.overlay) == (True, None)
    player.keys("Esc")
    assert (panel(player), player.played()) == (None, ["8S>home"])


@wide_and_narrow
def test_a_win_opens_on_its_report_and_a_moment_shows_the_better_move(launch, until, press, size):
    start = board("bakers-game", "JC KC QC", "QH KH")
    player = launch(start=start, deal=1, solver=True, size=size)
    for move in ("QC>cell", "QC>empty", "KC>cell", "KH>cell"):
        player.make(Move.parse(move))
    player.click(player.area.overlay, "Study")
    player.click(player.dialog, "Study")  # Its later stars will be hollow.
    player.window.activateWindow()
    until(lambda: "Won in 4 moves. The fewest possible is 2." in says(player))
    title = "Move 1, Queen of Clubs to a cell, cost 1 move"
    until(lambda: title in panel(player).said)
    if not panel(player).is_below:  # There Enter takes "Show me", which leads to the same.
        tab_to(player, moment := page(player).report.moments[0])
        assert moment.accessibleName() == title
    player.keys("Return")
    until(lambda: "It parts the Q♣ from the K♣" in says(player) and player.arrow)
    assert player.arrow == player.session.mode.plan[0].move
    assert player.game.result.help == set()
    player.window.receive(LaunchRequest("freecell", 5))
    assert (panel(player), player.game.deal) == (None, 5)


def test_the_list_goes_on_to_the_win_and_a_click_goes_along_it(launch, until, press):
    start = board("bakers-game", "JC QC KC", "JH QH KH", "JS QS KS")
    player = launch(start=start, deal=1, solver=True, size=(1366, 768))
    player.study()
    study = player.session.mode
    until(lambda: study.plan and study.findings.is_final)
    press(player, "Show how to win")
    plan, _ = study.staged_plan()
    until(lambda: words.shown(hint_text(plan.hints[0])) in says(player))
    rows = heard(page(player).moves)
    assert len(rows) == 1 + len(plan.stages) + len(plan.hints)
    assert rows[1].startswith(words.spoken(plan.stages[0].heading))
    second_goal = 2 + plan.stages[1].start
    for row, moves_made in ((second_goal, plan.stages[1].start), (2, 1), (1, 0)):
        click_row(player, row)
        assert player.position == plan.positions[moves_made]
        assert player.arrow == plan.hints[moves_made].move
    click_row(player, 0)
    assert player.arrow is None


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


def test_the_wheel_steps_over_the_table_and_scrolls_over_the_list(long_game):
    player = long_game((1366, 768))
    player.keys("Home")
    for angle, depth in ((-120, 1), (60, 1), (60, 0)):
        turn_wheel(player, player.on("KS"), angle)
        assert len(player.played()) == depth
    spot = spot_of(player, 2)
    turn_wheel(player, spot, -120)
    assert (player.played(), is_in_sight(player, 0)) == ([], False)
    player.keys("Right")
    for _ in range(3):  # The last finds the list at its top already.
        turn_wheel(player, spot_of(player, 1), 120)
    assert (len(player.played()), is_in_sight(player, 0)) == (1, True)


def test_the_list_is_tall_and_a_row_stays_under_the_pointer_that_chose_it(long_game):
    player = long_game((1366, 768))
    player.keys("End")
    assert sum(is_in_sight(player, row) for row in range(180, 201)) >= 8
    for row in (197, 195, 198):
        spot = spot_of(player, row)
        click_row(player, row)
        assert (len(player.played()), spot_of(player, row)) == (row, spot)


@wide_and_narrow
def test_the_keys_go_along_the_list_and_still_step_from_it(long_game, size):
    player = long_game(size)
    tab_to(player, moves := page(player).moves)
    for keys, depth in (
        (["End"], 200),
        (["Up"] * 15 + ["Return"], 185),
        (["Left"], 184),
        (["Home"], 0),
        (["Down", "Space"], 1),
    ):
        player.keys(*keys)
        assert (len(player.played()), is_in_sight(player, depth)) == (depth, True)
        assert moves.currentIndex().row() == depth
    assert heard(moves)[1] == "1. 8 of Spades onto 9 of Clubs"
    player.keys("Esc")
    assert panel(player) is None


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


@pytest.mark.parametrize(
    ("language", "size", "text_steps"),
    [
        ("en", (1366, 768), 0),
        ("en", (400, 800), 0),
        ("de", (1366, 768), 3),
        ("de", (400, 800), 3),
        ("ru", (360, 640), 3),
    ],
)
def test_no_sentence_or_label_is_cut_and_only_one_thing_scrolls(
    launch, until, speak, language, size, text_steps
):
    speak(language)
    player = launch(start=ON_THE_BRINK, deal=1, solver=True, size=size, text_steps=text_steps)
    player.make(BLUNDER)
    player.study()
    until(lambda: player.session.mode.mistake)
    for _ in range(4):  # the loss, the better move, and two moves towards the win
        shown = page(player)
        assert sum(bar.isVisible() for bar in panel(player).findChildren(QScrollBar)) <= 1
        for label in shown.findChildren(SentenceLabel):
            if label.isVisible():
                assert is_whole(label), label.plain
                assert label.height() >= label.heightForWidth(label.width()), label.plain
        for button in panel(player).findChildren(QAbstractButton):
            if button.isVisible():
                assert is_whole(button), button.text()
                assert button.width() >= button.sizeHint().width(), button.text()
        QTest.mouseClick(panel(player).buttons.shown[0], LEFT)
        until(lambda: player.arrow)


_sentences = st.integers(1, 16).map(lambda count: Text("Some words. " * count))


@st.composite
def _states(draw):
    size = draw(st.integers(1, 60))
    rows = MoveRows(size, lambda _: MoveRow(Text("A move"), print), draw(st.integers(0, size - 1)))
    links = tuple(
        MomentLink("star", each, print) for each in draw(st.lists(_sentences, max_size=3))
    )
    report = Report(
        draw(st.sampled_from(StudyTopic)),
        "lost",
        draw(_sentences),
        draw(st.booleans()),
        draw(_sentences),
        tuple(draw(st.lists(_sentences, max_size=3))),
        moments=links,
    )
    return StudyState(report, rows)


def test_at_any_size_the_page_shows_its_whole_report_and_the_current_row_or_else_scrolls(qtbot):
    rows = MoveRows(1, lambda _: MoveRow(Text("A move"), print), 0)
    qtbot.addWidget(holder := QWidget())
    lay_on_felt(holder)
    shown = StudyPage(StudyState(Report(StudyTopic.GAME, "lost", Text("Lost")), rows))
    shown.setParent(holder)
    holder.resize(400, 600)
    holder.show()

    @given(_states(), st.integers(200, 400), st.sampled_from(range(60, 601, 45)), st.booleans())
    def check(state, width, height, is_below):
        shown.resize(width, height)
        holder.setFocus()
        shown.show_state(state, is_below=is_below)
        settle()
        scrolls, moves = shown.bar.isVisible(), shown.moves
        assert not (scrolls and moves.verticalScrollBar().isVisible())
        for label in filter(QWidget.isVisible, shown.findChildren(SentenceLabel)):
            assert label.height() >= label.heightForWidth(label.width())
            assert scrolls or is_whole(label)
        if not scrolls:
            row = moves.visualRect(moves.model().index(state.moves.current, 0))
            assert is_whole(moves)
            assert moves.viewport().rect().contains(row)

    check()


@pytest.mark.parametrize("table", TABLES)
def test_every_row_of_the_list_can_be_read(table):
    for system_is_dark, is_lit, sign in product(
        (False, True), (False, True), ("", "lost", "warning", "star")
    ):
        t = on_felt(make_theme(Settings(table=table), system_is_dark=system_is_dark))
        ground = row_ground(t, sign, is_lit=is_lit)
        for ink in (t.text, t.quiet, t.link, sign_colour(t, sign)):
            assert contrast(ink, ground) >= 4.5, (sign, ink, ground)


def test_a_page_too_low_for_its_report_scrolls_as_one(long_game):
    player = long_game((1366, 768))
    player.keys("Home", "Right")
    shown = page(player)
    shown.setFixedHeight(50)
    settle()
    bars = [bar for bar in shown.findChildren(QScrollBar) if bar.isVisible()]
    assert (bars, shown.report.y(), is_in_sight(player, 0)) == ([shown.bar], 0, False)
    turn_wheel(player, shown.mapTo(player.window, QPoint(20, 20)), -120)
    assert (shown.report.y() < 0, len(player.played())) == (True, 1)
    tab_to(player, shown.bar)
    player.keys("End")
    assert is_in_sight(player, 200)
    click_row(player, 200)
    assert (len(player.played()), page(player).report.y()) == (200, 0)
    tab_to(player, shown.moves)
    player.keys("Up", "Up")
    assert is_in_sight(player, 198)
