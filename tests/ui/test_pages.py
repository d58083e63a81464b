"""Play, Learn and Progress, and the ways between them and the table, through real input."""

import csv
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from baker.engine import GAMES, Fill, Move
from baker.engine.rules import with_house_rules
from baker.play.learn.course.lesson import LessonMode
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.start.first_game import LaunchRequest
from baker.storage.record.exercises import exercise_at
from baker.ui.pages.learn.page import LearnPage
from baker.ui.pages.play.page import PlayPage
from baker.ui.pages.play.tour_page import TourPage
from baker.ui.pages.progress.page import ProgressPage
from baker.ui.widgets.card_pictures import court_of
from baker.ui.widgets.emblem import emblem_of
from tests.advice.helpers import knife_edge
from tests.play.helpers import outcomes
from tests.positions import play_to_win
from tests.storage.made_up import add_a_history
from tests.ui.dialog_tour import PAGES, show

both_widths = pytest.mark.parametrize("size", [(1366, 768), (400, 800)], ids=["wide", "narrow"])


@pytest.fixture
def veteran(launch):
    """Has won FreeCell 2 and given up FreeCell 3."""
    player = launch("freecell", 2)
    play_to_win(lambda: player.position, player.make)
    player.keys("Shift+N")
    player.tap(player.position.columns[0][-1])
    player.give_up("Shift+N")
    return player


@pytest.mark.parametrize(
    ("key", "kind"),
    [
        ("G", PlayPage),
        ("D", PlayPage),
        ("Shift+T", TourPage),
        ("L", LearnPage),
        ("Ctrl+I", ProgressPage),
    ],
)
def test_a_key_opens_its_page_in_the_window_and_escape_returns_to_the_deal(launch, key, kind):
    player = launch("freecell", 1)
    player.tap("6S")
    clock = player.session.scored.clock
    player.keys(key)
    assert (type(player.page), player.dialog, clock.is_running) == (kind, None, False)
    assert QApplication.focusWidget().visibleRegion().boundingRect().isValid()
    assert not player.view.isVisible()
    player.keys("Esc")
    assert (player.page, player.played(), clock.is_running) == (None, ["6S>cell"], True)
    assert QApplication.focusWidget() is player.view


@pytest.mark.parametrize("name", PAGES)
def test_escape_returns_from_every_control_of_a_page(launch, name):
    player, stops = launch("freecell", 1, size=(700, 640)), []
    add_a_history(player.session.store.log)
    show(player, name)
    while (stop := QApplication.focusWidget()) not in stops:
        stops.append(stop)
        player.keys("Tab")
    for stop in {type(each): at for at, each in enumerate(stops)}.values():
        show(player, name)
        player.keys(*["Tab"] * stop, "Esc")
        assert player.page is None


@both_widths
def test_the_pages_and_settings_are_one_click_away_and_the_toolbar_keeps_its_height(launch, size):
    player = launch("freecell", 1, size=size)
    toolbar, commands = player.window.toolbar, player.window.commands
    height = toolbar.height()
    for tab, command in commands.tabs.items():
        player.click_on(toolbar.buttons[command])
        assert player.page.TAB is tab
        assert (toolbar.height(), toolbar.time.isVisible(), toolbar.moves.isVisible()) == (
            height,
            True,
            True,
        )
    player.click_on(toolbar.buttons[commands.settings])
    assert player.dialog.windowTitle() == "Settings"
    player.keys("Esc")
    player.click_on(toolbar.buttons[commands.back])
    assert player.page is None
    player.keys("T")
    QApplication.processEvents()
    assert toolbar.height() == height


def test_restart_has_its_name_and_stands_apart_from_undo(launch):
    window = launch(size=(1000, 680)).window
    restart, undo = map(window.toolbar.buttons.get, (window.commands.restart, window.commands.undo))
    assert restart.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonTextBesideIcon
    assert (
        undo.x() - restart.geometry().right()
        > restart.x() - window.toolbar.buttons[window.commands.new].geometry().right()
    )


def test_nothing_is_done_to_the_table_behind_a_page(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("L", "M", "Ctrl++")
    assert isinstance(player.page, LearnPage)
    player.keys("Ctrl+Z")
    assert (player.page, player.played()) == (None, [])
    player.keys("G", "T")
    assert (player.page, type(player.session.mode)) == (None, PuzzleMode)


@pytest.mark.parametrize("deal", [1, 2], ids=["the one on the table", "another"])
def test_a_link_from_outside_comes_to_the_table(launch, deal):
    player = launch("freecell", 1)
    player.keys("Ctrl+I")
    player.window.receive(LaunchRequest("freecell", deal))
    assert (player.page, player.game.deal) == (None, deal)


def test_a_passing_notice_shows_over_a_page_and_goes_with_it(launch):
    player = launch("freecell", 1)
    notice = player.window.stack.notice
    player.keys("L", "M")
    assert player.page.rect().contains(notice.geometry())
    assert (notice.text(), notice.isVisible()) == ("Sound is off", True)
    player.keys("Esc")
    assert (notice.isVisible(), player.status) == (False, "Sound is off")


def test_the_edit_menu_acts_on_the_position_that_is_being_set_up(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("Ctrl+E", "7", "H")
    marker = player.page.board.marker
    with_the_card = marker.accessibleName()
    player.window.commands.undo.trigger()
    assert marker.accessibleName() != with_the_card
    player.window.commands.redo.trigger()
    assert (marker.accessibleName(), player.played()) == (with_the_card, ["6S>cell"])


def test_a_page_keeps_its_choices_through_a_change_of_size(launch):
    player = launch("freecell", 1, size=(1300, 760))
    player.keys("Shift+T")
    player.page.game.setFocus()
    player.keys("Home")
    player.window.resize(400, 800)
    QApplication.processEvents()
    assert (player.page.is_narrow, player.page.game.currentData()) == (True, "bakers-dozen")


def test_progress_keeps_its_search_and_its_focus_through_a_change_of_size(launch):
    player = launch("freecell", 1, size=(1300, 760))
    add_a_history(player.session.store.log)
    show(player, "progress").log.search.setFocus()
    player.keys("1", "0", "2")
    player.window.resize(400, 800)
    player.keys("3")
    assert (player.page.log.search.text(), player.page.log.model.rowCount()) == ("1023", 1)


@pytest.mark.parametrize("link", ["House rules…", "Deal by number…"])
def test_a_dialog_outlives_the_page_that_opened_it(launch, link):
    player = launch("freecell", 1, size=(1366, 768))
    player.click(show(player, "play"), link)
    player.window.resize(900, 700)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    player.click(player.dialog, "Play")
    assert (player.dialog, player.page) == (None, None)


def test_a_dead_end_behind_a_page_leaves_it_the_keyboard(launch, until):
    player = launch(start=knife_edge(), deal=1, solver=True)
    player.session.mode.play(Move.parse("QC>KH"))
    player.window.pages.learn()
    until(lambda: player.area.overlay)
    assert player.page.isAncestorOf(QApplication.focusWidget())
    player.keys("Esc")
    assert (player.page, player.area.overlay.isVisible()) == (None, True)


def test_typing_in_a_list_of_games_is_no_command(launch):
    player = launch("freecell", 1)
    show(player, "tour").game.setFocus()
    QTest.keyClick(player.handle, "c")
    assert player.page.game.currentData() == "citadel"


def test_a_lesson_from_the_help_comes_to_the_table(launch):
    player = launch("bakers-dozen", 1)
    player.keys("D", "F1")
    player.click(player.dialog, "Lesson: Baker's Dozen")
    assert (player.page, type(player.session.mode)) == (None, LessonMode)


def test_each_game_has_its_own_court():
    assert len({court_of(rules) for rules in GAMES.values() if court_of(rules).rank > 10}) == 12


def test_no_two_games_have_nearly_the_same_picture():
    pictures = {
        game: memoryview(bytes(emblem_of(rules, 56, 1).toImage().copy().constBits()))[1::4]
        for game, rules in GAMES.items()
    }
    for one, other in combinations(pictures, 2):
        pairs = zip(pictures[one], pictures[other], strict=True)
        assert sum(abs(a - b) > 48 for a, b in pairs) > 0.04 * len(pictures[one]), (one, other)


@pytest.mark.parametrize("width", [360, 760, 1366])
def test_the_baker_games_come_first_and_the_arrows_reach_every_game(launch, width):
    player = launch(size=(width, 700))
    player.keys("G")
    tiles = sorted(player.page.games.values(), key=lambda tile: (tile.y(), tile.x()))
    is_by_family = tiles[3].y() == tiles[0].y()
    leading = [tile for tile in tiles if not is_by_family or tile.x() == tiles[0].x()]
    assert [tile.rules.id for tile in leading[:2]] == ["bakers-dozen", "bakers-game"]
    reached = [QApplication.focusWidget()]
    for tile in reached:
        for key in ("Down", "Right"):
            tile.setFocus()
            player.keys(key)
            assert not QApplication.focusWidget().visibleRegion().isEmpty()
            reached += {QApplication.focusWidget()} - set(reached)
    assert set(reached) >= set(tiles)


def test_g_starts_at_the_game_on_the_table(launch):
    player = launch("freecell", 1, size=(1366, 768))
    player.keys("G")
    tile = QApplication.focusWidget()
    assert tile.accessibleName() == "FreeCell"
    assert tile.accessibleDescription() == f"{GAMES['freecell'].summary}\nChallenge: 2 of 4"
    player.keys("Up", "Return")
    assert (player.page, player.game.rules.id) == (None, "portuguese")


def test_every_game_that_waits_can_be_resumed(launch):
    player = launch("freecell", 1, size=(1366, 1000))
    for number in range(7, 2, -1):
        player.keys(f"Ctrl+{number}")
        player.make(next(move for move in player.position.legal_moves() if move.is_table_move))
    player.keys("D")
    player.click(player.page, "2 more games under way")
    names = [tile.accessibleName() for tile in player.page.waiting]
    assert names == [rules.name for rules in list(GAMES.values())[2:7]]
    player.keys("Down", "Return")
    assert (player.page, player.game.rules.id, len(player.played())) == (None, "freecell", 1)


def test_house_rules_by_preset_and_by_keyboard(launch):
    player = launch("eight-off", 1, size=(1366, 768))
    player.click(show(player, "play"), "House rules…")
    player.keys("Tab", "Home", "Tab", "Home", "Return")
    assert player.game.rules == with_house_rules(GAMES["eight-off"], cells=4, fill=Fill.ANY)
    player.click(show(player, "play"), "House rules…")
    player.click(player.dialog, "Two-cell FreeCell")
    player.click(player.dialog, "Play")
    two_cells = with_house_rules(GAMES["freecell"], cells=2)
    assert (player.dialog, player.page, player.game.rules) == (None, None, two_cells)


@pytest.mark.parametrize("game", GAMES)
def test_learn_names_each_idea_once(launch, game):
    page = show(launch(game, 1, size=(1366, 768)), "learn")
    titles = [e.text() for e in page.findChildren(QLabel) if e.isVisible() and len(e.text()) > 9]
    names = [title for title in titles if not title.startswith("An example")]
    assert len(names) == len(set(names))


@both_widths
def test_learn_leads_a_newcomer_to_the_rules_and_drills_a_theme(launch, size):
    player = launch("bakers-dozen", 1, size=size)
    player.keys("L", "Return")
    assert (player.page, type(player.session.mode)) == (None, LessonMode)
    player.keys("L")
    player.click_on(player.page.drills["choose-host"])
    assert "choose-host" in player.session.mode.puzzle.themes


def test_learn_shows_another_games_course_and_keeps_the_focus(launch):
    player = launch("bakers-dozen", 1)
    player.keys("L", "Shift+Tab", "Down", "Down", "Up")
    assert QApplication.focusWidget() is player.page.game
    assert "keep-cell" in player.page.drills


def test_learn_stays_until_a_losing_move_has_made_a_puzzle(launch, until):
    player = launch(start=knife_edge(), deal=1)
    player.make(Move.parse("QC>KH"))
    player.session.store.exercises.add([exercise_at(player.session.mode.node, 1)])
    show(player, "learn").own.setFocus()
    player.keys("Return")
    assert player.page.own.note.text() == "Making a puzzle of your losing move…"
    player.worker.start()
    until(lambda: player.page is None or "Making" not in player.page.own.note.text())
    assert (player.page is None) == isinstance(player.session.mode, PuzzleMode)


def test_progress_with_no_games_shows_no_figure_or_list(launch):
    page = show(launch(), "progress")
    shown = [each.text() for each in page.findChildren(QLabel) if each.isVisible() and each.text()]
    assert shown == ["Past games", "Each game that you finish will be here, with its stars."]


@both_widths
def test_progress_has_past_games_first(launch, size):
    player = launch("freecell", 1, size=size)
    add_a_history(player.session.store.log)
    player.keys("Ctrl+I")
    assert QApplication.focusWidget() is player.page.log.list
    assert player.page.log.list.visibleRegion().boundingRect().height() > size[1] / 2


def test_progress_and_replay(veteran):
    veteran.keys("Ctrl+I")
    page, totals = veteran.page, veteran.page.overview.totals
    assert totals.figures.items() >= {"Played": "2", "Best streak": "1"}.items()
    assert page.overview.headlines.figures["win_rate"].value.text() == "50%"
    page.scope.setFocus()
    veteran.keys("Up")
    assert page.nothing_yet.isVisible()
    veteran.keys("Home", "Tab", "Tab", "Down")
    veteran.click(page, "Play again")
    assert (veteran.game.deal, veteran.played()) == (2, [])


def test_export(veteran, tmp_path):
    veteran.keys("Ctrl+I")
    veteran.choose(veteran.page.more, "Export…")
    chooser = veteran.window.findChild(QFileDialog)
    chooser.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
    chooser.accept()
    rows = csv.DictReader((tmp_path / "mine.csv").read_text().splitlines())
    assert [(row["deal"], row["result"]) for row in rows] == [("2", "won"), ("3", "lost")]


def test_reset_asks_first(veteran):
    veteran.keys("Ctrl+I")
    veteran.choose(veteran.page.more, "Reset…")
    veteran.keys("Return")
    assert outcomes(veteran.session.store) == ["won", "lost"]
    veteran.choose(veteran.page.more, "Reset…")
    veteran.click(veteran.dialog, "Reset")
    assert outcomes(veteran.session.store) == []
    QApplication.processEvents()
    veteran.choose(veteran.page.more, "Undo Reset")
    assert outcomes(veteran.session.store) == ["won", "lost"]
