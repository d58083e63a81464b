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
        self.line: Text | None = None
        self.passing_line: Text | None = None

    def say(self, text: Text | None) -> None:
        """Show a line until the position changes. None takes the last one away."""
        self.line, self.passing_line = text, None
        self.changed.notify()

    def mention(self, text: Text | None) -> None:
        """Show a passing line, such as "Copied". None ends it, and what it covered comes back."""
        self.passing_line = text
        self.changed.notify()
