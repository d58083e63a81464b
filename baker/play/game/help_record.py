"""Records the help that the player has had, and finds all that applies to a game.

Whatever shows a deal's solution, or helps with any position of its game, is help for that deal
from then on, under any house rules. So help is logged against positions, and not against one game.
"""

from baker.engine import Position, deal
from baker.engine.tree import GameTree
from baker.storage.games.saved_game import SavedGame, fingerprint, format_2_fingerprint
from baker.storage.record.help import Help, HelpUsed
from baker.storage.record.results import GameResult, HelpGiven
from baker.storage.store import Store


def note_help(store: Store, game: SavedGame, kind: Help) -> None:
    """Record help with this game. If it has ended, its own result stays as it is."""
    if kind not in game.help:
        _note(store, game.tree.start, kind, starts_of(game), game.deal)


def note_help_at(store: Store, position: Position, number: int | None, kind: Help) -> None:
    """Record help outside any game. `number` is the position's deal, if that is known."""
    boards = {fingerprint(position), *origins_of(store, position)}
    if number is not None:
        boards.add(fingerprint(deal(position.rules, number)))
    _note(store, position, kind, boards, number)


def origins_of(store: Store, position: Position) -> tuple[str, ...]:
    """The start fingerprints of every saved game that has been at this position."""
    board, family = fingerprint(position), position.rules.id
    every_rules = (rules for rules in store.saved_rules() if rules.id == family)
    games = (game for rules in every_rules for game in store.games(rules))
    sources = (game for game in games if board in positions_in(game.tree))
    return tuple(sorted({start for game in sources for start in starts_of(game)}))


def help_had(store: Store, game: SavedGame, attempts: list[GameResult]) -> HelpUsed:
    """The game's own help, and all that it inherits from copies and earlier attempts."""
    log, boards = store.log, {*starts_of(game), format_2_fingerprint(game.tree.start)}
    if log.has_help_with_boards():
        boards |= positions_in(game.tree)
    # Before format 3, most help was noted only in the result of its game.
    return game.help.plus(log.help_with(boards), *(attempt.help for attempt in attempts))


def _note(store: Store, at: Position, kind: Help, boards: set[str], number: int | None) -> None:
    used, is_deal = HelpUsed.of(kind), number is not None
    games = [game for game in store.games(at.rules) if fingerprint(game.tree.start) in boards]
    deals = {fingerprint(game.tree.start): game.deal for game in games if game.deal}
    store.log.note_help(
        HelpGiven(board, used, is_deal, at.rules.id, deals.get(board, number))
        for board in sorted(boards)
    )
    for game in games:
        if not game.finished:
            game.help = game.help.plus(used)
            store.save_game(game)


def starts_of(game: SavedGame) -> set[str]:
    """The fingerprints of the game's start, and of the starts of the games that it copies."""
    return {fingerprint(game.tree.start), *game.origins}


def positions_in(tree: GameTree) -> set[str]:
    """The fingerprints of the tree's positions, but not of the win, which all games share."""
    return {fingerprint(node.position) for node in tree if not node.position.is_won}
