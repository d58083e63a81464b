"""The bar at the foot of the table that shows the view state's message."""

from functools import partial
from itertools import product

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from baker.play.view_state import Offer, Runner, Topic
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.theme.current import px, theme
from baker.ui.theme.message_size import message_fonts
from baker.ui.theme.values import GAP, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonRow, ButtonSpec, compact_button, named, styled
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_STEADY_CHARACTERS = 75  # two lines of this length hold any hint
_CHARACTERS_BESIDE = 40  # the shortest line that is worth wrapping beside buttons


class MessageBar(QFrame):
    def __init__(self, table: QWidget, run: Runner, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "card")
        self._table, self._run = table, run
        self.label, self._sign = SentenceLabel(theme), QLabel(self)
        self.label.setParent(self)
        self.buttons = ButtonRow(self._adopt)
        self._closer = named(
            styled(compact_button(ButtonSpec("", self._dismiss)), "flat"), tr("Dismiss")
        )
        self._closer.setParent(self)
        self._shown: Offer | None = None
        self._look: object = None
        self._rooms: tuple[QRect, ...] = ()  # that it was last arranged for
        self._middle = 0
        self.hide()

    @property
    def text(self) -> str:
        return self.label.plain

    def show_message(self, offer: Offer | None) -> None:
        """Set the text and buttons. `place_in` then gives the bar its size and place."""
        before, self._shown = self._shown, offer
        focus = self.window().focusWidget()
        self.buttons.offer(
            [
                ButtonSpec(
                    words.shown(each.label), partial(self._run, each.run), is_plain=each.is_plain
                )
                for each in (offer.actions if offer else ())
            ]
        )
        if (look := (_look_of(offer), offer and words.shown(offer.text))) == self._look:
            return
        self._look, self._rooms = look, ()
        self.label.say(*([offer.text] if offer else []))
        if offer is not None and (before is None or before.text != offer.text):
            announce(self._table, words.spoken(offer.text))
        self._closer.setVisible(offer is not None and offer.dismiss is not None)
        self._sign.setVisible(offer is not None and offer.is_warning)
        if focus is not None and self.isAncestorOf(focus) and (offer is None or focus.isHidden()):
            self._table.setFocus()
        self.setVisible(offer is not None)

    def place_in(self, *rooms: QRect) -> None:
        """Stand at the foot of the first rectangle that holds it, in smaller type if need be.

        It keeps to the middle of the last one, as far as it can.
        """
        if self._shown is None or rooms[0].isEmpty():
            return
        if rooms == self._rooms:
            self.move(self.x(), rooms[0].bottom() + 1 - self.height())
            return
        self._rooms, self._middle = rooms, rooms[-1].center().x()
        for room, font in product(rooms, message_fonts(self._table.width())):
            self.label.setFont(font)
            for button in self.buttons.shown:
                button.setFont(
                    font if font.pointSizeF() < self.font().pointSizeF() else self.font()
                )
            self._arrange(self._shown, room)
            if self.height() <= room.height():
                break

    def _adopt(self, button: QPushButton) -> None:
        button.setParent(self)
        self.setTabOrder(button, self._closer)

    def _dismiss(self) -> None:
        if self._shown is not None and self._shown.dismiss is not None:
            self._shown.dismiss()

    def _arrange(self, offer: Offer, room: QRect) -> None:
        """Lay out sign, text, buttons and closer in one row, or else with the buttons below."""
        side, buttons = px(SMALL_ICON_SIZE), self.buttons.shown
        left = px(WIDE_GAP) + (side + px(GAP) if offer.is_warning else 0)
        right = side + 3 * px(GAP) if offer.dismiss else px(GAP) if buttons else px(WIDE_GAP)
        inner = room.width() - left - right
        row = _row_width(buttons) - px(GAP)
        row_height = max((button.sizeHint().height() for button in buttons), default=0)
        self.label.setWordWrap(False)
        natural = self.label.sizeHint().width() + px(GAP) * bool(buttons)
        self.label.setWordWrap(True)
        # In the usual type, so that Show Solution's buttons stay put while its text changes.
        character = QFontMetrics(message_fonts(self._table.width())[0]).averageCharWidth()
        if offer.topic is Topic.SOLUTION:
            natural = character * _STEADY_CHARACTERS
        is_beside = not buttons or inner - row >= min(natural, character * _CHARACTERS_BESIDE)
        width = min(natural, inner - row * is_beside)
        text_height = self.label.heightForWidth(width)
        if is_beside:
            height = max(text_height + px(GAP), row_height) + px(GAP) + 2
            self.label.setGeometry(left, 0, width, height)
            whole = left + width + row + right
            _place_row(buttons, left + width + px(GAP), (height - row_height) // 2, row_height)
        else:
            self.label.setGeometry(left, px(GAP), width, text_height)
            rows, height = _in_rows(buttons, room.width()), text_height + 2 * px(GAP)
            whole = min(max(left + width + right, *map(_row_width, rows)), room.width())
            for each in rows:
                _place_row(each, (whole - _row_width(each)) // 2 + px(GAP), height, row_height)
                height += row_height + px(GAP)
        middle = self.label.geometry().center().y()
        if offer.is_warning:
            self._sign.setPixmap(icon("warning", theme().bad, side).pixmap(side))
            self._sign.setGeometry(px(WIDE_GAP), middle - side // 2, side, side)
        if offer.dismiss:
            self._closer.setIcon(icon("close", theme().text, side))
            self._closer.setIconSize(QSize(side, side))
            self._closer.setGeometry(whole - right + 2, middle - px(13), px(26), px(26))
        x = min(self._middle - whole // 2, room.right() + 1 - whole)
        self.setGeometry(x, room.bottom() + 1 - height, whole, height)


def _look_of(offer: Offer | None) -> object:
    """A key that is equal for two offers that are drawn alike."""
    if offer is None:
        return None
    return offer.topic, offer.text, [a.label for a in offer.actions], bool(offer.dismiss), theme()


def _row_width(buttons: list[QPushButton]) -> int:
    """The width of a row of buttons, with a gap at each end."""
    return sum(button.sizeHint().width() + px(GAP) for button in buttons) + px(GAP)


def _in_rows(buttons: list[QPushButton], width: int) -> list[list[QPushButton]]:
    rows: list[list[QPushButton]] = [[]]
    for button in buttons:
        if rows[-1] and _row_width([*rows[-1], button]) > width:
            rows.append([])
        rows[-1].append(button)
    return rows


def _place_row(buttons: list[QPushButton], x: int, y: int, height: int) -> None:
    for button in buttons:
        button.setGeometry(x, y, button.sizeHint().width(), height)
        x += button.width() + px(GAP)
