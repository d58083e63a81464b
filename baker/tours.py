"""The tours: for each game, numbered deals in order of difficulty, with their proved targets."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from baker.engine import Rules
from baker.engine.rules import has_house_rules
from baker.resource_files import resource_path


class TourDeal(NamedTuple):
    """A line of a tour's file."""

    number: int
    fewest: int  # table moves, proved


def file_of(rules: Rules) -> Path:
    return resource_path(f"tours/{rules.id}.tsv")


@cache
def tour_of(rules: Rules) -> tuple[TourDeal, ...]:
    """Returns the game's tour. House rules have none, since its targets do not hold there."""
    if has_house_rules(rules):
        return ()
    rows = file_of(rules).read_text("ascii").splitlines()
    return tuple(TourDeal(*map(int, row.split("\t"))) for row in rows)
