"""Which pile takes the next card."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import cache

from baker.engine import Rules, deal
from baker.engine.piles import Pile, PileKind
from baker.play.setup.draft import Draft


class EntryOrder(StrEnum):
    """The order in which the cards are entered.

    In a game under way a column has any length, so only the player can say where it ends.
    """

    UNDER_WAY = auto()
    DEAL_BY_COLUMNS = auto()
    DEAL_BY_ROWS = auto()


@cache
def dealt_sizes(rules: Rules) -> dict[Pile, int]:
    """The most cards that a deal gives each column, and then each cell."""
    dealt = Draft.of(deal(replace(rules, home_as_dealt=False), 1))
    return {pile: len(dealt.piles[pile]) for pile in entry_piles(dealt)}


def entry_piles(draft: Draft) -> list[Pile]:
    """The piles that are filled one after another: the columns, and then the cells."""
    return draft.piles_of_kind(PileKind.COLUMN) + draft.piles_of_kind(PileKind.CELL)


def pile_after_card(draft: Draft, pile: Pile, order: EntryOrder) -> Pile:
    """The pile that takes the next card, once `pile` has been given one."""
    if pile.kind is PileKind.FOUNDATION:
        return pile
    sizes = dealt_sizes(draft.rules)
    turn = list(sizes)
    at = turn.index(pile)
    if order is EntryOrder.UNDER_WAY:
        later = turn[at:] if pile.kind is PileKind.CELL else []
        return next((cell for cell in later if not draft.piles[cell]), pile)
    if order is EntryOrder.DEAL_BY_ROWS:
        at += 1
    short = [each for each in turn[at:] + turn[:at] if len(draft.piles[each]) < sizes[each]]
    columns = [each for each in short if each.kind is PileKind.COLUMN]
    return next(iter(columns or short), pile)
