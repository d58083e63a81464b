"""The window's copy of what the worker knows about positions. Hints, Study and puzzles read it."""

from collections import deque
from dataclasses import dataclass
from weakref import WeakValueDictionary

from baker.advice.answers import Advice, Grades
from baker.engine import Move, Position, Rules
from baker.engine.cards import DECK
from baker.engine.layouts import HOME, layout_of
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation

_MOST_RECENT = 5000
_NOTHING_KNOWN: Evaluation[Move] = Evaluation()
_WON: Evaluation[Move] = Evaluation(Verdict.WINNABLE, 0)
_WON_LAYOUT = bytes([HOME] * len(DECK))
_THINKING = Advice(None)

# The rules, whether automatic moves are on, and the layout.
_Key = tuple[Rules, bool, bytes]


@dataclass(eq=False)
class EvaluationEntry:
    """The store's entry for one position. Entries compare by identity."""

    evaluation: Evaluation[Move]
    grades: Grades | None = None  # The latest, to show at once when the position comes back.
    guess: Advice = _THINKING  # The advice for as long as there is no win to follow.

    def add(self, evaluation: Evaluation[Move]) -> None:
        self.evaluation = self.evaluation.merged(evaluation)


class EvaluationStore:
    """Holds an entry for each position, while it is recent or something else refers to it."""

    def __init__(self) -> None:
        self._entries: WeakValueDictionary[_Key, EvaluationEntry] = WeakValueDictionary()
        self._recent: deque[EvaluationEntry] = deque(maxlen=_MOST_RECENT)

    def entry_for(self, position: Position, auto: bool) -> EvaluationEntry:
        return self.entry_for_layout(position.rules, layout_of(position), auto)

    def entry_for_layout(self, rules: Rules, layout: bytes, auto: bool) -> EvaluationEntry:
        new = EvaluationEntry(_WON if layout == _WON_LAYOUT else _NOTHING_KNOWN)
        entry = self._entries.setdefault((rules, auto, layout), new)
        self._recent.append(entry)
        return entry
