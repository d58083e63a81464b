"""A tile for one thing to do: its cards, its name, a note, and "Play" or else what it earned."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from baker.engine import Card
from baker.storage.record.stars import Stars
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.pages.medals import Medal, MedalView
from baker.ui.pages.sections import Breadth, SectionsPage
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import plain_label, stack, styled
from baker.ui.widgets.card_pictures import CARD_WIDTH, fan_picture
from baker.ui.widgets.stars import StarsView, stars_text
from baker.ui.widgets.tile import Tile

_SMALL_CARD, _ROOMY = 32, 345


class ActivityTile(Tile):
    def __init__(self, page: SectionsPage, name: str, *, is_upright: bool = False) -> None:
        """An upright one has large cards over its words. Otherwise small ones stand beside them."""
        self._card_width = px(CARD_WIDTH if is_upright else _SMALL_CARD)
        self._cards: Sequence[Card | None] = ()
        self._picture = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        title = plain_label(name, wrap=True, bold=True)
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self.invitation = plain_label(scale=SMALL, bold=True, role="invitation")
        self.medal, self.stars = MedalView(Medal.NONE, 26), StarsView(18, surface=felt_theme)
        lines = stack(title, self.note, gap=1)
        content = stack(self._picture, lines, gap=GAP + 2, across=not is_upright)
        width = page.inner_width // (2 if page.breadth is Breadth.MEDIUM else 1)
        is_cramped = width < px(_ROOMY) and not is_upright  # Then the sign goes under the words.
        place = Qt.AlignmentFlag.AlignLeft if is_cramped else Qt.AlignmentFlag.AlignCenter
        for sign in (self.invitation, self.medal, self.stars):
            (lines if is_cramped else content).addWidget(sign, 0, place)
        content.setStretch(0 if is_upright else 1, 1)
        if is_upright:
            for label in (title, self.note):
                label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        else:
            lines.insertStretch(0)
            lines.addStretch()
        super().__init__(name, content, GAP + 2)

    def show_cards(self, cards: Sequence[Card | None]) -> None:
        """None is a card that lies face down."""
        if cards != self._cards:
            self._cards = cards
            self._picture.setPixmap(fan_picture(cards, self._card_width, self.devicePixelRatioF()))

    def show_status(
        self,
        note: str,
        invitation: str = "",
        earned: Medal | Stars | None = None,
        *,
        is_next: bool = False,
    ) -> None:
        """`is_next` marks it as the one next step."""
        self.note.setText(note)
        styled(self.invitation, "tag" if is_next else "invitation").setText(invitation)
        self.invitation.setVisible(bool(invitation) and earned is None)
        self.medal.setVisible(isinstance(earned, Medal))
        self.stars.setVisible(isinstance(earned, Stars))
        if isinstance(earned, Medal):
            self.medal.show_medal(earned)
        elif earned is not None:
            self.stars.show_stars(earned)
        ending = stars_text(earned) if isinstance(earned, Stars) else "" if earned else invitation
        self.setAccessibleDescription(join_with_dots(note, ending))
