"""A game's rules as sets of cards, one bit a card."""

from functools import lru_cache
from typing import NamedTuple

from baker.engine import Rules
from baker.engine.cards import DECK
from baker.solver.kernel.bits import only


class RuleMasks(NamedTuple):
    """`hosts`, `guests` and `safe_after` have a set for each card."""

    fillers: int  # The cards that an empty column takes.
    hosts: list[int]
    guests: list[int]
    safe_after: list[int]  # Once these are home, each guest of the card can safely go too.


@lru_cache(maxsize=32)
def masks_for(rules: Rules) -> RuleMasks:
    hosts, guests, safe_after = [0] * 52, [0] * 52, [0] * 52
    for guest in DECK:
        before = only(guest - 4) if guest.rank > 1 else 0  # It goes home just before.
        for host in DECK[guest.rank * 4 : guest.rank * 4 + 4]:
            if rules.builds(guest, host):
                hosts[guest] |= only(host)
                guests[host] |= only(guest)
                safe_after[host] |= safe_after[guest] | before
    return RuleMasks(
        sum(only(card) for card in DECK if rules.fills(card)), hosts, guests, safe_after
    )
