"""Shows Study's report: the headline, and under it the sentences or the moves that mattered."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QWidget

from baker.engine.text import Text
from baker.play.learn.study.moments import MOST_MOMENTS
from baker.play.learn.study.report import Report
from baker.ui import words
from baker.ui.panels.study.pictures import sign_icon
from baker.ui.theme.current import felt_theme, px
from baker.ui.theme.study_sheet import sign_colour
from baker.ui.theme.values import BODY, GAP, LEAD, SMALL, SMALL_ICON_SIZE
from baker.ui.widgets.basics import sized, stack, styled
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.widgets.tile import Tile


class _Sentences(SentenceLabel):
    """A label that is hidden while it has nothing to say. A click passes through it."""

    def __init__(self, scale: float = BODY, *, bold: bool = False, role: str = "") -> None:
        super().__init__()
        self._scale, self._said = scale, tuple[Text, ...]()
        sized(styled(self, role), scale, bold=bold).hide()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setIndent(0)

    def show_text(self, *sentences: Text | None) -> None:
        said = tuple(filter(None, sentences))
        if said != self._said:
            self._said = said
            self.say(*said)
            self.setVisible(bool(said))

    def limit_type(self, largest: float) -> None:
        sized(self, min(self._scale, largest), bold=self.font().bold())


class _SignedLine:
    """A sentence with a sign before it."""

    def __init__(self, line: _Sentences) -> None:
        self._line, self._sign, self._name = line, QLabel(), ""
        self._sign.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._sign.hide()
        self.row: QBoxLayout = stack(across=True)
        self.row.addWidget(self._sign, 0, Qt.AlignmentFlag.AlignTop)
        self.row.addWidget(line, 1)

    def show_text(self, sign: str, text: Text | None) -> None:
        self._line.show_text(text)
        self._sign.setVisible(text is not None)
        if sign != self._name:
            self._name, side = sign, px(SMALL_ICON_SIZE + 2)
            self._sign.setPixmap(
                sign_icon(sign, sign_colour(felt_theme(), sign), side).pixmap(side)
            )


class ReportView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._report: Report | None = None
        self._largest = LEAD
        headline = _Sentences(LEAD, bold=True)
        self._headline, self._rule = _SignedLine(headline), styled(QFrame(), "gold-rule")
        self._subheading, self._sentences = _Sentences(bold=True, role="gold"), _Sentences()
        self._footnotes = _Sentences(SMALL, role="quiet")
        self._links = [_SignedLine(_Sentences()) for _ in range(MOST_MOMENTS)]
        self.moments = [self._tile_for(number) for number in range(MOST_MOMENTS)]
        parts = self._rule, self._subheading, self._sentences, self._footnotes, *self.moments
        self._column = stack(self._headline.row, *parts, gap=GAP - 1)
        self._column.addStretch()
        self._column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.setLayout(self._column)

    def show_report(self, report: Report, *, is_brief: bool) -> None:
        """A brief report has only a headline that is needed, and leaves the moments to the list."""
        self._report, has_headline = report, report.is_headline_needed or not is_brief
        self._headline.show_text(report.sign, report.headline if has_headline else None)
        self._rule.setVisible(not is_brief and report.subheading is not None)
        self._subheading.show_text(report.subheading)
        self._sentences.show_text(*report.sentences)
        self._footnotes.show_text(*report.footnotes)
        moments = () if is_brief else report.moments
        for tile, link, moment in zip_longest(self.moments, self._links, moments):
            if moment is not None:
                link.show_text(moment.sign, moment.title)
                tile.setAccessibleName(words.spoken(moment.title))
            tile.setVisible(moment is not None)

    def limit_type(self, largest: float) -> None:
        """Set no part in type that is larger than this multiple of the body's."""
        if largest != self._largest:
            self._largest = largest
            for label in self.findChildren(_Sentences):
                label.limit_type(largest)

    def height_at(self, width: int) -> int:
        for layout in self.findChildren(QBoxLayout):  # Each would answer for its last text.
            layout.invalidate()
        for tile in self.moments:
            tile.updateGeometry()
        return self._column.totalHeightForWidth(width)

    def _tile_for(self, number: int) -> Tile:
        row = self._links[number].row
        tile = styled(Tile("", row), "moment")
        row.setContentsMargins(px(GAP), px(GAP - 2), px(GAP), px(GAP - 2))
        tile.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        tile.clicked.connect(partial(self._show_moment, number))
        tile.hide()
        return tile

    def _show_moment(self, number: int) -> None:
        if self._report is not None and number < len(self._report.moments):
            self._report.moments[number].show()
