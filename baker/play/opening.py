"""Games that come from outside: a link, a file, pasted text, or another launch."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from baker.engine import InputError, Rules
from baker.engine.notation.board_lines import MAX_BOARD_BYTES
from baker.engine.notation.board_text import parse_any_board
from baker.engine.notation.links import looks_like_link, parse_link
from baker.engine.rules import rules_from_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import TreeCursor
from baker.play.events import Changed, Failed
from baker.play.mode import PlayContext
from baker.play.request import Request
from baker.play.scored import ScoredGame
from baker.play.starting import GameStarter

_BAD_FILE = QT_TRANSLATE_NOOP("Baker", "{name} cannot be opened.")
_BAD_LINK = QT_TRANSLATE_NOOP("Baker", "This link cannot be opened.")
_BAD_BOARD = QT_TRANSLATE_NOOP("Baker", "This board cannot be played.")


class WhichGameQuestion(NamedTuple):
    games: list[Rules]
    likely: Rules
    proceed: Callable[[Rules], None]


class GameOpener:
    def __init__(
        self,
        context: PlayContext,
        scored: ScoredGame,
        starter: GameStarter,
        study_line: Callable[[TreeCursor, int | None], None],
    ) -> None:
        """`study_line` shows a tree of moves, which may start from a numbered deal."""
        self._study_line = study_line
        self._events, self._scored, self._starter = context.events, scored, starter
        self.question: WhichGameQuestion | None = None

    def answer(self, rules: Rules | None) -> None:
        question, self.question = self.question, None
        self._events.notify(Changed())
        if question is not None and rules is not None:
            question.proceed(rules)

    def follow(self, request: Request) -> None:
        rules = rules_from_key(request.game or "") or self._scored.game.rules
        if request.address and looks_like_link(request.address):
            self.open_text(request.address)
        elif request.address:
            self.open_file(Path(request.address))
        elif request.deal is not None:
            self._starter.play_deal(rules, request.deal)
        elif request.game:
            self._starter.choose_game(rules)

    def open_file(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BOARD_BYTES + 1)
        except OSError as fault:
            cause = Text("{cause}", cause=fault.strerror or "")
            self._events.notify(Failed(Text(_BAD_FILE, name=path.name), cause))
        else:
            self._open_board(content)

    def open_text(self, text: str) -> None:
        if not looks_like_link(text) or "\n" in text.strip():
            self._open_board(text)
            return
        try:
            rules, number = parse_link(text)
        except InputError as fault:
            self._events.notify(Failed(Text(_BAD_LINK), fault.text))
        else:
            self.follow(Request(rules.id, number))

    def _open_board(self, text: str | bytes) -> None:
        current = self._scored.game.rules
        try:
            positions = parse_any_board(text, current)
        except InputError as fault:
            self._events.notify(Failed(Text(_BAD_BOARD), fault.text))
            return
        games = list(positions)
        if len(games) == 1:
            self._starter.play_board(positions[games[0]])
        else:
            likely = current if current in games else games[0]
            self.question = WhichGameQuestion(
                games, likely, lambda rules: self._starter.play_board(positions[rules])
            )
            self._events.notify(Changed())
