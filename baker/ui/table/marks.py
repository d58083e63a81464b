"""Draws what a mode points out: the hint's arrow, and rings on the cards that matter."""

from math import hypot

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainterPath, QPainterPathStroker, QPen, QPolygonF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPathItem

from baker.engine import Card, Move
from baker.engine.piles import Pile, PileKind, destination
from baker.play.marks import Marks
from baker.ui.art.style import Edge, index_strip
from baker.ui.table.items import Z_ARROW, Z_RING, Badge, Ring
from baker.ui.table.layout import Layout, Rect
from baker.ui.table.scene import TableScene
from baker.ui.theme.values import DANGER_MARK, HINT_MARK, LAST_MOVE_MARK, MARK_CASING, NAMED_MARK

# How far the arrow may bow, as a share of its length. The first that hides least is taken.
_BOWS = (0.16, -0.16, 0.3, -0.3, 0.05, 0.45, -0.45, 0.65, -0.65)


class _Arrow(QGraphicsPathItem):
    def __init__(self, scene: TableScene) -> None:
        super().__init__()
        self.setZValue(Z_ARROW)
        self.hide()
        self.faint = QGraphicsPathItem(self)  # the whole of it, which hides nothing
        self.faint.setFlag(QGraphicsPathItem.GraphicsItemFlag.ItemStacksBehindParent)
        self.faint.setOpacity(0.22)
        scene.addItem(self)


class MarkLayer:
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self.marks = Marks()
        self._rival, self.arrow = _Arrow(scene), _Arrow(scene)
        self._items: list[QGraphicsItem] = []

    def show(self, marks: Marks) -> None:
        if marks != self.marks:
            self.marks = marks
            self.draw()

    def draw(self) -> None:
        while self._items:
            self._scene.removeItem(self._items.pop())
        self.arrow.hide()
        self._rival.hide()
        if self._scene.face_down:
            return
        marks, solid = self.marks, Qt.PenStyle.SolidLine
        if marks.last_move is not None and marks.last_move.card not in marks.holders:
            self._ring(self._scene.layout.visible_part(marks.last_move.card), LAST_MOVE_MARK, solid)
        for card in marks.holders:
            self._ring_card(card, DANGER_MARK, Qt.PenStyle.DashLine)
        if marks.trapped is not None:
            self._ring_card(marks.trapped, DANGER_MARK, solid, tint=0.3)
        for card in marks.cards:
            if marks.arrow is None or card not in marks.arrow[:2]:
                self._ring_card(card, NAMED_MARK, Qt.PenStyle.DashLine)
        if marks.goal is not None:
            self._ring_card(marks.goal, NAMED_MARK, solid, tint=0.22)
        if marks.column is not None:
            column = self._scene.layout.extent(Pile(PileKind.COLUMN, marks.column))
            self._ring(column, NAMED_MARK, Qt.PenStyle.DashLine)
        if marks.rival is not None:
            self._draw_move(self._rival, marks.rival, DANGER_MARK, is_solid=False)
        if marks.arrow is not None:
            self._draw_move(self.arrow, marks.arrow, HINT_MARK, is_solid=marks.is_proven)
        for card in dict.fromkeys(marks.order):
            turns = [str(turn) for turn, each in enumerate(marks.order, 1) if each == card]
            self._draw_order_badge(card, ",".join(turns))

    def _draw_order_badge(self, card: Card, turns: str) -> None:
        """Number a card, at the right of the part that shows, where no rank or suit is."""
        layout = self._scene.layout
        badge = Badge(turns, max(round(layout.card_width * 0.18), 11), HINT_MARK, MARK_CASING)
        part, box = layout.visible_part(card), badge.label.boundingRect()
        side = box.height()
        spare = max(side - box.width(), side / 3) / 2
        box = box.adjusted(-spare, 0, spare, 0)
        badge.set_ground(box, side / 2)
        badge.setPos(part.x + part.width - box.right() + side / 5, part.y + side / 8)
        badge.setZValue(Z_ARROW)
        self._scene.addItem(badge)
        self._items.append(badge)

    def _ring_card(self, card: Card, colour: str, line: Qt.PenStyle, tint: float = 0) -> None:
        if not self._scene.position.is_home(card):
            self._ring(self._scene.layout.visible_part(card), colour, line, tint)

    def _ring(self, rect: Rect, colour: str, line: Qt.PenStyle, tint: float = 0) -> None:
        """Draw a bright line in a dark casing, which shows on a card and on any cloth."""
        width = self._scene.layout.card_width
        rect = rect.grown(round(width * 0.012))
        for weight, ink, style in (
            (1.75, MARK_CASING, Qt.PenStyle.SolidLine),
            (1.05, colour, line),
        ):
            ring = Ring()
            ring.setZValue(Z_RING)
            ring.surround(rect, width, ink, line=style, weight=weight, tint=tint * (ink == colour))
            self._scene.addItem(ring)
            self._items.append(ring)

    def _draw_move(self, arrow: _Arrow, move: Move, colour: str, *, is_solid: bool) -> None:
        layout = self._scene.layout
        run = layout.position.run_from(move.card)
        source = layout.cards[run[0]].united(layout.cards[run[-1]])
        target = layout.top(destination(layout.position, move))
        for rect in (source, target) if arrow is self.arrow else ():
            self._ring(rect, colour, Qt.PenStyle.SolidLine)
        # Both ends lie below the index.
        ends = [QPointF(r.x + r.width / 2, r.y + r.height * 0.6) for r in (source, target)]
        size = max(layout.card_width * 0.3, 15)
        indices = _index_rects(layout, index_strip(self._scene.deck, layout.edge))
        whole = _arrow(
            ends[0],
            self._control_point(ends[0], ends[1], indices),
            ends[1],
            size,
            is_solid=is_solid,
        )
        # Where it has to cross a rank or a suit, only the faint arrow is left.
        clear = whole
        for index in indices:
            if whole.intersects(QRectF(*index)):
                gap = QPainterPath()
                gap.addRect(QRectF(*index))
                clear = clear.subtracted(gap)
        pen = QPen(QColor(MARK_CASING), max(size * 0.075, 1.5))
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        for item, path in ((arrow, clear), (arrow.faint, whole)):
            item.setPath(path)
            item.setPen(pen)
            item.setBrush(QColor(colour))
        arrow.show()

    def _control_point(self, tail: QPointF, tip: QPointF, indices: list[Rect]) -> QPointF:
        """The control point of the curve that stays on the table and crosses fewest indices."""
        margin = self._scene.layout.card_width * 0.12  # for the shaft's thickness
        line, table = tip - tail, self._scene.sceneRect().adjusted(margin, margin, -margin, -margin)
        rects = [QRectF(*index) for index in indices]

        def hidden(bend: QPointF) -> tuple[bool, int]:
            curve = QPainterPath(tail)
            curve.quadTo(bend, tip)
            stroke = QPainterPathStroker().createStroke(curve)
            crossed = sum(map(stroke.intersects, rects))
            return not table.contains(stroke.boundingRect()), crossed

        across = QPointF(line.y(), -line.x()) * (1 if line.x() > 0 else -1)
        return min((tail + line / 2 + across * bow for bow in _BOWS), key=hidden)


def _index_rects(layout: Layout[Card], strip: float) -> list[Rect]:
    """Where the ranks and suits of the cards on show are."""
    width, side = layout.card_width, round(strip * layout.card_width)
    if layout.edge is Edge.TOP:
        return list({Rect(rect.x, rect.y, 2 * side, side) for rect in layout.cards.values()})
    # In a wing, a covered card has one index: at the outer edge of the part that shows.
    corners = []
    for card, rect in layout.cards.items():
        part = layout.visible_part(card)
        lefts = (x for x in (rect.x, rect.x + width - side) if part.contains(x + side / 2, rect.y))
        corners += [Rect(x, rect.y, side, round(2.2 * side)) for x in lefts]
    return list(dict.fromkeys(corners))


def _arrow(
    tail: QPointF, bend: QPointF, tip: QPointF, size: float, *, is_solid: bool
) -> QPainterPath:
    """An arrow's outline. A broken shaft means that the move is not proved, or not advised."""
    heading = (tip - bend) / (hypot((tip - bend).x(), (tip - bend).y()) or 1)
    neck, side = tip - heading * size, QPointF(-heading.y(), heading.x()) * size * 0.55
    shaft = QPainterPath(tail)
    shaft.quadTo(bend, neck)
    stroker = QPainterPathStroker()
    stroker.setWidth(size * 0.3)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setCurveThreshold(0.05)
    if not is_solid:
        stroker.setDashPattern([1.0, 2.0])
    head = QPainterPath()
    head.addPolygon(QPolygonF([tip, neck + side, neck - side, tip]))
    return stroker.createStroke(shaft).united(head)
