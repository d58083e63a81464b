"""A tile for one thing to do: its name, a note, and "Play" or else what it earned."""

from baker.storage.record.stars import Stars
from baker.ui.dialogs.medals import Medal, MedalView
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.stars import StarsView, stars_text
from baker.ui.widgets.tile import Tile


class ActivityTile(Tile):
    def __init__(self, name: str) -> None:
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.invitation, self.medal = plain_label(bold=True, role="good"), MedalView(Medal.NONE, 26)
        lines = stack(plain_label(name, wrap=True, bold=True), self.note, gap=0)
        self.stars = StarsView(22)
        row = stack(lines, self.invitation, self.medal, self.stars, across=True, stretch=[1])
        super().__init__(name, row)

    def show_status(
        self, note: str, invitation: str = "", earned: Medal | Stars | None = None
    ) -> None:
        self.note.setText(note)
        self.invitation.setText(invitation)
        self.invitation.setVisible(bool(invitation) and earned is None)
        self.medal.setVisible(isinstance(earned, Medal))
        self.stars.setVisible(isinstance(earned, Stars))
        if isinstance(earned, Medal):
            self.medal.show_medal(earned)
        elif earned is not None:
            self.stars.show_stars(earned)
            note = join_with_dots(stars_text(earned), note)
        self.setAccessibleDescription(note)
