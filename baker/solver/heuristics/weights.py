"""The features that a search scores in a position, and the choice of their weights."""

from collections.abc import Iterator
from enum import Enum
from functools import lru_cache
from itertools import count
from typing import NamedTuple, TypeVar

from baker.engine import Rules
from baker.solver.heuristics import tuned


class Weights(NamedTuple):
    """The cost of each feature. A *blocker* is a card above a lower one in its column.

    The defaults are not weights but *strides*: how large a change it takes to make a difference.
    """

    in_play: int = 10  # A card that is not home.
    misfit: int = 10  # A card lying on one that is not its host.
    on_own_host: int = 8  # A misfit with a host of its own further down.
    off_suit: int = 4  # A card built on another suit.
    on_blocker: int = 5  # A card built above a blocker.
    blocker: int = 10
    suit_blocker: int = 10  # A card above a lower one of its suit.
    blocking_run: int = 10  # A run, or a lone card, that is above a lower card.
    suit_blocking_run: int = 10  # One with a card that is above a lower one of its suit.
    blocker_gap: int = 2  # Each rank between a blocker and the lowest card under it.
    burial: int = 2  # A card above another, for every eight ranks that the other is below King.
    low_base: int = 2  # Each rank that the bottom card of a column is below King.
    low_top: int = 1  # The same for the exposed card.
    shortest: int = 8  # A card in the shortest column that is not one run.
    in_cell: int = 10
    high_in_cell: int = 2  # Each rank of a card in a cell.
    cells_squared: int = 4  # The square of the number of cards in cells.
    host_cover: int = 3  # A card above the least covered host of a card in a cell.
    movable_run: int = 8  # A misfit that ends its column, with its run, and has an exposed host.
    no_room: int = 12  # Having neither a free cell nor a space.
    no_space: int = 15
    column_used: int = 15
    next_cover: int = 4  # A card above one that a foundation needs next.
    least_cover: int = 5  # The same, for the least covered of the four.
    second_cover: int = 3  # A card above one that a foundation needs after that.
    spread: int = 5  # Each rank between the highest foundation and the lowest.
    hidden_rank: int = 6  # A rank with no exposed card.
    immobile: int = 4  # A column that is empty, or whose top card has no exposed host.
    delay: int = 2  # A round that a card waits to be seen, in the relaxed game.
    move: int = 3  # A card moved so far, other than home.
    lookalike: int = 2  # An earlier position with the same misfits and foundations.
    lookalikes_doubled: int = 10  # Each doubling of their number.
    same_home_doubled: int = 8  # Each doubling of the positions with the same foundations.
    # These order a position's steps before they are taken.
    step_parks: int = 4  # Each card that the step parks.
    step_home: int = 8
    step_to_space: int = 8
    step_rank: int = 1  # Each rank of a card that goes to a space.
    step_misfit: int = 6  # A step of a misfit.
    step_from_cell: int = 6
    step_from_floor: int = 6
    step_digs: int = 3  # Nearness of the card that it uncovers to one that a foundation takes next.
    step_buries: int = 3  # The same, for the card that it covers.
    step_unparks: int = 8  # The card that it uncovers is a host for one in a cell.
    # What each step tried adds to a position's priority, early in a search.
    per_step_tried: int = 3
    # How much less than its parent a position must cost, for the parent's other steps to wait.
    deferral_margin: int = 20


class OutlineWeights(NamedTuple):
    """As `Weights`, for a search of outlines. The defaults are strides here too."""

    in_play: int = 8
    unmoved: int = 8  # A card that lies where it did at the start.
    floating: int = 6
    blocker: int = 8
    blocker_gap: int = 2
    suit_blocker: int = 8
    next_cover: int = 4
    delay: int = 2
    full_rank: int = 6  # A rank that has no spare host.
    unreachable: int = 6  # A card that built cards cover, whatever the pairings.
    unfree: int = 6  # One that they cover for good in some of the pairings.
    lookalike: int = 2  # An earlier outline that differs only in its pairings.
    lookalikes_doubled: int = 15


class Purpose(Enum):
    """What a search is for. tuned.py has a set of weights for each."""

    VERDICT = "any win, soon"
    FEWEST = "a win in few table moves"


AnyWeights = TypeVar("AnyWeights", Weights, OutlineWeights)

OUTLINE_WEIGHTS = OutlineWeights(**tuned.OUTLINE)
# A reward for any of these would send the search ever deeper into the same rut.
NEVER_NEGATIVE = (
    "per_step_tried",
    "deferral_margin",
    "move",
    "lookalike",
    "lookalikes_doubled",
    "same_home_doubled",
)
_FACTOR, _MODULUS = 48271, 2**31 - 1  # Of the MINSTD generator of random numbers.


def shape_of(rules: Rules) -> tuple[str, str, int, int]:
    """The rules that decide which weights suit a game."""
    return rules.build.value, rules.fill.value, rules.columns, rules.cells


@lru_cache(maxsize=64)
def weights_for(rules: Rules, purpose: Purpose = Purpose.VERDICT) -> Weights:
    """The weights tuned for the game most like this one."""
    build, fill, columns, cells = shape_of(rules)
    distances = [
        4 * (build != other[0])
        + 3 * (fill != other[1])
        + abs(columns - other[2])
        + abs(cells - other[3])
        for other in tuned.SHAPES
    ]
    nearest = distances.index(min(distances))
    by_name = getattr(tuned, purpose.name)
    return Weights(**{name: row[nearest] for name, row in by_name.items()})


@lru_cache(maxsize=512)
def variation(weights: AnyWeights, strides: int, number: int) -> AnyWeights:
    """Weights up to so many strides away. Each `number` gives others, the same on every machine."""
    state = pow(_FACTOR, number * len(weights), _MODULUS)
    varied = []
    for name, weight, stride in zip(weights._fields, weights, type(weights)(), strict=True):
        state = state * _FACTOR % _MODULUS
        reach = strides * stride
        value = weight - reach + state % (2 * reach + 1)
        varied.append(max(value, 0) if name in NEVER_NEGATIVE else value)
    return type(weights)(*varied)


def variations(weights: AnyWeights, strides: int) -> Iterator[AnyWeights]:
    return (variation(weights, strides, number) for number in count())
