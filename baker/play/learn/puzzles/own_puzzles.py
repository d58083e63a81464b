"""Makes puzzles of the player's own losing moves."""

from collections.abc import Callable
from functools import partial

from baker.advice.answers import ExerciseSpec, Mistake
from baker.engine import Position, Rules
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
_UNFAIR = QT_TRANSLATE_NOOP("Baker", "That mistake would make too easy a puzzle.")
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
        """Open the first of these exercises that makes a fair puzzle.

        How that goes is said on the table, or else to `tell`.
        """
        self._pending.cancel()
        self._tell = tell or self._context.say
        self._tell(Text(_SETTING))
        self._try(exercises, _NOT_PROVED)

    def _try(self, exercises: list[Exercise], fault: str) -> None:
        """Try each in turn. `fault` says why the last one failed, and is shown if none is left."""
        readable = ((at, each.position_and_move()) for at, each in enumerate(exercises))
        at, found = next(((at, each) for at, each in readable if each), (0, None))
        if found is None or self._advice.is_down:
            self._tell(Text(_NO_SOLVER if self._advice.is_down else fault))
            return
        exercise, rest, (position, move) = exercises[at], exercises[at + 1 :], found

        def explained(mistake: Mistake | None) -> None:
            if mistake is None:
                self._try(rest, _NOT_PROVED)
            else:
                self._pending.task = self._advice.build_exercise(
                    position, mistake.goal, partial(set_, mistake)
                )

        def set_(mistake: Mistake, task: ExerciseSpec) -> None:
            if task.is_fair:
                self._open(exercise, _puzzle(position, mistake, task))
                return
            if task.is_fair is not None:
                self._store.exercises.close(exercise, is_solved=False)
            self._try(rest, _NOT_PROVED if task.is_fair is None else _UNFAIR)

        auto = self._store.settings.automatic_moves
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


def _puzzle(position: Position, mistake: Mistake, task: ExerciseSpec) -> Puzzle:
    name = puzzle_id(position, mistake.goal, task.limit)
    return Puzzle(name, position, mistake.goal, task.limit, 0, (), task.answer or mistake.line)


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
