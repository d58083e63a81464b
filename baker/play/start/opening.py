"""Opens a game that comes from outside: a link, a file, pasted text, or another launch."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from baker.engine import GAMES, InputError, Position, Rules, deal, parse_board
from baker.engine.notation.board_text import (
    WrongCardsError,
    has_every_card,
    parse_any_board,
    text_after_board,
)
from baker.engine.notation.deal_numbers import looks_like_deal_number, parse_deal_number
from baker.engine.notation.game_text import named_game
from baker.engine.notation.links import looks_like_link, moves_in_link, parse_link, puzzle_in_link
from baker.engine.notation.moves.lists import (
    MoveInRemarkError,
    UnplayableMoveError,
    named_deal,
    read_line_of_play,
)
from baker.engine.notation.moves.words import looks_like_moves, plain_moves
from baker.engine.notation.plain_text import MAX_TEXT_BYTES, decode
from baker.engine.rules import rules_from_key, rules_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import TreeCursor
from baker.play.context import PlayContext
from baker.play.game.scored import ScoredGame
from baker.play.mode import Mode
from baker.play.questions import Failure, FaultyBoard, WhichGameQuestion
from baker.play.start.first_game import LaunchRequest
from baker.play.start.starting import GameStarter

if TYPE_CHECKING:
    from baker.play.learn.learning import Learning

_BAD_FILE = QT_TRANSLATE_NOOP("Baker", "{name} cannot be opened.")
_BAD_LINK = QT_TRANSLATE_NOOP("Baker", "This link cannot be opened.")
_BAD_BOARD = QT_TRANSLATE_NOOP("Baker", "This board cannot be played.")
_BAD_DEAL = QT_TRANSLATE_NOOP("Baker", "This deal cannot be played.")
_BAD_MOVES = QT_TRANSLATE_NOOP("Baker", "These moves do not fit the game on the table.")
_BAD_HEADED_MOVES = QT_TRANSLATE_NOOP("Baker", "These moves for deal {number} cannot be read.")
_BAD_IN_GAME = QT_TRANSLATE_NOOP("Baker", "These moves do not fit deal {number} of {game}.")
_MOVES_LEFT_OUT = QT_TRANSLATE_NOOP("Baker", "The moves under the board were left out. {fault}")


class GameOpener:
    def __init__(
        self,
        context: PlayContext,
        scored: ScoredGame,
        starter: GameStarter,
        learning: Callable[[], "Learning"],
    ) -> None:
        self._learning, self._store = learning, context.store
        self._context, self._pending = context, context.pending
        self._scored, self._starter = scored, starter

    def follow(self, request: LaunchRequest) -> None:
        rules = rules_from_key(request.game or "") or self._scored.game.rules
        if request.address and looks_like_link(request.address):
            self.open_text(request.address)
        elif request.address:
            self.open_file(Path(request.address))
        elif request.deal is not None:
            self._starter.play_deal(rules, request.deal)
        elif request.game:
            self._starter.choose_game(rules)

    def open_file(self, path: Path, shown: Mode | None = None) -> None:
        try:
            with path.open("rb") as file:
                text = decode(file.read(MAX_TEXT_BYTES + 1))
        except OSError as fault:
            cause = Text("{cause}", cause=fault.strerror or "")
            self._pending.ask(Failure(Text(_BAD_FILE, name=path.name), cause))
        except InputError as fault:
            self._pending.ask(Failure(Text(_BAD_FILE, name=path.name), fault.text))
        else:
            self.open_text(text, shown)

    def open_text(self, text: str, shown: Mode | None = None, rules: Rules | None = None) -> None:
        """Open a link, a deal number, a list of moves, or a board with or without its moves.

        `shown` is the mode on the table, if that is not the scored game. `rules` are those of
        the board, if they are known.
        """
        shown, heading = shown or self._scored, _BAD_BOARD
        try:
            text = decode(text)
            if looks_like_link(text) and "\n" not in text.strip():
                heading = _BAD_LINK
                self._open_link(text)
            elif looks_like_deal_number(text):
                heading = _BAD_DEAL
                self._starter.play_deal(shown.position.rules, parse_deal_number(text))
            elif _is_only_moves(text):
                heading = _BAD_MOVES
                self._open_moves(text, shown)
            else:
                self._open_board(text, shown.position.rules, rules)
        except WrongCardsError as fault:
            self._pending.ask(FaultyBoard(Text(heading), fault.text, fault.piles))
        except InputError as fault:
            self._pending.ask(Failure(Text(heading), fault.text))

    def _line(self, start: Position, moves: str, *, is_exact: bool = False) -> TreeCursor:
        auto = self._store.settings.automatic_moves
        return read_line_of_play(start, moves, auto=auto, is_exact=is_exact)

    def _lines(
        self, starts: dict[Rules, Position], moves: str, *, is_exact: bool = False
    ) -> tuple[dict[Rules, TreeCursor], dict[Rules, InputError]]:
        """The moves in each game where they are legal, and the fault in each other."""
        lines: dict[Rules, TreeCursor] = {}
        faults: dict[Rules, InputError] = {}
        for rules, start in starts.items():
            try:
                lines[rules] = self._line(start, moves, is_exact=is_exact)
            except InputError as fault:
                faults[rules] = fault
        # A word that is a move in one of the games is dropped in another only for a win.
        doubt = next((f for f in faults.values() if isinstance(f, MoveInRemarkError)), None)
        if doubt and not any(line.position.is_won for line in lines.values()):
            return {}, dict.fromkeys(starts, doubt)
        return lines, faults

    def _open_moves(self, text: str, shown: Mode) -> None:
        number, current = named_deal(text), shown.position.rules
        if number is None:
            self._learning().study_line(self._line(shown.cursor.tree.start, text), shown.deal)
            return
        # A heading seldom names the game, so the moves have to tell.
        lines, faults = self._lines({current: deal(current, number)}, text)
        if not lines:
            starts = {rules: deal(rules, number) for rules in (current, *GAMES.values())}
            lines, faults = self._lines(starts, text)
        if lines:
            study = self._learning().study_line
            self._ask(list(lines), current, lambda rules: study(lines[rules], number))
            return
        heading, fault = Text(_BAD_HEADED_MOVES, number=number), faults[current]
        # The writer meant the game in which they get furthest.
        reached = {r: f.number for r, f in faults.items() if isinstance(f, UnplayableMoveError)}
        if reached:
            meant = max(reached, key=reached.__getitem__)
            heading = Text(_BAD_IN_GAME, number=number, game=Text(meant.name))
            fault = faults[meant]
        self._pending.ask(Failure(heading, fault.text))

    def _open_link(self, link: str) -> None:
        rules, number = parse_link(link)
        moves = moves_in_link(link)
        if puzzle_in_link(link) is not None:
            self._learning().bank.open_link(link)
        elif moves and number is not None:
            self._learning().study_line(
                self._line(deal(rules, number), moves, is_exact=True), number
            )
        else:
            self.follow(LaunchRequest(rules_key(rules), number))

    def _open_board(self, text: str, current: Rules, known: Rules | None) -> None:
        saved_as = named_game(text)
        known, number = saved_as or (known, None)
        boards = {known: parse_board(text, known)} if known else parse_any_board(text, current)
        starts = {rules: each for rules, each in boards.items() if isinstance(each, Position)}
        moves = text_after_board(text)
        has_moves = looks_like_moves(moves) or plain_moves(moves)
        lines, faults = self._lines(starts if has_moves else {}, moves, is_exact=bool(saved_as))

        def proceed(rules: Rules) -> None:
            if isinstance(refusal := boards[rules], InputError):
                self._pending.ask(Failure(Text(_BAD_BOARD), refusal.text))
                return
            # The board may have been edited since it was saved as that deal.
            dealt = number if number and deal(rules, number) == starts[rules] else None
            if rules in lines:
                self._learning().study_line(lines[rules], dealt)
            elif dealt is not None:
                self._starter.play_deal(rules, dealt)
            else:
                self._starter.play_board(starts[rules])
            if rules in faults:
                self._context.say(Text(_MOVES_LEFT_OUT, fault=faults[rules].text))

        # Moves rule out the games where they are illegal. Only a win rules out an unclear one.
        is_won = any(line.position.is_won for line in lines.values())
        games = [r for r in boards if r in (lines or starts) or not (r in starts or is_won)]
        self._ask(games, current, proceed)

    def _ask(self, games: list[Rules], current: Rules, proceed: Callable[[Rules], None]) -> None:
        """Ask which game is meant, unless only one fits."""
        if len(games) == 1:
            proceed(games[0])
        else:
            likely = current if current in games else games[0]
            self._pending.ask(WhichGameQuestion(games, likely, proceed))


def _is_only_moves(text: str) -> bool:
    """Whether the text is moves with no board. A long solution can hide a board above it."""
    return looks_like_moves(text) and not has_every_card(text) and _starts_with_moves(text)


def _starts_with_moves(text: str) -> bool:
    return looks_like_moves("\n".join([line for line in text.splitlines() if line.strip()][:5]))
