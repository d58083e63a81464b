"""How hard each game's new deals are: a level that the player chose, or one that rises."""

from msgspec.structs import replace

from baker.engine import Rules
from baker.engine.rule_types import Level
from baker.play.context import PlayContext
from baker.play.game.scoring import counts_for_level, was_won
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.results import Outcome
from baker.storage.record.rising_level import LEVELS, RISING


class Levels:
    def __init__(self, context: PlayContext) -> None:
        self._store, self._changed = context.store, context.changed

    def choice(self, rules: Rules) -> str:
        """The player's setting for this game: a level, `RISING` or "any"."""
        return self._store.settings.level_in(rules.id)

    def choose(self, rules: Rules, choice: str) -> None:
        settings = self._store.settings
        self._store.save_settings(replace(settings, levels=settings.levels | {rules.id: choice}))
        self._changed.notify()

    def of_next_deal(self, rules: Rules) -> Level | None:
        """The next deal's level, or None for any. A game under way counts as given up."""
        level, saved = self.choice(rules), self._store.game(rules)
        if level == RISING:
            rising = self._store.log.rising_level(rules.id)
            if saved is not None and saved.is_under_way and self._is_at_stake(saved):
                rising = rising.after_loss()
            level = rising.level
        return Level(level) if rules.level_thresholds and level in LEVELS else None

    def easier_after(self, game: SavedGame) -> Level | None:
        """The next deal's level, if giving up this game makes a rising level fall."""
        following = self._rising_after(game)
        if following is None or game.finished:
            return None
        return None if following == self._store.log.rising_level(game.rules.id).level else following

    def harder_after(self, game: SavedGame) -> Level | None:
        """The next deal's level, if this game's win has made a rising level rise."""
        following, result = self._rising_after(game), game.result
        if following is None or result is None:
            return None
        is_counted = result.is_rising and result.outcome is Outcome.WON and not result.is_won_before
        has_risen = is_counted and not self._store.log.rising_level(game.rules.id).wins
        is_harder = LEVELS.index(following) > LEVELS.index(game.level)
        return following if has_risen and is_harder else None

    def _is_at_stake(self, game: SavedGame) -> bool:
        return counts_for_level(self._store, game) and not was_won(self._store, game)

    def _rising_after(self, game: SavedGame) -> Level | None:
        is_rising = self.choice(game.rules) == RISING and game.level in LEVELS and not game.is_tour
        return self.of_next_deal(game.rules) if is_rising else None
