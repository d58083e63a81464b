"""Looks through the archive for the player's losing moves, a game at a time."""

from baker.advice.answers import SurveyResult
from baker.advice.client import Task
from baker.engine.tree import Author, Node
from baker.listeners import Listeners
from baker.play.context import PlayContext
from baker.solver import Verdict
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.exercises import exercise_at
from baker.storage.record.results import GameResult, Outcome

# Older games are searched only while there are fewer exercises than this.
_ENOUGH = 30
_NOTED_TOGETHER = 20


class ExerciseSearch:
    """Searches the newest games first. `done` of `total` have been searched since `start`."""

    def __init__(self, context: PlayContext) -> None:
        self._store, self._advice = context.store, context.advice
        self.progressed: Listeners[[]] = Listeners()
        self.is_running = self.has_failed = False
        self.done = self.total = 0
        self._left: list[GameResult] = []  # the next one last
        self._new: set[str] = set()  # of the games that have ended since the last search
        self._unnoted: list[str] = []
        self._task = Task()

    def start(self) -> None:
        if self.is_running:
            return
        book = self._store.exercises
        book.catch_up()
        searched = book.searched()
        results = list(filter(_may_have_a_losing_move, self._store.log.every_result()))
        last = max((at for at, each in enumerate(results) if each.id in searched), default=None)
        self._new = set() if last is None else {each.id for each in results[last + 1 :]}
        self._left = [each for each in results if each.id not in searched]
        self.is_running, self.has_failed, self.done, self.total = True, False, 0, len(self._left)
        self._search_next()

    def stop(self) -> None:
        self.is_running = False
        self._task.cancel()
        self._note_searched()

    def _search_next(self) -> None:
        wants_older = len(self._store.exercises.unsolved()) < _ENOUGH
        while self._left and (wants_older or self._left[-1].id in self._new):
            if self._advice.is_down:
                self.has_failed = True
                break
            result = self._left.pop()
            if (game := self._store.open_archived(result)) is not None:
                self._search(result, game)
                self.progressed.notify()
                return
            self.done += 1
        self.stop()
        self.progressed.notify()

    def _search(self, result: GameResult, game: SavedGame) -> None:
        nodes = list(game.tree)
        numbers: dict[Node | None, int] = {node: number for number, node in enumerate(nodes)}

        def heard(survey: SurveyResult) -> None:
            if None in survey.verdicts:
                return
            self._task.cancel()  # The lengths, which come after the verdicts, are of no use here.
            if self._advice.is_down:
                self._left.append(result)
            else:
                verdicts = dict(zip(nodes, survey.verdicts, strict=True))
                self._store.exercises.add(
                    exercise_at(node, game.deal)
                    for node in nodes
                    if node.parent is not None
                    and node.author is Author.PLAYER
                    and verdicts[node.parent] is Verdict.WINNABLE
                    and verdicts[node] is Verdict.UNWINNABLE
                )
                self.done += 1
                self._unnoted.append(result.id)
                if len(self._unnoted) == _NOTED_TOGETHER:
                    self._note_searched()
            self._search_next()

        self._task = self._advice.survey(
            [node.position for node in nodes],
            [numbers.get(node.parent) for node in nodes],
            auto=self._store.settings.automatic_moves,
            on_update=heard,
        )

    def _note_searched(self) -> None:
        if self._unnoted:
            self._store.exercises.note_searched(self._unnoted)
            self._unnoted = []


def _may_have_a_losing_move(result: GameResult) -> bool:
    """Whether the game is worth a search. One that was won with no step back is not."""
    is_clean = result.is_finish and not (result.undos or result.is_repeat)
    return result.is_archived and not is_clean and result.outcome is not Outcome.UNWINNABLE
