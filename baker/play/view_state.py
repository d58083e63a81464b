"""`ViewState` is all that the window draws, as one immutable value. Its parts are here too."""

from collections.abc import Callable, Iterable
from enum import Enum, IntEnum, auto
from typing import NamedTuple

from msgspec import Struct

from baker.engine import Position
from baker.engine.text import Text
from baker.play.marks import Marks
from baker.play.questions import Question
from baker.solver import Verdict
from baker.storage.settings import Settings


class CommandId(Enum):
    """A command that a mode or the session can offer. `Session.run` carries it out."""

    UNDO = auto()
    REDO = auto()
    RESTART = auto()
    GO_TO_END = auto()
    SEND_HOME = auto()  # every card that can go
    TELL_OF_SEND_HOME = auto()
    HINT = auto()
    DISMISS = auto()
    PAUSE = auto()
    NUDGE = auto()
    CHECK = auto()
    GO_BACK = auto()  # to the last position that could be won
    SHOW_SOLUTION = auto()
    ADVANCE_SOLUTION = auto()
    END_SOLUTION = auto()
    NEW_DEAL = auto()
    NEXT_DEAL = auto()
    KEEP_LEVEL = auto()  # of this deal, in place of a rising one
    DAILY_DEAL = auto()
    DAILY_PUZZLE = auto()  # of the day whose deal is on the table
    BACK_TO_GAME = auto()  # that waits behind a daily deal, a tour or a board
    STUDY = auto()  # enters or leaves Study
    STUDY_LINE = auto()  # of moves made outside any game
    STUDY_LAST_GAME = auto()
    PUZZLE = auto()
    LESSON = auto()
    # `Commands.run` carries these out, since they need a dialog or the clipboard. `Session.run`
    # ignores them, so they are no use on a panel's button.
    RULES = auto()
    COPY_RESULT = auto()
    TOUR = auto()


Runnable = CommandId | Callable[[], object]
Runner = Callable[[Runnable], None]
Handlers = dict[CommandId, Callable[[], object]]


class Action(NamedTuple):
    """A button: its label, and the function or command that it runs."""

    label: Text
    run: Runnable
    is_plain: bool = False  # never drawn as the one to take


class Topic(IntEnum):
    """What an `Offer` is about, the most pressing first."""

    SEARCHING = auto()
    SOLUTION = auto()
    LOST = auto()
    UNSAVED = auto()
    FOLDER = auto()
    FILES = auto()
    TIP = auto()
    GREETING = auto()
    NOTICE = auto()  # a notice on its own


class Offer(NamedTuple):
    """A message that stays for as long as it applies, and may have buttons."""

    topic: Topic
    text: Text
    actions: tuple[Action, ...] = ()
    dismiss: Callable[[], object] | None = None

    @property
    def is_warning(self) -> bool:
        return self.topic in (Topic.UNSAVED, Topic.FOLDER, Topic.FILES)


class ClockReading(NamedTuple):
    """A stopwatch since it was last started or stopped. It tells the time at any later moment."""

    now: Callable[[], float]
    banked: int = 0  # milliseconds
    since: float | None = None

    @property
    def is_running(self) -> bool:
        return self.since is not None

    @property
    def milliseconds(self) -> int:
        return self.banked + (0 if self.since is None else round((self.now() - self.since) * 1000))


class DealDetails(NamedTuple):
    """What the toolbar and the title say of a deal that is played for a result."""

    level: str
    is_daily: bool
    tour_place: int | None  # from 1


class Target(NamedTuple):
    """The fewest table moves known to win the deal from its start, whatever is played since."""

    moves: int
    is_proved: bool


class VerdictState(NamedTuple):
    verdict: Verdict | None  # None while the solver thinks
    is_deal_unwinnable: bool  # "Lost" is then the deal's fault, and not that of a move.
    is_asked_for: bool


class OverlayState(Struct, frozen=True, kw_only=True):
    """What lies over the table. The one for a pause has nothing but its button."""

    actions: tuple[Action, ...] = ()  # with the one to take first


class DeadEndState(OverlayState, frozen=True):
    is_deal_unwinnable: bool
    is_unaided: bool


class ViewState(Struct, frozen=True, kw_only=True):
    settings: Settings
    position: Position
    marks: Marks
    deal: int | None  # the number of the deal that the position is from
    has_link: bool
    move_count: int | None
    is_in_play: bool
    is_paused: bool
    guesses_taps: bool  # A tapped card that could go to several places goes to the likeliest.
    commands: frozenset[CommandId]  # those on offer
    notice: Text | None
    is_notice_passing: bool
    offers: tuple[Offer, ...]
    question: Question | None
    is_finding_deal: bool
    is_daily_due: bool = True  # none of today's deals has been won
    target: Target | None = None
    clock: ClockReading | None = None
    deal_details: DealDetails | None = None
    verdict: VerdictState | None = None
    overlay: OverlayState | None = None
    actions: tuple[Action, ...] = ()  # the panel's buttons, with the one to take first
    panel: object = None  # what else the panel shows, in a type that the mode defines

    def message(self, warnings: Iterable[Offer]) -> Offer | None:
        """What the table says: the notice, or else the most pressing offer or warning."""
        # A dead end's overlay says that the game is lost, and is not the time for anything less.
        left_out = (Topic.LOST, Topic.TIP, Topic.GREETING)
        is_dead_end = isinstance(self.overlay, DeadEndState)
        due = (o for o in (*self.offers, *warnings) if not (is_dead_end and o.topic in left_out))
        offer = min(due, key=lambda each: each.topic, default=None)
        if self.notice is None:
            return offer
        # Buttons about the position stay, unless they would seem to belong to a passing notice.
        kept = (Topic.SOLUTION,) if self.is_notice_passing else (Topic.SOLUTION, Topic.LOST)
        if offer is not None and offer.topic in kept:
            return offer._replace(text=self.notice)
        return Offer(Topic.NOTICE, self.notice)
