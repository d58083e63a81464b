"""The ways in which one rank's cards can lie on the next rank's.

A *pairing* gives each of the four suits a host's suit of its own, so there are 24. What it gives a
card that lies on no host means nothing. A set of pairings has a bit for each of `PAIRINGS`.
"""

from functools import cache
from itertools import permutations
from typing import NamedTuple

from baker.engine.cards import SUITS
from baker.solver.kernel.bits import has, only
from baker.solver.kernel.codes import PAIRING_COUNT

PAIRINGS = list(permutations(SUITS))


class PairingLookup(NamedTuple):
    # By two sets of suits: the pairings that put each of the first on one of the second.
    fitting: list[int]
    # By a set of suits and a pairing's number: those that differ from it in these suits only.
    alike: list[int]


@cache
def pairing_lookup() -> PairingLookup:
    fitting, alike = [0] * 16 * 16, [0] * 16 * PAIRING_COUNT
    for suits in range(16):
        groups: dict[tuple[int, ...], list[int]] = {}
        for number, pairing in enumerate(PAIRINGS):
            taken = sum(only(pairing[suit]) for suit in SUITS if has(suits, suit))
            for hosts in range(16):
                fitting[16 * suits + hosts] |= (taken & ~hosts == 0) << number
            others = tuple(pairing[suit] for suit in SUITS if not has(suits, suit))
            groups.setdefault(others, []).append(number)
        for group in groups.values():
            for number in group:
                alike[PAIRING_COUNT * suits + number] = sum(map(only, group))
    return PairingLookup(fitting, alike)
