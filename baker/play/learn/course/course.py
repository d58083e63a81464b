"""Takes the player through a chapter, and remembers how far they came."""

from collections.abc import Callable
from functools import partial

from baker.engine import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.learn.challenges.bank_puzzles import BankPuzzles, Recorded
from baker.play.learn.challenges.series import NEXT, following
from baker.play.learn.challenges.solving import Solving
from baker.play.learn.course.chapters import CHAPTERS, Chapter, taught_game
from baker.play.learn.course.lesson import Lesson
from baker.play.mode import Mode
from baker.play.view_state import Action
from baker.puzzles.puzzle import Puzzle

_TASK = QT_TRANSLATE_NOOP("Baker", "Puzzle {number} of {count}")
_YOUR_TURN = QT_TRANSLATE_NOOP("Baker", "Your turn")
_NEXT_CHAPTER = QT_TRANSLATE_NOOP("Baker", "Next chapter")
_PLAY = QT_TRANSLATE_NOOP("Baker", "Play a game")


class Course:
    def __init__(
        self,
        context: PlayContext,
        enter: Callable[[Mode], None],
        bank: BankPuzzles,
        play_game: Callable[[Rules], None],
    ) -> None:
        self._context, self._enter, self._bank, self._play_game = context, enter, bank, play_game

    def place_in(self, chapter: Chapter) -> int:
        """How many of its steps, and then of its puzzles, lie behind the player."""
        return self._bank.record.place_in(chapter.game, chapter.id)

    def start_lesson(self, rules: Rules) -> None:
        """The rules of this game, or of the one that is most like it, from the beginning."""
        self._go_to(CHAPTERS[taught_game(rules).id][0], 0)

    def open(self, chapter: Chapter) -> None:
        """Where the player left it. One that is done begins again."""
        place = self.place_in(chapter)
        self._go_to(chapter, place if place < chapter.length else 0)

    def _go_to(self, chapter: Chapter, place: int) -> None:
        steps, reach = (
            chapter.steps,
            partial(self._bank.record.note_place, chapter.game, chapter.id),
        )
        if place < len(steps):
            way_on = Action(Text(_YOUR_TURN), partial(self._go_to, chapter, len(steps)))
            self._enter(Lesson(self._context, GAMES[chapter.game], steps, place, reach, way_on))
            return
        number, count = place - len(steps) + 1, chapter.task_count
        puzzle, ways = chapter.tasks()[number - 1], self._ways_after(chapter, place + 1)
        title = Text(_TASK, number=number, count=count) if count > 1 else Text(_YOUR_TURN)
        series = _Task(self._bank, puzzle, title, chapter.point, partial(reach, place + 1), ways)
        self._enter(Solving(self._context, puzzle, series))

    def _ways_after(self, chapter: Chapter, place: int) -> list[Action]:
        if place < chapter.length:
            return [Action(Text(NEXT), partial(self._go_to, chapter, place))]
        ways = [Action(Text(_PLAY), partial(self._play_game, GAMES[chapter.game]))]
        others = following(list(CHAPTERS[chapter.game]), chapter)
        if undone := [each for each in others if self.place_in(each) < each.length]:
            # After the rules, a game comes before any more reading.
            at = len(ways) if chapter.theme is None else 0
            ways.insert(at, Action(Text(_NEXT_CHAPTER), partial(self.open, undone[0])))
        return ways


class _Task(Recorded):
    """It is not rated, since its theme is given away."""

    source = "course"

    def __init__(
        self,
        bank: BankPuzzles,
        puzzle: Puzzle,
        title: Text,
        point: Text | None,
        finish: Callable[[], None],
        ways: list[Action],
    ) -> None:
        super().__init__(bank, puzzle, title, point)
        self._finish, self._ways = finish, ways

    def note_end(self) -> None:
        self._finish()

    def ways_on(self) -> list[Action]:
        return self._ways
