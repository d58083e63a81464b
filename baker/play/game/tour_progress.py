"""How far the player has come in a game's tour. It is derived from the results alone."""

from baker.engine import Rules
from baker.engine.rules import rules_key
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.log import ResultLog
from baker.storage.record.stars import MOST_STARS, Stars, best_stars
from baker.tours import tour_of


def place_in_tour(rules: Rules, deal: int | None) -> int | None:
    """The deal's place in the tour, from 1, or None if it is not there."""
    places = (place for place, each in enumerate(tour_of(rules), 1) if each.number == deal)
    return next(places, None)


def place_of_game(game: SavedGame) -> int | None:
    """The game's place in the tour, if it is played as part of the tour."""
    return place_in_tour(game.rules, game.deal) if game.is_tour else None


def tour_stars(log: ResultLog, rules: Rules) -> list[Stars]:
    """The stars of each deal of the tour, however it was come by. A reset takes none back."""
    key = rules_key(rules)
    return [best_stars(log.results_of_deal(key, each.number)) for each in tour_of(rules)]


def next_place(stars: list[Stars], after: int = 0) -> int:
    """The place that the tour leads to: the next deal not won, or else one that lacks a star."""
    onward = [index % len(stars) for index in range(after, after + len(stars) - bool(after))]
    wanted = (index for least in (1, MOST_STARS) for index in onward if stars[index].earned < least)
    return next(wanted, onward[0]) + 1
