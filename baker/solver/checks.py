"""Refuses positions that the kernel cannot take. Compiled, it checks no index or rule itself."""

from functools import lru_cache

from baker.engine import Build, Fill, Position, Rules
from baker.engine.cards import DECK, KING, SUITS

_CARDS = frozenset(DECK)
_FOUNDATION_SIZES = frozenset(range(KING + 1))
_SUITS_IN_ORDER = [[card for card in DECK if card.suit == suit] for suit in SUITS]


def check_position(position: Position) -> None:
    """Raise `ValueError` unless the position is one whole deck, in a game that the proofs cover."""
    rules, home = position.rules, position.foundations
    if type(position) is not Position and _changes_the_rules(type(position)):
        raise ValueError("the solver knows only the moves of Position itself")
    _check_rules(rules)
    sizes = len(position.columns), len(position.cells), len(home)
    if sizes != (rules.columns, rules.cells, len(SUITS)):
        raise ValueError(f"the position does not have the piles of {rules.name}")
    if not _FOUNDATION_SIZES.issuperset(home):
        raise ValueError(f"a foundation holds 0 to {KING} cards")
    cards = [card for card in position.cells if card is not None]
    for pile in position.columns:
        cards += pile
    for suit, size in zip(_SUITS_IN_ORDER, home, strict=True):
        cards += suit[:size]
    if len(cards) != len(DECK) or set(cards) != _CARDS:
        raise ValueError("the position does not hold each card exactly once")


def _changes_the_rules(kind: type[Position]) -> bool:
    names = "play", "legal_moves", "run_limit", "is_won"
    return any(getattr(kind, name) is not getattr(Position, name) for name in names)


@lru_cache(maxsize=32, typed=True)
def _check_rules(rules: Rules) -> None:
    """Refuse a subclass that builds or fills in another way, such as from Ace round to King."""
    if not (isinstance(rules.build, Build) and isinstance(rules.fill, Fill)):
        raise ValueError(f"the build of {rules.name} must be a Build, and its fill a Fill")
    if type(rules) is not Rules and not all(
        rules.fills(card) == Rules.fills(rules, card)
        and all(rules.builds(card, host) == Rules.builds(rules, card, host) for host in DECK)
        for card in DECK
    ):
        raise ValueError(f"the solver's proofs do not cover the rules of {rules.name}")
