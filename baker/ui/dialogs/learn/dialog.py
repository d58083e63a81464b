"""Learn: the course, the puzzles with their rating and themes, and the player's own."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QWidget

from baker.engine import GAMES, Rules
from baker.play.learn.course.chapters import CHAPTERS, taught_game
from baker.play.learn.puzzles.rating_history import RatingHistory, ThemeRecord
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.activity_tile import ActivityTile
from baker.ui.dialogs.learn.rating_line import RatingLine
from baker.ui.dialogs.medals import Medal
from baker.ui.theme.current import px
from baker.ui.theme.values import FIGURE, GAP, HERO, MARGIN, SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack
from baker.ui.widgets.dialog import BaseDialog, game_box, when_log_is_read
from baker.ui.widgets.figures import Readout
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.tile import Tile
from baker.ui.words import number, tr

_SIDE_BY_SIDE_FROM = 860


class LearnDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Learn"), 1120)
        self._session, self._learning = session, session.learning
        self.game = named(game_box(session.mode.position.rules), tr("Game"))
        self.game.setMaximumWidth(self.inner_width)
        self.heading_row.addWidget(self.game)
        self._is_across = self.inner_width >= px(_SIDE_BY_SIDE_FROM)
        self._scroller: Scroller | None = None
        self._close = self.add_close_button()
        self.game.currentIndexChanged.connect(self._show_game)
        self._show_game()
        search = self._learning.own.search
        search.progressed.add(self._show_own)
        self.finished.connect(self._stop_searching, Qt.ConnectionType.SingleShotConnection)
        when_log_is_read(session.store.log, self, search.start)
        (self.play if self._is_across else self.chapters[0]).setFocus()  # whichever is in sight

    def _stop_searching(self) -> None:
        self._learning.own.search.progressed.remove(self._show_own)
        self._learning.own.search.stop()

    def _show_game(self) -> None:
        rules = GAMES[self.game.currentData()]
        parts = self._course(taught_game(rules)), self._puzzles(rules), self._own()
        for part in parts:
            part.addStretch()
        shares = (5, 5, 4) if self._is_across else ()
        page = stack(*parts, gap=MARGIN + GAP, across=self._is_across, stretch=shares)
        if self._scroller is not None:
            self.column.removeWidget(self._scroller)
            self._scroller.hide()
            self._scroller.deleteLater()
        self._scroller = Scroller(page, self.inner_width)
        self.column.insertWidget(1, self._scroller, 1)
        self.setTabOrder(self.retry, self._close)  # New widgets come last.
        self._show_own()
        if self.isVisible():
            self.resize(self.width(), max(self.height(), self.sizeHint().height()))

    def _course(self, rules: Rules) -> QBoxLayout:
        course = self._learning.course
        about = tr("For {game}. Take the chapters in any order.", game=words.game_name(rules))
        part = _section(tr("The course"), about)
        self.chapters = []
        for chapter in CHAPTERS[rules.id]:
            tile, place = ActivityTile(words.shown(chapter.title)), course.place_in(chapter)
            if place >= chapter.length:
                tile.show_status(tr("Done", "a chapter"), earned=Medal.UNAIDED)
            elif place >= len(chapter.steps):
                at = place - len(chapter.steps) + 1
                note = tr("Puzzle {number} of {count}", number=at, count=chapter.task_count)
                tile.show_status(note, tr("Resume"))
            elif place:
                note = tr("Step {number} of {count}", number=place + 1, count=len(chapter.steps))
                tile.show_status(note, tr("Resume"))
            elif chapter.theme is None:
                tile.show_status(tr("A few minutes, on the table"), tr("Start"))
            else:
                tile.show_status(
                    tr("An example and %n puzzle(s)", n=chapter.task_count), tr("Start")
                )
            tile.clicked.connect(self.closing(partial(course.open, chapter)))
            self.chapters.append(tile)
            part.addWidget(tile)
        return part

    def _puzzles(self, rules: Rules) -> QBoxLayout:
        bank = self._learning.bank
        standing = bank.rating_history(rules)
        part = _section(tr("Puzzles"), _summary(standing))
        if standing.attempts:
            rating = Readout(tr("Your rating") if standing.is_sure else tr("Rating so far"), HERO)
            rating.value.setText(str(standing.rating))
            line = RatingLine([round(each.value) for each in standing.history])
            part.addLayout(stack(rating, line, gap=WIDE_GAP, across=True))
        play = ButtonSpec(tr("Play a puzzle"), self.closing(partial(bank.open_next, rules)))
        self.play = button_for(play, "primary")
        part.addWidget(self.play)
        part.addSpacing(px(GAP))
        part.addWidget(plain_label(tr("Or drill one theme:"), wrap=True, scale=SMALL, role="quiet"))
        self.themes = {each.theme: _theme_tile(each) for each in standing.themes()}
        for theme, tile in self.themes.items():
            tile.clicked.connect(self.closing(partial(bank.open_new, rules, theme)))
        part.addLayout(stack(*self.themes.values(), gap=GAP // 2))
        return part

    def _own(self) -> QBoxLayout:
        part = _section(tr("Your own puzzles"), tr("From all your games. They are not rated."))
        self.own = ActivityTile(tr("Your losing moves"))
        self.retry = ActivityTile(tr("Puzzles to retry"))
        self.own.clicked.connect(self._play_own)
        failed = self._learning.bank.to_retry()
        self.retry.setEnabled(bool(failed))
        if failed:
            self.retry.show_status(tr("%n puzzle(s) that you missed", n=len(failed)), tr("Play"))
            self.retry.clicked.connect(self.closing(partial(self._learning.bank.retry, failed[0])))
        else:
            self.retry.show_status(tr("A puzzle that you miss waits here."))
        part.addWidget(self.own)
        part.addWidget(self.retry)
        return part

    def _show_own(self) -> None:
        search, count = self._learning.own.search, len(self._session.store.exercises.unsolved())
        lines = [tr("%n position(s) where you went wrong", n=count)] if count else []
        if search.is_running:
            done, total = number(search.done), number(search.total)
            lines.append(tr("Searching your games: {done} of {total}", done=done, total=total))
        elif search.has_failed:
            lines.append(tr("The solver is not running, so your games cannot be searched."))
        elif not count and self._session.store.exercises.has_had_any:
            lines.append(tr("None is left. A new losing move will make another."))
        elif not count:
            lines.append(tr("When a move loses a game, it becomes a puzzle here."))
        self.own.show_status("\n".join(lines), tr("Play") if count else "")
        self.own.setEnabled(count > 0)

    def _play_own(self) -> None:
        self.accept()
        self._learning.own.play(self._session.store.exercises.unsolved())


def _section(title: str, about: str) -> QBoxLayout:
    heading = plain_label(title, wrap=True, scale=FIGURE, bold=True)
    return stack(stack(heading, plain_label(about, wrap=True, scale=SMALL, role="quiet"), gap=0))


def _summary(standing: RatingHistory) -> str:
    if not standing.attempts:
        return tr("Any line that reaches the goal passes. Your first puzzle starts your rating.")
    solved = sum(attempt.is_solved for attempt in standing.attempts)
    return tr(
        "Solved at the first try: {solved} of {tried}", solved=solved, tried=len(standing.attempts)
    )


def _theme_tile(record: ThemeRecord) -> Tile:
    name, role, score = words.shown(record.theme.label), "quiet", ""
    counts = {"solved": record.solved, "tried": record.tried}
    if record.is_weak:
        role, score = "bad", tr("Weak: {solved} of {tried}", **counts)
    elif record.is_strong:
        role, score = "good", tr("Strong: {solved} of {tried}", **counts)
    elif record.tried:
        score = tr("{solved} of {tried}", **counts)
    figure = plain_label(score, scale=SMALL, bold=role != "quiet", role=role)
    row = stack(plain_label(name, wrap=True), figure, across=True, stretch=[1])
    tile = Tile(name, row)
    row.setContentsMargins(px(WIDE_GAP), px(GAP), px(WIDE_GAP), px(GAP))
    tile.setAccessibleDescription(score)
    return tile
