"""Takes the player through a chapter, and remembers how far they came."""

from collections.abc import Callable
from functools import partial

from baker.engine import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.learn.course.chapters import CHAPTERS, Chapter
from baker.play.learn.course.lesson import LessonMode
from baker.play.learn.puzzles.bank_puzzles import BankPuzzles, BankSource
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.source import NEXT, PuzzleSource, others_after
from baker.play.mode import Mode
from baker.play.taught_games import taught_game
from baker.play.view_state import Action

_TASK = QT_TRANSLATE_NOOP("Baker", "Puzzle {number} of {count}")
_YOUR_TURN = QT_TRANSLATE_NOOP("Baker", "Your turn")
_KNOWS_THE_RULES = QT_TRANSLATE_NOOP("Baker", "You know all that you need for a whole game.")
_NEXT_CHAPTER = QT_TRANSLATE_NOOP("Baker", "Next chapter")
_PLAY = QT_TRANSLATE_NOOP("Baker", "Play this game")
_SOURCE = "course"  # under which an unfinished puzzle is stored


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
        """How many of the chapter's steps and puzzles the player has finished."""
        return self._bank.record.place_in(chapter.game, chapter.id)

    def start_lesson(self, rules: Rules) -> None:
        """Start the lesson in the rules of this game, or of the one that is most like it."""
        self._go_to(CHAPTERS[taught_game(rules).id][0], 0)

    def open(self, chapter: Chapter) -> None:
        """Open a chapter where the player left it. One that is done begins again."""
        place = self.place_in(chapter)
        # A puzzle that the player is trying again lies before the furthest place.
        places = {task.id: at for at, task in enumerate(chapter.tasks(), len(chapter.steps))}
        waiting = self._bank.record.waiting(chapter.game, _SOURCE)
        begun = (places[each.puzzle] for each in waiting if each.moves and each.puzzle in places)
        self._go_to(chapter, next(begun, place if place < chapter.length else 0))

    def _go_to(self, chapter: Chapter, place: int) -> None:
        steps = chapter.steps
        note_progress = partial(self._bank.record.note_place, chapter.game, chapter.id)
        if place < len(steps):
            turn = Action(Text(_YOUR_TURN), partial(self._go_to, chapter, len(steps)))
            rules = GAMES[chapter.game]
            self._enter(LessonMode(self._context, rules, steps, place, note_progress, turn))
            return
        number, count = place - len(steps) + 1, chapter.task_count
        puzzle = chapter.tasks()[number - 1]
        if chapter.theme is None:
            source = PuzzleSource(Text(_YOUR_TURN), key=_SOURCE)
            source.is_from_bank, source.is_practice = False, True
            source.closing_words = Text(_KNOWS_THE_RULES)
        else:  # It is not rated, since its theme is given away.
            title = Text(_TASK, number=number, count=count)
            source = BankSource(self._bank, puzzle, title, chapter.point, _SOURCE)
        source.is_in_course = True
        source.next_actions = self._actions_after(chapter, place + 1)
        source.ended.add(partial(note_progress, place + 1))
        self._enter(PuzzleMode(self._context, puzzle, source))

    def _actions_after(self, chapter: Chapter, place: int) -> list[Action]:
        if place < chapter.length:
            return [Action(Text(NEXT), partial(self._go_to, chapter, place))]
        actions = [Action(Text(_PLAY), partial(self._play_game, GAMES[chapter.game]))]
        others = others_after(list(CHAPTERS[chapter.game]), chapter)
        if undone := [each for each in others if self.place_in(each) < each.length]:
            # After the rules, a game comes before any more reading.
            at = len(actions) if chapter.theme is None else 0
            actions.insert(at, Action(Text(_NEXT_CHAPTER), partial(self.open, undone[0])))
        return actions
