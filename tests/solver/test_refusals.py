"""What the kernel's proofs do not cover is refused, by every way in."""

from dataclasses import replace

import pytest

from baker.engine import GAMES, Position, Rules, deal
from baker.solver import Verdict, fewest, solve
from baker.solver.analysis.grader import Grader
from baker.solver.losses.trapped import find_trapped
from tests.solver.helpers import board

FREECELL = GAMES["freecell"]
START = deal(FREECELL, 1)


class RoundTheCorner(Rules):
    def builds(self, card, host):
        return super().builds(card, host) or (card.rank, host.rank) == (13, 1)


class QueensFill(Rules):
    def fills(self, card):
        return card.rank == 12


class NoRunLimit(Position):
    def run_limit(self, *, to_empty_column=False):
        return 13


@pytest.mark.parametrize(
    "ask",
    [
        solve,
        fewest,
        find_trapped,
        lambda position: Grader(position.rules).grade(position),
    ],
)
@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (replace(board("freecell", "KH"), foundations=(14, 13, 12, 13)), "0 to 13"),
        (replace(START, foundations=(-1, 0, 0, 0)), "0 to 13"),
        (replace(START, rules=RoundTheCorner(**vars(FREECELL))), "do not cover"),
        (replace(START, rules=QueensFill(**vars(FREECELL))), "do not cover"),
        (replace(START, rules=replace(FREECELL, build="any-suit")), "must be a Build"),
        (replace(START, rules=replace(FREECELL, fill="any")), "a Fill"),
        (NoRunLimit(FREECELL, START.columns, START.cells, START.foundations), "Position itself"),
    ],
)
def test_it_is_refused(ask, position, cause):
    with pytest.raises(ValueError, match=cause):
        ask(position)


def test_a_subclass_that_changes_no_rule_is_answered():
    class Renamed(Rules):
        pass

    assert solve(deal(Renamed(**vars(FREECELL)), 3)).verdict is Verdict.WINNABLE
