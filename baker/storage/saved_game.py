"""A game on the table, and its file: the first position, then every step from it."""

from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache, partial

from baker.engine import MAX_DEAL, InputError, Move, Position, Rules, format_board, parse_board
from baker.engine.history import History
from baker.engine.steps import Step, replay_step
from baker.storage.documents import Document, Fields
from baker.storage.folder import Codec
from baker.storage.results import HINT, SOLUTION, WAY_BACK, WON, Result, new_id, read_result


@dataclass(eq=False)
class SavedGame:
    history: History
    deal: int | None  # None for a board from elsewhere, which stays out of the statistics
    daily: str = ""
    id: str = field(default_factory=new_id)
    started: bool = False  # the player has made a move; Undo and Restart do not take that back
    milliseconds: int = 0
    undos: int = 0
    help: set[str] = field(default_factory=set)
    shown_moves: int = 0  # made by Show solution
    level: str = ""
    unwinnable: bool = False
    outcome: str = ""  # empty until the game ends
    result: Result | None = None

    @property
    def rules(self) -> Rules:
        return self.history.start.rules

    @property
    def finished(self) -> bool:
        return bool(self.outcome)

    @property
    def is_under_way(self) -> bool:
        return self.started and not self.finished


def codec_for(rules: Rules) -> Codec[SavedGame | None]:
    return Codec(partial(_read, rules), _write)


def _write(game: SavedGame | None) -> Document:
    if game is None:
        return {"board": None}
    return {
        "game": game.rules.id,
        "board": format_board(game.history.start),
        "deal": game.deal,
        "daily": game.daily,
        "id": game.id,
        "started": game.started,
        "outcome": game.outcome,
        "result": game.result,
        "milliseconds": game.milliseconds,
        "undos": game.undos,
        "help": " ".join(sorted(game.help)),
        "shown_moves": game.shown_moves,
        "level": game.level,
        "unwinnable": game.unwinnable,
        "index": game.history.index,
        "steps": [_write_step(step.moves) for step in game.history.steps],
    }


@lru_cache(maxsize=4096)
def _write_step(moves: tuple[Move, ...]) -> str:
    return " ".join(f"{move}" if move.slot is None else f"{move}:{move.slot}" for move in moves)


def _read(rules: Rules, document: Document) -> tuple[SavedGame | None, bool]:
    given = Fields(document)
    board = given.take("board", None, str)
    if board is None:
        return None, given.whole and "steps" not in document
    try:
        history = History(parse_board(board, rules), auto=False)
    except InputError:
        return None, False
    written = given.take("steps", [])
    steps = _read_steps(history.start, written)
    history.steps = steps or history.steps
    index = given.take("index", len(history.steps) - 1)
    history.index = min(index, len(history.steps) - 1)
    deal, daily, row = (
        given.take("deal", None, int),
        given.take("daily", ""),
        document.get("result"),
    )
    game = SavedGame(
        history,
        deal=deal if deal and deal <= MAX_DEAL else None,
        daily=daily if _is_date(daily) else "",
        id=given.take("id", new_id()),
        started=given.take("started", len(steps) > 1),
        milliseconds=given.take("milliseconds", 0),
        undos=given.take("undos", 0),
        help=set(given.take("help", "").split()) & {HINT, WAY_BACK, SOLUTION},
        shown_moves=given.take("shown_moves", 0),
        level=given.take("level", ""),
        unwinnable=given.take("unwinnable", False),
        outcome=given.take("outcome", WON if history.steps[-1].position.is_won else ""),
        result=read_result(row),
    )
    kept = (rules.id, len(history.steps), history.index, game.deal, game.daily, game.result is None)
    found = (document.get("game"), len(written), index, deal, daily, row is None)
    return game, given.whole and bool(steps) and kept == found


def _read_steps(position: Position, written: list[object]) -> list[Step]:
    """The steps up to the first that is unreadable or illegal."""
    steps: list[Step] = []
    for text in written:
        if not isinstance(text, str) or (steps and not text.strip()):
            break
        try:
            steps.append(replay_step(position, [_read_move(word) for word in text.split()]))
        except ValueError:
            break
        position = steps[-1].position
    return steps


def _read_move(word: str) -> Move:
    text, _, slot = word.partition(":")
    return Move.parse(text)._replace(slot=int(slot) if slot else None)


def _is_date(text: str) -> bool:
    try:
        date.fromisoformat(text)
    except ValueError:
        return False
    return True
