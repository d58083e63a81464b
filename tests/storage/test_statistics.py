import csv
from datetime import date
from itertools import count

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from baker.storage.files.journal import ENTRIES_PER_PAGE
from baker.storage.files.stamps import now
from baker.storage.record.export import to_csv
from baker.storage.record.help import HelpUsed
from baker.storage.record.results import GameResult, Outcome, new_id
from baker.storage.record.statistics import format_duration, records, totals

TODAY, NUMBERS = date(2026, 3, 2), count(1)


def result(outcome, seconds=60, moves=50, help="", daily="", game="freecell"):
    daily = date.fromisoformat(daily) if daily else None
    used = HelpUsed.of(*filter(None, help.split(" ")))
    facts = Outcome(outcome), seconds * 1000, moves, 2, used, daily
    return GameResult(new_id(), now(), game, next(NUMBERS), *facts, stamp=next(NUMBERS))


def test_totals():
    results = [
        result("won", 100, 40),
        result("won", 50, 60, help="hint"),
        result("unwinnable"),
        result("shown", 1, 1, help="solution"),
        result("won", 2, 2, help="solution"),
        result("lost"),
        result("won", 90, 70),
    ]
    assert totals(results, TODAY)._asdict() == {
        "played": 6,
        "won": 4,
        "win_rate": 0.6667,
        "helped": 2,
        "shown": 1,
        "current_streak": 1,
        "best_streak": 3,
        "daily_streak": 0,
        "best_seconds": 50,
        "average_seconds": 80,
        "fewest_moves": 40,
        "unaided": (2, 90, 40),
    }


@given(st.lists(st.sampled_from(["won", "lost", "unwinnable", "shown"])))
def test_there_are_never_more_wins_than_games(outcomes):
    figures = totals([result(outcome) for outcome in outcomes], TODAY)
    assert figures.current_streak <= figures.best_streak <= figures.won <= figures.played
    assert figures.played + figures.shown == len(outcomes)


def test_the_daily_streak_waits_for_today_but_not_for_yesterday():
    days = [result("won", daily=day) for day in ("2026-02-26", "2026-02-28", "2026-03-01")]
    days.append(result("shown", daily="2026-02-27"))
    assert totals(days, TODAY).daily_streak == 2
    assert totals([*days, result("won", daily="2026-03-02")], TODAY).daily_streak == 3
    assert totals(days, date(2026, 3, 3)).daily_streak == 0


def test_csv_and_durations():
    (row,) = csv.DictReader(to_csv([result("won", 61, help="hint way-back")]).splitlines())
    assert (row["result"], row["seconds"], row["help"]) == ("won", "61.0", "hint way-back")
    assert list(map(format_duration, (0, 61.9, 3723))) == ["0:00", "1:01", "1:02:03"]


def test_a_long_log_keeps_its_order_and_counts_a_repeated_game_once(open_store):
    store = open_store()
    results = [result("won") for _ in range(ENTRIES_PER_PAGE + 5)]
    for each in [*results, results[0], replace(results[1], outcome=Outcome.LOST)]:
        store.log.add(each)
    assert open_store().log.results() == results


def test_reset_forgets_one_game_or_all_and_nothing_comes_back(open_store):
    store, kept, gone = open_store(), result("won", game="eight-off"), result("lost")
    store.log.add(kept)
    store.log.add(gone)
    store.log.reset("freecell")
    store.log.add(replace(gone, outcome=Outcome.UNWINNABLE))
    store = open_store()
    assert store.log.results() == [kept]
    store.log.reset("all")
    assert open_store().log.results() == []


def test_a_reset_can_be_undone_and_later_results_stay(open_store):
    store, results = open_store(), [result("won"), result("lost"), result("won")]
    for each, game in zip(results, ("freecell", "all", "eight-off"), strict=True):
        store.log.add(each)
        store.log.reset(game)
    store.log.undo_reset("all")
    assert store.log.results() == results[1:]
    store.log.undo_reset("freecell")
    store = open_store()
    assert (store.log.results(), store.folder.faults) == (results, [])


def test_a_format_1_win_of_a_deal_that_was_tried_before_is_no_record(open_store):
    log = open_store().log
    for seconds in (90, 10):
        log.add(replace(result("won", seconds), deal=7))
    assert records(open_store().log.results()).best_seconds == 90


@given(st.text(), st.sampled_from("=+-@\t\r \n"))
def test_the_export_never_holds_a_formula(text, sign):
    odd = replace(result("won", help=sign + text, game=text + ";=1"), level=text)
    for separator in ",;\t":
        cells = [
            cell
            for row in csv.reader(to_csv([odd]).splitlines(), delimiter=separator)
            for cell in row
        ]
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in cells)
