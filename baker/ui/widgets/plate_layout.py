"""Fits a title, a few sentences and their buttons into whatever rectangle the cards leave."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFont, QIcon
from PySide6.QtWidgets import QLabel, QPushButton, QScrollArea, QWidget

from baker.ui.art.icons import icon
from baker.ui.theme.current import font_of, px, theme, theme_of
from baker.ui.theme.values import BODY, GAP, LEAD, LEAST_TYPE, SMALL, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.basics import plain_label, styled

# In sizes of the type.
_ROW_FROM = 38  # the width from which the buttons may stand beside the words
_LEAST_WORDS = 22  # the width that they must leave to the words
_LEAST_BESIDE_EMBLEM = 15  # the width of words below which an emblem goes above them if it can
_FAR_SIDE = 19  # the width of a line of buttons that has a far side
_ROOMY = 1.15  # The words are this much larger where there is room.
_EXTRA_WORTH = 0.12  # The type shrinks by this share before an extra is left out.
_FRAME = 1  # of the scroller, in pixels


class _Paragraph(NamedTuple):
    label: QLabel
    scale: float
    is_bold: bool


class _Plan(NamedTuple):
    size: QSize
    places: dict[QWidget, QRect]
    has_closer_text: bool


class PlateLayout:
    """Lays out a plate as a row or as a column, in smaller type or without its extras if need be.

    If even that is too tall, the paragraphs scroll.
    """

    def __init__(self, plate: QWidget, closer: QPushButton, *, is_low: bool = False) -> None:
        """The closer's text may give way to a cross. A plate that `is_low` is kept small."""
        self._plate, self._closer, self._is_low = plate, closer, is_low
        self._closer_text = closer.text()
        self.title, self.tally = plain_label(wrap=True), plain_label(wrap=True)
        self.emblem: QWidget | None = None  # a figure or a picture before the words
        self.buttons: list[QPushButton] = []
        self.links: list[QPushButton] = []
        self.far_button: QPushButton | None = None  # never where one of `buttons` may be
        self.extras: list[QWidget] = []  # which may be left out, the last one first
        self._paragraphs: list[_Paragraph] = []
        self._page, self._scroller = QWidget(), styled(QScrollArea(), "bare")
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(self._page)
        self._page.setAutoFillBackground(False)
        self._type, self._spacing = theme().type_size, 0
        for part in (self.title, self.tally, self._scroller, closer):
            part.setParent(plate)

    def add_paragraph(self, label: QLabel, scale: float, *, bold: bool = False) -> None:
        label.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._paragraphs.append(_Paragraph(label, scale, bold))
        label.setParent(self._page)

    def fit(self, room: QSize, least: QSize) -> QSize:
        """Place the parts, and return the plate's size. It is `least` or more, within `room`."""
        self._plate.ensurePolished()
        least = least.boundedTo(room)
        for size, words_scale, dropped in self._attempts():
            self._set_type(size, words_scale, dropped)
            plans = list(self._plans(room.width(), least, None))
            fitting = [plan for plan in plans if plan.size.height() <= room.height()]
            inner = room.width() - 2 * self._margins[0]
            if any(button.sizeHint().width() > inner for button in self.buttons):
                continue
            if fitting:
                lowest = min(fitting, key=lambda plan: plan.size.height())
                return self._apply(lowest if self._is_low else fitting[0])
        plans = list(self._plans(room.width(), least, room.height()))
        return self._apply(max(plans, key=lambda plan: plan.places[self._scroller].height()))

    def _attempts(self) -> list[tuple[int, float, int]]:
        """The size of type, the words' scale and the count of extras left out, the best first."""
        body = theme().type_size
        sizes = range(body, min(LEAST_TYPE, body) - 1, -1)
        ways = sorted(
            product(sizes, range(len(self.extras) + 1)),
            key=lambda way: 1 - way[0] / body + _EXTRA_WORTH * way[1],
        )
        roomy = [] if self._is_low else [(body, _ROOMY, 0)]
        return roomy + [(size, 1, dropped) for size, dropped in ways]

    def _set_type(self, size: int, words_scale: float, dropped: int) -> None:
        self._type, left_out = size, self.extras[len(self.extras) - dropped :]
        self._spacing = px(GAP) // 2 if words_scale > 1 else 0
        self.title.setFont(self._font(LEAD if self._is_low else BODY, bold=True))
        self.tally.setFont(self._font(BODY))
        self.tally.setHidden(not self.tally.text())
        for label, scale, is_bold in self._paragraphs:
            label.setFont(self._font(scale * (words_scale if scale > SMALL else 1), bold=is_bold))
            label.setHidden(not label.text() or label in left_out)
        if self.emblem is not None:
            self.emblem.setHidden(self.emblem in left_out)
        for link in self.links:
            link.setHidden(link in left_out)
        for button in self._controls():
            button.setFont(self._font(BODY))

    def _font(self, scale: float, *, bold: bool = False) -> QFont:
        size = max(self._type * scale, min(LEAST_TYPE, self._type))
        return font_of(size / theme().type_size, bold=bold)

    def _controls(self) -> list[QPushButton]:
        return [*self.buttons, *self._far(), *self._links(), self._closer]

    def _links(self) -> list[QPushButton]:
        return [link for link in self.links if not link.isHidden()]

    def _far(self) -> list[QPushButton]:
        far = self.far_button
        return [] if far is None or far.isHidden() else [far]

    @property
    def _margins(self) -> tuple[int, int]:
        """At the sides, and at the top and the foot."""
        return round(0.85 * self._type), round((0.35 if self._is_low else 0.55) * self._type)

    def _plans(self, width: int, least: QSize, most: int | None) -> Iterator[_Plan]:
        """Each way to lay the plate out. With `most` for its height, the paragraphs are cut."""
        if width >= _ROW_FROM * self._type:
            links = self._links() + [self._closer] * bool(self._closer_text)
            self._dress_closer(has_text=bool(self._closer_text))
            for lines in (
                [self.buttons + self._far(), links],
                [self.buttons + links + self._far()],
            ):
                if plan := self._as_row([*filter(None, lines)], width, least, most):
                    yield plan
        self._dress_closer(has_text=bool(self._closer_text))
        closer = self._closer.sizeHint().width() + 2 * self._margins[0]
        text_fits = bool(self._closer_text) and _unwrapped(self.title) + closer <= width
        emblem = self._emblem_size().width()
        if emblem and width - 2 * self._margins[0] - emblem < _LEAST_BESIDE_EMBLEM * self._type:
            yield self._as_column(width, least, most, has_text=text_fits, is_emblem_above=True)
        if text_fits:
            yield self._as_column(width, least, most, has_text=True)
        yield self._as_column(width, least, most, has_text=False)

    def _as_row(
        self, lines: list[list[QPushButton]], width: int, least: QSize, most: int | None
    ) -> _Plan | None:
        (side, top), gap = self._margins, px(GAP)
        places: dict[QWidget, QRect] = {}
        cross = 0 if self._closer_text else self._closer.sizeHint().width()
        across = max(map(_line_width, lines), default=0)
        across = max(across, _FAR_SIDE * self._type if self.far_button else 0)
        left = side + self._emblem_size().width()
        beside = px(WIDE_GAP) + across + (cross + 2 * gap if cross else side)
        words = width - left - beside
        if words < _LEAST_WORDS * self._type:
            return None
        if self._is_low:
            words = min(words, max(self._natural_width(), least.width() - left - beside))
        header = self._place_header({}, QRect(0, 0, words, 0))
        text, down = self._text_height(words), _lines_height(lines)
        height = max(header + text, down, self._emblem_size().height()) + 2 * top
        height = min(max(height, least.height()), most or height + least.height() + 1)
        text = min(text, height - 2 * top - header)
        y = (height - header - text) // 2
        self._place_header(places, QRect(left, y, words, 0))
        places[self._scroller] = QRect(left - px(_FRAME), y + header, words + 2 * px(_FRAME), text)
        self._place_emblem(places, side, 0, height)
        x = left + words + px(WIDE_GAP)
        self._place_lines(places, lines, QRect(x, (height - down) // 2, across, down))
        if cross:
            places[self._closer] = QRect(x + across + gap, (height - cross) // 2, cross, cross)
        return _Plan(QSize(left + words + beside, height), places, not cross)

    def _as_column(
        self,
        width: int,
        least: QSize,
        most: int | None,
        *,
        has_text: bool,
        is_emblem_above: bool = False,
    ) -> _Plan:
        (side, top), gap = self._margins, px(GAP) // 2
        places: dict[QWidget, QRect] = {}
        inner, emblem = width - 2 * side, self._emblem_size()
        self._dress_closer(has_text=has_text)
        closer = self._closer.sizeHint()
        places[self._closer] = QRect(width - side // 2 - closer.width(), top, *closer.toTuple())
        y = top + max(closer.height() - self.title.fontMetrics().height(), 0) // 2
        y += self._place_header(places, QRect(side, y, inner + side // 2 - closer.width(), 0)) + gap
        self._place_emblem(places, side, y, emblem.height())
        if is_emblem_above:
            y, emblem = y + emblem.height() + gap, QSize(0, 0)
        lines = _in_lines([self.buttons, self._links() + self._far()], inner)
        text, down = self._text_height(inner - emblem.width()), _lines_height(lines)
        below = (down and down + 2 * gap) + top + gap
        height = max(y + max(text, emblem.height()) + below, least.height())
        height = min(height, most or height)
        room = max(height - below - y, 0)
        places[self._scroller] = QRect(
            side + emblem.width() - px(_FRAME),
            y,
            inner - emblem.width() + 2 * px(_FRAME),
            min(text, room),
        )
        self._place_lines(places, lines, QRect(side, height - top - gap - down, inner, down))
        return _Plan(QSize(width, height), places, has_text)

    def _header_width(self) -> int:
        return _unwrapped(self.title) + (_unwrapped(self.tally) + px(WIDE_GAP)) * bool(
            self.tally.text()
        )

    def _natural_width(self) -> int:
        return max([self._header_width(), *map(_unwrapped, self._shown_paragraphs())])

    def _place_header(self, places: dict[QWidget, QRect], room: QRect) -> int:
        """Place the title, with the tally beside it or else under it. Returns their height."""
        (x, y), width = room.topLeft().toTuple(), room.width()
        height = self.title.heightForWidth(width)
        if self._header_width() <= width:
            title = _unwrapped(self.title)
            places[self.title] = QRect(x, y, title, height)
            places[self.tally] = QRect(x + title + px(WIDE_GAP), y, _unwrapped(self.tally), height)
            return height
        under = self.tally.heightForWidth(width) if self.tally.text() else 0
        places[self.title] = QRect(x, y, width, height)
        places[self.tally] = QRect(x, y + height, width, under)
        return height + under

    def _text_height(self, width: int) -> int:
        height = sum(
            each.heightForWidth(width) + self._spacing for each in self._shown_paragraphs()
        )
        return height and height + 2 * px(_FRAME)

    def _emblem_size(self) -> QSize:
        """With the gap after it."""
        if self.emblem is None or self.emblem.isHidden():
            return QSize(0, 0)
        return self.emblem.sizeHint() + QSize(px(WIDE_GAP), 0)

    def _place_emblem(self, places: dict[QWidget, QRect], x: int, y: int, height: int) -> None:
        if self.emblem is not None:
            size = self.emblem.sizeHint()
            places[self.emblem] = QRect(x, y + (height - size.height()) // 2, *size.toTuple())

    def _place_lines(
        self, places: dict[QWidget, QRect], lines: list[list[QPushButton]], room: QRect
    ) -> None:
        y = room.y()
        for line in lines:
            x, height = room.x(), _lines_height([line])
            for button in line:
                width = min(button.sizeHint().width(), room.width())
                x = room.x() + room.width() - width if button is self.far_button else x
                places[button] = QRect(x, y, width, height)
                x += width + _gap_after(button)
            y += height + px(GAP) // 2

    def _dress_closer(self, *, has_text: bool) -> None:
        closer, side = self._closer, px(SMALL_ICON_SIZE)
        if closer.property("role") != (role := "link" if has_text else "flat"):
            styled(closer, role).setText(self._closer_text if has_text else "")
            closer.setToolTip("" if has_text else closer.accessibleName())
            closer.setIcon(QIcon() if has_text else icon("close", theme_of(closer).text, side))
            closer.setIconSize(QSize(side, side))

    def _apply(self, plan: _Plan) -> QSize:
        self._dress_closer(has_text=plan.has_closer_text)
        for widget, place in plan.places.items():
            widget.setGeometry(place)
        self._place_paragraphs(plan.places[self._scroller].size())
        for first, second in pairwise(self._controls()):
            QWidget.setTabOrder(first, second)
        return plan.size

    def _place_paragraphs(self, room: QSize) -> None:
        width, y, policies = room.width() - 2 * px(_FRAME), 0, Qt.ScrollBarPolicy
        scrolls = self._text_height(width) > room.height()
        self._scroller.setVerticalScrollBarPolicy(
            policies.ScrollBarAlwaysOn if scrolls else policies.ScrollBarAlwaysOff
        )
        width -= self._scroller.verticalScrollBar().sizeHint().width() * scrolls
        for label in self._shown_paragraphs():
            label.setGeometry(0, y + self._spacing, width, label.heightForWidth(width))
            y += self._spacing + label.height()
        self._page.resize(width, y)

    def _shown_paragraphs(self) -> list[QLabel]:
        return [each.label for each in self._paragraphs if not each.label.isHidden()]


def _unwrapped(label: QLabel) -> int:
    label.setWordWrap(False)
    width = label.sizeHint().width() + 1
    label.setWordWrap(True)
    return width


def _gap_after(button: QPushButton) -> int:
    return 0 if button.property("role") == "link" else px(GAP)


def _line_width(line: Sequence[QPushButton]) -> int:
    gaps = sum(map(_gap_after, line[:-1]))
    return gaps + sum(button.sizeHint().width() for button in line)


def _lines_height(lines: list[list[QPushButton]]) -> int:
    heights = [max(button.sizeHint().height() for button in line) for line in lines]
    return sum(heights) + px(GAP) // 2 * len(heights[1:])


def _in_lines(groups: list[list[QPushButton]], width: int) -> list[list[QPushButton]]:
    """The buttons in as few lines as fit. If it can, a line ends after a group or the first."""

    def flow(buttons: list[QPushButton]) -> list[list[QPushButton]]:
        lines: list[list[QPushButton]] = []
        for button in buttons:
            if not lines or _line_width([*lines[-1], button]) > width:
                lines.append([])
            lines[-1].append(button)
        return lines

    apart = [line for group in groups for line in flow(group)]
    every = [button for group in groups for button in group]
    return min(apart, flow(every[:1]) + flow(every[1:]), flow(every), key=len)
