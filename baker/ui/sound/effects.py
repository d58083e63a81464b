"""Which sound goes with what happens at the table."""

from PySide6.QtCore import QObject

from baker.play.events import Dealt, Event, Jumped, Moved, Refused
from baker.play.session import Session
from baker.ui.sound.speaker import Speaker
from baker.ui.table.view import TableView


class SoundEffects(QObject):
    def __init__(self, session: Session, view: TableView, speaker: Speaker) -> None:
        super().__init__(view)
        self._session, self._speaker = session, speaker
        self._volume = self._chosen_volume()
        speaker.set_volume(self._volume)
        session.events.add(self._on_event)
        session.changed.add(self._follow_volume)
        view.hand.lifted.connect(lambda: speaker.play("lift"))
        view.table_scene.card_landed_home.connect(lambda card: speaker.play(f"home-{card.rank}"))
        view.table_scene.celebration_began.connect(lambda: speaker.play("win"))

    def _chosen_volume(self) -> int:
        settings = self._session.settings
        return 0 if settings.muted else settings.volume

    def _on_event(self, event: Event) -> None:
        match event:
            case Moved() | Jumped():
                self._speaker.play("place")
            case Refused():
                self._speaker.play("refusal")
            case Dealt(start=start) if start is not None:
                self._speaker.play("deal")

    def _follow_volume(self) -> None:
        if self._volume != self._chosen_volume():
            self._volume = self._chosen_volume()
            self._speaker.set_volume(self._volume)
            self._speaker.play("place")  # so that the player hears the new volume
