"""Results that nobody played."""

from datetime import date, timedelta

from msgspec.structs import replace

from baker.storage.files.stamps import now, to_the_second
from baker.storage.record.help import HelpUsed
from baker.storage.record.results import Details, GameResult, Outcome, new_id


def result(help="", **changes):
    """An unaided win of FreeCell, but for the changes."""
    used = HelpUsed.of(*help.split())
    when = to_the_second(now())
    plain = GameResult(new_id(), when, "freecell", 1, Outcome.WON, 200_000, 50, 0, used, None)
    return replace(plain, **changes)


def add_a_history(log):
    """Enough to fill every part of the statistics and the calendar."""
    for index in range(24):
        log.add(
            result(
                deal=1000 + index,
                outcome=Outcome.LOST if index % 6 == 1 else Outcome.WON,
                milliseconds=400_000 - 9000 * index,
                moves=70 - index,
                details=Details(40 - index, 17, is_fewest_proved=True),
                help="hint" * (index % 5 == 0),
                level=("easy", "medium", "hard")[index % 3],
                daily=date.today() - timedelta(index // 2) if index % 4 < 2 else None,
                is_late=index == 4,
            )
        )
