"""The target on the toolbar, the win's stars, the tour and Progress, through real input."""

from datetime import date

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.engine import GAMES
from baker.engine.rules import rules_key, with_house_rules
from baker.play.view_state import Target
from baker.solver import fewest
from baker.storage.files.journal import ENTRIES_PER_PAGE
from baker.storage.record.log import LOG_PAGE
from baker.storage.record.results import Details
from baker.storage.record.stars import Stars
from baker.tours import tour_of
from baker.ui import words
from baker.ui.theme.current import theme
from baker.ui.widgets.stars import stars_picture, stars_text
from tests.positions import play_to_win
from tests.storage.made_up import add_a_history, result
from tests.ui.dialog_tour import show
from tests.ui.player import LEFT, NO_KEYS
from tests.ui.test_type import cut_texts

TOUR = tour_of(GAMES["bakers-dozen"])
both_widths = pytest.mark.parametrize("size", [(1100, 700), (360, 640)], ids=["wide", "narrow"])


def win_perfectly(player):
    for move in fewest(player.position).moves:
        if not player.position.is_home(move.card):
            player.make(move)
    return player.area.overlay


def spoken_name(widget):
    return QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)


@both_widths
def test_the_target_stands_beside_the_count_and_one_setting_hides_it(launch, size):
    player = launch("freecell", 1, size=size)
    counter = player.window.toolbar.moves
    player.game.details = Details(None, 31)
    player.tap("6S")
    assert (counter.value.text(), counter.target.text()) == ("1", "of ~31")
    assert spoken_name(counter.value) == "1 move, and the best known is 31"
    best_known = counter.target.palette().windowText().color()
    player.game.details = Details(None, 28, is_fewest_proved=True)
    player.tap("9C")
    assert spoken_name(counter.value) == "2 moves, and the fewest is 28"
    assert counter.target.text() == "of 28"
    assert counter.target.palette().windowText().color() != best_known
    assert counter.target.width() >= counter.target.sizeHint().width()
    player.game.details = Details(None, 2, is_fewest_proved=True)
    player.tap("2H")
    assert (counter.value.text(), counter.target.text()) == ("3", "(2)")
    player.click(show(player, "settings"), "The fewest moves that win the deal")
    player.keys("Esc")
    assert player.window.toolbar.moves.target.isHidden()


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_at_360_pixels_the_toolbar_fits_the_tour_the_day_and_a_passed_target(
    launch, speak, language
):
    speak(language)
    player = launch("bakers-dozen", 1, size=(360, 640))
    player.session.starter.play_deal(player.game.rules, 5, date.today())
    assert cut_texts(player.window.toolbar) == []
    player.session.starter.tour_deal(player.game.rules, 60)
    for count in (28, 40):
        player.window.toolbar.moves.show_count(count, Target(30, is_proved=False))
        QApplication.processEvents()
        assert cut_texts(player.window.toolbar) == []


@pytest.mark.parametrize("width", [360, 400, 480])
@pytest.mark.parametrize("language", ["de", "ru"])
def test_the_count_stays_in_the_window_with_the_largest_text(launch, speak, language, width):
    speak(language)
    window = launch("bakers-dozen", 1, size=(width, 800), text_steps=3).window
    counter = window.toolbar.moves
    assert counter.mapTo(window, counter.rect().topRight()).x() < width


def test_every_row_of_stars_looks_and_sounds_different(launch):
    launch()
    rows = [Stars(earned, unaided) for earned in range(4) for unaided in range(earned + 1)]
    pictures = [stars_picture(each, 16, 1, theme()).toImage() for each in rows]
    assert len({bytes(each.constBits()) for each in pictures}) == len(rows)
    assert len(set(map(stars_text, rows))) == len(rows)


@both_widths
def test_the_keyboard_alone_goes_through_the_tour(launch, size):
    player = launch("bakers-dozen", 1, size=size)
    player.keys("Shift+T", "Return")
    assert player.window.toolbar.game.deal.text().startswith("Tour 1 ")
    assert player.status.startswith(f"Win in {TOUR[0].fewest} moves for three stars")
    card = win_perfectly(player)
    assert card.spoken[:2] == ["A perfect game!", "3 stars."]
    assert player.area.rect().contains(card.geometry())
    player.keys("Return")
    assert player.game.deal == TOUR[1].number
    player.keys("Shift+T")
    assert spoken_name(QApplication.focusWidget()) == "Deal 2"
    player.keys("Left")
    assert QApplication.focusWidget().accessibleDescription().startswith("3 stars · The fewest is")
    player.keys(*["Down"] * 15, *["Right"] * 15)
    assert not player.page.tiles[-1].visibleRegion().isEmpty()
    player.keys("Return")
    assert (player.page, player.game.deal) == (None, TOUR[-1].number)


@pytest.mark.parametrize("way", ["toolbar", "play", "progress", "win"])
def test_the_mouse_finds_the_tour(launch, way):
    player = launch("freecell", 2, size=(1300, 760))
    if way == "toolbar":
        player.choose(player.window.toolbar.game, "Tour")
    elif way == "win":
        play_to_win(lambda: player.position, player.make)
        player.click(player.area.overlay, "Take the tour")
    elif way == "play":
        player.click_on(show(player, way).tours[GAMES["freecell"]])
    else:
        player.session.store.log.add(result())
        player.click(show(player, way), "See the whole tour")
    QApplication.processEvents()
    QTest.mouseClick(player.page.tiles[6], LEFT)
    assert (player.page, player.game.deal) == (None, tour_of(GAMES["freecell"])[6].number)


def test_the_daily_deal_ends_with_a_text_that_names_no_card_and_then_the_puzzle(launch):
    player, (number, least) = launch("bakers-dozen", 1), TOUR[0]
    player.session.starter.play_deal(GAMES["bakers-dozen"], number, date.today())
    card = win_perfectly(player)
    assert "A daily streak of 1 day" in card.spoken
    player.click(card, "Copy result")
    name, *lines = QApplication.clipboard().text().splitlines()
    assert name == f"Baker's Dozen, daily deal of {date.today()}"
    assert lines[0] == "★★★ · Perfect"
    assert lines[1].startswith(f"{least} moves in 0:")
    assert lines[2:] == ["A daily streak of 1 day", f"baker://bakers-dozen?deal={number}"]
    assert show(player, "play").focusWidget() is player.page.round.puzzle
    player.keys("Esc")
    player.click(player.area.overlay, "On to the day's puzzle")
    assert str(player.session.mode.source.title) == "Puzzle of the day"


def test_records_come_only_from_unaided_first_attempts_and_house_rules_stand_apart(launch):
    player = launch("freecell", 1)
    for changes in (
        {"level": "hard", "details": Details(30, 20)},
        {"deal": 2, "level": "hard", "milliseconds": 5000, "details": Details(9), "help": "hint"},
        {"deal": 3, "milliseconds": 5000, "details": Details(9), "is_repeat": True},
        {"game": rules_key(with_house_rules(GAMES["freecell"], cells=2)), "milliseconds": 61_000},
    ):
        player.session.store.log.add(result(**changes))
    page = show(player, "progress")
    shown = [readout.value.text() for readout in page.overview.headlines.figures.values()]
    assert shown == ["4", "100%", "3", "3:20", "30"]
    assert "By level, Hard: Won 2 of 2" in page.overview.accessibleDescription()
    page.scope.setFocus()
    player.keys("End")
    assert page.overview.headlines.figures["best_seconds"].value.text() == "1:01"
    assert page.overview.headlines.figures["fewest_moves"].isHidden()


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_past_game_opens_in_study_and_one_without_moves_is_dealt_again(launch, by_mouse):
    def open_row(row):
        log = show(player, "progress").log
        if by_mouse:
            place = log.list.visualRect(log.model.index(row)).center()
            point = log.list.viewport().mapTo(player.window, place)
            QTest.mouseDClick(player.handle, LEFT, NO_KEYS, point)
        else:
            player.keys(*["Down"] * row, "Return")
        assert player.page is None

    player = launch("freecell", 2, size=(1100, 700))
    play_to_win(lambda: player.position, player.make)
    won = player.game
    player.session.store.log.add(result(deal=9))
    open_row(0)
    assert (player.session.scored.is_on_table, player.game.deal) == (True, 9)
    open_row(1)
    assert not player.session.scored.is_on_table
    assert player.session.mode.cursor.tree.start == won.tree.start


def test_progress_opens_before_a_long_log_is_read(launch, open_store, until, monkeypatch):
    folder = open_store().folder
    for number in range(1, 41):
        deals = range(25 * number, 25 * number + 25)
        wins = [result(deal=deal, stamp=deal) for deal in deals]
        folder.save(f"log/{deals[-1]:016}-{ENTRIES_PER_PAGE}", LOG_PAGE, wins)
    monkeypatch.setattr("baker.ui.pages.sections._READING_SECONDS", -1)
    streak = (
        show(launch("freecell", 1), "progress").overview.headlines.figures["current_streak"].value
    )
    assert streak.text() == ""
    until(lambda: streak.text() == words.number(1000))


def test_past_games_are_searched_by_deal_and_a_bookmark_is_kept(launch):
    def deals():
        return [log.model.entry(row).deal for row in range(log.model.rowCount())]

    player = launch("freecell", 1, size=(1100, 700))
    add_a_history(player.session.store.log)
    log = show(player, "progress").log
    log.search.setFocus()
    player.keys("1", "0", "2")
    assert deals() == [1023, 1022, 1021, 1020]
    for _ in range(3):
        player.click(log, "Bookmark")
    player = launch(size=(1100, 700))
    log = show(player, "progress").log
    player.click(log, "Bookmarked")
    assert deals() == [1023]
    assert log.model.index(0).data(Qt.ItemDataRole.AccessibleDescriptionRole).startswith("3 stars")


@both_widths
def test_progress_shows_a_chart_and_no_blank_figure_from_the_first_win(launch, size):
    player = launch("freecell", 1, size=size)
    assert not any(
        each.isVisible() for each in show(player, "progress").overview.headlines.figures.values()
    )
    player.keys("Esc")
    player.session.store.log.add(result(details=Details(30, 26)))
    page = show(player, "progress")
    assert not page.overview.extra.isHidden()
    assert page.overview.extra.chart.accessibleDescription() == "+4"
    assert "4 moves over the fewest known. Stars: 2." in page.accessibleDescription()
