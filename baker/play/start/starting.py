"""Every way to get another game onto the table, and when to ask before one is given up."""

import random
from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from baker.advice.client import Task
from baker.engine import GAMES, MAX_DEAL, Position, Rules, deal
from baker.engine.deals import MAX_RANDOM_DEAL
from baker.engine.rules import has_house_rules, rules_from_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.events import Changed, Event, Moved, NewPosition
from baker.play.game.scored import ScoredGame
from baker.play.game.scoring import new_game
from baker.play.mode import Mode, PlayContext
from baker.play.start.levels import Levels
from baker.storage.games.saved_game import GamePlace, SavedGame, place_for
from baker.storage.record.results import GameResult

_NO_DAILY = QT_TRANSLATE_NOOP("Baker", "The solver is not running, so there is no daily deal")
_UNCHECKED = QT_TRANSLATE_NOOP("Baker", "The solver is not running, so this deal is unchecked")
_TOO_RARE = QT_TRANSLATE_NOOP(
    "Baker", "Few deals can be won by these rules, and none was found. This one is unchecked"
)


class GiveUpQuestion(NamedTuple):
    game: SavedGame
    proceed: Callable[[], None]
    is_on_table: bool


class GameStarter:
    """One request is open at a time. A later one replaces it, with its question or its search."""

    def __init__(
        self, context: PlayContext, scored: ScoredGame, put_on_table: Callable[[SavedGame], None]
    ) -> None:
        self._store, self._advice, self._events = context
        self._scored, self._put_on_table = scored, put_on_table
        self.levels = Levels(context)
        self.question: GiveUpQuestion | None = None
        self.is_searching = False
        self._search: Task | None = None
        self._left: SavedGame | None = None  # for a daily deal or a board
        self._events.add(self._on_event)
        self._stock()

    @property
    def _rules(self) -> Rules:
        return self._scored.game.rules

    @property
    def game_to_go_back_to(self) -> SavedGame | None:
        """The game that waits while a daily deal or a board is on the table."""
        if self._scored.game.place is GamePlace.DEAL:
            return None
        game = self._store.game((self._left or self._scored.game).rules)
        return None if game is None or game.finished else game

    def games_under_way(self) -> list[SavedGame]:
        every_rules = dict.fromkeys([*GAMES.values(), *self._store.saved_rules()])
        games = (game for rules in every_rules for game in self._store.games(rules))
        return [game for game in games if game.is_under_way]

    def answer(self, give_up: bool) -> None:
        question = self.question
        self._drop_request()
        if give_up and question is not None:
            question.proceed()

    def new_deal(self, shown: Mode | None = None) -> None:
        """Of the game on show, which in Study or a lesson may not be the scored one."""
        rules = (shown or self._scored).position.rules
        self._confirm(rules, GamePlace.DEAL, lambda: self._find_deal(rules))

    def next_deal(self, shown: Mode | None = None) -> None:
        mode = shown or self._scored
        self.play_deal(mode.position.rules, (mode.deal or 0) % MAX_DEAL + 1)

    def daily_deal(self, day: date | None = None, rules: Rules | None = None) -> None:
        """House rules have no daily deal, so they get that of their game."""
        game, when = GAMES[(rules or self._rules).id], day or date.today()
        saved = next((each for each in self._store.games(game) if each.daily == when), None)
        if saved is not None and saved.deal is not None:
            self.play_deal(game, saved.deal, when)
            return

        def found(number: int | None) -> None:
            if number is None:
                self._scored.say(Text(_NO_DAILY))
            else:
                self.play_deal(game, number, when)

        self._wait_for(lambda done: self._advice.daily(game, when, done), found)

    def choose_game(self, rules: Rules) -> None:
        """Switch games. Nothing is given up: each keeps its own unfinished deal."""
        saved = self._store.game(rules)
        if saved is not None and not saved.finished:
            self.resume(saved)
        elif has_house_rules(rules) or self._store.has_played(rules):
            self._find_deal(rules)
        else:
            self._start(deal(rules, rules.first_deal), rules.first_deal)

    def resume(self, game: SavedGame) -> None:
        self._drop_request()
        if self._scored.game.place is GamePlace.DEAL:
            self._left = self._scored.game
        self._put_on_table(game)

    def go_back_to_game(self) -> None:
        if (game := self.game_to_go_back_to) is not None:
            self.resume(game)

    def play_deal(self, rules: Rules, number: int, daily: date | None = None) -> None:
        days = (game.daily for game in self._store.games(rules) if game.deal == number)
        self._play(deal(rules, number), number, daily or next(filter(None, days), None))

    def play_board(self, position: Position) -> None:
        self._play(position, None, None)

    def begin(self, game: SavedGame) -> None:
        """One that was made elsewhere. If its place has a game under way, the player is asked."""
        self._confirm(game.rules, game.place, lambda: self.resume(game))

    def choose_level(self, choice: str) -> bool:
        """For the game on the table. True if that had not begun, and is dealt again."""
        game = self._scored.game
        self.levels.choose(game.rules, choice)
        is_untouched = game.place is GamePlace.DEAL and not game.is_under_way
        if is_untouched:
            self.new_deal()
        return is_untouched

    def replay(self, result: GameResult) -> None:
        rules = rules_from_key(result.game)
        if rules is not None and result.deal is not None:
            self.play_deal(rules, result.deal, result.daily)
        elif (game := self._store.open_archived(result)) is not None:
            self.play_board(game.tree.start)

    def _play(self, start: Position, number: int | None, daily: date | None) -> None:
        place = place_for(number, daily)
        waiting = (e for e in self._store.games(start.rules) if e.place is place and not e.finished)
        same = (
            game
            for game in waiting
            if (game.deal == number if number else game.tree.start == start)
        )
        if (saved := next(same, None)) is not None:
            self.resume(saved)
        else:
            self._confirm(start.rules, place, lambda: self._start(start, number, daily))

    def _start(self, start: Position, number: int | None, daily: date | None = None) -> None:
        self.resume(new_game(self._store, start, number, daily))

    def _confirm(self, rules: Rules, place: GamePlace, proceed: Callable[[], None]) -> None:
        self._drop_request()
        saved = self._store.game(rules, place)
        is_hopeless = saved is self._scored.game and self._scored.dead_end.is_reached
        if saved is not None and saved.is_under_way and not is_hopeless:
            self.question = GiveUpQuestion(saved, proceed, saved is self._scored.game)
            self._events.notify(Changed())
        else:
            proceed()

    def _find_deal(self, rules: Rules) -> None:
        def found(number: int | None) -> None:
            chosen = number or random.randint(1, MAX_RANDOM_DEAL)
            game = new_game(self._store, deal(rules, chosen), chosen)
            if number is not None and level is not None:
                game.level = level.value
            self.resume(game)
            if number is None:
                self._scored.say(Text(_UNCHECKED if self._advice.is_down else _TOO_RARE))

        level = self.levels.of_next_deal(rules)
        if self._store.settings.winnable_only or level is not None:
            self._wait_for(lambda done: self._advice.find_deal(rules, level, done), found)
        else:
            found(random.randint(1, MAX_RANDOM_DEAL))

    def _wait_for(
        self,
        ask: Callable[[Callable[[int | None], None]], Task],
        found: Callable[[int | None], None],
    ) -> None:
        def done(number: int | None) -> None:
            self._drop_request()
            found(number)

        self._drop_request()
        self.is_searching = True
        self._search = ask(done)
        self._events.notify(Changed())

    def _drop_request(self) -> None:
        was_open = self.is_searching or self.question is not None
        if self._search is not None:
            self._search.cancel()
        self.question, self._search, self.is_searching = None, None, False
        if was_open:
            self._events.notify(Changed())

    def _on_event(self, event: Event) -> None:
        if isinstance(event, NewPosition) and not (isinstance(event, Moved) and event.by_solver):
            self._drop_request()  # The player has gone on with something else.
        if isinstance(event, NewPosition | Changed):
            self._stock()

    def _stock(self) -> None:
        if self._store.log.is_ready:  # A rising level comes from the whole log.
            self._advice.stock(self._rules, self.levels.of_next_deal(self._rules))
