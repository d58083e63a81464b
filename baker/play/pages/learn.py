"""What the Learn page shows: the course, the puzzles, and the player's own mistakes."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from baker.engine import GAMES, Position, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.course.chapters import CHAPTERS, Chapter
from baker.play.learn.puzzles.rating_history import RatingHistory, ThemeRecord
from baker.play.session import Session
from baker.play.taught_games import taught_game
from baker.play.view_state import Action

_START = QT_TRANSLATE_NOOP("Baker", "Start")
_RESUME = QT_TRANSLATE_NOOP("Baker", "Resume")
_PLAY = QT_TRANSLATE_NOOP("Baker", "Play")
_FINISHED = QT_TRANSLATE_NOOP("Baker", "Finished")
_AT_PUZZLE = QT_TRANSLATE_NOOP("Baker", "Puzzle {number} of {count}")
_AT_STEP = QT_TRANSLATE_NOOP("Baker", "Step {number} of {count}")
_LAST_STEP = QT_TRANSLATE_NOOP("Baker", "One small game to finish")
_RULES = QT_TRANSLATE_NOOP("Baker", "A few minutes, on the table")
_EXAMPLE = QT_TRANSLATE_NOOP("Baker", "An example and %n puzzle(s)")
_PUZZLE = QT_TRANSLATE_NOOP("Baker", "Play a puzzle")
_POSITIONS = QT_TRANSLATE_NOOP("Baker", "%n position(s) where you went wrong")
_SEARCHING = QT_TRANSLATE_NOOP("Baker", "Searching your games: {done} of {total}")
_NO_SOLVER = QT_TRANSLATE_NOOP(
    "Baker", "The solver is not running, so your games cannot be searched."
)
_NONE_LEFT = QT_TRANSLATE_NOOP("Baker", "None is left. A new losing move will make another.")
_NONE_YET = QT_TRANSLATE_NOOP("Baker", "When a move loses a game, it becomes a puzzle here.")
_MISSED = QT_TRANSLATE_NOOP("Baker", "%n puzzle(s) that you missed")
_NONE_MISSED = QT_TRANSLATE_NOOP("Baker", "A puzzle that you miss waits here.")


class Drill(NamedTuple):
    """Rated puzzles on one theme."""

    record: ThemeRecord
    open: Action


class ChapterState(NamedTuple):
    title: Text
    note: Text
    is_done: bool
    open: Action
    drill: Drill | None  # on the chapter's theme


class LearnState(NamedTuple):
    taught: Rules  # the game of the course
    chapters: tuple[ChapterState, ...]
    ratings: RatingHistory
    play: Action
    other_drills: tuple[Drill, ...]  # on the themes that have no chapter

    @property
    def next_chapter(self) -> ChapterState | None:
        """The one next step, unless the course is done or the player has gone on to puzzles."""
        undone = (each for each in self.chapters if not each.is_done)
        return None if self.ratings.history else next(undone, None)


class MistakesState(NamedTuple):
    """Puzzles that come from the player's own mistakes, with the position of the next."""

    notes: tuple[Text, ...]
    position: Position | None = None
    open: Action | None = None


def learn_state(session: Session, rules: Rules) -> LearnState:
    bank, rules = session.learning.bank, GAMES[rules.id]
    ratings, taught = bank.rating_history(rules), taught_game(rules)
    drills = {
        each.theme: Drill(each, Action(Text(_PLAY), partial(bank.open_new, rules, each.theme)))
        for each in ratings.themes()
    }
    chapters = tuple(
        _chapter_state(session, each, drills.pop(each.theme, None) if each.theme else None)
        for each in CHAPTERS[taught.id]
    )
    play = Action(Text(_PUZZLE), partial(bank.open_next, rules))
    return LearnState(taught, chapters, ratings, play, tuple(drills.values()))


def losing_moves(session: Session, tell: Callable[[Text], None]) -> MistakesState:
    """Making a puzzle takes a moment, and may fail. `tell` hears of both."""
    own, book = session.learning.own, session.store.exercises
    search, unsolved = own.search, book.unsolved()
    notes = [Text(_POSITIONS, n=len(unsolved))] if unsolved else []
    if search.is_running:
        notes.append(Text(_SEARCHING, done=search.done, total=search.total))
    elif search.has_failed:
        notes.append(Text(_NO_SOLVER))
    elif not unsolved:
        notes.append(Text(_NONE_LEFT if book.has_had_any else _NONE_YET))
    if not unsolved:
        return MistakesState(tuple(notes))
    first = unsolved[0].position_and_move()
    play = Action(Text(_PLAY), partial(own.play, unsolved, tell))
    return MistakesState(tuple(notes), first[0] if first else None, play)


def missed_puzzles(session: Session) -> MistakesState:
    bank = session.learning.bank
    if not (missed := bank.to_retry()):
        return MistakesState((Text(_NONE_MISSED),))
    retry = Action(Text(_PLAY), partial(bank.retry, missed[0]))
    return MistakesState((Text(_MISSED, n=len(missed)),), missed[0].position, retry)


def _chapter_state(session: Session, chapter: Chapter, drill: Drill | None) -> ChapterState:
    course = session.learning.course
    place, steps = course.place_in(chapter), len(chapter.steps)
    if place >= chapter.length:
        note = Text(_FINISHED)
    elif place >= steps and chapter.theme is None:
        note = Text(_LAST_STEP)
    elif place >= steps:
        note = Text(_AT_PUZZLE, number=place - steps + 1, count=chapter.task_count)
    elif place:
        note = Text(_AT_STEP, number=place + 1, count=steps)
    else:
        note = Text(_RULES) if chapter.theme is None else Text(_EXAMPLE, n=chapter.task_count)
    start = Action(Text(_RESUME if place else _START), partial(course.open, chapter))
    return ChapterState(chapter.title, note, place >= chapter.length, start, drill)
