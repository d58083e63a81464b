"""What a launch asks for, and the game that it puts on the table."""

from typing import NamedTuple

from baker.engine import deal
from baker.engine.rules import DEFAULT_GAME, rules_from_key
from baker.play.game.scoring import new_game
from baker.storage.games.saved_game import GamePlace, SavedGame
from baker.storage.store import Store


class LaunchRequest(NamedTuple):
    game: str | None = None  # the key of its rules
    deal: int | None = None
    address: str | None = None  # a link or a file's path, not yet checked


def first_game(store: Store, request: LaunchRequest) -> SavedGame:
    """The game to open with. It never gives one up: `Session.begin` asks before that."""
    asked = rules_from_key(request.game or "")
    last = None if asked else store.last_game()
    rules = asked or (last.rules if last else DEFAULT_GAME)
    if request.deal is not None:
        begun = (game for game in store.games(rules) if game.deal == request.deal)
        for saved in (*begun, store.game(rules)):
            if saved is not None and saved.is_under_way:
                return saved
        return new_game(store, deal(rules, request.deal), request.deal)
    saved = last or next((game for place in GamePlace if (game := store.game(rules, place))), None)
    # The table is dealt before the solver starts, so it needs a deal that is known to be winnable.
    return saved or new_game(store, deal(rules, rules.first_deal), rules.first_deal)
