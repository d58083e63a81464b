"""Every way to get another game onto the table, and when to ask before one is given up."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from baker.advice.client import Task
from baker.engine import GAMES, MAX_DEAL, Position, Rules, deal
from baker.engine.deals import MAX_RANDOM_DEAL
from baker.engine.rules import has_house_rules, rules_from_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.context import PlayContext
from baker.play.game.mode import GameMode
from baker.play.game.scoring import displaced_game, new_game, was_won
from baker.play.game.tour_progress import next_place, place_in_tour, tour_stars
from baker.play.questions import GiveUpQuestion
from baker.storage.games.saved_game import GamePlace, SavedGame, place_for
from baker.storage.record.results import GameResult
from baker.tours import tour_of

_NO_DAILY = QT_TRANSLATE_NOOP("Baker", "The solver is not running, so there is no daily deal")
_UNCHECKED = QT_TRANSLATE_NOOP("Baker", "The solver is not running, so this deal is unchecked")
_TOO_RARE = QT_TRANSLATE_NOOP(
    "Baker", "Few deals can be won by these rules, and none was found. This one is unchecked"
)


class GameStarter:
    def __init__(
        self, context: PlayContext, scored: GameMode, put_on_table: Callable[[SavedGame], None]
    ) -> None:
        self._context, self._pending = context, context.pending
        self._store, self._advice = context.store, context.advice
        self._scored, self._put_on_table = scored, put_on_table
        self.levels = scored.levels
        context.changed.add(self._stock_deals)
        self._stock_deals()

    @property
    def _rules(self) -> Rules:
        return self._scored.game.rules

    def games_under_way(self) -> list[SavedGame]:
        every_rules = dict.fromkeys([*GAMES.values(), *self._store.saved_rules()])
        games = (game for rules in every_rules for game in self._store.games(rules))
        return [game for game in games if game.is_under_way]

    def new_deal(self, rules: Rules | None = None) -> None:
        rules = rules or self._rules
        self._confirm(rules, GamePlace.DEAL, partial(self._find_deal, rules))

    def next_deal(self, rules: Rules, number: int) -> None:
        self.play_deal(rules, number % MAX_DEAL + 1)

    def tour_deal(self, rules: Rules, place: int) -> None:
        """Play the deal at this place in the game's tour, from 1."""
        number = tour_of(rules)[place - 1].number
        self._play(deal(rules, number), number, None, is_tour=True)

    def next_in_tour(self) -> None:
        """Go on from the deal of a tour that is on the table."""
        rules, place = self._rules, place_in_tour(self._rules, self._scored.game.deal)
        self.tour_deal(rules, next_place(tour_stars(self._store.log, rules), place or 0))

    def daily_deal(self, day: date | None = None, rules: Rules | None = None) -> None:
        """Play the daily deal. House rules have none, so they get that of their game."""
        game, when = GAMES[(rules or self._rules).id], day or date.today()
        saved = next((each for each in self._store.games(game) if each.daily == when), None)
        if saved is not None and saved.deal is not None:
            self.play_deal(game, saved.deal, when)
            return

        def found(number: int | None) -> None:
            if number is None:
                self._context.say(Text(_NO_DAILY))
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
            self.resume(new_game(self._store, deal(rules, rules.first_deal), rules.first_deal))

    def resume(self, game: SavedGame) -> None:
        self._pending.cancel()
        self._put_on_table(game)

    def play_deal(self, rules: Rules, number: int, daily: date | None = None) -> None:
        saved = [game for game in self._store.games(rules) if game.deal == number]
        daily = daily or next(filter(None, (game.daily for game in saved)), None)
        is_tour = daily is None and any(game.is_tour for game in saved)
        self._play(deal(rules, number), number, daily, is_tour=is_tour)

    def play_board(self, position: Position) -> None:
        self._play(position, None, None)

    def begin(self, game: SavedGame) -> None:
        """Play a game that was made elsewhere. If its place has one under way, ask first."""
        self._confirm(game.rules, game.place, lambda: self.resume(game), game.daily)

    def choose_level(self, choice: str) -> bool:
        """Set the current game's level, and leave any tour. True if a new deal comes at once."""
        game = self._scored.game
        self.levels.choose(game.rules, choice)
        ordinary = self._store.game(game.rules) if game.is_tour else game
        if ordinary is None or (ordinary.place is GamePlace.DEAL and not ordinary.is_under_way):
            self.new_deal()
            return True
        if game.is_tour:
            self.resume(ordinary)
        return False

    def replay(self, result: GameResult) -> None:
        rules = rules_from_key(result.game)
        if rules is not None and not result.daily and (place := place_in_tour(rules, result.deal)):
            self.tour_deal(rules, place)
        elif rules is not None and result.deal is not None:
            self.play_deal(rules, result.deal, result.daily)
        elif (game := self._store.open_archived(result)) is not None:
            self.play_board(game.tree.start)

    def _play(
        self, start: Position, number: int | None, daily: date | None, *, is_tour: bool = False
    ) -> None:
        place = place_for(number, daily, is_tour=is_tour)
        waiting = (e for e in self._store.games(start.rules) if e.place is place and not e.finished)
        same = (
            game
            for game in waiting
            if (game.deal == number if number else game.tree.start == start)
        )
        if (saved := next(same, None)) is not None:
            self.resume(saved)
        else:
            make = partial(new_game, self._store, start, number, daily, is_tour=is_tour)
            self._confirm(start.rules, place, lambda: self.resume(make()), daily)

    def _confirm(
        self, rules: Rules, place: GamePlace, proceed: Callable[[], None], daily: date | None = None
    ) -> None:
        self._pending.cancel()
        saved = displaced_game(self._store, rules, place, daily)
        is_hopeless = saved is self._scored.game and self._scored.is_at_dead_end
        if saved is not None and not is_hopeless:
            resume = None if saved is self._scored.game else partial(self.resume, saved)
            self._pending.ask(GiveUpQuestion(saved, proceed, resume, was_won(self._store, saved)))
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
                self._context.say(Text(_UNCHECKED if self._advice.is_down else _TOO_RARE))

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
            self._pending.cancel()
            found(number)

        self._pending.cancel()
        self._pending.is_finding_deal = True
        task = ask(done)
        if self._pending.is_finding_deal:  # A deal that was in stock is on the table already.
            self._pending.task = task
            self._context.say(None)

    def _stock_deals(self) -> None:
        if self._store.log.is_ready:  # A rising level comes from the whole log.
            self._advice.prefetch_deals(self._rules, self.levels.of_next_deal(self._rules))
