"""Turns a win among outlines (see outline.py) into moves. It is not compiled."""

from itertools import pairwise
from typing import NamedTuple

from baker.engine.cards import SUITS
from baker.solver.kernel.bits import card_in, card_of, has, move_of, rank_of, suit_of, target_in
from baker.solver.kernel.codes import ANY_HOST, FLOOR, HOME, KINGS
from baker.solver.kernel.outlines.pairings import PAIRINGS

Choice = list[int]  # For each rank, the number of one of `PAIRINGS`.


class OutlineSnapshot(NamedTuple):
    """An outline, just after `step`. The `movers` can then change hosts."""

    step: int
    pairings: list[int]
    seen: int
    floating: int
    movers: int


def reconstruct_moves(under: list[int], snapshots: list[OutlineSnapshot]) -> list[int]:
    """The moves that lead through the `snapshots`, choosing pairings from the end backwards.

    `under` says what each card lies on at the start, which is the first snapshot.
    """
    choices = [[0] * KINGS]
    for snapshot in reversed(snapshots[1:]):
        choices.append([_choose(snapshot, rank, later) for rank, later in enumerate(choices[-1])])
    recorder = _MoveRecorder(under)
    for before, after in pairwise(snapshots):
        choice = choices.pop()
        recorder.rearrange(before, choice)
        card, target = card_in(after.step), target_in(after.step)
        if target in (HOME, ANY_HOST):
            recorder.move(card, HOME if target == HOME else _host(card, choice))
    return recorder.moves


def _choose(snapshot: OutlineSnapshot, rank: int, later: int) -> int:
    """The snapshot's pairing from which the `later` one is reached by moving the fewest cards."""
    if has(snapshot.pairings[rank], later):
        return later
    floating = [suit for suit in SUITS if has(snapshot.floating, card_of(rank, suit))]

    def effort(number: int) -> tuple[bool, int]:
        moved = [suit for suit in floating if PAIRINGS[number][suit] != PAIRINGS[later][suit]]
        return not all(has(snapshot.movers, card_of(rank, suit)) for suit in moved), len(moved)

    numbers = range(len(PAIRINGS))
    return min((number for number in numbers if has(snapshot.pairings[rank], number)), key=effort)


def _host(card: int, choice: Choice) -> int:
    if rank_of(card) == KINGS:
        return FLOOR
    return card_of(rank_of(card) + 1, PAIRINGS[choice[rank_of(card)]][suit_of(card)])


class _MoveRecorder:
    def __init__(self, under: list[int]) -> None:
        self.under = under
        self.moves: list[int] = []

    def move(self, card: int, target: int) -> None:
        self.under[card] = target
        self.moves.append(move_of(card, target))

    def rearrange(self, snapshot: OutlineSnapshot, choice: Choice) -> None:
        """Put the movers on their chosen hosts. The highest go first, as they disturb the lower."""
        while misplaced := self._misplaced(snapshot.movers, choice):
            rivals = [card for card in misplaced if rank_of(card) == rank_of(misplaced[-1])]
            ready = [card for card in rivals if _host(card, choice) not in self.under]
            if ready:
                self._clear(snapshot, ready[0])
                self.move(ready[0], _host(ready[0], choice))
            else:
                self._step_aside(snapshot, rivals[0])

    def _misplaced(self, cards: int, choice: Choice) -> list[int]:
        among = (card for card in range(cards.bit_length()) if has(cards, card))
        return [card for card in among if self.under[card] != _host(card, choice)]

    def _clear(self, snapshot: OutlineSnapshot, card: int) -> None:
        if card in self.under:
            self._step_aside(snapshot, self.under.index(card))

    def _step_aside(self, snapshot: OutlineSnapshot, card: int) -> None:
        self._clear(snapshot, card)
        hosts = (card_of(rank_of(card) + 1, suit) for suit in SUITS)
        self.move(card, next(h for h in hosts if has(snapshot.seen, h) and h not in self.under))
