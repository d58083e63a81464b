"""The messages between the window and the worker: one JSON object on each line.

An empty line from the worker says that it is still at work. Both ends are always the same version
of Baker, so the format is free to change. `AdviceClient` describes each request.
"""

from datetime import date
from enum import IntEnum, auto
from functools import cache
from typing import Any, Generic, TypeVar, get_args

from msgspec import Raw, Struct, json

from baker.advice.answers import (
    Assessment,
    Grades,
    Hint,
    Judgement,
    LossExplanation,
    Miss,
    Mistake,
    OnlyMove,
    SentMove,
    SurveyResult,
)
from baker.engine import Card, Move, Place, Position, Rules
from baker.engine.cards import DECK
from baker.engine.rule_types import Level
from baker.engine.text import Text
from baker.solver import Verdict
from baker.solver.length_bounds import LengthBounds

A = TypeVar("A")

HEARTBEAT = b"\n"


class Priority(IntEnum):
    """The urgency of a piece of work. The worker does the first of these that has any waiting."""

    FIRST_ADVICE = auto()
    PLAYER_WAITS = auto()
    STUDY = auto()
    BETTER_ADVICE = auto()
    ASSESSMENT = auto()
    NEXT_DEAL = auto()
    REFINEMENT = auto()
    LONG_SEARCH = auto()
    IDLE = auto()


class WatchAnswer(Struct):
    """The verdict on a watched position, or None while the search goes on.

    A win comes with a hint for each of its moves, and the layout that each is made from. Without a
    win there may be one unproven hint.
    """

    verdict: Verdict | None
    hints: tuple[Hint, ...] = ()
    layouts: tuple[bytes, ...] = ()
    is_settled: bool = False
    at_least: int = 0  # No win has fewer table moves.


class FoundDeal(Struct):
    number: int
    level: Level | None


class WorkerRequest(Struct, Generic[A], tag=True):
    """A request to the worker. Each of its answers is an `A`."""

    @property
    def is_kept_current(self) -> bool:
        """Whether more answers may follow the last, when other work finds a shorter win."""
        return isinstance(self, WatchPosition | GradeMoves)


class WatchPosition(WorkerRequest[WatchAnswer]):
    position: Position
    auto: bool
    previous: Position | None = None


class GradeMoves(WorkerRequest[Grades]):
    position: Position
    auto: bool


class SurveyTree(WorkerRequest[SurveyResult]):
    positions: tuple[Position, ...]
    parents: tuple[int | None, ...]
    auto: bool
    verdicts_only: bool = False

    @property
    def is_kept_current(self) -> bool:
        return not self.verdicts_only


class ExplainLoss(WorkerRequest[LossExplanation | None]):
    position: Position


class ProveDeadEnd(WorkerRequest[bool]):
    position: Position


class ExplainMistake(WorkerRequest[Mistake | None]):
    before: Position
    move: SentMove
    auto: bool


class ExplainDetour(WorkerRequest[Mistake | None]):
    before: Position
    move: SentMove
    auto: bool


class FindOnlyMove(WorkerRequest[OnlyMove | None]):
    """Asks about winning moves. Each was made from the position with the same index."""

    positions: tuple[Position, ...]
    moves: tuple[SentMove, ...]
    auto: bool


class AssessDeal(WorkerRequest[Assessment]):
    """Asks about a deal. `win` is the player's own, from `start`, with every move."""

    start: Position
    verdict_only: bool = False
    auto: bool = True
    win: tuple[SentMove, ...] = ()


class JudgeGoal(WorkerRequest[Judgement]):
    """Asks if `goal` can get home, or with None the game be won, `within` so many table moves."""

    position: Position
    goal: Card | None
    within: int | None


class ExplainMiss(WorkerRequest[Miss]):
    """Asks about a move that missed a puzzle's goal. `line` reaches it from `before`."""

    before: Position
    move: SentMove
    line: tuple[SentMove, ...]
    auto: bool = True


class ProveFewest(WorkerRequest[LengthBounds | None]):
    position: Position
    auto: bool


class CountCells(WorkerRequest[int | None]):
    position: Position


class FindDeal(WorkerRequest[FoundDeal | None]):
    """Asks for a winnable deal. Those of other levels come as early answers. None gives up."""

    rules: Rules
    level: Level | None
    priority: Priority


class FindDailyDeal(WorkerRequest[int]):
    rules: Rules
    day: date


class Call(Struct):
    """A message from the window. A request of `null` cancels the call that had this id."""

    id: int
    request: Raw


class Reply(Struct):
    """A message from the worker: an answer to the call with this id, or its failure's traceback."""

    id: int
    answer: Raw
    is_last: bool
    error: str | None


def call_line(number: int, request: WorkerRequest[Any] | None) -> bytes:
    return _encode(Call(number, Raw(_encode(request)))) + b"\n"


def reply_line(number: int, answer: object, *, is_last: bool, error: str | None = None) -> bytes:
    return _encode(Reply(number, Raw(_encode(answer)), is_last, error)) + b"\n"


def decode(content: bytes | Raw, kind: type[A]) -> A:
    """Returns the JSON as a `kind`. Raises `msgspec.DecodeError`."""
    decoded: A = _decoder(kind).decode(content)  # type: ignore[arg-type]
    return decoded


def decode_answer(request: WorkerRequest[A], reply: Reply) -> A:
    [kind] = get_args(type(request).__orig_bases__[0])  # type: ignore[attr-defined]
    answer: A = decode(reply.answer, kind)
    return answer


def _encode(message: object) -> bytes:
    return json.encode(message, enc_hook=_to_json)


@cache
def _decoder(kind: Any) -> json.Decoder[Any]:
    return json.Decoder(kind, dec_hook=_from_json)


def _to_json(value: Card | Text) -> object:
    if isinstance(value, Card):
        return int(value)
    # JSON cannot tell a card from a count, so they go apart.
    cards = {name: each for name, each in value.values.items() if type(each) is Card}
    counts = {name: each for name, each in value.values.items() if type(each) is int}
    if len(cards) + len(counts) < len(value.values):
        raise TypeError("a Text that holds more than cards and counts cannot be sent")
    return value.template, cards, counts


def _from_json(kind: type, value: Any) -> Card | Move | Text:
    if kind is Card:
        return DECK[int(value)]
    if kind is SentMove:
        card, target, slot = value
        return Move(DECK[card], Place(target) if isinstance(target, str) else DECK[target], slot)
    template, cards, counts = value
    return Text(template, **{name: DECK[card] for name, card in cards.items()}, **counts)
