"""What the Play page shows of the twelve games, and of the games that wait."""

from functools import partial
from typing import NamedTuple

from baker.engine import GAMES, Card, Position, Rules
from baker.engine.rules import Family
from baker.play.game.tour_progress import place_of_game
from baker.play.session import Session
from baker.play.view_state import Runnable
from baker.storage.games.open_games import last_played

MOST_CHALLENGE = 4
# The least ease of a game's median deal, for each step of challenge but the greatest.
_LEAST_EASES = 5000, 1500, 600


class WaitingGame(NamedTuple):
    """A game under way."""

    position: Position
    deal: int | None
    is_daily: bool
    tour_place: int | None
    move_count: int
    resume: Runnable


def waiting_games(session: Session) -> list[WaitingGame]:
    """Every game under way, from the one that was played last."""
    games = sorted(session.starter.games_under_way(), key=last_played, reverse=True)
    return [
        WaitingGame(
            game.cursor.position,
            game.deal,
            game.daily is not None,
            place_of_game(game),
            game.cursor.node.move_count,
            partial(session.starter.resume, game),
        )
        for game in games
    ]


def games_in_order(*, by_family: bool) -> list[Rules]:
    """The twelve games: by family, or else with the two Baker games first."""
    families = list(Family)
    return sorted(GAMES.values(), key=lambda rules: by_family and families.index(rules.family))


def challenge_of(rules: Rules) -> int:
    """How hard the game is, from 1, by the rating player's ease on its median deal."""
    _, ease, *_ = GAMES[rules.id].level_thresholds or (0, 0)
    return 1 + sum(ease < least for least in _LEAST_EASES)


def cards_to_show(position: Position) -> list[Card]:
    """Three cards that stand for a position: free ones, with the highest last."""
    free = [column[-1] for column in position.columns if column]
    return sorted(free, key=lambda card: card.rank)[-3:]
