"""The message that greets a game as it comes onto the table. It goes after a few moves."""

from msgspec.structs import replace

from baker.engine import Build, Rules
from baker.engine.rules import DEFAULT_GAME, has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.game.scored import ScoredGame
from baker.play.taught_games import RULES_CHAPTER, taught_game
from baker.play.view_state import Action, CommandId, Offer, Topic
from baker.play.wording import FILL_RULES, WHICH_END_PLAYS, paragraph
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.results import most_for_two_stars

_WELCOME = QT_TRANSLATE_NOOP("Baker", "Get each suit home to its pile, from Ace to King. {rule}")
_GOES_ON = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on any card one higher, whatever its colour."
    ),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes only on the next higher card of its own suit."
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on one higher, of the other colour."
    ),
}
_CELLS = QT_TRANSLATE_NOOP("Baker", "Each cell, beside the home piles, holds one card.")
_FOR_STARS = QT_TRANSLATE_NOOP(
    "Baker", "Win in %n move(s) for three stars, or in {more} for two. Moves home are free."
)
_GAME_WAITS = QT_TRANSLATE_NOOP("Baker", "Your other game waits as you left it.")
_LESSON = Action(Text(QT_TRANSLATE_NOOP("Baker", "Take a short lesson")), CommandId.LESSON)
_BACK = Action(Text(QT_TRANSLATE_NOOP("Baker", "Back to your game")), CommandId.BACK_TO_GAME)
_RULES = Action(Text(QT_TRANSLATE_NOOP("Baker", "Rules")), CommandId.RULES, is_plain=True)
_MOVES_SHOWN = 5


class Greeting:
    def __init__(self, context: PlayContext) -> None:
        self._context = context
        self._offer: Offer | None = None
        self._moves = 0

    @property
    def offer(self) -> Offer | None:
        tells_target = self._offer is not None and self._offer.text.template == _FOR_STARS
        is_hidden = tells_target and not self._context.store.settings.show_target
        return None if is_hidden else self._offer

    def greet(self, scored: ScoredGame) -> None:
        game, waiting = scored.game, scored.waiting_game
        self._offer, self._moves = None, 0
        if game.is_tour and scored.is_first_of_its_rules:
            self._show(key_rules(game.rules), self._way_to_learn(game.rules))
        elif game.is_tour:
            self._greet_tour(game)
        elif waiting is not None and waiting.is_under_way:
            self._show(Text(_GAME_WAITS), _BACK)
        elif scored.is_first_of_its_rules and not (game.started or has_house_rules(game.rules)):
            self._show(key_rules(game.rules), self._way_to_learn(game.rules))

    def welcome_newcomer(self, game: SavedGame) -> None:
        """A player with results is no newcomer, even on a new computer."""
        store = self._context.store
        if not (store.window_state.welcomed or store.log.latest()):
            store.save_window_state(replace(store.window_state, welcomed=True))
            rules = game.rules
            rule = key_rules(rules) if rules.cells or rules.wings else Text(_GOES_ON[rules.build])
            self._show(Text(_WELCOME, rule=rule), _LESSON)
            self._context.changed.notify()

    def count_move(self) -> None:
        self._moves += 1
        if self._moves >= _MOVES_SHOWN:
            self._offer = None

    def dismiss(self) -> None:
        self._offer = None
        self._context.changed.notify()

    def _greet_tour(self, game: SavedGame) -> None:
        fewest = game.details.fewest
        if fewest is not None and self._context.store.settings.show_target and not game.started:
            self._show(Text(_FOR_STARS, n=fewest, more=most_for_two_stars(fewest)))

    def _way_to_learn(self, rules: Rules) -> Action:
        """The lesson, if it shows how this game is played and the player has not taken it."""
        if not (rules.cells or rules == DEFAULT_GAME):
            return _RULES
        is_taken = self._context.store.puzzles.place_in(taught_game(rules).id, RULES_CHAPTER) > 0
        return _RULES if is_taken else _LESSON

    def _show(self, text: Text, *actions: Action) -> None:
        self._offer = Offer(Topic.GREETING, text, actions, self.dismiss)


def key_rules(rules: Rules) -> Text:
    """The two rules in which the games differ most."""
    other = _CELLS if rules.cells else WHICH_END_PLAYS if rules.wings else FILL_RULES[rules.fill]
    return paragraph(Text(_GOES_ON[rules.build]), Text(other))
