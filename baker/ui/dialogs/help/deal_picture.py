"""A still picture of a game's first deal, for the help."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPixmap

from baker.engine import Rules, deal
from baker.storage.settings import Settings
from baker.ui.art.cards import render_laid_out_face
from baker.ui.art.deck import render_shadow
from baker.ui.art.paint import to_pixmap
from baker.ui.art.style import Edge
from baker.ui.art.tables import render_slot, render_table
from baker.ui.table.faces import faces_of
from baker.ui.table.layout import lay_out
from baker.ui.table.scene import slot_kind_and_suit
from baker.ui.theme.values import deck_style_of, table_style_of

_SHOWN_DEAL = 1
_LEAST_DETAIL = 420  # pixels across; a smaller picture is drawn larger and scaled down


def picture_of_deal(rules: Rules, settings: Settings, size: QSize, pixel_ratio: float) -> QPixmap:
    wanted = size * pixel_ratio
    drawn = wanted * max(_LEAST_DETAIL / wanted.width(), 1)
    style, table = deck_style_of(settings), table_style_of(settings)
    start, is_left = deal(rules, _SHOWN_DEAL), settings.left_handed
    layout = lay_out(start, drawn.width(), drawn.height(), style, left_handed=is_left)
    image = render_table(table, drawn)
    faces = faces_of(layout, style)
    in_row = layout.edge is Edge.SIDES
    shadow = render_shadow(layout.card_width, lifted=False, in_row=in_row, aspect=style.aspect)
    margin = (shadow.width() - layout.card_width) // 2
    with QPainter(image) as painter:
        for pile, rect in layout.slots.items():
            slot, suit = slot_kind_and_suit(rules, pile)
            picture = render_slot(slot, rect.width, table, suit, style.aspect)
            painter.drawImage(rect.x, rect.y, picture)
        for card, rect in layout.cards.items():
            face = render_laid_out_face(card, rect.width, style, faces[card])
            painter.drawImage(rect.x - margin, rect.y - margin, shadow)
            painter.drawImage(rect.x, rect.y, face)
    smooth = Qt.TransformationMode.SmoothTransformation
    return to_pixmap(image.scaled(wanted, mode=smooth), pixel_ratio)
