"""The panel of any puzzle: its goal, the moves left, how it went, and the way on."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QFrame, QPushButton, QWidget

from baker.play.learn.puzzles.remarks import remark_on
from baker.play.learn.puzzles.state import PuzzleState
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.panels.panel import Explanation, Panel
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import BODY, FIGURE, GAP, HERO, SMALL, SMALL_ICON_SIZE, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, compact_button, plain_label, sized, stack, styled
from baker.ui.widgets.figures import Readout
from baker.ui.words import tr

_MOST_SKIPS = 2
_GOAL_SCALE = 1.2


class PuzzlePanel(Panel):
    LINES_BELOW = 12

    def __init__(self, session: Session, state: ViewState, learn: Callable[[], object]) -> None:
        super().__init__(session, state, words.shown(_attempt_in(state).title))
        self.explanation = Explanation()
        self.column.addWidget(self.explanation)
        self.caption = plain_label(wrap=True, role="quiet")
        self.moves_left, self.rating = Readout(tr("Moves left")), Readout("")
        self.note = plain_label(wrap=True, scale=SMALL, role="quiet")
        self._figures = stack(self.moves_left, self.rating, across=True)
        self._figures.setContentsMargins(0, px(GAP), 0, px(WIDE_GAP))
        self._well = styled(QFrame(), "well")
        self._well.setLayout(self._figures)
        self._skips = [_link("", partial(self._skip, at)) for at in range(_MOST_SKIPS)]
        foot = stack(*self._skips, gap=0, across=True)
        foot.addStretch()
        foot.addWidget(_link(tr("Learn…"), learn))
        self._foot = QWidget()
        self._foot.setLayout(foot)
        self.column.insertWidget(1, self.caption)
        self.column.insertWidget(2, self._well)
        # At the far side, where a double click on the last puzzle's button cannot reach it.
        self._show_me = compact_button(ButtonSpec(tr("Show me"), self._ask_to_be_shown))
        row = stack(self.note, across=True)
        row.setStretch(0, 1)
        row.addWidget(self._show_me, 0, Qt.AlignmentFlag.AlignRight)
        self.column.addLayout(row)
        self._spring = QWidget()
        self.column.addWidget(self._spring, 1)
        self.column.addWidget(self._foot)

    def place_below(self, is_below: bool) -> None:
        """Below the table, the figures stand in the heading, and the lesser lines make way."""
        for at, figure in enumerate((self.moves_left, self.rating), 1):
            sized(figure.value, FIGURE if is_below else HERO, bold=True)
            if is_below:
                self.header.insertWidget(at, figure)
            else:
                self._figures.addWidget(figure)
        sized(self.title, BODY if is_below else FIGURE, bold=True).setWordWrap(is_below)
        self.closer.setAccessibleName(tr("Back to game"))
        self.closer.setToolTip(self.closer.accessibleName() if is_below else "")
        self.closer.setText("" if is_below else self.closer.accessibleName())
        self.closer.setIcon(
            icon("close", theme().text, px(SMALL_ICON_SIZE)) if is_below else QIcon()
        )
        self._spring.setVisible(not is_below)
        self.column.setStretchFactor(self.explanation, is_below)
        self.explanation.scale = 1 if is_below else _GOAL_SCALE
        super().place_below(is_below)
        if not is_below:
            self.column.setSpacing(px(WIDE_GAP + GAP))

    def refresh(self) -> None:
        attempt = _attempt_in(self._state)
        self.explanation.explain(remark_on(attempt), self._choices())
        labels = self.explanation.headline, self.explanation.body
        self._announce_soon(" ".join(label.accessibleName() for label in labels))
        self._show_me.setVisible(attempt.show_me is not None)
        self._show_figures(attempt)
        has_figures = not (self.moves_left.isHidden() and self.rating.isHidden())
        self._well.setVisible(has_figures and not self.is_below)
        self._foot.setVisible(not (self.is_below and attempt.miss is not None))
        caption = "" if attempt.caption is None else words.shown(attempt.caption)
        for label, text in ((self.caption, caption), (self.note, _note(attempt))):
            label.setText(text)
            label.setVisible(bool(text) and not self.is_below)
        self.setAccessibleDescription(caption)
        skips = attempt.skip_actions
        for at, button in enumerate(self._skips):
            button.setVisible(at < len(skips))
            button.setText(words.shown(skips[at].label) if at < len(skips) else "")

    def _show_figures(self, attempt: PuzzleState) -> None:
        left, rating_change = attempt.moves_left, attempt.rating_change
        self.moves_left.setVisible(left is not None)
        self.moves_left.value.setText(str(max(left or 0, 0)))
        self.moves_left.value.setAccessibleName(tr("%n move(s) left", n=max(left or 0, 0)))
        self.rating.setVisible(rating_change is not None)
        if rating_change is None:
            return
        rating, _, change = rating_change
        caption, figure = tr("Your rating"), self.rating.value
        if change is not None:
            caption = tr("Rating {change}", change=f"{change:+}".replace("-", "\u2212"))
        figure.setText(str(rating))
        self.rating.caption.setText(caption)
        styled(self.rating.caption, "quiet" if not change else "good" if change > 0 else "bad")
        spoken = f"{rating}, {caption}"
        if change is not None and spoken != figure.accessibleName():
            announce(self, spoken)
        figure.setAccessibleName(spoken)

    def _skip(self, index: int) -> None:
        for action in _attempt_in(self._state).skip_actions[index : index + 1]:
            self._session.run(action.run)

    def _ask_to_be_shown(self) -> None:
        if (action := _attempt_in(self._state).show_me) is not None:
            self._session.run(action.run)


def _attempt_in(state: ViewState) -> PuzzleState:
    assert isinstance(state.panel, PuzzleState)
    return state.panel


def _note(attempt: PuzzleState) -> str:
    puzzle, rating_change, lines = attempt.puzzle, attempt.rating_change, []
    if rating_change is not None and rating_change.change is None:
        lines.append(tr("Your first try is rated. A hint or Show me counts as a miss."))
    elif rating_change is not None and not rating_change.is_sure:
        lines.append(tr("A new rating takes big steps, until Baker knows you better."))
    if attempt.progress.is_over and attempt.is_from_bank:
        rating = tr("This puzzle is rated {rating}.", rating=puzzle.rating)
        themes = [f"• {words.shown(each.label)}" for each in puzzle.themes]
        heading = [tr("The ideas in Baker's own answer:")] if themes else []
        lines.append("\n".join([rating, *heading, *themes]))
    return "\n\n".join(lines)


def _link(label: str, action: Callable[[], object]) -> QPushButton:
    return styled(compact_button(ButtonSpec(label, action)), "link")
