"""What a game counts as: its outcome, and whether it is a first attempt."""

from datetime import date

from msgspec.structs import replace

from baker.engine import Position, Rules
from baker.engine.rule_types import Level
from baker.engine.tree import Author, GameTree, TreeCursor
from baker.play.game.help_record import help_had, origins_of, starts_of
from baker.storage.files.stamps import now, to_the_second
from baker.storage.games.saved_game import GamePlace, SavedGame, fingerprint
from baker.storage.record.results import GameResult, Outcome
from baker.storage.record.rising_level import RISING
from baker.storage.store import Store
from baker.tours import tour_of


def new_game(
    store: Store,
    start: Position,
    deal: int | None,
    daily: date | None = None,
    *,
    is_tour: bool = False,
) -> SavedGame:
    cursor = TreeCursor(GameTree.begin(start, auto=store.settings.automatic_moves))
    origins = origins_of(store, start) if deal is None else ()
    game = SavedGame(cursor, deal, daily, _is_past(daily), is_tour=is_tour, origins=origins)
    game.note_move()
    if (fewest := dict(tour_of(start.rules)).get(deal or 0)) is not None:
        game.details = game.details.with_fewest(fewest, is_proved=True)
    if deal == start.rules.first_deal and start.rules.level_thresholds is not None:
        game.level = Level.EASY.value  # So it shows before the solver has started.
    return game


def play_again(store: Store, ended: SavedGame) -> SavedGame:
    game = new_game(store, ended.tree.start, ended.deal, ended.daily, is_tour=ended.is_tour)
    game.level = ended.level
    game.details = game.details.with_fewest_of(ended.details)
    return game


def displaced_game(
    store: Store, rules: Rules, place: GamePlace, daily: date | None = None
) -> SavedGame | None:
    """The game under way that a new one would give up. A past day's deal lets a later one wait."""
    game = store.game(rules, place)
    if game is None or not game.is_under_way or (daily and game.daily and daily < game.daily):
        return None
    return game


def note_first_move(store: Store, game: SavedGame) -> None:
    """Mark the game as begun. A daily deal is in time only if that happens on its day."""
    game.started, game.is_late = True, _is_past(game.daily)
    if game.deal is None:
        store.log.note_copy_played(starts_of(game))


def counts_for_level(store: Store, game: SavedGame) -> bool:
    """Whether its result moves a rising level. Only an ordinary deal's does."""
    has_levels = game.rules.level_thresholds is not None
    is_rising = has_levels and store.settings.level_in(game.rules.id) == RISING
    return is_rising and game.place is GamePlace.DEAL and not game.unwinnable


def finish(store: Store, game: SavedGame) -> None:
    """Give the game its one result, as won if its cursor is on a win, and else as given up."""
    store.log.catch_up()
    earlier = store.log.attempts(game.rules.id, game.deal) if game.deal else []
    game.help = help_had(store, game, earlier)
    attempts = [result for result in earlier if result.game == game.key and result.id != game.id]
    # The daily deal is the daily deal, even if it came back by its number.
    daily = game.daily or next((result.daily for result in attempts if result.daily), None)
    game.end, moment = game.cursor.node, now()
    was_copied = bool(game.deal) and fingerprint(game.tree.start) in store.log.copies_played()
    game.note_move()
    game.result = GameResult(
        id=game.id,
        date=to_the_second(moment),
        game=game.key,
        deal=game.deal,
        outcome=_outcome(game),
        milliseconds=game.milliseconds,
        moves=game.end.depth,
        undos=game.undos,
        help=game.help,
        daily=daily,
        is_late=game.is_late if game.daily else _is_past(daily),
        is_repeat=game.is_repeat or bool(attempts) or was_copied,
        is_archived=True,
        level=game.level,
        details=game.details,
        is_won_before=any(each.outcome is Outcome.WON for each in attempts),
        is_rising=counts_for_level(store, game),
        stamp=store.log.stamp_at(moment),
    )
    share_fewest(store, game)
    store.record(game)


def share_fewest(store: Store, game: SavedGame) -> None:
    """Give the game and every result of its deal one number: the best that any of them knows."""
    attempts = attempts_at(store, game)
    for result in attempts:  # first, so that a new win earns its stars against the best
        game.details = game.details.with_fewest_of(result.details)
    if game.end is not None and game.details.table_moves is None:
        game.details = replace(game.details, table_moves=game.end.move_count)
    results = attempts + ([replace(game.result, details=game.details)] if game.result else [])
    # Until the solver has answered, a player's win is no measure of itself.
    if game.details.fewest is not None:
        for win in (result for result in results if result.is_finish):
            game.details = game.details.with_fewest(win.details.table_moves)
    if game.result is not None:
        game.result = replace(game.result, details=game.details)
    for result in (each for each in attempts if each.id != game.id):
        store.log.add(replace(result, details=result.details.with_fewest_of(game.details)))


def attempts_at(store: Store, game: SavedGame) -> list[GameResult]:
    """The results of the game's deal under its rules, its own included. A board has none."""
    return store.log.results_of_deal(game.key, game.deal) if game.deal else []


def was_won(store: Store, game: SavedGame) -> bool:
    """Whether its deal has been won, so that giving it up costs no streak and no level."""
    return any(result.outcome is Outcome.WON for result in attempts_at(store, game))


def is_daily_won(results: list[GameResult], day: date) -> bool:
    return any(result.daily == day and result.outcome is Outcome.WON for result in results)


def _is_past(day: date | None) -> bool:
    return day is not None and day < date.today()


def _outcome(game: SavedGame) -> Outcome:
    end = game.cursor.node
    if not end.position.is_won:
        return Outcome.UNWINNABLE if game.unwinnable else Outcome.LOST
    # Only the winning line counts: what the solver played on other lines is help, no more.
    shown = sum(node.author is Author.SOLVER and node.move.is_table_move for node in end.line()[1:])
    is_shown = end.author is Author.SOLVER or 2 * shown > end.move_count
    return Outcome.SHOWN if is_shown else Outcome.WON
