"""Draws what a mode points out: an arrow for a move, a glow for a card, and red for trapped."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem, QGraphicsPixmapItem

from baker.engine import Card, Move
from baker.engine.piles import Pile, PileKind, destination
from baker.play.marks import Marks
from baker.ui.art.cards import render_index
from baker.ui.art.lights import Light
from baker.ui.art.paint import glyph
from baker.ui.table.arrow_shape import head_length, outline, route
from baker.ui.table.faces import faces_of, index_rects
from baker.ui.table.items import Z_ARROW, Badge
from baker.ui.table.layout import Rect
from baker.ui.table.lighting import LightSource
from baker.ui.table.scene import TableScene
from baker.ui.theme.values import HINT_MARK, LOST, MARK_CASING

_ARROW_EDGE = "#94590a"  # lighter than any ink, so that an index reads across it
_ARROW_ENDS = 0.56  # of a card's height
_BELOW_INDEX = 0.47  # in card widths: on a low card, the arrow's ends are no higher than this
_SIGN_TYPE, _LEAST_SIGN_TYPE = 0.18, 11  # in card widths, and in pixels


class MarkLayer:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.marks = Marks()
        self.arrow = QGraphicsPathItem()
        self.arrow.setZValue(Z_ARROW)
        self.arrow.hide()
        scene.addItem(self.arrow)
        self.signs: list[Badge] = []
        self._inks: dict[Card, QGraphicsItem] = {}  # the indices that the arrow passes beneath
        self._indices: dict[Card, Rect] = {}
        scene.animator.landed.connect(self.follow_cards)

    def show(self, marks: Marks) -> None:
        if marks != self.marks:
            self.marks = marks
            self.draw()

    def draw(self) -> None:
        scene = self._scene
        for item in (self.arrow, *self.signs, *self._inks.values()):
            scene.removeItem(item)  # Qt repaints at once where a removed item was.
        self.signs, self._inks = [], {}
        scene.addItem(self.arrow)
        self.arrow.hide()
        marks = Marks() if scene.face_down else self.marks
        scene.light(LightSource.MARKS, self._lights(marks))
        if marks.arrow is None and marks.trapped is None and not marks.order:
            return
        self._indices = index_rects(scene.layout, scene.deck)
        if marks.trapped is not None:
            self._add_padlock(marks.trapped)
        for card in dict.fromkeys(marks.order):
            turns = [str(turn) for turn, each in enumerate(marks.order, 1) if each == card]
            self._put_on(card, self._sign(",".join(turns), HINT_MARK, MARK_CASING))
        if marks.arrow is not None:
            self._draw_arrow(marks.arrow, is_proven=marks.is_proven)

    def follow_cards(self) -> None:
        """Show the ink over the arrow only while the cards lie still beneath it."""
        scene = self._scene
        is_still = not (scene.animator.is_busy or scene.has_card_in_hand)
        for ink in self._inks.values():
            ink.setVisible(is_still)

    def _lights(self, marks: Marks) -> dict[Card | Pile, Light]:
        position = self._scene.position
        named = [*marks.cards, *marks.holders, marks.goal]
        glowing: list[Card | Pile] = [
            card for card in named if card is not None and not position.is_home(card)
        ]
        if (last := marks.last_move) is not None:
            is_home = position.is_home(last.card)
            glowing.append(Pile(PileKind.FOUNDATION, last.card.suit) if is_home else last.card)
        if marks.column is not None:
            glowing += position.columns[marks.column] or [Pile(PileKind.COLUMN, marks.column)]
        if marks.arrow is not None:
            glowing += [*position.run_from(marks.arrow.card), destination(position, marks.arrow)]
        lights = dict.fromkeys(glowing, Light.GLOW)
        if marks.trapped is not None:
            lights[marks.trapped] = Light.TRAPPED
        return lights

    def _draw_arrow(self, move: Move, *, is_proven: bool) -> None:
        layout = self._scene.layout
        source = layout.cards[layout.position.run_from(move.card)[-1]]
        target = layout.top(destination(layout.position, move))
        width = layout.card_width
        down = max(layout.card_height * _ARROW_ENDS, width * _BELOW_INDEX)
        tail, tip = (QPointF(rect.centre[0], rect.y + down) for rect in (source, target))
        course = route(tail, tip, width, self._indices.values(), self._scene.sceneRect())
        pen = QPen(QColor(_ARROW_EDGE), max(head_length(width) * 0.06, 1.2))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        self.arrow.setPath(outline(course, width))
        self.arrow.setPen(pen)
        self.arrow.setBrush(QColor(HINT_MARK))
        self.arrow.show()
        self._ink_crossed_indices()
        if not is_proven:
            guess = self._sign("?", HINT_MARK, MARK_CASING)
            guess.setPos(tail - guess.path().boundingRect().center())

    def _ink_crossed_indices(self) -> None:
        """Print each rank and suit that the arrow crosses again, on top of it."""
        scene, layout = self._scene, self._scene.layout
        faces, shape = faces_of(layout, scene.deck), self.arrow.path()
        for card, index in self._indices.items():
            if shape.intersects(QRectF(*index.grown(1))):
                picture = render_index(card, layout.card_width, scene.deck, faces[card])
                self._inks[card] = ink = QGraphicsPixmapItem(QPixmap.fromImage(picture))
                ink.setPos(*layout.cards[card][:2])
                ink.setZValue(Z_ARROW + 0.25)
                scene.addItem(ink)
        self.follow_cards()

    def _sign(self, text: str, ground: str, ink: str) -> Badge:
        size = max(round(self._scene.layout.card_width * _SIGN_TYPE), _LEAST_SIGN_TYPE)
        sign = Badge(text, size, ground, ink)
        box, side = sign.label.boundingRect(), size * 1.3
        ground_box = QRectF(0, 0, max(side, box.width() + side / 3), side)
        ground_box.moveCenter(box.center())
        sign.set_ground(ground_box, side / 2)
        sign.setZValue(Z_ARROW + 0.5)
        self._scene.addItem(sign)
        self.signs.append(sign)
        return sign

    def _add_padlock(self, card: Card) -> None:
        """Tell "trapped" by a shape as well as by red."""
        sign = self._sign("", *LOST)
        box = sign.path().boundingRect()
        box.adjust(-2, -2, 2, 2)
        sign.set_ground(box, box.height() / 2)
        picture = QPixmap.fromImage(glyph("padlock", round(box.height() * 0.64), LOST[1]))
        lock = QGraphicsPixmapItem(picture, sign)
        lock.setPos(box.center() - QRectF(picture.rect()).center())
        self._put_on(card, sign)

    def _put_on(self, card: Card, sign: Badge) -> None:
        """Put a sign on the part of a card that shows, clear of every index and other sign."""
        part, box = self._scene.layout.visible_part(card), sign.path().boundingRect()
        width, height = round(box.width()), round(box.height())
        right, middle = part.x + part.width - width, part.x + (part.width - width) // 2
        top = part.y + min(height // 6, (part.height - height) // 2)
        index = self._indices.get(card, part)
        below = range(index.y + index.height + 1, part.y + part.height - height + 1, height)
        places = [(right - 2, top), (index.x + index.width, top)] if index.x == part.x else []
        if self._scene.has_rows:  # Beyond the part that shows lies the next card's index.
            places = [(x, y) for x, y in places if part.x <= x <= right]
        places += [(middle, y) for y in below]
        rects = [Rect(x, y, width, height) for x, y in places or [(right, top)]]
        others = [each.place for each in self.signs[:-1]]
        indices = self._indices.values()
        best = min(rects, key=lambda r: (sum(map(r.overlap, indices)), sum(map(r.overlap, others))))
        sign.setPos(best.x - box.x(), best.y - box.y())
