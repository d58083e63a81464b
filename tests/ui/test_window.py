import errno
from datetime import date
from functools import partial

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QListWidget, QTextBrowser

from baker.engine import GAMES, deal, format_board
from baker.play.start.first_game import LaunchRequest
from baker.storage.locations import local_folder
from baker.ui import words
from baker.ui.app.crash import CrashReporter
from baker.ui.app.languages import locale_for
from baker.ui.dialogs.result_words import day_text
from baker.ui.window import timers
from tests.play.helpers import DOZEN, outcomes
from tests.positions import play_to_win
from tests.ui.conftest import board
from tests.ui.player import LEFT, NO_KEYS, text_of


def test_the_first_launch_goes_straight_to_bakers_dozen_with_one_line_of_help(launch):
    welcomes = []
    for _ in range(2):
        player = launch(is_new=True)
        assert player.window.windowTitle() == f"Baker's Dozen #{DOZEN.first_deal}"
        welcomes.append("greeting" in player.offers)
    assert welcomes == [True, False]


def test_undo_takes_back_a_move_with_its_automatic_moves_and_keeps_redo(launch):
    player = launch("bakers-dozen", 2)
    before = player.position
    player.tap("8D")
    after = player.position
    assert sum(after.foundations) == sum(before.foundations) + 2
    for redo in ("Ctrl+Y", "Ctrl+Shift+Z"):
        player.keys("Ctrl+Z")
        assert player.position == before
        player.keys(redo)
        assert player.position == after


def test_no_key_is_bound_twice(launch):
    keys = [key.toString() for action in launch().window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))


def test_restart_zeroes_the_clock_and_the_counter(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    assert player.session.scored.clock.is_running
    player.click(player.window.toolbar, "Restart")
    toolbar = player.window.toolbar
    assert (toolbar.time.value.text(), toolbar.moves.value.text()) == ("0:00", "0")
    assert not player.session.scored.clock.is_running
    assert player.position == deal(GAMES["freecell"], 1)


def test_pause_hides_the_cards_and_blocks_every_move(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("P")
    assert (
        len(
            {
                item.pixmap().toImage().constBits().tobytes()
                for item in player.view.table_scene.cards.values()
            }
        )
        == 1
    )
    player.tap("6D")
    player.keys("Ctrl+Z", "H")
    assert (player.played(), player.session.scored.clock.is_running) == (["6S>cell"], False)
    player.keys("Return")
    assert player.session.scored.clock.is_running


def test_the_win_overlay_grows_and_shrinks_with_the_table(launch):
    player, sizes = launch("freecell", 2), []
    play_to_win(lambda: player.position, player.session.mode.play)
    for size in ((360, 640), (1920, 1080), (360, 640)):
        player.window.resize(*size)
        QApplication.processEvents()
        card = player.area.overlay
        assert player.area.rect().contains(card.geometry())
        assert card.heading.width() >= card.heading.sizeHint().width()
        sizes.append(card.size())
    assert sizes[0] == sizes[2]
    assert sizes[1].height() > 1.3 * sizes[0].height()


def test_the_clock_stops_while_minimised(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.window.setWindowState(Qt.WindowState.WindowMinimized)
    assert not player.session.scored.clock.is_running
    player.window.receive(LaunchRequest())
    assert player.session.scored.clock.is_running


def test_n_asks_only_when_it_would_give_up_a_game(launch):
    player = launch("freecell", 1)
    player.keys("N")
    assert player.dialog is None
    player.tap(player.position.columns[0][-1])
    started = player.game
    player.keys("N", "Esc", "N", "Return")
    assert player.game is started
    player.give_up("N")
    assert player.game is not started
    assert outcomes(player.session.store) == ["lost"]


def test_every_pair_of_games_can_be_switched_between(launch):
    player = launch(size=(400, 400))
    ids = list(GAMES)
    # From each game to every later one and back.
    for index, first in enumerate(ids):
        for number, game in enumerate(
            [first, *(g for i in ids[index + 1 :] for g in (i, first))], 4
        ):
            player.window.receive(LaunchRequest(game, number))
            assert player.game.tree.start == deal(GAMES[game], number)
            assert player.window.windowTitle() == f"{GAMES[game].name} #{number}"
            assert player.cards_are_in_place()


def test_a_launch_resumes_the_last_game_and_switching_gives_nothing_up(launch):
    player = launch("freecell", 1, size=(700, 500))
    player.tap("6S")
    player.keys("Ctrl+6")
    player.tap(player.position.columns[0][-1])
    left = player.position
    player = launch(size=None)
    assert (player.position, player.window.size().toTuple()) == (left, (700, 500))
    player.keys("Ctrl+7")
    assert (player.played(), outcomes(player.session.store)) == (["6S>cell"], [])


def test_a_launch_with_a_deal_asks_before_giving_up_another(launch, until):
    launch("freecell", 1).tap("6S")
    assert launch("freecell", 1).played() == ["6S>cell"]
    player = launch("freecell", 9)
    until(lambda: player.dialog)
    assert player.game.deal == 1
    player.click(player.dialog, "Give Up")
    assert player.game.deal == 9


def test_a_won_game_reloads_without_winning_again(launch):
    player = launch("freecell", 2)
    play_to_win(lambda: player.position, player.make)
    player = launch()
    player.keys("Ctrl+Z", "Ctrl+Y")
    assert player.area.overlay.heading.text() == "You won!"
    assert outcomes(player.session.store) == ["won"]


def test_no_move_is_left_only_when_no_cell_is_free(launch):
    start = board(
        "bakers-game",
        "9C KC",
        "9D KD",
        "9H KH",
        "9S KS",
        "QC TD",
        "QD TC",
        "QH TS",
        "QS TH JC",
        cells="JD JH JS",
    )
    player = launch(start=start)
    assert player.area.overlay is None
    player.tap("JC")
    assert player.area.overlay.heading.text() == "The game is lost"
    player.keys("Ctrl+Z")
    assert (player.position, player.area.overlay, player.offers) == (start, None, {})


def test_copying_the_board_and_the_link_and_the_next_deal(launch):
    player = launch("freecell", 1)
    player.keys("Ctrl+C")
    assert QApplication.clipboard().text() == format_board(player.position)
    player.keys("Ctrl+L", "Shift+N")
    assert player.game.deal == 2
    player.keys("Ctrl+V")
    assert (QApplication.clipboard().text(), player.game.deal) == ("baker://freecell?deal=1", 1)


def test_a_pasted_board_asks_which_game_when_several_fit(launch):
    player = launch("freecell", 1)
    QApplication.clipboard().setText(format_board(deal(GAMES["portuguese"], 1)))
    player.keys("Ctrl+V")
    names = player.dialog.findChild(QListWidget)
    assert [names.item(row).text() for row in range(names.count())] == [
        "Baker's Dozen",
        "Spanish Patience",
        "Portuguese Solitaire",
    ]
    player.keys("Down", "Down", "Return")
    assert (player.game.tree.start, player.game.deal) == (deal(GAMES["portuguese"], 1), None)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (": 7D <b>9X", "Line 1: '<b>9X' is not a card"),
        ("baker://x?deal=1", "called 'x'"),
        ("", "no cards"),
    ],
)
def test_bad_text_gets_the_cause_as_plain_text_and_leaves_the_game_alone(launch, text, cause):
    player = launch("freecell", 1)
    player.tap("6S")
    QApplication.clipboard().setText(text)
    player.keys("Ctrl+V")
    assert cause in text_of(player.dialog)
    assert {label.textFormat() for label in player.dialog.findChildren(QLabel)} == {
        Qt.TextFormat.PlainText
    }
    assert player.played() == ["6S>cell"]


# Older versions of Qt have only the constructor that newer ones deprecate.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
def test_a_dropped_file_is_played(launch, tmp_path):
    player, start = launch(), deal(GAMES["eight-off"], 1)
    (path := tmp_path / "böard.txt").write_text(format_board(start), encoding="utf-16")
    (data := QMimeData()).setUrls([QUrl.fromLocalFile(str(path))])
    details = Qt.DropAction.CopyAction, data, LEFT, NO_KEYS
    QApplication.sendEvent(player.handle, QDragEnterEvent(QPoint(300, 300), *details))
    QApplication.sendEvent(player.handle, QDropEvent(QPointF(300, 300), *details))
    assert player.game.tree.start == start
    player.window.receive(LaunchRequest(address=str(tmp_path / "gone.txt")))
    assert "gone.txt cannot be opened" in text_of(player.dialog)


def test_at_360_pixels_the_figures_undo_and_hint_stay_in_view(launch):
    window = launch("beleaguered-castle", 2147483647, size=(360, 640)).window
    toolbar, commands = window.toolbar, window.commands
    assert window.width() == 360
    for part in (
        toolbar.time,
        toolbar.moves,
        toolbar.game.deal,
        *map(toolbar.buttons.get, (commands.undo, commands.redo, commands.hint)),
    ):
        assert part.visibleRegion().boundingRect().width() >= part.sizeHint().width()


@pytest.mark.parametrize("language", ["en", "de", "ru"])
def test_at_360_pixels_every_game_shows_its_whole_name(launch, speak, language):
    speak(language)
    player = launch(size=(360, 640))
    button = player.window.toolbar.game.name
    for game, rules in GAMES.items():
        player.window.receive(LaunchRequest(game, 31999))
        QApplication.processEvents()
        assert button.text() == words.game_name(rules)
        assert button.width() >= button.sizeHint().width(), button.text()


def test_the_bars_and_panels_take_their_colours_from_the_table(launch):
    def colours():
        QApplication.processEvents()
        image, message = player.window.grab().toImage(), player.area.message
        return image.pixelColor(600, 4), image.pixelColor(
            message.mapTo(player.window, QPoint(7, 15))
        )

    player = launch(is_new=True)
    bar, paper = colours()
    assert bar.green() > 2 * bar.red()
    player.session.change_settings(table="dark")
    assert max(colour.lightness() for colour in colours()) < 100 < paper.lightness()


def test_a_full_disk_gets_one_warning_that_ends_when_saving_resumes(launch, until, disk):
    player = launch("freecell", 1)
    disk.fault = errno.ENOSPC
    player.tap("6S")
    until(lambda: "unsaved" in player.offers)
    player.tap("6D")
    assert list(player.offers) == ["unsaved"]
    disk.fault = None
    until(lambda: not player.offers)
    assert len(launch().played()) == 2


def test_damage_is_told_once_in_plain_words(launch, data_dir):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("Ctrl+1")
    player = launch()
    (path,) = data_dir.glob("open/freecell.*")
    path.write_text("")
    player.keys("Ctrl+7")
    assert "Your saved game (FreeCell): damaged" in player.status
    assert player.played() == ["6S>cell"]
    assert launch().offers == {}


def test_an_unexpected_exception_is_logged_and_shown_once(launch):
    player = launch("freecell", 1)
    reporter, fault = CrashReporter(player.window), KeyError("surprise")
    for _ in range(2):
        reporter.report(KeyError, fault, None)
    assert "Your game is saved" in text_of(player.dialog)
    assert "surprise" in player.dialog.findChild(QTextBrowser).toPlainText()
    assert (local_folder() / "errors.log").read_text().count("surprise") == 2
    player.dialog.accept()
    assert player.dialog is None


def test_requests_that_piled_up_get_one_question(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    for _ in range(4):
        player.window.receive(LaunchRequest(deal=5))
    player.keys("Esc")
    assert (player.dialog, player.game.deal) == (None, 1)
    assert player.session.scored.clock.is_running


def test_the_clock_is_saved_however_often_a_setting_changes(launch, until, monkeypatch, data_dir):
    def change_and_look():
        player.session.change_settings(show_timer=not player.session.settings.show_timer)
        return player.game.milliseconds > 100

    monkeypatch.setattr(timers, "CLOCK_SAVE_MS", 200)
    player = launch("freecell", 1)
    player.tap("6S")
    until(change_and_look)


def test_the_clock_stops_while_a_dialog_covers_the_table(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("Ctrl+,")
    assert not player.session.scored.clock.is_running
    player.keys("Esc")
    assert player.session.scored.clock.is_running


def test_one_click_goes_back_from_a_pasted_board_to_the_game_under_way(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    QApplication.clipboard().setText(format_board(deal(GAMES["eight-off"], 1)))
    player.keys("Ctrl+V")
    assert (player.dialog, player.game.deal) == (None, None)
    player.click(player.area.message, "Back to your game")
    assert (player.game.deal, player.played()) == (1, ["6S>cell"])


@pytest.mark.parametrize("size", [(1000, 680), (360, 640)])
def test_no_message_moves_a_card(launch, size):
    player = launch("freecell", 1, size=size)
    before = player.layout.cards
    for key in ("Ctrl+L", "Ctrl+Shift+S"):
        player.take_help(key)
        QApplication.processEvents()
        assert player.status
        assert player.layout.cards == before


def test_a_game_met_for_the_first_time_is_easy_and_says_what_sets_it_apart(launch):
    player, freecell = launch(), GAMES["freecell"]
    player.keys("Ctrl+7")
    assert (player.game.deal, player.status) == (
        freecell.first_deal,
        "A card goes on one higher, of the other colour."
        " Each cell, beside the home piles, holds one card.",
    )
    player.keys("Shift+N")
    assert player.status == ""


@pytest.mark.parametrize("is_new", [True, False], ids=["a newcomer", "a player"])
@pytest.mark.parametrize("game", [game for game, rules in GAMES.items() if rules.cells])
def test_the_first_message_names_a_games_cells_and_offers_a_lesson(launch, game, is_new):
    player = launch(game if is_new else None, is_new=is_new)
    if not is_new:
        player.session.starter.choose_game(GAMES[game])
    assert "Each cell" in player.status
    player.click(player.area.message, "Take a short lesson")
    assert player.position.rules.cells
    assert not player.session.scored.is_on_table


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_a_date_names_its_month(speak, language, request):
    speak(language)
    request.addfinalizer(partial(QLocale.setDefault, QLocale()))
    QLocale.setDefault(locale_for(language, QLocale.c()))
    assert any(map(str.isalpha, day_text(date(2026, 12, 31))))


def test_m_mutes_and_the_toolbar_marks_the_daily_deal_until_it_is_won(launch):
    player = launch("freecell", 1)
    player.keys("M")
    assert (player.session.settings.muted, player.status) == (True, "Sound is off")
    player.session.starter.play_deal(GAMES["freecell"], 2, date.today())
    assert "waiting" in player.window.commands.today.toolTip()
    play_to_win(lambda: player.position, player.make)
    assert "waiting" not in player.window.commands.today.toolTip()
