"""What the modes share: the store, the solver, and the ways to reach the player."""

from baker.advice.client import AdviceClient
from baker.engine.text import Text
from baker.listeners import Listeners
from baker.play.events import Event
from baker.play.questions import PendingRequest
from baker.storage.store import Store


class PlayContext:
    def __init__(self, store: Store, advice: AdviceClient) -> None:
        self.store, self.advice = store, advice
        self.events: Listeners[[Event]] = Listeners()
        self.changed: Listeners[[]] = Listeners()  # The view state may differ now.
        self.pending = PendingRequest(self.changed)
        self.notice: Text | None = None
        self.passing_notice: Text | None = None

    def say(self, text: Text | None) -> None:
        """Show a notice until the position changes. None takes the last one away."""
        self.notice, self.passing_notice = text, None
        self.changed.notify()

    def mention(self, text: Text | None) -> None:
        """Show a passing notice, such as "Copied". None ends it, and uncovers any other."""
        self.passing_notice = text
        self.changed.notify()
