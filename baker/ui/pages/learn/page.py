"""The Learn page: the course, the puzzles with their rating, and the player's own mistakes."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QFrame, QLabel, QPushButton, QWidget

from baker.engine import GAMES, Card, Rules
from baker.engine.text import Text
from baker.play.learn.puzzles.rating_history import WARM_UPS, RatingHistory, ThemeRecord
from baker.play.pages.games import cards_to_show
from baker.play.pages.learn import (
    Drill,
    LearnState,
    MistakesState,
    learn_state,
    losing_moves,
    missed_puzzles,
)
from baker.play.session import Session
from baker.ui import words
from baker.ui.dialogs.result_words import join_with_dots
from baker.ui.pages.activity_tile import ActivityTile
from baker.ui.pages.learn.rating_line import RatingLine
from baker.ui.pages.medals import Medal
from baker.ui.pages.page import Tab
from baker.ui.pages.sections import Breadth, SectionsPage, link, tile_grid
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, HERO, MARGIN, SMALL, WIDE_GAP
from baker.ui.widgets.announcing import announce
from baker.ui.widgets.basics import ButtonSpec, button_for, named, plain_label, stack, styled
from baker.ui.widgets.card_pictures import CARD_WIDTH, court_of, fan_picture
from baker.ui.widgets.dialog import game_box
from baker.ui.widgets.figures import Readout
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr

_CHAPTERS_ACROSS = {Breadth.NARROW: 1, Breadth.MEDIUM: 3, Breadth.WIDE: 5}


class LearnPage(SectionsPage):
    TAB = Tab.LEARN

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        rules: Rules,
        on_game: Callable[[Rules], None],
    ) -> None:
        """`on_game` opens the page again for another game."""
        super().__init__(parent, tr("Learn"), session)
        self._state = state = learn_state(session, rules)
        self._search = session.learning.own.search
        self.game = named(game_box(rules), tr("Game"))
        self.game.activated.connect(lambda: on_game(GAMES[self.game.currentData()]))
        self._news: tuple[Text, ...] = ()  # of the making of a puzzle from a losing move
        self.drills: dict[str, QPushButton] = {}
        course = self._course(state, rules)
        is_across = not self.is_narrow
        parts = self._puzzles(state, rules), self._mistakes()
        shares = [3, 2] if self.breadth is Breadth.WIDE else [1, 1] if is_across else []
        self.column.addLayout(stack(*parts, gap=MARGIN, across=is_across, stretch=shares), 2)
        # Where only one is in sight, the one with the next step comes first.
        self.column.insertLayout(self.is_narrow and state.next_chapter is None, course, 3)
        self._search.progressed.add(self._draw_losing_moves)
        self._draw_losing_moves()
        self.when_log_is_read(self._search.start)

    def take_focus(self) -> None:
        self.order_tab_stops()
        chapter = self._state.next_chapter
        (self.chapters[self._state.chapters.index(chapter)] if chapter else self.play).setFocus()

    def stop(self) -> None:
        super().stop()
        self._search.progressed.remove(self._draw_losing_moves)
        self._search.stop()

    def _course(self, state: LearnState, rules: Rules) -> QBoxLayout:
        self.chapters, cells = list[ActivityTile](), []
        for number, chapter in enumerate(state.chapters, 1):
            tile = ActivityTile(self, words.shown(chapter.title), is_upright=not self.is_narrow)
            # The front card has the chapter's number. Those behind it turn up when it is done.
            cards = [Card.of(number, (number + step) % 4) for step in range(3)]
            tile.show_cards(cards if chapter.is_done else [None, None, cards[-1]])
            tile.show_status(
                words.shown(chapter.note),
                words.shown(chapter.open.label),
                Medal.UNAIDED if chapter.is_done else None,
                is_next=chapter is state.next_chapter,
            )
            tile.clicked.connect(partial(self.leave_for, chapter.open.run))
            self.chapters.append(tile)
            cells.append(cell := stack(tile, gap=0, stretch=[1]))
            if chapter.drill is not None:
                side = Qt.AlignmentFlag.AlignRight if self.is_narrow else Qt.AlignmentFlag(0)
                cell.addWidget(self._drill_link(chapter.drill), 0, side)
            elif not self.is_narrow:
                cell.addWidget(_space_for_a_link())
        title, about = tr("The course"), tr("Take the chapters in any order.")
        if state.taught != GAMES[rules.id]:
            title = tr("The course of {game}", game=words.game_name(state.taught))
            about = tr(
                "{game} has none of its own, and this game is the most like it.",
                game=words.game_name(rules),
            )
        return stack(
            self.heading(title, self.game),
            plain_label(about, wrap=True, scale=SMALL, role="quiet"),
            tile_grid(cells, _CHAPTERS_ACROSS[self.breadth]),
            gap=GAP,
            stretch=[0, 0, 1],
        )

    def _drill_link(self, drill: Drill) -> QPushButton:
        score, theme = _score(drill.record), drill.record.theme
        button = link(score or tr("Practise it"), partial(self.leave_for, drill.open.run))
        name = tr("Practise: {theme}", theme=words.shown(theme.label))
        named(button, join_with_dots(name, score)).setToolTip(name)
        self.drills[theme] = button
        return button

    def _puzzles(self, state: LearnState, rules: Rules) -> QBoxLayout:
        ratings = state.ratings
        play = ButtonSpec(words.shown(state.play.label), partial(self.leave_for, state.play.run))
        self.play = button_for(play, "" if state.next_chapter else "primary")
        self.play.setAccessibleDescription(_summary(ratings))
        about = stack(plain_label(_summary(ratings), wrap=True), gap=GAP + 2)
        if ratings.history:
            caption = tr("Your rating") if ratings.is_sure else tr("Rating so far")
            rating = Readout(caption, HERO)
            rating.value.setText(str(ratings.rating))
            line = RatingLine([round(each.value) for each in ratings.history])
            about.insertLayout(0, stack(rating, line, gap=WIDE_GAP, across=True))
            self.play.setAccessibleDescription(f"{caption}: {ratings.rating}. {_summary(ratings)}")
        about.addWidget(self.play, 0, Qt.AlignmentFlag.AlignLeft)
        row = stack(about, gap=MARGIN, across=True, stretch=[1])
        if self.breadth is Breadth.WIDE:
            about.insertStretch(0)
            about.addStretch()
            cards = [None, None, None, court_of(rules)]
            picture = fan_picture(cards, px(CARD_WIDTH), self.devicePixelRatioF())
            row.insertWidget(0, QLabel(pixmap=picture))
        plate = styled(QFrame(), "plate")
        plate.setLayout(row)
        row.setContentsMargins(*[px(WIDE_GAP + 2)] * 4)
        tiles = [self._drill_tile(each) for each in state.other_drills]
        across = 2 if self.breadth is Breadth.WIDE else 1
        section = self.section(tr("Puzzles"), plate, tile_grid(tiles, across))
        section.setStretchFactor(plate, 1)
        return section

    def _drill_tile(self, drill: Drill) -> Tile:
        name, score = words.shown(drill.record.theme.label), _score(drill.record)
        figure = plain_label(score or tr("Practise"), scale=SMALL, bold=True, role="gold")
        row = stack(plain_label(name, wrap=True), figure, across=True, stretch=[1])
        tile = Tile(tr("Practise: {theme}", theme=name), row)
        tile.setAccessibleDescription(score)
        tile.clicked.connect(partial(self.leave_for, drill.open.run))
        self.drills[drill.record.theme] = tile
        return tile

    def _mistakes(self) -> QBoxLayout:
        self.own = ActivityTile(self, tr("Your losing moves"))
        self.retry = ActivityTile(self, tr("Puzzles to retry"))
        self.own.clicked.connect(self._play_own)
        self.retry.clicked.connect(self._retry)
        _draw_mistakes(self.retry, missed_puzzles(self._session))
        section = self.section(tr("Your mistakes"), self.own, self.retry)
        for tile in (self.own, self.retry):
            section.setStretchFactor(tile, 1)
        return section

    def _draw_losing_moves(self) -> None:
        state = losing_moves(self._session, self._tell)
        _draw_mistakes(self.own, state._replace(notes=self._news or state.notes))

    def _tell(self, news: Text) -> None:
        if not self.is_stopped:
            self._news = (news,)
            self._draw_losing_moves()
            announce(self, words.spoken(news))

    def _play_own(self) -> None:
        """The page stays until there is a puzzle, since the mistake may make none."""
        if (action := losing_moves(self._session, self._tell).open) is not None:
            self._session.run(action.run)

    def _retry(self) -> None:
        if (action := missed_puzzles(self._session).open) is not None:
            self.leave_for(action.run)


def _draw_mistakes(tile: ActivityTile, state: MistakesState) -> None:
    tile.show_cards([None] * 3 if state.position is None else cards_to_show(state.position))
    invitation = words.shown(state.open.label) if state.open else ""
    tile.show_status("\n".join(map(words.shown, state.notes)), invitation)
    tile.setEnabled(state.open is not None)


def _space_for_a_link() -> QWidget:
    """Keeps a chapter with no link as tall as its neighbours."""
    space = link("", lambda: None)
    policy = space.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    space.setSizePolicy(policy)
    space.hide()
    return space


def _summary(ratings: RatingHistory) -> str:
    if ratings.warm_ups and not ratings.history:
        return tr("%n more warm-up(s), and you have a rating.", n=WARM_UPS - len(ratings.warm_ups))
    if not ratings.history:
        return tr(
            "A position from a real deal, and a goal to reach. Any way that reaches it passes."
        )
    tried = [*ratings.warm_ups, *ratings.attempts]
    solved = sum(attempt.is_solved for attempt in tried)
    return tr("Solved at the first try: {solved} of {tried}", solved=solved, tried=len(tried))


def _score(record: ThemeRecord) -> str:
    """Nothing, until there are enough tries to tell."""
    counts = {"solved": record.solved, "tried": record.tried}
    if record.is_weak:
        return tr("Weak: {solved} of {tried}", **counts)
    if record.is_strong:
        return tr("Strong: {solved} of {tried}", **counts)
    return ""
