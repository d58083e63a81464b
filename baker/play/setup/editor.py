"""Edits a draft. Every card that is clicked or typed goes to one marked spot, which moves on."""

from typing import NamedTuple

from baker.engine import Card, Position, Rules
from baker.engine.cards import ACE, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS
from baker.engine.piles import Pile, PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.setup.draft import Draft, home_of, up_to
from baker.play.setup.faults import MOST_NAMED, faults
from baker.play.setup.order import Order, in_turn, pile_after_card

_NOT_HOME = QT_TRANSLATE_NOOP(
    "Baker", "The {card} cannot be home while the {lower} is on the table."
)
_HOW_TO_TYPE = QT_TRANSLATE_NOOP("Baker", "Type a rank, then C, D, H or S for its suit.")
_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, ACE)} | {"1": ACE, "0": 10}
_SUITS = {sign: suit for signs in (SUIT_LETTERS, SUIT_SYMBOLS) for suit, sign in enumerate(signs)}
_FIRST_COLUMN = Pile(PileKind.COLUMN, 0)


class Spot(NamedTuple):
    """A card, which the next one replaces, or a gap at that depth, which the next one fills."""

    pile: Pile
    depth: int
    is_gap: bool = False


class _State(NamedTuple):
    draft: Draft
    spot: Spot
    is_meant_whole: bool = False  # so what is left over is missing, and not just still to come


def end_of(draft: Draft, pile: Pile) -> Spot:
    """Where a pile takes its next card."""
    count = len(draft.piles[pile])
    if count and pile.kind is not PileKind.COLUMN:
        return Spot(pile, count - 1)
    return Spot(pile, count, is_gap=True)


class Editor:
    def __init__(self, rules: Rules) -> None:
        draft = Draft.blank(rules)
        self._state = _State(draft, end_of(draft, _FIRST_COLUMN))
        self._past: list[_State] = []
        self._future: list[_State] = []
        self.order = Order.UNDER_WAY
        self.typed_rank: int | None = None  # It waits for its suit.
        self.refusal: Text | None = None  # of the last thing asked
        self._has_moved_on = False  # by itself, from a column that was full
        self._before_change_of_game: Draft | None = None

    @property
    def draft(self) -> Draft:
        return self._state.draft

    @property
    def spot(self) -> Spot:
        return self._state.spot

    @property
    def card(self) -> Card | None:
        """The one at the spot."""
        return None if self.spot.is_gap else self.draft.piles[self.spot.pile][self.spot.depth]

    @property
    def visible_gap(self) -> Spot | None:
        """The spot, if it is to be drawn as a blank card."""
        # Once every card is placed, a gap would only hide the last of its column.
        is_waiting = self.draft.left_over or self.typed_rank is not None
        is_at_end = self.spot == end_of(self.draft, self.spot.pile)
        return self.spot if self.spot.is_gap and (is_waiting or not is_at_end) else None

    @property
    def position(self) -> Position | None:
        return None if faults(self.draft) else self.draft.as_it_lies()

    @property
    def missing(self) -> list[Card]:
        """The cards left over that deserve a mark."""
        left = self.draft.left_over
        is_slip = self._state.is_meant_whole or len(left) <= len(self.draft.doubled)
        return left if is_slip and len(left) <= MOST_NAMED else []

    @property
    def is_on_doubled_card(self) -> bool:
        return self.card in self.draft.doubled

    @property
    def steps_to_undo(self) -> int:
        return len(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def start_from(self, draft: Draft) -> None:
        """The spot goes to a card that is there twice, or else to the column that is shortest."""
        shortest = min(draft.of_kind(PileKind.COLUMN), key=lambda pile: len(draft.piles[pile]))
        spot = _first_doubled(draft) or end_of(draft, shortest)
        self._commit(_State(draft, spot, is_meant_whole=not draft.is_blank))

    def open(self, draft: Draft, order: Order) -> None:
        """Go on with a draft that has waited, after the last card that it has. Undo starts here."""
        begun = [pile for pile in in_turn(draft) if draft.piles[pile]]
        if order is Order.DEAL_BY_ROWS:
            begun.sort(key=lambda pile: len(draft.piles[pile]))
        pile = pile_after_card(draft, begun[-1], order) if begun else _FIRST_COLUMN
        self.order, self._past, self._future = order, [], []
        self._show(_State(draft, _first_doubled(draft) or end_of(draft, pile)))

    def clear(self) -> None:
        self.start_from(Draft.blank(self.draft.rules))

    def choose_game(self, rules: Rules) -> None:
        """No card is lost by passing through a smaller game on the way to another."""
        source = self._before_change_of_game or self.draft
        draft = source.in_game(rules)
        pile = self.spot.pile if self.spot.pile in draft.piles else _FIRST_COLUMN
        self._change(draft, _first_doubled(draft) or end_of(draft, pile))
        self._before_change_of_game = source

    def choose_order(self, order: Order) -> None:
        self.order = order

    def point_at(self, spot: Spot) -> None:
        self._show(self._state._replace(spot=spot))

    def choose(self, spot: Spot) -> None:
        """A click on a column's last card means that column, and a second click the card."""
        cards, end = self.draft.piles[spot.pile], end_of(self.draft, spot.pile)
        is_last = spot.depth == len(cards) - 1 and cards[-1] not in self.draft.doubled
        self.point_at(end if is_last and self.spot != end else spot)

    def choose_card(self, card: Card) -> None:
        """Place a card that is left over, or point at one that is not."""
        if places := self.draft.places_of(card):
            pile, depth = places[0]
            is_home = pile.kind is PileKind.FOUNDATION
            self.point_at(end_of(self.draft, pile) if is_home else Spot(pile, depth))
        else:
            self.put(card)

    def point_at_twin(self) -> None:
        """From a card that is there twice, to its other place."""
        if self.card is not None:
            spots = [Spot(*place) for place in self.draft.places_of(self.card)]
            self.point_at(spots[(spots.index(self.spot) + 1) % len(spots)])

    def type_key(self, character: str) -> None:
        """A 1 is an Ace, unless a 0 follows it."""
        key = character.upper()
        if key in _RANKS:
            self.typed_rank, self.refusal = _RANKS[key], None
        elif key in _SUITS and self.typed_rank is not None:
            self.put(Card.of(self.typed_rank, _SUITS[key]))
        elif key.isalnum() or key in _SUITS:
            self.typed_rank, self.refusal = None, Text(_HOW_TO_TYPE)

    def put(self, card: Card) -> None:
        """A card that already lies elsewhere is then there twice: either may be the misread one."""
        before, spot = self.draft, self.spot
        if (draft := self._with_card(before, card, spot)) is None:
            return
        if spot.pile.kind is PileKind.FOUNDATION:
            after = _first_doubled(draft) or end_of(draft, home_of(card))
        elif not spot.is_gap:
            after = _first_doubled(draft) or end_of(draft, spot.pile)
        elif spot != end_of(before, spot.pile):
            after = spot._replace(depth=spot.depth + 1)
        else:
            after = end_of(draft, pile_after_card(draft, spot.pile, self.order))
        self._change(draft, after)
        self._has_moved_on = self.order is Order.DEAL_BY_COLUMNS and after.pile != spot.pile

    def drop(self, card: Card, source: Spot | None, pile: Pile, depth: int) -> None:
        """`source` is where the card was lifted, unless it was left over.

        `depth` counts the cards that are to lie under it, once it has left its source.
        """
        draft = self.draft if source is None else self.draft.without(source.pile, source.depth)
        spot = end_of(draft, pile)
        if pile.kind is PileKind.COLUMN:
            spot = spot._replace(depth=min(depth, spot.depth))
        if (changed := self._with_card(draft, card, spot)) is not None:
            is_home = pile.kind is PileKind.FOUNDATION
            kept = self.spot.pile if is_home else pile
            self._change(changed, _first_doubled(changed) or end_of(changed, kept))

    def take_off(self, spot: Spot) -> None:
        """The gap that it leaves takes the next card."""
        draft = self.draft.without(spot.pile, spot.depth)
        is_column = spot.pile.kind is PileKind.COLUMN
        self._change(draft, spot._replace(is_gap=True) if is_column else end_of(draft, spot.pile))

    def delete(self) -> None:
        if self.spot.depth < len(self.draft.piles[self.spot.pile]):
            self.take_off(self.spot)

    def rub_out(self) -> None:
        """As Backspace does in a text: the typed rank, the chosen card, or the one before."""
        spot, piles = self.spot, self.draft.piles
        if self.typed_rank is not None:
            self.point_at(spot)
        elif not spot.is_gap:
            self.take_off(spot)
        elif spot.pile.kind is not PileKind.FOUNDATION:
            pile = self._pile_before()
            if pile == spot.pile and spot.depth:
                self.take_off(Spot(pile, spot.depth - 1))
            elif pile != spot.pile and piles[pile]:
                self.take_off(Spot(pile, len(piles[pile]) - 1))
            else:
                self.point_at(end_of(self.draft, pile))

    def open_gap(self) -> None:
        """Make room under the chosen card, for one that was forgotten."""
        if self.spot.pile.kind is PileKind.COLUMN and not self.spot.is_gap:
            self.point_at(self.spot._replace(is_gap=True))

    def next_pile(self) -> bool:
        """False if that was the last, and the spot has gone round to the first column."""
        turn, pile = in_turn(self.draft), self.spot.pile
        if self._has_moved_on:
            self.point_at(self.spot)  # The column that the player means to end is ended already.
            return True
        later = turn[turn.index(pile) + 1 :] if pile in turn else []
        self.point_at(end_of(self.draft, later[0] if later else _FIRST_COLUMN))
        return bool(later)

    def send_rest_home(self) -> None:
        draft = self.draft.with_rest_home()
        spot = _first_doubled(draft) or end_of(draft, self.spot.pile)
        self._commit(_State(draft, spot, is_meant_whole=True))
        if draft.stranded:
            card = draft.stranded[0]
            self.refusal = Text(_NOT_HOME, card=card, lower=draft.in_the_way_of(card))

    def undo(self) -> None:
        if self._past:
            self._future.append(self._state)
            self._show(self._past.pop())

    def redo(self) -> None:
        if self._future:
            self._past.append(self._state)
            self._show(self._future.pop())

    def _pile_before(self) -> Pile:
        """The pile that took the card before the gap."""
        draft, (pile, depth, _) = self.draft, self.spot
        turn = in_turn(draft)
        if self.order is Order.DEAL_BY_ROWS and self.spot == end_of(draft, pile):
            if pile.kind is PileKind.COLUMN:
                return Pile(pile.kind, (pile.number - 1) % draft.rules.columns)
        elif depth or pile == _FIRST_COLUMN:
            return pile
        return turn[turn.index(pile) - 1]

    def _with_card(self, draft: Draft, card: Card, spot: Spot) -> Draft | None:
        """None if it is refused."""
        home = home_of(card)
        if spot.pile.kind is PileKind.FOUNDATION:
            for pile, depth in reversed(draft.places_of(card)):
                draft = draft.without(pile, depth)
            if (lower := draft.in_the_way_of(card)) is not None:
                self.typed_rank, self.refusal = None, Text(_NOT_HOME, card=card, lower=lower)
                return None
            return draft.with_pile(home, up_to(card))
        if card in draft.piles[home]:
            draft = draft.without(home, card.rank - 1)
        cards = draft.piles[spot.pile]
        above = cards[spot.depth if spot.is_gap else spot.depth + 1 :]
        return draft.with_pile(spot.pile, (*cards[: spot.depth], card, *above))

    def _change(self, draft: Draft, spot: Spot) -> None:
        self._commit(self._state._replace(draft=draft, spot=spot))

    def _commit(self, state: _State) -> None:
        if state.draft != self.draft:
            self._past.append(self._state)
            self._future.clear()
        self._show(state)

    def _show(self, state: _State) -> None:
        if state.draft != self.draft:
            self._before_change_of_game = None
        self._state = state
        self.typed_rank, self.refusal, self._has_moved_on = None, None, False


def _first_doubled(draft: Draft) -> Spot | None:
    return next((Spot(*draft.places_of(card)[0]) for card in draft.doubled), None)
