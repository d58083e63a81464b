"""The toolbar's count of moves, with the deal's target beside it."""

from PySide6.QtCore import Qt

from baker.play.view_state import Target
from baker.ui import words
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import plain_label, styled
from baker.ui.widgets.figures import Readout
from baker.ui.words import tr


class MoveCounter(Readout):
    def __init__(self) -> None:
        super().__init__(tr("Moves"))
        self.target = plain_label(scale=SMALL, bold=True)
        self.target.setContentsMargins(GAP - 2, 0, 0, 2)
        self.figure_row.insertWidget(2, self.target, 0, Qt.AlignmentFlag.AlignBottom)
        self._explain(None)

    def show_count(self, count: int, target: Target | None) -> None:
        self.value.setText(str(count))
        self.value.setAccessibleName(words.count_text(count, target))
        if target != self._explained:
            self._explain(target)
        if target is not None:
            self.target.setText(_beside(target, count))

    def width_needed(self, *, has_target: bool) -> int:
        """Enough for any count, so that nothing beside it shifts."""
        target, advance = Target(88, is_proved=False), self.target.fontMetrics().horizontalAdvance
        both = (self.value.width_of(str(n)) + advance(_beside(target, n)) for n in (88, 99))
        return max(self.width_for("000"), has_target * (max(both) + 2 * GAP))

    def _explain(self, target: Target | None) -> None:
        self._explained = target
        self.target.setHidden(target is None)
        lines = [tr("Sending a card home is free, so it is not counted.")]
        if target is not None:
            lines.append(words.target_text(target))
            styled(self.target, "proved" if target.is_proved else "quiet")
            self.target.setAccessibleName(lines[-1])
        self.setToolTip("\n".join(lines))


def _beside(target: Target, count: int) -> str:
    if count > target.moves:  # "26 of 22" makes no sense, and passing the target is no failure.
        return f"({'' if target.is_proved else '~'}{target.moves})"
    if target.is_proved:
        return tr("of {fewest}", "follows the count of moves: 6 of 12", fewest=target.moves)
    return tr("of ~{fewest}", "the same, while 12 is only the best known", fewest=target.moves)
