"""Has the solver find each deal's verdict, level and fewest table moves."""

from collections.abc import Callable

from msgspec.structs import replace

from baker.advice.answers import Assessment
from baker.advice.client import Task
from baker.play.context import PlayContext
from baker.play.game.scoring import share_fewest
from baker.solver import Verdict
from baker.solver.length_bounds import LengthBounds
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.results import Outcome
from baker.storage.store import Store


class DealAssessor:
    def __init__(self, context: PlayContext, on_answer: Callable[[], None]) -> None:
        self._store, self._advice, self._on_answer = context.store, context.advice, on_answer
        self._game: SavedGame | None = None  # that `_task` is about
        self._task = Task()

    def note_given_up(self, game: SavedGame) -> None:
        """Ask for the deal's verdict, which decides whether giving it up was a loss."""
        if game is not self._game:
            self._assess(game, verdict_only=True)

    def note_win(self, game: SavedGame) -> None:
        """Give the solver the player's win, which may be its shortest and complete a proof."""
        if not game.details.is_fewest_proved:
            if game is self._game:
                self._task.cancel()
            self._game, self._task = game, self._assess(game)

    def follow(self, game: SavedGame) -> None:
        if game is self._game:
            return
        if self._game is not None and self._game.result is None:
            self._task.cancel()
        lacks_level = game.rules.level_thresholds is not None and not game.level
        # The search for a game's target may have been cut short by another game, or by quitting.
        details = game.details
        is_unsure = details.may_gain_star if game.finished else not details.is_fewest_proved
        lacks_target = details.fewest is None or is_unsure
        is_wanted = (lacks_level or lacks_target) and not game.unwinnable
        self._game, self._task = (game, self._assess(game)) if is_wanted else (None, Task())

    def _assess(self, game: SavedGame, *, verdict_only: bool = False) -> Task:
        def heard(found: Assessment) -> None:
            note_assessment(self._store, game, found)
            self._on_answer()

        is_won = game.end is not None and game.end.position.is_won
        return self._advice.assess(
            game.tree.start,
            heard,
            verdict_only=verdict_only,
            auto=self._store.settings.automatic_moves,
            win=game.end.played() if game.end and is_won else (),
        )


def note_assessment(store: Store, game: SavedGame, found: Assessment) -> None:
    """What the solver found about a deal, which may have ended by now."""
    game.unwinnable = found.verdict is Verdict.UNWINNABLE
    game.level = found.level or game.level
    if (result := game.result) is not None:
        is_excused = game.unwinnable and result.outcome is Outcome.LOST
        game.result = replace(
            result,
            outcome=Outcome.UNWINNABLE if is_excused else result.outcome,
            level=game.level,
        )
    _keep(store, game, found.fewest)


def note_fewest(store: Store, game: SavedGame, length: LengthBounds) -> None:
    """For a length from the start of the deal that other work has found."""
    if game.details.with_fewest(length.best, length.is_proved) != game.details:
        _keep(store, game, length)


def _keep(store: Store, game: SavedGame, length: LengthBounds | None) -> None:
    if length is not None:
        game.details = game.details.with_fewest(length.best, length.is_proved)
    if game.result is not None or store.log.is_ready:
        share_fewest(store, game)
    if game.result is not None:
        store.log.add(game.result)
    store.save_game(game)
