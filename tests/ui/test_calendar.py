"""The calendar of the daily rounds, by mouse and keyboard."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest

from baker.engine import GAMES
from baker.play.pages import today as today_page
from baker.storage.record.results import Outcome
from baker.ui.pages.play import round_view
from tests.storage.made_up import result
from tests.ui.dialog_tour import show
from tests.ui.player import LEFT, NO_KEYS


def spoken_day(page):
    table = QAccessible.queryAccessibleInterface(page.calendar)
    faces = (table.child(index) for index in range(table.childCount()))
    (chosen,) = (face for face in faces if face and face.state().selected)
    return chosen.text(QAccessible.Text.Name)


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
    page = show(player, "calendar")
    assert spoken_day(page).endswith(": Not played yet")
    player.keys("Esc")
    player.tap("6S")
    page, said = show(player, "calendar"), []
    page.calendar.setFocus()
    for _ in range(6):
        said.append(spoken_day(page).rpartition(": ")[2])
        player.keys("Left")
    assert said == [
        "Tried",
        "Won without help",
        "Won with help",
        "Won on a later day",
        "Tried",
        "Missed",
    ]
    assert page.round.streak.text() == "A streak of 2 days, the last 1 without help."
    assert "does not mend the streak" in page.round.note.text()


@pytest.mark.parametrize(("history", "missed"), [("none", 0), ("kept", 2), ("reset", 0)])
def test_no_day_before_the_first_result_is_missed(launch, history, missed):
    player, said = launch("freecell", 1), []
    if history != "none":
        player.session.store.log.add(result(daily=date.today() - timedelta(3)))
    if history == "reset":
        player.session.store.log.reset("freecell")
    page = show(player, "calendar")
    page.calendar.setFocus()
    for _ in range(4):
        player.keys("Left")
        said.append(spoken_day(page).rpartition(": ")[2])
    assert (said.count("Missed"), said[-1]) == (missed, "Not played yet")
    assert page.round.tiles[GAMES["freecell"]].isEnabled()


@pytest.mark.parametrize(("keys", "ago"), [((), 0), (("Down", "Right", "PgDown"), 0), (("Up",), 7)])
def test_enter_plays_the_chosen_day_which_is_never_to_come(launch, until, keys, ago):
    player = launch("freecell", 1, solver=True)
    show(player, "calendar").calendar.setFocus()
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
    monkeypatch.setattr(round_view, "_DATE_CHECK_MS", 10 if looks_first else 10**6)
    with monkeypatch.context() as patch:
        patch.setattr(today_page, "date", Yesterday)
        page = show(player, "calendar")
    if looks_first:
        until(lambda: page.calendar.day == QDate.currentDate())
    player.keys("Return")
    until(lambda: player.game.daily)
    assert (player.game.daily, player.game.is_late) == (date.today(), False)


def test_a_click_chooses_a_past_day_and_not_a_later_or_blank_one(launch):
    player = launch()
    page = show(player, "calendar")
    calendar, today = page.calendar, QDate.currentDate()

    def click(item):
        QTest.mouseClick(calendar.viewport(), LEFT, NO_KEYS, calendar.visualItemRect(item).center())

    for item in (calendar.item(*divmod(cell, 7)) for cell in range(42)):
        is_closed = not item.text() or int(item.text()) > today.day()
        if is_closed and not calendar.isRowHidden(item.row()):
            click(item)
            assert calendar.day == today
    QTest.mouseClick(page.earlier, LEFT)
    click(*calendar.findItems("15", Qt.MatchFlag.MatchExactly))
    assert calendar.day == today.addDays(15 - today.day()).addMonths(-1)
