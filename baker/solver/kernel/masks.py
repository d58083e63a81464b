"""A game's rules as sets of cards, one bit a card."""

from functools import lru_cache
from typing import NamedTuple

from baker.engine import Rules
from baker.engine.cards import DECK


class Masks(NamedTuple):
    fillers: int  # The cards that an empty column takes.
    hosts: list[int]
    guests: list[int]
    escorts: list[int]  # Once these are home, each guest of the card can go home as safely.


@lru_cache(maxsize=32)
def masks_for(rules: Rules) -> Masks:
    hosts, guests, escorts = [0] * 52, [0] * 52, [0] * 52
    for guest in DECK:
        for host in DECK[guest.rank * 4 : guest.rank * 4 + 4]:
            if rules.builds(guest, host):
                hosts[guest] |= 1 << host
                guests[host] |= 1 << guest
                escorts[host] |= escorts[guest] | 1 << guest >> 4
    return Masks(sum(1 << card for card in DECK if rules.fills(card)), hosts, guests, escorts)
