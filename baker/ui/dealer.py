"""Every way to get another game onto the table."""

import random
from collections.abc import Callable
from datetime import date
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer

from baker.advice.answers import Assessment, Level
from baker.advice.client import AdviceClient
from baker.engine import GAMES, MAX_DEAL, InputError, Position, Rules, deal
from baker.engine.notation.board_lines import MAX_BOARD_BYTES
from baker.engine.notation.board_text import parse_any_board
from baker.engine.notation.links import looks_like_link, parse_link
from baker.engine.rules import DEFAULT_GAME
from baker.play.session import new_game
from baker.solver import Verdict
from baker.storage.saved_game import SavedGame
from baker.storage.store import Store
from baker.ui import words
from baker.ui.dialogs import messages
from baker.ui.director import Director
from baker.ui.request import Request

# The table is dealt before the solver starts, so a launch with no saved game needs a deal that is
# known to be winnable in every game.
FIRST_DEAL = 2
_PATIENCE_MS = 250


def opening_game(store: Store, request: Request) -> SavedGame:
    """What to show first. This never gives up a game: `Dealer.follow` asks before that."""
    rules = GAMES.get(request.game or store.window_state.game, DEFAULT_GAME)
    saved = store.game(rules)
    if saved is not None and (request.deal is None or saved.is_under_way):
        return saved
    number = request.deal or (FIRST_DEAL if store.settings.winnable_only else _random_deal())
    return new_game(store, deal(rules, number), number)


def _random_deal() -> int:
    return random.randint(1, MAX_DEAL)


class Dealer(QObject):
    def __init__(self, director: Director, advisor: AdviceClient) -> None:
        super().__init__(director)
        self._director, self._advisor = director, advisor
        self._store, self._window = director.session.store, director.view.window()
        self._order: tuple[Rules, str] | None = None  # the deal being waited for, and its date
        self._slow = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._slow.timeout.connect(lambda: director.say(self.tr("Looking for a deal…")))
        director.player_acted.connect(self._cancel_order)
        director.dealt.connect(self._assess)
        director.changed.connect(self._stock)
        self._assess()
        self._stock()

    @property
    def _rules(self) -> Rules:
        return self._director.game.rules

    @property
    def _level(self) -> Level | None:
        level = self._store.settings.level
        return Level(level) if level in tuple(Level) else None

    def new_deal(self) -> None:
        rules = self._rules
        self._confirm(rules, lambda: self._order_deal(rules))

    def next_deal(self) -> None:
        self.play_deal(self._rules, (self._director.game.deal or 0) % MAX_DEAL + 1)

    def daily_deal(self) -> None:
        rules, today = self._rules, date.today()
        self._advisor.daily(rules, today, self._await(rules, today.isoformat(), confirmed=False))

    def choose_game(self, rules: Rules) -> None:
        """Switch games. Nothing is given up: each keeps its own unfinished deal."""
        saved = self._store.game(rules)
        if saved is None or saved.finished:
            self._order_deal(rules)
        elif saved is not self._director.game:
            self._director.switch_to(saved)

    def play_deal(self, rules: Rules, number: int, daily: str = "") -> None:
        saved = self._store.game(rules)
        if saved is not None and saved.deal == number and not saved.finished:
            saved.daily = daily or saved.daily
            self._director.switch_to(saved)
        else:
            self._confirm(rules, lambda: self._start(deal(rules, number), number, daily))

    def follow(self, request: Request) -> None:
        rules = GAMES[request.game] if request.game else self._rules
        if request.address:
            if looks_like_link(request.address):
                self.open_text(request.address)
            else:
                self.open_file(Path(request.address))
        elif request.deal is not None:
            self.play_deal(rules, request.deal)
        elif request.game:
            self.choose_game(rules)

    def open_mime(self, data: QMimeData) -> None:
        """From the clipboard, or dropped on the window."""
        first = next(iter(data.urls()), None)
        if first is not None and first.isLocalFile():
            self.open_file(Path(first.toLocalFile()))
        else:
            self.open_text(data.text() or (first.toString() if first else ""))

    def open_file(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                content = file.read(MAX_BOARD_BYTES + 1)
        except OSError as fault:
            heading = self.tr("{name} cannot be opened.").format(name=path.name)
            messages.tell(self._window, heading, fault.strerror or "")
        else:
            self._open_board(content)

    def open_text(self, text: str) -> None:
        if not looks_like_link(text) or "\n" in text.strip():
            self._open_board(text)
            return
        try:
            rules, number = parse_link(text)
        except InputError as fault:
            self._refuse(self.tr("This link cannot be opened."), fault)
        else:
            self.follow(Request(rules.id, number))

    def _open_board(self, text: str | bytes) -> None:
        try:
            positions = parse_any_board(text, self._rules)
        except InputError as fault:
            self._refuse(self.tr("This board cannot be played."), fault)
            return

        def play(rules: Rules) -> None:
            self._confirm(rules, lambda: self._start(positions[rules], None))

        if len(positions) == 1:
            play(*positions)
        else:
            messages.ask_which_game(self._window, list(positions), self._rules, play)

    def _refuse(self, heading: str, fault: InputError) -> None:
        # Cards are named as board text has them, to be found in what was typed.
        messages.tell(self._window, heading, fault.text.render(words.translated))

    def _confirm(self, rules: Rules, proceed: Callable[[], None]) -> None:
        saved = self._store.game(rules)
        if saved is not None and saved.is_under_way:
            messages.confirm_giving_up(self._window, saved, proceed)
        else:
            proceed()

    def _order_deal(self, rules: Rules) -> None:
        if self._store.settings.winnable_only or self._level is not None:
            self._advisor.find_deal(rules, self._level, self._await(rules, "", confirmed=True))
        else:
            number = _random_deal()
            self._start(deal(rules, number), number)

    def _await(self, rules: Rules, daily: str, *, confirmed: bool) -> Callable[[int | None], None]:
        """What to do with the number when it comes, unless the player has moved on by then."""
        order = self._order = rules, daily
        self._slow.start()

        def arrived(number: int | None) -> None:
            if self._order is not order:
                return
            if number is None:
                self._deal_unchecked()
                return
            self._cancel_order()
            if confirmed:
                self._start(deal(rules, number), number)
            else:
                self.play_deal(rules, number, daily)

        return arrived

    def _cancel_order(self) -> None:
        if self._order is not None:
            self._order = None
            self._slow.stop()
            self._director.said.emit("")

    def _deal_unchecked(self) -> None:
        if self._order is None:
            return
        rules, daily = self._order
        self._cancel_order()
        if daily:
            self._director.say(self.tr("The solver is not running, so there is no daily deal"))
        else:
            number = _random_deal()
            self._start(deal(rules, number), number)
            self._director.say(self.tr("The solver is not running, so this deal is unchecked"))

    def _start(self, start: Position, number: int | None, daily: str = "") -> None:
        self._director.switch_to(new_game(self._store, start, number, daily))

    def _stock(self) -> None:
        self._advisor.stock(self._rules, self._level)

    def _assess(self) -> None:
        director = self._director
        game = director.game

        def assessed(assessment: Assessment) -> None:
            verdict, level, _ = assessment
            lost = verdict is Verdict.UNWINNABLE
            director.session.note_assessment(game, unwinnable=lost, level=level or "")
            director.changed.emit()

        if not (game.level or game.unwinnable or game.finished):
            self._advisor.assess(game.history.start, assessed)
