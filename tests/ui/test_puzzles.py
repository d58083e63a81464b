"""The journeys through puzzles and the course, by real input and with a real worker."""

import random
from datetime import date

import pytest
from PySide6.QtGui import QAccessible, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QWidget

from baker.engine import GAMES, Card, Move
from baker.engine.piles import Pile, PileKind, destination, pile_of
from baker.play.learn.course.chapters import CHAPTERS
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.start.first_game import LaunchRequest
from baker.puzzles.bank import daily_puzzle, find_puzzle
from baker.puzzles.themes import PuzzleTheme
from tests.play.helpers import BLUNDER, FREECELL, ON_THE_BRINK, a_miss, outcomes, solve_puzzle
from tests.play.puzzle_helpers import link_to, moves, warm_up
from tests.ui.panels import indexes, panel, press, says, settle
from tests.ui.player import LEFT, NO_KEYS
from tests.ui.test_dialog_layouts import LongerWords

wide_and_narrow = pytest.mark.parametrize("size", [(1100, 680), (360, 640)], ids=["wide", "narrow"])


@pytest.fixture(autouse=True)
def same_choice_of_puzzles():
    random.seed(1)


@pytest.fixture
def puzzle():
    """Win in 2. The answer is 9C>home TH>empty TC>home KC>empty."""
    return find_puzzle(FREECELL, "07671c96")


def solve(player):
    settle()
    solve_puzzle(player.session.mode, player.make)


def open_learn(player):
    player.keys("L")
    QApplication.processEvents()
    return player.page


@wide_and_narrow
def test_one_key_gives_a_puzzle_and_the_warm_ups_lead_to_a_rating(launch, until, size):
    player = launch("freecell", 1, solver=True, size=size)
    player.keys("T")
    first = player.session.mode.puzzle
    QApplication.processEvents()
    assert (player.position, panel(player).rating.text()) == (first.position, "")
    assert "rating" not in panel(player).accessibleDescription()
    assert player.view.mark_layer.marks.goal == first.goal
    assert player.window.toolbar.moves.isHidden()
    for number in range(1, 5):
        assert panel(player).title.text() == f"Warm-up {number} of 4"
        solve(player)
        until(lambda: "Solved!" in says(player))
        shown = panel(player).rating.text()
        player.keys("Return")
    rating = int(shown.removeprefix("Your first rating: "))
    assert (panel(player).rating.text(), rating > 1200) == (f"Your rating: {rating}", True)
    assert panel(player).caption.plain == "Near your rating"
    second = player.session.mode.puzzle
    press(player, "Easier", until)
    assert len({first, second, player.session.mode.puzzle}) == 3
    player.keys("Esc")
    assert (panel(player), player.game.deal, outcomes(player.session.store)) == (None, 1, [])


@wide_and_narrow
def test_a_miss_is_explained_and_leads_to_study_and_back(launch, until, puzzle, size):
    player = launch("freecell", 1, solver=True, size=size)
    warm_up(player.session, FREECELL)
    player.window.receive(LaunchRequest(address=link_to(puzzle)))
    solving = player.session.mode
    miss = a_miss(solving, until, player.make)
    until(lambda: says(player).startswith("After"))
    assert "(\u2212" in panel(player).rating.text()
    press(player, "Study", until)
    assert player.session.mode.cursor.line()[1].move.without_slot == miss
    player.keys("T")
    press(player, "Try again", until)
    until(lambda: panel(player).moves_left.value.text() == str(puzzle.limit))
    press(player, "Show me", until)
    while player.arrow:
        player.keys("Return")
    until(lambda: "That is one way" in says(player))
    press(player, "Try it yourself", until)
    assert (player.position, player.session.mode.can_redo) == (puzzle.position, False)


def test_a_tap_with_several_targets_selects_and_so_does_enter(launch, puzzle):
    player = launch("freecell", 1)
    QGuiApplication.clipboard().setText(link_to(puzzle))
    player.keys("Ctrl+V")
    move = Move.parse("QD>empty")
    player.tap(move.card)
    assert (player.played(), player.view.hand.run[0]) == ([], move.card)
    target = player.centre(player.layout.top(destination(puzzle.position, move)))
    QTest.mouseClick(player.handle, LEFT, NO_KEYS, target)
    assert player.played() == [str(move)]
    player.keys("Ctrl+Z")
    player.view.point_cursor_at(pile_of(player.position, move.card), move.card, None)
    player.keys("Return")
    assert (player.played(), player.view.hand.run[0]) == ([], move.card)
    player.keys("Esc", "Esc", "Esc")
    assert (panel(player), player.view.hand.guesses) == (None, True)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_tap_sends_a_card_home_though_it_could_go_elsewhere(launch, by_key):
    player = launch("freecell", 1)
    player.window.receive(LaunchRequest(address="baker://bakers-dozen?puzzle=1bc503d2"))
    settle()
    for move in moves("7C>8D 8S>9S 6C>7C"):
        player.make(move)
    while not player.position.is_home(ten := Card.parse("TH")):
        ready = [each.card for each in player.position.legal_moves() if not each.is_table_move]
        card = min(ready, key=lambda each: (each.suit != ten.suit, each))
        if by_key:
            player.view.point_cursor_at(pile_of(player.position, card), card, None)
            player.keys("Return")
        else:
            player.tap(card)
        assert player.position.is_home(card)
    assert player.session.mode.moves_left(player.session.mode.node) == 1


def test_the_panel_works_by_keyboard_and_speaks_whole_names(launch):
    player = launch("freecell", 1)
    dig = find_puzzle(FREECELL, "92df7059")
    player.window.receive(LaunchRequest(address=link_to(dig)))
    names = set()
    for _ in range(8):
        player.keys("Tab")
        face = QAccessible.queryAccessibleInterface(QApplication.focusWidget())
        names.add(face.text(QAccessible.Text.Name))
    assert {"Show me", "Easier", "Harder", "Learn…", "Back to game"} <= names
    assert " of " in panel(player).headline.accessibleName()
    assert panel(player).moves_left.value.accessibleName().startswith(f"{dig.limit} move")


def test_today_has_the_puzzle_of_the_day_and_share_has_its_link(launch):
    player, puzzle = launch("freecell", 1), daily_puzzle(date.today())
    player.keys("D")
    QTest.mouseClick(player.page.round.puzzle, LEFT)
    assert player.position == puzzle.position
    solve(player)
    player.window.dialogs.share(player.window.sharing)
    QTest.mouseClick(player.dialog.tiles[0], LEFT)
    assert QGuiApplication.clipboard().text() == link_to(puzzle)
    player.keys("D")
    assert "Solved at the first try" in player.page.round.puzzle.note.text()


def test_one_click_drills_a_weak_theme(launch):
    player = launch("freecell", 1, size=(1366, 768))
    record = player.session.learning.bank.record
    for name, theme in zip("abcd", ["keep-cell", *["prepare"] * 3], strict=True):
        record.note_attempt("freecell", name, 1500, (theme,), is_solved=name == "a", is_rated=True)
    player.click(open_learn(player), "Weak: 0 of 3")
    assert PuzzleTheme.PREPARE in player.session.mode.puzzle.themes


@wide_and_narrow
def test_a_lost_game_becomes_a_puzzle_of_ones_own(launch, until, size):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True, size=size)
    player.make(BLUNDER)
    player.give_up("Shift+N")
    page = open_learn(player)
    until(page.own.isEnabled)
    page.own.setFocus()
    player.keys("Return")
    until(lambda: panel(player) and "a tempting one loses" in says(player))
    assert (player.position, player.arrow) == (ON_THE_BRINK, None)
    solve(player)
    until(lambda: "Solved!" in says(player))
    assert "None is left" in open_learn(player).own.note.text()


def test_study_leads_to_the_puzzle_of_its_mistake(launch, until):
    player = launch(start=ON_THE_BRINK, deal=1, solver=True)
    player.make(BLUNDER)
    player.study()
    press(player, "Practise", until)
    until(lambda: isinstance(player.session.mode, PuzzleMode))
    player.make(BLUNDER)
    until(lambda: "2♣ is trapped" in says(player))


def play_through(player, until):
    """The words must never hide an index, nor change the cards' size."""
    lesson, width = player.session.mode, player.layout.card_width
    while True:
        settle()
        plate = panel(player)
        assert plate.progress.text().startswith(f"{lesson.index + 1} ")
        assert plate.text.visibleRegion().boundingRect().height() >= plate.text.heightForWidth(
            plate.text.width()
        )
        assert player.view.rect().contains(plate.geometry())
        assert not any(map(plate.geometry().intersects, indexes(player)))
        assert player.layout.card_width == width
        if lesson.is_finished:
            return
        step = lesson.step
        if step.trap:
            player.make(Move.parse(step.trap))
            press(player, "Undo", until)
        if step.move and not step.is_watched:
            player.make(Move.parse(step.move))
        else:
            player.keys("Return")


@wide_and_narrow
@pytest.mark.parametrize("game", CHAPTERS)
def test_the_first_launch_offers_a_lesson_that_can_be_played_through(launch, until, game, size):
    player = launch(game, is_new=True, size=size)
    player.click(player.area.message, "Take a short lesson")
    play_through(player, until)
    press(player, "Your turn", until)
    solve(player)
    press(player, "Play this game", until)
    assert (panel(player), player.game.deal, player.played()) == (None, GAMES[game].first_deal, [])


@wide_and_narrow
def test_a_chapter_is_played_from_the_learn_page_and_marked_as_done(launch, until, size):
    player = launch("bakers-game", 1, size=size)
    open_learn(player).chapters[2].setFocus()
    player.keys("Return")
    play_through(player, until)
    for _ in range(3):
        player.keys("Return")
        solve(player)
    press(player, "Learn…", until)
    assert [each.note.text() == "Finished" for each in player.page.chapters[1:4]] == [0, 1, 0]


@pytest.mark.parametrize(("game", "taps"), [("bakers-dozen", "TC JD TH"), ("freecell", "QC JH KD")])
def test_the_lessons_puzzle_is_won_by_taps_as_a_game_is(launch, until, game, taps):
    player, chapter = launch(game, 1), CHAPTERS[game][0]
    player.session.store.puzzles.note_place(game, chapter.id, len(chapter.steps))
    player.click_on(open_learn(player).chapters[0])
    for card in taps.split():
        settle()
        player.tap(card)
    assert len(player.played()) == 3
    until(lambda: "Solved!" in says(player))


def test_the_lesson_lights_the_column_that_has_just_closed(launch):
    player = launch()
    player.session.learning.start_lesson(GAMES["bakers-dozen"])
    lesson = player.session.mode
    while "closed for good" not in str(lesson.text):
        before = player.position
        player.keys("Return")
    column = player.view.mark_layer.marks.column
    assert (len(before.columns[column]), player.position.columns[column]) == (1, ())
    assert Pile(PileKind.COLUMN, column) in player.view.table_scene.lighting.lit


@pytest.mark.parametrize("size", [(1366, 768), (1100, 680), (800, 600), (400, 800)], ids=str)
@pytest.mark.parametrize("game", ["bakers-dozen", "freecell"])
def test_show_me_is_never_where_next_puzzle_was(launch, game, size):
    player = launch(game, 1, size=size)

    def place_of(label):
        settle()
        buttons = filter(QWidget.isVisible, panel(player).findChildren(QPushButton))
        (button,) = (each for each in buttons if each.text() == label)
        return button.geometry().translated(panel(player).pos())

    player.keys("T")
    solve(player)
    onward = place_of("Next puzzle")
    player.keys("Return")
    assert not place_of("Show me").intersects(onward)


def test_longer_words_fit_in_a_narrow_window(launch, qapp, request, until, puzzle):
    player = launch("freecell", 1, solver=True, size=(360, 640))
    qapp.installTranslator(longer := LongerWords())
    request.addfinalizer(lambda: qapp.removeTranslator(longer))

    def check():
        panel(player).refresh()
        settle()
        for button in filter(QWidget.isVisible, panel(player).findChildren(QPushButton)):
            assert button.width() >= button.sizeHint().width(), button.text()
            assert button.visibleRegion().boundingRect().size() == button.size(), button.text()

    player.window.receive(LaunchRequest(address=link_to(puzzle)))
    check()
    a_miss(solving := player.session.mode, until)
    check()
    while not solving.is_over:
        solving.show_me()
    check()
    for chapter in CHAPTERS["freecell"][:2]:
        player.session.learning.course.open(chapter)
        check()


@pytest.mark.parametrize("way", ["a hint", "Study", "playing it"])
def test_help_on_a_copy_of_a_rated_puzzle_is_help(launch, until, puzzle, way):
    player = launch("freecell", 1, solver=True)
    warm_up(player.session, FREECELL)
    player.window.receive(LaunchRequest(address=link_to(puzzle)))
    solving = player.session.mode
    if way == "Study":
        player.keys("Ctrl+E")
        for label in ("Start from My Game", "Study"):
            player.click(player.page, label)
    else:
        player.keys("Ctrl+C", "Ctrl+V")
        if player.dialog:  # It asks which game that is.
            player.keys("Return")
        player.keys("H") if way == "a hint" else player.make(puzzle.answer[0])
        until(lambda: player.game.help or player.game.started)
    assert player.session.mode is not solving
    player.keys("T")
    solve(player)
    assert (player.session.mode, solving.is_over) == (solving, True)
    assert solving.source.rating_change.change < 0
    assert "counts as help" in str(solving.source.caption)
