"""A tile for one thing to do: its name, a note, and a word such as "Play" or else a medal."""

from baker.ui.dialogs.medals import Medal, MedalView
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.tile import Tile


class ActivityTile(Tile):
    def __init__(self, name: str) -> None:
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.invitation, self.medal = plain_label(bold=True, role="good"), MedalView(Medal.NONE, 26)
        lines = stack(plain_label(name, wrap=True, bold=True), self.note, gap=0)
        row = stack(lines, self.invitation, self.medal, across=True, stretch=[1])
        super().__init__(name, row)

    def show_status(self, note: str, invitation: str = "", medal: Medal | None = None) -> None:
        self.note.setText(note)
        self.invitation.setText(invitation)
        self.invitation.setVisible(bool(invitation) and medal is None)
        self.medal.show_medal(medal or Medal.NONE)
        self.medal.setVisible(medal is not None)
        self.setAccessibleDescription(note)
