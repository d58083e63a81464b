"""Which message applies now: the passing line, and the offers that follow from the game."""

from collections.abc import Iterator

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

from baker.engine import Build, Rules
from baker.engine.rules import has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.events import Dealt, Event, Mentioned, Moved, NewPosition, Refused, Said
from baker.play.session import Session
from baker.ui import words
from baker.ui.widgets.basics import Choice
from baker.ui.window.commands.table import Commands
from baker.ui.window.messages.card import Offer
from baker.ui.window.messages.file_faults import FileFaults
from baker.ui.words import tr

_WELCOME = QT_TRANSLATE_NOOP("Baker", "Get each suit home to its pile, from Ace to King. {rule}")
_GOES_ON = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on any card one higher, whatever its colour."
    ),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes only on the next higher card of its own suit."
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on one higher, of the other colour."
    ),
}
_DEAD_END = QT_TRANSLATE_NOOP("Baker", "The game is lost: no more cards can go home.")
_LOST = QT_TRANSLATE_NOOP("Baker", "The game cannot be won from here.")
_SHOWING = QT_TRANSLATE_NOOP("Baker", "Showing the solution.")
_SEARCHING = QT_TRANSLATE_NOOP("Baker", "Looking for a deal…")
_GAME_WAITS = QT_TRANSLATE_NOOP("Baker", "Your other game waits as you left it.")
# A search that ends sooner than this is not worth a message.
_PATIENCE_MS = 250
_MOVES_FOR_A_GREETING = 5
PASSING_MS, _MS_A_CHARACTER = 2500, 60  # how long a passing line stays


class Offers(QObject):
    changed = Signal()

    def __init__(self, session: Session, commands: Commands, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._commands = session, commands
        self._said: Text | None = None
        self._passing: Text | None = None
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self._fade)
        self._faults = FileFaults(session.store, self)
        self._faults.changed.connect(self.changed)
        self._patience = QTimer(self, singleShot=True, interval=_PATIENCE_MS)
        self._patience.timeout.connect(self.changed)
        self._is_searching = False
        self._greeting = self._greet()
        # A player with results is no newcomer, even on a new computer.
        if not (session.store.window_state.welcomed or session.store.log.latest()):
            session.store.save_window_state(replace(session.store.window_state, welcomed=True))
            lesson = Choice(
                tr("Take a short lesson"), lambda: session.learning.start_lesson(session.game.rules)
            )
            self._greeting = Offer(
                Text(_WELCOME, rule=Text(_GOES_ON[session.game.rules.build])),
                [lesson],
                self.drop_greeting,
            )
        session.events.add(self._on_event)

    @property
    def line(self) -> Text | None:
        return self._passing or self._said

    @property
    def is_line_passing(self) -> bool:
        return self._passing is not None

    def due(self) -> dict[str, Offer]:
        """By topic, the most pressing first."""
        return dict(self._due())

    def drop_greeting(self) -> None:
        self._greeting = None
        self.changed.emit()

    def _on_event(self, event: Event) -> None:
        starter = self._session.starter
        if isinstance(event, Said):
            self._said, self._passing = event.text, None
        elif isinstance(event, Refused | Mentioned):
            self._passing = event.reason if isinstance(event, Refused) else event.text
            self._fading.start(PASSING_MS + _MS_A_CHARACTER * len(words.shown(self._passing)))
        elif isinstance(event, NewPosition) or self._session.mode.is_paused:
            self._said = self._passing = None
        if isinstance(event, Dealt):
            self._greeting = self._greet()
        elif isinstance(event, Moved):
            self._moves_since_greeting += 1
        if starter.is_searching and not self._is_searching:
            self._said = self._passing = None
            self._patience.start()
        self._is_searching = starter.is_searching
        self.changed.emit()

    def _fade(self) -> None:
        self._passing = None
        self.changed.emit()

    def _greet(self) -> Offer | None:
        """What is said when a game comes onto the table. It goes after a few moves."""
        session, self._moves_since_greeting = self._session, 0
        waiting = session.starter.game_to_go_back_to
        if waiting is not None and waiting.is_under_way:
            back = Choice(tr("Back to your game"), self._commands.back_to_game.trigger)
            return Offer(Text(_GAME_WAITS), [back], self.drop_greeting)
        rules = session.game.rules
        if session.scored.is_first_meeting and not (session.game.started or has_house_rules(rules)):
            more = Choice(tr("Rules"), self._commands.help.trigger, is_plain=True)
            return Offer(_first_words(rules), [more], self.drop_greeting)
        return None

    def _due(self) -> Iterator[tuple[str, Offer]]:
        session = self._session
        mode = session.mode
        in_play = mode.takes_advice
        if session.starter.is_searching and not self._patience.isActive():
            yield "searching", Offer(Text(_SEARCHING))
        if session.solution.is_showing:
            yield "solution", self._solution()
        elif in_play and (session.scored.dead_end.is_reached or session.hints.offers_way_back):
            yield "lost", self._lost()
        yield from self._faults.offers().items()
        if in_play and self._greeting and self._moves_since_greeting < _MOVES_FOR_A_GREETING:
            yield "greeting", self._greeting

    def _solution(self) -> Offer:
        solution = self._session.solution
        toggle = tr("Pause") if solution.is_running else tr("Resume")
        choices = [
            Choice(toggle, lambda: solution.run(not solution.is_running), is_plain=True),
            Choice(tr("Step"), solution.step),
            Choice(tr("Take over"), solution.end),
        ]
        return Offer(Text(_SHOWING), choices, is_about_position=True, is_steady=True)

    def _lost(self) -> Offer:
        hints, is_dead_end = self._session.hints, self._session.scored.dead_end.is_reached
        choices = [
            Choice(tr("Go back"), hints.go_back),
            Choice(tr("Why?"), self._commands.study.trigger),
        ]
        if not is_dead_end:
            return Offer(Text(_LOST), choices, hints.dismiss, is_about_position=True)
        if hints.is_deal_unwinnable:
            choices = [Choice(tr("New deal"), self._commands.new.trigger)]
        return Offer(Text(_DEAD_END), choices, is_about_position=True)


def _first_words(rules: Rules) -> Text:
    """The two rules in which the games differ most."""
    fill = Text(words.FILL_RULES[rules.fill])
    return Text("{first} {second}", first=Text(_GOES_ON[rules.build]), second=fill)
