from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from baker.storage.record import trends
from baker.storage.record.days import DayMark, day_marks
from baker.storage.record.results import Details, Outcome
from baker.storage.record.statistics import played_and_won_by_level, totals
from tests.storage.made_up import result

results = st.lists(
    st.builds(
        result,
        outcome=st.sampled_from(Outcome),
        deal=st.none() | st.integers(1, 9),
        help=st.sampled_from(["", "hint", "verdict", "hint solution"]),
        level=st.sampled_from(["", "easy", "hard"]),
    )
)


@given(results)
def test_the_levels_add_up_to_the_totals(results):
    whole = totals(results, date.today())
    levels = list(played_and_won_by_level(results).values())
    assert sum(played for played, _ in levels) == whole.played
    assert sum(won for _, won in levels) == whole.won


def test_a_trend_compares_the_latest_unaided_wins_with_those_before():
    wins = [result(details=Details(moves, 40)) for moves in (99, 60, 62, 90, 50, 44, 47)]
    points, change = trends.trend(wins, trends.extra_moves)
    assert [point.value for point in points] == [59, 20, 22, 50, 10, 4, 7]
    assert change == trends.TypicalChange(wins=3, before=36, now=7)
    assert trends.trend(wins[:5], trends.extra_moves).change is None


def test_help_repeats_and_boards_never_improve_a_trend():
    slow = [result(milliseconds=300_000) for _ in range(6)]
    kinds = {"help": "hint"}, {"help": "solution"}, {"is_repeat": True}, {"deal": None}
    quick = [result(milliseconds=1000, **kind) for kind in kinds * 3]
    points, change = trends.trend(slow + quick, trends.seconds)
    assert change == trends.TypicalChange(3, 300, 300)
    assert points[6:] == [trends.TrendPoint(1, date.today(), is_unaided=False, typical=None)] * 3


def test_a_win_with_no_shortest_known_is_not_compared():
    assert trends.trend([result()], trends.extra_moves).points == []


def test_a_day_keeps_its_best_mark_in_any_order():
    first, second, third = (date(2025, 3, 1) + timedelta(days) for days in range(3))
    played = [
        result(daily=first, outcome=Outcome.LOST),
        result(daily=first),
        result(daily=first, help="hint"),
        result(daily=first, is_late=True),
        result(daily=second, outcome=Outcome.LOST),
        result(daily=second, is_late=True),
        result(daily=third, outcome=Outcome.SHOWN),
        result(),
    ]
    marks = {first: DayMark.UNAIDED, second: DayMark.WON_LATE, third: DayMark.TRIED}
    assert day_marks(played, ()) == day_marks(played[::-1], ()) == marks
