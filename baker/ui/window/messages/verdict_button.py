"""Whether the game can still be won, in a corner of the table, while that is wanted."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QToolButton, QWidget

from baker.play.view_state import VerdictState
from baker.solver import Verdict
from baker.ui.art.icons import icon
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import LOST, SMALL_ICON_SIZE, WINNABLE
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import styled
from baker.ui.words import tr


class VerdictButton(QToolButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "verdict")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._drawn: object = None

    def draw(self, state: VerdictState | None) -> None:
        self.setVisible(state is not None)
        if state is None:
            self._drawn = None
            return
        sign, text, tip = _words(state)
        ink = {"winnable": WINNABLE[1], "lost": LOST[1]}.get(sign, theme().bar_text)
        if (text, theme()) == self._drawn:
            return
        self._drawn = text, theme()
        styled(self, sign, "verdict")
        side = px(SMALL_ICON_SIZE)
        self.setIconSize(QSize(side, side))
        self.setIcon(icon(sign, ink, side))
        self.setText(text)
        self.setToolTip(tip)
        if state.is_asked_for:
            announce(self, tip)


def _words(state: VerdictState) -> tuple[str, str, str]:
    """The icon's name, the label and the tooltip."""
    if state.verdict is Verdict.WINNABLE:
        return "winnable", tr("Winnable"), tr("This can still be won")
    if state.verdict is Verdict.UNKNOWN:
        return "unknown", tr("Not known"), tr("Baker could not work out whether this can be won")
    if state.verdict is None:
        return "thinking", tr("Thinking"), tr("Working out whether this can be won")
    if state.is_deal_unwinnable:
        return "lost", tr("Unwinnable deal"), tr("This deal cannot be won")
    return "lost", tr("Lost", "a position"), tr("The game cannot be won from here.")
