"""The toolbar's button that names the game and the deal, and opens the menu that changes them."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolButton, QWidget

from baker.play.view_state import ViewState
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, SMALL, SMALL_ICON_SIZE
from baker.ui.widgets.basics import plain_label, sized, stack
from baker.ui.words import tr

_LEAST_TYPE = 11  # pixels, for a line that fits in no larger type


class GameButton(QToolButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, autoRaise=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setToolTip(tr("Choose another game, or how hard your deals are"))
        self.name, self.deal = plain_label(bold=True), plain_label(scale=SMALL, role="quiet")
        self._arrow = QLabel()
        for label in (self.name, self.deal):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        row = stack(stack(self.name, self.deal, gap=0), self._arrow, gap=2, across=True)
        row.setStretch(0, 1)
        row.setContentsMargins(GAP + 3, 2, GAP, 2)
        self.setLayout(row)
        self._row = row
        self._drawn_for: object = None

    def sizeHint(self) -> QSize:
        return self._row.totalSizeHint()

    def draw(self, state: ViewState) -> None:
        key = state.position.rules, state.deal, state.deal_details, self.width(), theme()
        if key == self._drawn_for:
            return
        self._drawn_for, side = key, px(SMALL_ICON_SIZE)
        self._arrow.setPixmap(icon("more", theme().bar_text, side).pixmap(side))
        name, deal = words.game_name(state.position.rules), _deal_text(state)
        room = self.width() - side - 2 * GAP - 3 - self._row.spacing()
        _fit(self.name, name, 1, room, bold=True)
        _fit(self.deal, deal, SMALL, room)
        self.deal.setVisible(bool(deal))
        self.setAccessibleName(join_with_dots(name, deal))


def _deal_text(state: ViewState) -> str:
    if (details := state.deal_details) is None:
        return ""
    level = words.level_names().get(details.level, "")
    if details.is_daily:
        return join_with_dots(tr("Daily", "the daily deal"), level)
    number = tr("#{deal}", deal=state.deal) if state.deal else tr("Custom")
    place = details.tour_place
    return join_with_dots(level if place is None else words.tour_place(place), number)


def _fit(label: QLabel, text: str, scale: float, room: int, *, bold: bool = False) -> None:
    """Set the text in the largest type that fits. The window's title has what is cut short here."""
    body = theme().type_size
    sizes = range(max(round(body * scale), _LEAST_TYPE), _LEAST_TYPE - 1, -1)
    for size, is_bold in [*((size, bold) for size in sizes), (_LEAST_TYPE, False)]:
        if sized(label, size / body, bold=is_bold).fontMetrics().horizontalAdvance(text) <= room:
            break
    label.setText(label.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room + 1))
