"""Makes puzzles of the player's own losing moves."""

from collections.abc import Callable
from functools import partial

from baker.advice.answers import Mistake
from baker.advice.reasons import steps_along
from baker.engine import Move, Place, Position, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.game import help_record
from baker.play.learn.puzzles.exercise_search import ExerciseSearch
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.source import PuzzleSource, others_after
from baker.play.mode import Mode
from baker.play.view_state import Action
from baker.puzzles.puzzle import Puzzle, puzzle_id
from baker.storage.record.exercises import Exercise, ExerciseBook
from baker.storage.record.help import Help

_TITLE = QT_TRANSLATE_NOOP("Baker", "Your own puzzle")
_FROM_DEAL = QT_TRANSLATE_NOOP("Baker", "From deal #{deal}, just before the move that lost it")
_FROM_BOARD = QT_TRANSLATE_NOOP("Baker", "From a game of yours, just before the move that lost it")
_WAS_LAST = QT_TRANSLATE_NOOP("Baker", "That was the last of your own puzzles")
_RATED = QT_TRANSLATE_NOOP("Baker", "Another puzzle")
_SETTING = QT_TRANSLATE_NOOP("Baker", "Making a puzzle of your losing move…")
_NOT_PROVED = QT_TRANSLATE_NOOP("Baker", "Baker could not make a puzzle of that mistake.")
_NO_SOLVER = QT_TRANSLATE_NOOP(
    "Baker", "The solver is not running, so your own puzzles cannot be made."
)


class OwnPuzzles:
    def __init__(
        self,
        context: PlayContext,
        enter: Callable[[Mode], None],
        open_rated: Callable[[Rules], None],
    ) -> None:
        self._context, self._enter, self._open_rated = context, enter, open_rated
        self._store, self._advice, self._pending = context.store, context.advice, context.pending
        self._tell: Callable[[Text], None] = context.say
        self.search = ExerciseSearch(context)

    def play(self, exercises: list[Exercise], tell: Callable[[Text], None] | None = None) -> None:
        """Open the first of these exercises whose mistake can be proved again.

        How that goes is said on the table, or else to `tell`.
        """
        self._pending.cancel()
        self._tell = tell or self._context.say
        self._tell(Text(_SETTING))
        self._try(exercises)

    def _try(self, exercises: list[Exercise]) -> None:
        """Try each in turn."""
        readable = ((at, each.position_and_move()) for at, each in enumerate(exercises))
        at, found = next(((at, each) for at, each in readable if each), (0, None))
        if found is None or self._advice.is_down:
            self._tell(Text(_NO_SOLVER if self._advice.is_down else _NOT_PROVED))
            return
        (position, move), auto = found, self._store.settings.automatic_moves

        def explained(mistake: Mistake | None) -> None:
            if mistake is None:
                self._try(exercises[at + 1 :])
            else:
                self._open(exercises[at], _puzzle(position, mistake, auto=auto))

        self._pending.task = self._advice.explain_mistake(position, move, auto=auto, done=explained)

    def _open(self, exercise: Exercise, puzzle: Puzzle) -> None:
        help_record.note_help_at(self._store, puzzle.position, exercise.deal, Help.STUDY)
        source = _OwnSource(self._store.exercises, exercise)
        unsolved = {each.key: each for each in self._store.exercises.unsolved()}
        if others := [unsolved[key] for key in others_after(list(unsolved), exercise.key)]:
            source.lead_to(partial(self.play, others))
        else:
            source.next_actions = [Action(Text(_RATED), partial(self._open_rated, puzzle.rules))]
        self._enter(PuzzleMode(self._context, puzzle, source))


def _puzzle(position: Position, mistake: Mistake, *, auto: bool) -> Puzzle:
    """The puzzle of getting a card home past the trap, or else of winning."""
    goal = mistake.goal
    moves = [move for step in steps_along(position, mistake.line, auto=auto) for move in step.moves]
    answer = moves if goal is None else moves[: moves.index(Move(goal, Place.HOME)) + 1]
    return Puzzle(puzzle_id(position, goal, None), position, goal, None, 0, (), tuple(answer))


class _OwnSource(PuzzleSource):
    is_from_bank = False

    def __init__(self, book: ExerciseBook, exercise: Exercise) -> None:
        origin = _FROM_BOARD if exercise.deal is None else _FROM_DEAL
        caption = Text(origin, deal=exercise.deal)
        super().__init__(Text(_TITLE), caption, "own")
        self._book, self._exercise = book, exercise

    def note_outcome(self, *, is_solved: bool) -> None:
        if not is_solved:
            self._book.add([self._exercise])
            return
        self._book.close(self._exercise, is_solved=True)
        if not self.skip_actions:
            self.caption = Text(_WAS_LAST)
