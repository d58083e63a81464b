"""In Study, a label on each place where the lifted card can go: whether that wins, and how soon."""

from baker.advice.answers import GradedMove
from baker.engine import Card, Position
from baker.engine.piles import Pile, move_onto
from baker.play.wording import grade_text
from baker.solver import Verdict
from baker.ui import words
from baker.ui.table.hand import Hand
from baker.ui.table.items import Z_TARGET_LABEL, Badge
from baker.ui.table.layout import Rect
from baker.ui.table.marks import MarkLayer
from baker.ui.table.scene import TableScene
from baker.ui.theme.values import LOST, UNDECIDED, WINNABLE

_COLOURS = {Verdict.WINNABLE: WINNABLE, Verdict.UNWINNABLE: LOST}
_SIGNS = {Verdict.WINNABLE: "✓", Verdict.UNWINNABLE: "✕", Verdict.UNKNOWN: "?", None: "…"}


def grade_of(
    grades: tuple[GradedMove, ...], position: Position, card: Card, pile: Pile
) -> GradedMove | None:
    move = move_onto(position, card, pile)._replace(slot=None)
    return next((grade for grade in grades if grade.move == move), None)


class TargetLabels:
    def __init__(self, scene: TableScene, mark_layer: MarkLayer, hand: Hand) -> None:
        self._scene, self._mark_layer, self._hand = scene, mark_layer, hand
        self.badges: dict[Pile, Badge] = {}
        hand.changed.connect(self.draw)

    def draw(self) -> None:
        while self.badges:
            self._scene.removeItem(self.badges.popitem()[1])
        grades = self._mark_layer.marks.grades
        for pile in self._hand.targets:
            if grade := grade_of(grades, self._scene.position, self._hand.run[0], pile):
                self.badges[pile] = self._add_badge(grade, self._scene.layout.top(pile))

    def _add_badge(self, grade: GradedMove, card: Rect) -> Badge:
        background, ink = _COLOURS.get(grade.verdict or Verdict.UNKNOWN, UNDECIDED)
        type_size = max(round(card.width * 0.15), 12)
        badge = Badge(words.shown(grade_text(grade)), type_size, background, ink)
        text = badge.label
        if text.boundingRect().width() > card.width:
            count = "" if grade.length is None else grade.length.best
            text.setText(f"{_SIGNS[grade.verdict]} {count}".strip())
        margin = type_size * 0.25
        box = text.boundingRect().adjusted(-margin, -margin, margin, margin)
        # A loss has square corners, so that colour is not the only difference.
        radius = 2 if grade.verdict is Verdict.UNWINNABLE else box.height() / 2
        badge.set_ground(box, radius)
        badge.setPos(
            card.centre[0] - box.center().x(), card.y + card.height * 0.62 - box.center().y()
        )
        badge.setZValue(Z_TARGET_LABEL)
        self._scene.addItem(badge)
        return badge
