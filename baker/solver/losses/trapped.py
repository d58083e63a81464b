"""Why a position is lost: cards that are proved unable ever to go home."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise

from baker.engine import Card, Position
from baker.engine.cards import DECK, SUITS
from baker.solver.checks import check_position
from baker.solver.defaults import MEMORY_LIMIT
from baker.solver.kernel import ReachabilitySearch
from baker.solver.kernel.bits import has, suit_prefixes
from baker.solver.kernel.codes import ALL_CARDS, EXHAUSTED
from baker.solver.limits import Budget

# The search is cut short after so many positions if a trapped card is known without it...
_POSITIONS_FOR_MORE = 20_000
# ...and otherwise stops looking for holders after so many.
_POSITIONS_FOR_HOLDERS = 150_000


class Cause(StrEnum):
    """Why a card never goes home, the most telling first. A *host* is a card to be built on."""

    NO_HOST_LEFT = "no-host-left"  # Every host of the holder is home, or beneath it.
    KING = "king"  # The holder is a King, which has no host.
    HOSTS_COVERED = "hosts-covered"  # The holder's hosts that are in play are never uncovered.
    HOLDER_STUCK = "holder-stuck"  # No sequence of moves lets the holder move.
    NO_WAY_HOME = "no-way-home"  # No sequence of moves sends the card home. There is no holder.


@dataclass(frozen=True)
class Trapped:
    """A `card` that never goes home, and why.

    `holder` is somewhere above it in its column, and never moves. `hosts` has the holder's hosts
    that are not home.
    """

    card: Card
    cause: Cause
    holder: Card | None = None
    hosts: tuple[Card, ...] = ()


def find_trapped(
    position: Position,
    *,
    time_limit: float | None = None,
    cancelled: Callable[[], object] | None = None,
) -> tuple[Trapped, ...]:
    """Trapped cards, at most one of each suit, the most telling first.

    It gives what is proved by the time that a limit is reached, which may be nothing. Ask it about
    a lost position: in a winnable one it can search for long, and finds none.
    """
    check_position(position)
    budget = Budget(time_limit, None, cancelled)
    reachability = ReachabilitySearch(position, MEMORY_LIMIT)
    found = list(
        _trapped(position, suit_prefixes(reachability.uncoverable), reachability.uncoverable)
    )
    status = budget.advance(reachability, _POSITIONS_FOR_MORE if found else _POSITIONS_FOR_HOLDERS)
    if status != EXHAUSTED and not found:
        reachability.uncovered = ALL_CARDS
        status = budget.advance(reachability)
    if status == EXHAUSTED:
        found += _trapped(position, reachability.sent_home, reachability.uncovered)
    by_suit: dict[int, Trapped] = {}
    for trapped in sorted(found, key=lambda each: (list(Cause).index(each.cause), each.card)):
        by_suit.setdefault(trapped.card.suit, trapped)
    return tuple(by_suit.values())


def _trapped(position: Position, sent_home: int, uncovered: int) -> Iterator[Trapped]:
    """Each suit's lowest card outside `sent_home`, and why it stays."""
    for suit in SUITS:
        stuck = [card for card in DECK if card.suit == suit and not has(sent_home, card)]
        if stuck:
            yield _explain(position, stuck[0], uncovered)


def _explain(position: Position, card: Card, uncovered: int) -> Trapped:
    holder = _holder(position, card, uncovered)
    if holder is None:
        return Trapped(card, Cause.NO_WAY_HOME)
    every_host = [host for host in DECK if position.rules.builds(holder, host)]
    hosts = tuple(host for host in every_host if not position.is_home(host))
    if all(holder in position.run_from(host) for host in hosts):
        return Trapped(card, Cause.NO_HOST_LEFT if every_host else Cause.KING, holder, hosts)
    is_covered = not any(has(uncovered, host) for host in hosts)
    return Trapped(card, Cause.HOSTS_COVERED if is_covered else Cause.HOLDER_STUCK, holder, hosts)


def _holder(position: Position, card: Card, uncovered: int) -> Card | None:
    """The topmost card above `card` that never moves.

    A card that moves uncovers the one beneath it, unless both move as a run.
    """
    rules, pile = position.rules, position.run_from(card)
    for lower, upper in reversed(list(pairwise(pile))):
        if not has(uncovered, lower) and not (rules.moves_runs and rules.builds(upper, lower)):
            return upper
    return None
