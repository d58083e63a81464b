"""Paints a row of Study's list: its number, the move with small cards, and its mark."""

import re
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from baker.engine import Card
from baker.engine.text import Text
from baker.play.learn.study.move_list import MoveRow
from baker.ui import words
from baker.ui.panels.study.pictures import sign_icon, small_card, small_card_width
from baker.ui.theme.current import felt_theme, font_of, px
from baker.ui.theme.study_sheet import row_ground, sign_colour
from baker.ui.theme.values import BODY, GAP, RADIUS, SMALL, SMALL_ICON_SIZE, WIDE_GAP

_TWO_LINES = 2.35  # their height, in sizes of their type
_CARD_MARK = "\0"  # holds a card's place in a sentence
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def row_height() -> int:
    """It holds two lines of small type, and grows more slowly than the type."""
    return round(felt_theme().type_size * 1.35) + 16


def _card_height() -> int:
    return row_height() - GAP


class _Phrase(NamedTuple):
    """Words and small cards side by side. A piece of text may have two lines."""

    pieces: list[str | Card]
    font: QFont

    @staticmethod
    def of(text: Text, font: QFont) -> "_Phrase":
        cards: list[Card] = []

        def hold(value: object, form: str) -> str:
            if not isinstance(value, Card):
                return str(value)
            cards.append(value)
            return words.card_in_form(value, form, _CARD_MARK)

        first, *rest = text.render(words.translated_for_table, hold).split(_CARD_MARK)
        pieces: list[str | Card] = [first.strip()]
        for card, after in zip(cards, rest, strict=True):
            pieces += card, after.strip()
        return _Phrase([piece for piece in pieces if piece != ""], font)

    @property
    def width(self) -> int:
        return sum(self.width_of(piece) + px(GAP) for piece in self.pieces) - px(GAP)

    def width_of(self, piece: str | Card) -> int:
        if isinstance(piece, Card):
            return small_card_width(_card_height())
        return max(map(QFontMetrics(self.font).horizontalAdvance, piece.split("\n")))

    def narrowed(self, room: int) -> "_Phrase":
        """The phrase in small type if it is too wide, and then with its words in two lines."""
        if self.width <= room:
            return self
        small = self._replace(font=font_of(SMALL, bold=self.font.bold()))
        if small.width <= room:
            return small
        scale = min(SMALL, _card_height() / _TWO_LINES / felt_theme().type_size)
        small = _Phrase(list(self.pieces), font_of(scale, bold=self.font.bold()))
        for piece in sorted(self.pieces, key=self.width_of, reverse=True):
            if isinstance(piece, str) and small.width > room:
                spaces = (space.start() for space in re.finditer(" ", piece))
                splits = [f"{piece[:at]}\n{piece[at + 1 :]}" for at in spaces]
                small.pieces[small.pieces.index(piece)] = min([piece, *splits], key=small.width_of)
        return small

    def paint(self, painter: QPainter, rect: QRect) -> None:
        height, ratio, x = _card_height(), painter.device().devicePixelRatioF(), 0
        painter.setFont(self.font)
        painter.translate(rect.topLeft())
        painter.scale(min(max(rect.width(), 1) / self.width, 1), 1)  # Narrowed, and never cut.
        for piece in self.pieces:
            if isinstance(piece, Card):
                picture = small_card(piece, height, felt_theme().deck, ratio)
                painter.drawPixmap(x, (rect.height() - height) // 2, picture)
            else:
                painter.drawText(x, 0, 0, rect.height(), _LEFT | Qt.TextFlag.TextDontClip, piece)
            x += self.width_of(piece) + px(GAP)


class RowLook(NamedTuple):
    digits: int  # that the column of numbers has room for
    is_current: bool
    is_pointed_at: bool
    has_focus: bool


def paint_row(painter: QPainter, rect: QRect, row: MoveRow, look: RowLook) -> None:
    t, gap = felt_theme(), px(GAP)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    _paint_ground(painter, rect, row, look)
    rest = rect.adjusted(gap, 0, -gap - 2, 0)
    if not row.is_goal:
        rest.setLeft(_paint_number(painter, rest, row, look.digits))
    phrase = _Phrase.of(row.text, font_of(BODY, bold=row.is_goal))
    rest.setRight(_paint_mark(painter, rest, row, rest.width() - phrase.width))
    painter.setPen(QColor(t.link if row.is_goal else t.text))
    phrase.narrowed(rest.width()).paint(painter, rest)
    painter.restore()


def _paint_ground(painter: QPainter, rect: QRect, row: MoveRow, look: RowLook) -> None:
    """The row on the table has a gold frame, and one that mattered a tint of its sign."""
    t = felt_theme()
    sign, is_lit = row.sign if row.mattered else "", look.is_current or look.is_pointed_at
    painter.setBrush(QColor(row_ground(t, sign, is_lit=is_lit)))
    painter.setPen(QPen(QColor(t.primary), px(2)) if look.is_current else Qt.PenStyle.NoPen)
    frame = QRectF(rect).adjusted(1, 1, -1, -1)
    painter.drawRoundedRect(frame, px(RADIUS - 2), px(RADIUS - 2))
    if look.has_focus:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(t.focus), px(2)))
        inset = px(2) * look.is_current
        frame.adjust(inset, inset, -inset, -inset)
        painter.drawRoundedRect(frame, px(RADIUS - 2) - inset, px(RADIUS - 2) - inset)


def _paint_number(painter: QPainter, rect: QRect, row: MoveRow, digits: int) -> int:
    """Paint the number, and a rule beside a move that is aside. Returns where the move begins."""
    t, gap = felt_theme(), px(GAP)
    painter.setFont(font_of(SMALL))
    width = painter.fontMetrics().horizontalAdvance("0" * digits)
    painter.setPen(QColor(t.quiet))
    if row.number is not None:
        painter.drawText(rect.x(), rect.y(), width, rect.height(), _RIGHT, str(row.number))
    left = rect.x() + width + gap
    if not row.is_aside:
        return left + 2
    painter.fillRect(left, rect.y() + px(3), px(2), rect.height() - 2 * px(3), QColor(t.line))
    return left + px(WIDE_GAP)


def _paint_mark(painter: QPainter, rect: QRect, row: MoveRow, spare: int) -> int:
    """Paint the mark at the right, with its note if there is room. Returns where it begins."""
    t, gap, side = felt_theme(), px(GAP), px(SMALL_ICON_SIZE + 4)
    spot = QRect(rect.right() - side + 1, rect.y() + (rect.height() - side) // 2, side, side)
    colour = sign_colour(t, row.sign) if row.mattered else t.quiet
    painter.setFont(font_of(SMALL, bold=row.mattered or row.turn is not None))
    if row.turn is not None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(t.primary))
        painter.drawEllipse(spot)
        painter.setPen(QColor(t.on_primary))
        painter.drawText(spot, Qt.AlignmentFlag.AlignCenter, str(row.turn))
    elif row.sign:
        sign_icon(row.sign, colour, side).paint(painter, spot)
    else:
        return rect.right()
    note = words.shown(row.note) if row.note else ""
    width = painter.fontMetrics().horizontalAdvance(note)
    if note and width + side + 2 * gap <= spare:
        spot.setLeft(spot.left() - width - gap + 2)
        painter.setPen(QColor(colour))
        painter.drawText(spot, _LEFT | Qt.TextFlag.TextDontClip, note)
    return spot.left() - gap
