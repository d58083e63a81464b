"""The plate of any puzzle: its goal, the moves left, how it went, and the way on."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from PySide6.QtWidgets import QPushButton

from baker.engine.text import Text
from baker.play.learn.puzzles.remarks import about_puzzle, rating_note, rating_text, remark_on
from baker.play.learn.puzzles.state import PuzzleState
from baker.play.session import Session
from baker.play.view_state import ViewState
from baker.play.wording import paragraph
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.panels.plate import Plate
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.study_sheet import sign_colour
from baker.ui.theme.values import BODY, HERO, LEAD, SMALL
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, compact_button, styled
from baker.ui.widgets.card_pictures import fan_picture
from baker.ui.widgets.figures import Readout
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_MOST_SKIPS = 2
_SIGN, _GOAL_WIDTH = 34, 38


class PuzzlePanel(Plate):
    def __init__(self, session: Session, state: ViewState, learn: Callable[[], object]) -> None:
        super().__init__(session, state, words.shown(_attempt_in(state).title))
        parts = self.parts
        self.rating, self.moves_left = parts.tally, Readout(tr("Moves left"), HERO)
        self.moves_left.setParent(self)
        styled(self.moves_left.value, "gold")
        self.headline, self.body = SentenceLabel(), SentenceLabel()
        self.caption, self.note, self.about = SentenceLabel(), SentenceLabel(), SentenceLabel()
        parts.add_paragraph(self.headline, LEAD, bold=True)
        parts.add_paragraph(self.body, BODY)
        for label in (self.caption, self.note, self.about):
            parts.add_paragraph(styled(label, "quiet"), SMALL)
        self._skips = [
            self._button("", partial(self._skip, at), "link") for at in range(_MOST_SKIPS)
        ]
        self._learn = self._button(tr("Learn…"), learn, "link")
        # At the far side, where a double click on the last puzzle's button cannot reach it.
        parts.far_button = self._show_me = self._button(
            tr("Show me"), self._ask_to_be_shown, "compact"
        )

    def _look_of_state(self) -> object:
        attempt = _attempt_in(self._state)
        texts = remark_on(attempt), about_puzzle(attempt), attempt.caption, attempt.rating_change
        skips = [each.label for each in attempt.skip_actions]
        return attempt.title, texts, skips, attempt.moves_left, attempt.show_me is None

    def _fill(self) -> None:
        attempt, parts = _attempt_in(self._state), self.parts
        sign, headline, sentences = remark_on(attempt)
        self.title.setText(words.shown(attempt.title))
        self.setAccessibleName(self.title.text())
        self.headline.say(headline)
        self.body.say(*_run_on(sentences))
        self.caption.say(*filter(None, [attempt.caption]))
        self.note.say(*_run_on(rating_note(attempt)))
        self.about.say(*_run_on(about_puzzle(attempt)))
        self._announce_soon(f"{self.headline.accessibleName()} {self.body.accessibleName()}")
        self._show_me.setVisible(attempt.show_me is not None)
        skips = [words.shown(each.label) for each in attempt.skip_actions]
        for button, label in zip_longest(self._skips, skips):
            button.setVisible(label is not None)
            button.setText(label or "")
        parts.links = [*self._skips[: len(skips)], self._learn]
        extras = [label for label in (self.caption, self.note, self.about) if label.text()]
        self.setAccessibleDescription(" ".join(label.accessibleName() for label in extras))
        if attempt.show_me and not attempt.miss:  # What help costs is never left out.
            extras = [label for label in extras if label is not self.note]
        # After a miss its reason matters most, and trying again brings the links back.
        links = parts.links if attempt.miss else [self._learn]
        parts.extras = [*links, *([self.picture] if sign else []), *extras]
        self._show_emblem(attempt, sign)
        self._show_rating(attempt)

    def _show_emblem(self, attempt: PuzzleState, sign: str) -> None:
        """Show the outcome's sign, or else the moves left, or else the card to get home."""
        left, goal = attempt.moves_left, attempt.puzzle.goal
        self.moves_left.hide()
        self.picture.hide()
        self.parts.emblem = self.picture
        if sign:
            colour = sign_colour(felt_theme(), sign)
            self.picture.setPixmap(icon(sign, colour, px(_SIGN)).pixmap(px(_SIGN)))
        elif left is not None:
            self.parts.emblem = self.moves_left
            self.moves_left.value.setText(str(max(left, 0)))
            self.moves_left.value.setAccessibleName(tr("%n move(s) left", n=max(left, 0)))
        elif goal is not None:
            self.picture.setPixmap(fan_picture([goal], px(_GOAL_WIDTH), self.devicePixelRatioF()))
        else:
            self.parts.emblem = None

    def _show_rating(self, attempt: PuzzleState) -> None:
        text = rating_text(attempt)
        change = attempt.rating_change.change if text and attempt.rating_change else None
        shown = "" if text is None else words.shown(text)
        if change is not None and shown != self.rating.text():
            announce(self, shown)
        styled(self.rating, "quiet" if not change else "good" if change > 0 else "bad")
        self.rating.setText(shown)

    def _skip(self, index: int) -> None:
        for action in _attempt_in(self._state).skip_actions[index : index + 1]:
            self._session.run(action.run)

    def _button(self, label: str, action: Callable[[], object], role: str) -> QPushButton:
        self._adopt(button := compact_button(ButtonSpec(label, action)))
        return styled(button, role)

    def _ask_to_be_shown(self) -> None:
        if (action := _attempt_in(self._state).show_me) is not None:
            self._session.run(action.run)


def _run_on(sentences: Sequence[Text]) -> list[Text]:
    """The sentences as one paragraph, since a plate has more width than height."""
    return [paragraph(*sentences)] if sentences else []


def _attempt_in(state: ViewState) -> PuzzleState:
    assert isinstance(state.panel, PuzzleState)
    return state.panel
