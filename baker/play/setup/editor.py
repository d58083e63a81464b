"""Edits a draft. Every card that is clicked or typed goes to one marked spot, which moves on."""

from typing import NamedTuple

from baker.engine import Card, Position, Rules
from baker.engine.cards import ACE, RANK_LETTERS, SUIT_LETTERS, SUIT_SYMBOLS
from baker.engine.piles import Pile, PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.setup.draft import Draft, DraftSpot, foundation_of, foundation_up_to
from baker.play.setup.faults import MOST_NAMED, faults
from baker.play.setup.order import EntryOrder, entry_piles, pile_after_card

_NOT_HOME = QT_TRANSLATE_NOOP(
    "Baker", "The {card} cannot be home while the {lower} is on the table."
)
_HOW_TO_TYPE = QT_TRANSLATE_NOOP("Baker", "Type a rank, then C, D, H or S for its suit.")
_RANKS = {letter: rank for rank, letter in enumerate(RANK_LETTERS, ACE)} | {"1": ACE, "0": 10}
_SUITS = {sign: suit for signs in (SUIT_LETTERS, SUIT_SYMBOLS) for suit, sign in enumerate(signs)}
_FIRST_COLUMN = Pile(PileKind.COLUMN, 0)


class _EditorSnapshot(NamedTuple):
    draft: Draft
    spot: DraftSpot
    should_be_complete: bool = False  # so an unplaced card is missing, and not just still to come


def end_of(draft: Draft, pile: Pile) -> DraftSpot:
    """Where a pile takes its next card."""
    count = len(draft.piles[pile])
    if count and pile.kind is not PileKind.COLUMN:
        return DraftSpot(pile, count - 1)
    return DraftSpot(pile, count, is_gap=True)


class DraftEditor:
    """A draft, its marked spot, and the history for Undo and Redo."""

    def __init__(self, rules: Rules) -> None:
        draft = Draft.blank(rules)
        self._state = _EditorSnapshot(draft, end_of(draft, _FIRST_COLUMN))
        self._undo_stack: list[_EditorSnapshot] = []
        self._redo_stack: list[_EditorSnapshot] = []
        self.order = EntryOrder.UNDER_WAY
        self.typed_rank: int | None = None  # until its suit is typed
        self.refusal: Text | None = None  # why the last input did nothing
        self._has_auto_advanced = False  # from a column that was full
        self._before_change_of_game: Draft | None = None

    @property
    def draft(self) -> Draft:
        return self._state.draft

    @property
    def spot(self) -> DraftSpot:
        return self._state.spot

    @property
    def card(self) -> Card | None:
        """The card at the marked spot, or None at a gap."""
        return None if self.spot.is_gap else self.draft.piles[self.spot.pile][self.spot.depth]

    @property
    def visible_gap(self) -> DraftSpot | None:
        """The spot, if it is to be drawn as a blank card."""
        # Once every card is placed, a gap would only hide the last of its column.
        is_waiting = self.draft.unplaced or self.typed_rank is not None
        is_at_end = self.spot == end_of(self.draft, self.spot.pile)
        return self.spot if self.spot.is_gap and (is_waiting or not is_at_end) else None

    @property
    def position(self) -> Position | None:
        return None if faults(self.draft) else self.draft.unchecked_position()

    @property
    def missing(self) -> list[Card]:
        """The unplaced cards, if they are few and look forgotten rather than still to come."""
        left = self.draft.unplaced
        is_mistake = self._state.should_be_complete or len(left) <= len(self.draft.duplicates)
        return left if is_mistake and len(left) <= MOST_NAMED else []

    @property
    def is_on_duplicate(self) -> bool:
        return self.card in self.draft.duplicates

    @property
    def steps_to_undo(self) -> int:
        return len(self._undo_stack)

    @property
    def can_redo(self) -> bool:
        return bool(self._redo_stack)

    def start_from(self, draft: Draft) -> None:
        """Replace the draft, and mark its first duplicate or else its shortest column."""
        shortest = min(
            draft.piles_of_kind(PileKind.COLUMN), key=lambda pile: len(draft.piles[pile])
        )
        spot = _first_duplicate(draft) or end_of(draft, shortest)
        self._commit(_EditorSnapshot(draft, spot, should_be_complete=not draft.is_blank))

    def open(self, draft: Draft, order: EntryOrder) -> None:
        """Go on with a stored draft, after the last card that it has. Undo starts here."""
        begun = [pile for pile in entry_piles(draft) if draft.piles[pile]]
        if order is EntryOrder.DEAL_BY_ROWS:
            begun.sort(key=lambda pile: len(draft.piles[pile]))
        pile = pile_after_card(draft, begun[-1], order) if begun else _FIRST_COLUMN
        self.order, self._undo_stack, self._redo_stack = order, [], []
        self._set_state(_EditorSnapshot(draft, _first_duplicate(draft) or end_of(draft, pile)))

    def clear(self) -> None:
        self.start_from(Draft.blank(self.draft.rules))

    def choose_game(self, rules: Rules) -> None:
        """Change the rules. No card is lost by passing through a smaller game on the way."""
        source = self._before_change_of_game or self.draft
        draft = source.with_rules(rules)
        pile = self.spot.pile if self.spot.pile in draft.piles else _FIRST_COLUMN
        self._change(draft, _first_duplicate(draft) or end_of(draft, pile))
        self._before_change_of_game = source

    def choose_order(self, order: EntryOrder) -> None:
        self.order = order

    def point_at(self, spot: DraftSpot) -> None:
        self._set_state(self._state._replace(spot=spot))

    def choose(self, spot: DraftSpot) -> None:
        """Mark a clicked spot. While cards are to come, a column's last means its end first."""
        cards, end = self.draft.piles[spot.pile], end_of(self.draft, spot.pile)
        is_last = spot.depth == len(cards) - 1 and cards[-1] not in self.draft.duplicates
        self.point_at(end if is_last and self.draft.unplaced and self.spot != end else spot)

    def choose_card(self, card: Card) -> None:
        """Place the card if it is unplaced, and otherwise mark it."""
        if places := self.draft.places_of(card):
            is_home = places[0].pile.kind is PileKind.FOUNDATION
            self.point_at(end_of(self.draft, places[0].pile) if is_home else places[0])
        else:
            self.put(card)

    def point_at_other_copy(self) -> None:
        """Move the mark from a duplicate to the other place that has the same card."""
        if self.card is not None:
            spots = self.draft.places_of(self.card)
            self.point_at(spots[(spots.index(self.spot) + 1) % len(spots)])

    def type_key(self, character: str) -> None:
        """Take a typed rank or suit. A 1 is an Ace, unless a 0 follows it."""
        key = character.upper()
        if key in _RANKS:
            self.typed_rank, self.refusal = _RANKS[key], None
        elif key in _SUITS and self.typed_rank is not None:
            self.put(Card.of(self.typed_rank, _SUITS[key]))
        elif key.isalnum() or key in _SUITS:
            self.typed_rank, self.refusal = None, Text(_HOW_TO_TYPE)

    def put(self, card: Card) -> None:
        """Put the card at the marked spot, and move the mark on.

        A card that already lies elsewhere stays there too, since either may be the misread one.
        """
        before, spot = self.draft, self.spot
        if (draft := self._with_card(before, card, spot)) is None:
            return
        if spot.pile.kind is PileKind.FOUNDATION:
            after = _first_duplicate(draft) or end_of(draft, foundation_of(card))
        elif not spot.is_gap:
            after = _first_duplicate(draft) or end_of(draft, spot.pile)
        elif spot != end_of(before, spot.pile):
            after = spot._replace(depth=spot.depth + 1)
        else:
            after = end_of(draft, pile_after_card(draft, spot.pile, self.order))
        self._change(draft, after)
        self._has_auto_advanced = (
            self.order is EntryOrder.DEAL_BY_COLUMNS and after.pile != spot.pile
        )

    def drop(self, card: Card, source: DraftSpot | None, pile: Pile, depth: int) -> None:
        """Put a dragged card into `pile`, over `depth` cards, not counting itself.

        `source` is where it was lifted, or None if it was unplaced.
        """
        draft = self.draft if source is None else self.draft.without(source)
        spot = end_of(draft, pile)
        if pile.kind is PileKind.COLUMN:
            spot = spot._replace(depth=min(depth, spot.depth))
        if (changed := self._with_card(draft, card, spot)) is not None:
            is_home = pile.kind is PileKind.FOUNDATION
            kept = self.spot.pile if is_home else pile
            self._change(changed, _first_duplicate(changed) or end_of(changed, kept))

    def take_off(self, spot: DraftSpot) -> None:
        """Remove the card at `spot`, and mark the gap that it leaves."""
        draft = self.draft.without(spot)
        is_column = spot.pile.kind is PileKind.COLUMN
        self._change(draft, spot._replace(is_gap=True) if is_column else end_of(draft, spot.pile))

    def delete(self) -> None:
        if self.spot.depth < len(self.draft.piles[self.spot.pile]):
            self.take_off(self.spot)

    def backspace(self) -> None:
        """Remove the typed rank, or else the marked card, or else the card before the mark."""
        spot, piles = self.spot, self.draft.piles
        if self.typed_rank is not None:
            self.point_at(spot)
        elif not spot.is_gap:
            self.take_off(spot)
        elif spot.pile.kind is not PileKind.FOUNDATION:
            pile = self._pile_before()
            if pile == spot.pile and spot.depth:
                self.take_off(DraftSpot(pile, spot.depth - 1))
            elif pile != spot.pile and piles[pile]:
                self.take_off(DraftSpot(pile, len(piles[pile]) - 1))
            else:
                self.point_at(end_of(self.draft, pile))

    def open_gap(self) -> None:
        """Make room under the marked card, for one that was forgotten."""
        if self.spot.pile.kind is PileKind.COLUMN and not self.spot.is_gap:
            self.point_at(self.spot._replace(is_gap=True))

    def next_pile(self) -> bool:
        """Mark the end of the next pile. Returns False on going round to the first column."""
        turn, pile = entry_piles(self.draft), self.spot.pile
        if self._has_auto_advanced:
            self.point_at(self.spot)  # The column that the player means to end is ended already.
            return True
        later = turn[turn.index(pile) + 1 :] if pile in turn else []
        self.point_at(end_of(self.draft, later[0] if later else _FIRST_COLUMN))
        return bool(later)

    def send_rest_home(self) -> None:
        draft = self.draft.with_rest_home()
        spot = _first_duplicate(draft) or end_of(draft, self.spot.pile)
        self._commit(_EditorSnapshot(draft, spot, should_be_complete=True))
        if draft.blocked_from_home:
            card = draft.blocked_from_home[0]
            self.refusal = Text(_NOT_HOME, card=card, lower=draft.home_blocker(card))

    def undo(self) -> None:
        if self._undo_stack:
            self._redo_stack.append(self._state)
            self._set_state(self._undo_stack.pop())

    def redo(self) -> None:
        if self._redo_stack:
            self._undo_stack.append(self._state)
            self._set_state(self._redo_stack.pop())

    def _pile_before(self) -> Pile:
        """The pile that took the card before the gap."""
        draft, (pile, depth, _) = self.draft, self.spot
        turn = entry_piles(draft)
        if self.order is EntryOrder.DEAL_BY_ROWS and self.spot == end_of(draft, pile):
            if pile.kind is PileKind.COLUMN:
                return Pile(pile.kind, (pile.number - 1) % draft.rules.columns)
        elif depth or pile == _FIRST_COLUMN:
            return pile
        return turn[turn.index(pile) - 1]

    def _with_card(self, draft: Draft, card: Card, spot: DraftSpot) -> Draft | None:
        """The draft with the card at `spot`. If that is refused, None, and `refusal` says why."""
        home = foundation_of(card)
        if spot.pile.kind is PileKind.FOUNDATION:
            for place in reversed(draft.places_of(card)):
                draft = draft.without(place)
            if (lower := draft.home_blocker(card)) is not None:
                self.typed_rank, self.refusal = None, Text(_NOT_HOME, card=card, lower=lower)
                return None
            return draft.with_pile(home, foundation_up_to(card))
        if card in draft.piles[home]:
            draft = draft.without(DraftSpot(home, card.rank - 1))
        cards = draft.piles[spot.pile]
        above = cards[spot.depth if spot.is_gap else spot.depth + 1 :]
        return draft.with_pile(spot.pile, (*cards[: spot.depth], card, *above))

    def _change(self, draft: Draft, spot: DraftSpot) -> None:
        self._commit(self._state._replace(draft=draft, spot=spot))

    def _commit(self, state: _EditorSnapshot) -> None:
        if state.draft != self.draft:
            self._undo_stack.append(self._state)
            self._redo_stack.clear()
        self._set_state(state)

    def _set_state(self, state: _EditorSnapshot) -> None:
        if state.draft != self.draft:
            self._before_change_of_game = None
        self._state = state
        self.typed_rank, self.refusal, self._has_auto_advanced = None, None, False


def _first_duplicate(draft: Draft) -> DraftSpot | None:
    return next((draft.places_of(card)[0] for card in draft.duplicates), None)
