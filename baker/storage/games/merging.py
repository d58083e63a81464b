"""Two copies of one game become one, with every line of both."""

from msgspec.structs import replace

from baker.engine import Position
from baker.engine.tree import Author
from baker.storage.games.saved_game import SavedGame


def merge_into(game: SavedGame, other: SavedGame) -> None:
    """Give `game` all that another copy of it holds. Its own nodes stay the same objects."""
    lead, total = _lead(game, other), max(map(_total_milliseconds, (game, other)))
    own, twins = set(game.tree), game.tree.graft(other.tree)
    joined = {twins[node] for node in other.cursor.joined}
    taken = {twins[node]: twins[child] for node, child in other.cursor.last_taken.items()}
    if lead is other:
        game.cursor.last_taken |= taken
        game.cursor.joined = game.cursor.joined.difference(twins.values()) | joined
        game.cursor.node, game.end = twins[other.cursor.node], other.end and twins[other.end]
    else:
        game.cursor.last_taken = taken | game.cursor.last_taken
        game.cursor.joined |= joined - own
    # The time of a line that is not on the table comes back with it, as after Restart.
    game.milliseconds, game.dropped_milliseconds = lead.milliseconds, total - lead.milliseconds
    begun = [each for each in (game, other) if each.started] or [lead]
    game.is_late = all(each.is_late for each in begun)
    game.stamp, game.undos = max(game.stamp, other.stamp), max(game.undos, other.undos)
    game.started |= other.started
    game.is_repeat |= other.is_repeat
    game.unwinnable |= other.unwinnable
    game.help = game.help.plus(other.help)
    game.origins = tuple(sorted({*game.origins, *other.origins}))
    game.level, game.par = game.level or other.level, game.par or other.par
    game.details = lead.details.with_fewest_of(game.details).with_fewest_of(other.details)
    result = game.result.joined(other.result) if game.result and other.result else lead.result
    game.result = result and replace(result, help=result.help.plus(game.help))
    game.files |= other.files
    if not game.finished:
        game.reopen()


def _lead(one: SavedGame, other: SavedGame) -> SavedGame:
    """The copy that says where the game stands, and whether it is over.

    That is the ending that stands in the log, or a win, or else the copy with the later move.
    But to give up one copy does not end another that has gone where that one had not.
    """
    for ended, going in ((one, other), (other, one)):
        if ended.is_given_up and not going.finished and _played(going) - _played(ended):
            return going
    if one.result and other.result and one.result.rank != other.result.rank:
        return one if one.result.rank > other.result.rank else other
    return max(one, other, key=_progress)


def _played(game: SavedGame) -> set[Position]:
    return {node.position for node in game.tree if node.parent and node.author is not Author.STUDY}


def _progress(game: SavedGame) -> tuple[object, ...]:
    # Older formats have no stamps, so there the player's own moves and the clock decide.
    is_won, moves = game.finished and not game.is_given_up, 0 if game.stamp else len(_played(game))
    line = [str(move) for move in game.cursor.node.played()]
    return is_won, game.stamp, moves, game.finished, _total_milliseconds(game), line


def _total_milliseconds(game: SavedGame) -> int:
    return game.milliseconds + game.dropped_milliseconds
