"""A position in the making. Unlike a `Position`, it may lack cards or have one twice."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from baker.engine import Card, Position, Rules
from baker.engine.cards import ACE, DECK, SUITS
from baker.engine.piles import Pile, PileKind, cards_in, piles_of


def foundation_of(card: Card) -> Pile:
    return Pile(PileKind.FOUNDATION, card.suit)


def foundation_up_to(card: Card) -> tuple[Card, ...]:
    """The cards of the foundation that has `card` on top."""
    return tuple(Card.of(rank, card.suit) for rank in range(ACE, card.rank + 1))


class DraftSpot(NamedTuple):
    """A place in a draft: a card, which the next one replaces, or a gap, which it fills."""

    pile: Pile
    depth: int
    is_gap: bool = False


@dataclass(frozen=True)
class Draft:
    """The cards placed so far.

    `piles` has every pile of the game, bottom card first. A foundation runs up from its Ace.
    """

    rules: Rules
    piles: Mapping[Pile, tuple[Card, ...]]

    @staticmethod
    def blank(rules: Rules) -> "Draft":
        """A draft with no card placed, except the Aces of a game that starts with them home."""
        piles: dict[Pile, tuple[Card, ...]] = dict.fromkeys(piles_of(rules), ())
        if rules.aces_home:
            piles |= {foundation_of(ace): (ace,) for ace in DECK if ace.rank == ACE}
        return Draft(rules, piles)

    @staticmethod
    def of(position: Position) -> "Draft":
        rules = position.rules
        return Draft(rules, {pile: cards_in(position, pile) for pile in piles_of(rules)})

    @property
    def is_blank(self) -> bool:
        return self == Draft.blank(self.rules)

    @property
    def columns(self) -> tuple[tuple[Card, ...], ...]:
        return tuple(self.piles[pile] for pile in self.piles_of_kind(PileKind.COLUMN))

    @cached_property
    def counts(self) -> Counter[Card]:
        return Counter(card for cards in self.piles.values() for card in cards)

    @property
    def unplaced(self) -> list[Card]:
        return [card for card in DECK if not self.counts[card]]

    @property
    def duplicates(self) -> list[Card]:
        return [card for card in DECK if self.counts[card] > 1]

    @property
    def blocked_from_home(self) -> list[Card]:
        """The unplaced cards that cannot be home, because a lower one of their suit is in play."""
        return [card for card in self.unplaced if self.home_blocker(card) is not None]

    def piles_of_kind(self, kind: PileKind) -> list[Pile]:
        return [pile for pile in self.piles if pile.kind is kind]

    def places_of(self, card: Card) -> list[DraftSpot]:
        """Each spot that has the card. Columns come first."""
        kinds = PileKind.COLUMN, PileKind.CELL, PileKind.FOUNDATION
        return [
            DraftSpot(pile, depth)
            for kind in kinds
            for pile in self.piles_of_kind(kind)
            for depth, each in enumerate(self.piles[pile])
            if each == card
        ]

    def home_blocker(self, card: Card) -> Card | None:
        """The lowest card of this suit, up to `card` itself, that lies in a column or a cell."""
        home = self.piles[foundation_of(card)]
        return next(
            (each for each in foundation_up_to(card) if self.counts[each] > (each in home)), None
        )

    def with_pile(self, pile: Pile, cards: Sequence[Card]) -> "Draft":
        return Draft(self.rules, {**self.piles, pile: tuple(cards)})

    def without(self, spot: DraftSpot) -> "Draft":
        """The draft with that card removed. From a foundation, the higher cards go too."""
        cards = self.piles[spot.pile]
        above = () if spot.pile.kind is PileKind.FOUNDATION else cards[spot.depth + 1 :]
        return self.with_pile(spot.pile, cards[: spot.depth] + above)

    def with_rest_home(self) -> "Draft":
        """The draft with each unplaced card on its foundation, if it can be there."""
        draft = self
        for card in self.unplaced:
            if self.home_blocker(card) is None:
                draft = draft.with_pile(foundation_of(card), foundation_up_to(card))
        return draft

    def with_rules(self, rules: Rules) -> "Draft":
        """The draft in another game. Cards in piles that the game lacks become unplaced."""
        if self.is_blank:
            return Draft.blank(rules)
        piles = {pile: self.piles.get(pile, ()) for pile in piles_of(rules)}
        held = [self.piles[cell] for cell in self.piles_of_kind(PileKind.CELL)]
        if any(held[rules.cells :]):
            cells = [pile for pile in piles if pile.kind is PileKind.CELL]
            piles |= dict.fromkeys(cells, ()) | dict(zip(cells, filter(None, held), strict=False))
        return Draft(rules, piles)

    def unchecked_position(self) -> Position:
        """The draft as a `Position`, which is fit to play only if `faults` finds nothing."""
        cells = (next(iter(self.piles[cell]), None) for cell in self.piles_of_kind(PileKind.CELL))
        homes = (len(self.piles[Pile(PileKind.FOUNDATION, suit)]) for suit in SUITS)
        return Position(self.rules, self.columns, tuple(cells), tuple(homes))
