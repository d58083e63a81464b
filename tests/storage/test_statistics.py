import csv
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from baker.storage.results import ENTRIES_PER_FILE, Result, new_id
from baker.storage.statistics import format_duration, to_csv, totals

TODAY = date(2026, 3, 2)


def result(outcome, seconds=60, moves=50, help="", daily="", game="freecell"):
    when = "2026-03-01T10:00:00+01:00"
    return Result(new_id(), when, game, 7, outcome, seconds * 1000, moves, 2, help, daily)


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
    results = [result("won") for _ in range(ENTRIES_PER_FILE + 5)]
    for each in [*results, results[0], results[1]._replace(outcome="lost")]:
        store.log.add(each)
    assert open_store().log.results() == results


def test_reset_forgets_one_game_or_all_and_nothing_comes_back(open_store):
    store, kept, gone = open_store(), result("won", game="eight-off"), result("lost")
    store.log.add(kept)
    store.log.add(gone)
    store.log.reset("freecell")
    store.log.add(gone._replace(outcome="unwinnable"))
    store = open_store()
    assert store.log.results() == [kept]
    store.log.reset(None)
    assert open_store().log.results() == []
