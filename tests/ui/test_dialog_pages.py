"""The chooser, the calendar, the settings and the boxes, by mouse and keyboard."""

from datetime import date, timedelta
from itertools import combinations

import pytest
from baker.ui.dialogs.today import dialog as today_dialog
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QDate, QLocale, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QTextBrowser,
)

from baker.engine import GAMES, Fill
from baker.engine.rules import with_house_rules
from baker.play.pages import today as today_page
from baker.storage.record.results import Outcome
from baker.ui import words
from baker.ui.dialogs import boxes
from baker.ui.widgets.emblem import emblem_of
from tests.storage.made_up import result
from tests.ui.dialog_tour import DIALOGS, show
from tests.ui.player import LEFT, NO_KEYS, text_of

TWO_CELLS = with_house_rules(GAMES["freecell"], cells=2)


def spoken_day(dialog):
    table = QAccessible.queryAccessibleInterface(dialog.calendar)
    faces = (table.child(index) for index in range(table.childCount()))
    (chosen,) = (face for face in faces if face and face.state().selected)
    return chosen.text(QAccessible.Text.Name)


@given(st.floats(1e-9, 1 - 1e-9))
def test_a_share_is_never_rounded_to_all_or_nothing(share):
    shown, _ = QLocale().toDouble(words.percentage(share).rstrip("%"))
    assert 0 < shown < 100
    assert abs(shown - share * 100) <= 0.5


def test_no_two_games_have_nearly_the_same_picture():
    pictures = {
        game: memoryview(bytes(emblem_of(rules, 56, 1).toImage().copy().constBits()))[1::4]
        for game, rules in GAMES.items()
    }
    for one, other in combinations(pictures, 2):
        pairs = zip(pictures[one], pictures[other], strict=True)
        assert sum(abs(a - b) > 48 for a, b in pairs) > 0.04 * 56 * 56, (one, other)


@pytest.mark.parametrize("width", [360, 760, 1240])
def test_the_baker_games_come_first_and_the_arrows_reach_every_tile(launch, width):
    player = launch(size=(width, 640))
    dialog = show(player, "chooser")
    tiles = sorted(dialog.tiles.values(), key=lambda tile: (tile.y(), tile.x()))
    leading = tiles[:2] if width < 1000 else [tile for tile in tiles if tile.x() == tiles[0].x()]
    assert [tile.rules.id for tile in leading[:2]] == ["bakers-dozen", "bakers-game"]
    reached = [dialog.focusWidget()]
    for tile in reached:
        for key in ("Down", "Right"):
            tile.setFocus()
            player.keys(key)
            reached += {dialog.focusWidget()} - set(reached)
    assert {tile.rules for tile in reached} == set(GAMES.values())


def test_a_click_on_a_tile_resumes_the_game_that_waits_there(launch):
    player = launch("freecell", 1)
    player.tap("6S")
    player.keys("Ctrl+1", "G")
    tiles = player.dialog.tiles
    (waiting,) = (t for t in tiles.values() if "Under way" in t.accessibleDescription())
    point = waiting.mapTo(player.dialog, waiting.rect().center())
    QTest.mouseClick(player.dialog.windowHandle(), LEFT, NO_KEYS, point)
    assert (player.dialog, player.played()) == (None, ["6S>cell"])


def test_house_rules_by_preset_and_by_keyboard(launch):
    player = launch("eight-off", 1)
    player.click(show(player, "chooser"), "House Rules…")
    player.keys("Tab", "Home", "Tab", "Home", "Return")
    assert player.game.rules == with_house_rules(GAMES["eight-off"], cells=4, fill=Fill.ANY)
    changed = player.game.rules
    assert show(player, "chooser").focusWidget().rules == changed
    player.click(player.dialog, "House Rules…")
    player.click(player.dialog, "Two-cell FreeCell")
    player.click(player.dialog, "Play")
    assert (player.dialog, player.game.rules) == (None, TWO_CELLS)


def test_the_calendar_says_how_each_day_went(launch):
    player, today = launch("freecell", 1), date.today()
    days = {
        1: {},
        2: {"help": "hint", "game": "citadel"},
        3: {"is_late": True},
        4: {"outcome": Outcome.LOST},
        6: {},
    }
    for ago, changes in days.items():
        player.session.store.log.add(result(daily=today - timedelta(ago), **changes))
    player.session.starter.play_deal(GAMES["freecell"], 1, today)
    dialog = show(player, "today")
    assert spoken_day(dialog).endswith(": Not played yet")
    player.keys("Esc")
    player.tap("6S")
    dialog, said = show(player, "today"), []
    dialog.calendar.setFocus()
    for _ in range(6):
        said.append(spoken_day(dialog).rpartition(": ")[2])
        player.keys("Left")
    assert said == ["Tried", "Won without help", "Won with help", "Won later", "Tried", "Missed"]
    assert dialog.streak.text() == "A streak of 2 days, the last 1 without help."
    assert "does not mend the streak" in dialog.note.text()


@pytest.mark.parametrize(("history", "missed"), [("none", 0), ("kept", 2), ("reset", 0)])
def test_no_day_before_the_first_result_is_missed(launch, history, missed):
    player, said = launch("freecell", 1), []
    if history != "none":
        player.session.store.log.add(result(daily=date.today() - timedelta(3)))
    if history == "reset":
        player.session.store.log.reset("freecell")
    dialog = show(player, "today")
    dialog.calendar.setFocus()
    for _ in range(4):
        player.keys("Left")
        said.append(spoken_day(dialog).rpartition(": ")[2])
    assert (said.count("Missed"), said[-1]) == (missed, "Not played yet")
    assert dialog.tiles[0].isEnabled()


@pytest.mark.parametrize(("keys", "ago"), [((), 0), (("Down", "Right", "PgDown"), 0), (("Up",), 7)])
def test_enter_plays_the_chosen_day_which_is_never_to_come(launch, until, keys, ago):
    player = launch("freecell", 1, solver=True)
    show(player, "today").calendar.setFocus()
    player.keys(*keys, "Return")
    until(lambda: player.game.daily)
    assert (player.game.daily, player.game.is_late) == (date.today() - timedelta(ago), ago > 0)


@pytest.mark.parametrize("looks_first", [True, False])
def test_today_left_open_past_midnight_plays_the_new_day(launch, until, monkeypatch, looks_first):
    class Yesterday(date):
        @staticmethod
        def today():
            return date.today() - timedelta(1)

    player = launch("freecell", 1, solver=True)
    monkeypatch.setattr(today_dialog, "_DATE_CHECK_MS", 10 if looks_first else 10**6)
    with monkeypatch.context() as patch:
        patch.setattr(today_page, "date", Yesterday)
        dialog = show(player, "today")
    if looks_first:
        until(lambda: dialog.calendar.day == QDate.currentDate())
    player.keys("Space")
    until(lambda: player.game.daily)
    assert (player.game.daily, player.game.is_late) == (date.today(), False)


def test_a_click_chooses_a_past_day_and_not_a_later_or_blank_one(launch):
    player = launch()
    dialog = show(player, "today")
    calendar, today = dialog.calendar, QDate.currentDate()

    def click(item):
        QTest.mouseClick(calendar.viewport(), LEFT, NO_KEYS, calendar.visualItemRect(item).center())

    for item in (calendar.item(*divmod(cell, 7)) for cell in range(42)):
        is_closed = not item.text() or int(item.text()) > today.day()
        if is_closed and not calendar.isRowHidden(item.row()):
            click(item)
            assert calendar.day == today
    QTest.mouseClick(dialog.earlier, LEFT)
    click(*calendar.findItems("15", Qt.MatchFlag.MatchExactly))
    assert calendar.day == today.addDays(15 - today.day()).addMonths(-1)


def test_volume_mute_and_language_are_kept(launch):
    player = launch()
    show(player, "settings")
    player.keys("Right", "Right", "Tab", "Right", "Tab", "Space", "Tab", "Down", "Down", "Esc")
    settings = launch().session.settings
    assert (settings.volume, settings.muted, settings.language) == (65, True, "de")


def test_the_arrow_keys_choose_a_table(launch):
    player = launch(table="blue")
    show(player, "settings")
    player.keys("Right", "Tab", "Right")
    assert player.session.settings.table == "claret"


@pytest.mark.parametrize("name", DIALOGS)
def test_escape_closes_a_dialog_and_changes_nothing(launch, name):
    player = launch("freecell", 1)
    game, settings = player.game, player.session.settings
    show(player, name)
    player.keys("Esc")
    assert (player.dialog, player.game, player.session.settings) == (None, game, settings)


@pytest.mark.parametrize(
    ("keys", "quits"), [("Esc", False), ("Return", False), ("Tab Return", True)]
)
def test_only_its_own_button_quits_unsaved(launch, keys, quits):
    player = launch()
    QTimer.singleShot(0, lambda: player.keys(*keys.split()))
    assert boxes.confirm_quitting_unsaved(player.window) is quits


def test_a_box_needs_no_window_and_shows_markup_as_typed(qtbot):
    boxes.tell(None, "<b>Heading</b>", "<i>cause</i>", details="<u>trace</u>")
    box = QApplication.activeModalWidget()
    assert text_of(box) == "<b>Heading</b>\n\n<i>cause</i>"
    assert box.findChild(QTextBrowser).toPlainText() == "<u>trace</u>"
    assert {label.textFormat() for label in box.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    QTest.keyClick(box, Qt.Key.Key_Escape)
    assert QApplication.activeModalWidget() is None
