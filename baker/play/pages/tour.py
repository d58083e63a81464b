"""The page of a game's tour: each deal's stars, and the one to play next."""

from functools import partial
from typing import NamedTuple

from baker.engine import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.game.tour_progress import next_place, place_in_tour, tour_stars
from baker.play.session import Session
from baker.play.view_state import Action
from baker.storage.games.saved_game import GamePlace
from baker.storage.record.stars import MOST_STARS, Stars
from baker.tours import tour_of

_PLAY = QT_TRANSLATE_NOOP("Baker", "Play deal {place}")
RESUME = QT_TRANSLATE_NOOP("Baker", "Resume deal {place}")


class TourStop(NamedTuple):
    """A deal of the tour, as the player has left it."""

    place: int  # from 1
    number: int
    fewest: int | None  # None if the player has hidden the target
    stars: Stars
    is_under_way: bool
    play: Action


class TourState(NamedTuple):
    rules: Rules
    stops: tuple[TourStop, ...]
    next_stop: TourStop

    @property
    def stars(self) -> int:
        return sum(stop.stars.earned for stop in self.stops)

    @property
    def most_stars(self) -> int:
        return MOST_STARS * len(self.stops)


def tour_state(session: Session, rules: Rules) -> TourState:
    """The tour of a game. House rules have none, so they get that of their game."""
    rules, store = GAMES[rules.id], session.store
    stars, last = tour_stars(store.log, rules), store.game(rules, GamePlace.TOUR)
    under_way = {game.deal for game in store.games(rules) if game.is_tour and game.is_under_way}
    stops = []
    for place, (number, fewest) in enumerate(tour_of(rules), 1):
        label = Text(RESUME if number in under_way else _PLAY, place=place)
        play = Action(label, partial(session.starter.tour_deal, rules, place))
        target = fewest if store.settings.show_target else None
        stops.append(TourStop(place, number, target, stars[place - 1], number in under_way, play))
    reached = place_in_tour(rules, last.deal if last else None) or 0
    is_open = reached and (stops[reached - 1].is_under_way or not stars[reached - 1].earned)
    following = reached if is_open else next_place(stars, reached)
    return TourState(rules, tuple(stops), stops[following - 1])


def begun_tours(session: Session) -> tuple[TourState, ...]:
    """The tours in which a star has been earned."""
    played = session.store.log.games()
    tours = (tour_state(session, rules) for key, rules in GAMES.items() if key in played)
    return tuple(tour for tour in tours if tour.stars)
