"""The review of a game: every move, on a table of its own, and where the win slipped away."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QListWidget,
    QVBoxLayout,
    QWidget,
)

from baker.advice.answers import Review
from baker.advice.client import Task
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.events import Dealt, Event
from baker.play.mode import Marks
from baker.play.session import Session
from baker.play.wording import move_text
from baker.solver import Verdict
from baker.storage.results import Help
from baker.storage.saved_game import SavedGame
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.parts import button_box
from baker.ui.table.view import TableView
from baker.ui.theme.current import theme
from baker.ui.widgets import announce, named, plain_label

_START = QT_TRANSLATE_NOOP("Baker", "The deal")
_ROW = QT_TRANSLATE_NOOP("Baker", "{number}. {move}")
_LOSING_ROW = QT_TRANSLATE_NOOP("Baker", "{number}. {move} lost the game\n{better} keeps the win")
_LOST_AT = QT_TRANSLATE_NOOP(
    "Baker", "Move {number}, {move}, lost the game. {better} would have kept the win."
)
_LOST_SOMEWHERE = QT_TRANSLATE_NOOP(
    "Baker", "The game could be won after move {number}. No verdict was reached on the next move."
)
_WON = QT_TRANSLATE_NOOP("Baker", "Moves in this win: {moves}\nMoves in the solver's: {solver}")
_WON_ALONE = QT_TRANSLATE_NOOP("Baker", "Moves in this win: {moves}")
_STILL_WINNABLE = QT_TRANSLATE_NOOP("Baker", "No move lost the game: it can still be won.")
_NEVER_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This deal could not be won from the start.")
_NO_VERDICT = QT_TRANSLATE_NOOP("Baker", "No verdict was reached on this game.")
_SIGNS = {Verdict.WINNABLE: "winnable", Verdict.UNWINNABLE: "lost", Verdict.UNKNOWN: "unknown"}


class ReviewDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Review"))
        self._session, self._size = session, parent.size() * 0.94
        last = [session.store.open_archived(each) for each in session.store.log.latest()[-1:]]
        self._games = list(dict.fromkeys([session.game, *filter(None, last)]))
        self._review: Review | None = None
        self._asked: Task | None = None
        self.which = named(QComboBox(), self.tr("Game to review"))
        for game, label in zip(
            self._games, (self.tr("Now: {deal}"), self.tr("Last: {deal}")), strict=False
        ):
            self.which.addItem(label.format(deal=words.deal_name(game.rules, game.deal)))
        self.summary = plain_label(wrap=True, bold=True)
        self.moves = named(QListWidget(), self.tr("Moves"))
        self.moves.setWordWrap(True)
        self.moves.setSpacing(1)
        self.moves.setIconSize(QSize(16, 16))
        self.view = TableView(session.scored.position, session.settings)
        self.view.setInteractive(False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        buttons = button_box(self)
        self.resume = buttons.addButton(
            self.tr("&Play from Here"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        self._arrange(buttons)
        buttons.accepted.connect(self._resume)
        session.events.add(self._on_event)
        self.finished.connect(self._forget_request)
        self.moves.currentRowChanged.connect(self._show_position)
        # With nothing to review on the table, the game that just ended is what was meant.
        if len(self.game.cursor.line()) == 1 and self._games[-1].rules is self.game.rules:
            self.which.setCurrentIndex(len(self._games) - 1)
        self.which.currentIndexChanged.connect(self._load)
        self._load()
        self.moves.setFocus()

    @property
    def game(self) -> SavedGame:
        return self._games[self.which.currentIndex()]

    def sizeHint(self) -> QSize:
        return self._size

    def _arrange(self, buttons: QDialogButtonBox) -> None:
        narrow, directions = self._size.width() < self._size.height(), QBoxLayout.Direction
        side = QVBoxLayout()
        for widget in (self.which, self.summary, self.moves, buttons):
            side.addWidget(widget)
        self.which.setVisible(len(self._games) > 1)
        layout = QBoxLayout(directions.TopToBottom if narrow else directions.LeftToRight, self)
        layout.addWidget(self.view, 3 if narrow else 7)
        layout.addLayout(side, 2)

    def _load(self) -> None:
        steps = self.game.cursor.line()
        self._review = None
        self.summary.setText(self.tr("Going over the game…"))
        self.moves.clear()
        self.moves.addItems([""] * len(steps))
        self._word_row(0, Text(_START))
        for number in range(1, len(steps)):
            self._word_row(number, Text(_ROW, number=number, move=self._move(number)))
        cursor = self.game.cursor
        self.moves.setCurrentRow(0 if cursor.position.is_won else cursor.node.depth)
        self.resume.setEnabled(self.game is self._session.game)

        if self._asked is not None:
            self._asked.cancel()
        line, auto = [step.position for step in steps], self._session.settings.automatic_moves
        self._asked = self._session.advice.review(line, auto=auto, done=self._show_review)

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Dealt):  # as when a link arrives from outside
            self.reject()

    def _forget_request(self) -> None:
        self._session.events.remove(self._on_event)
        if self._asked is not None:
            self._asked.cancel()

    def _move(self, number: int) -> Text:
        return move_text(self.game.cursor.line()[number].moves[0])

    def _word_row(self, number: int, text: Text) -> None:
        self.moves.item(number).setText(words.shown(text))
        self.moves.item(number).setData(Qt.ItemDataRole.AccessibleTextRole, words.spoken(text))

    def _show_review(self, review: Review) -> None:
        self._review = review
        signs = {verdict: icon(name, theme().text, 16) for verdict, name in _SIGNS.items()}
        for number, verdict in enumerate(review.verdicts):
            self.moves.item(number).setIcon(signs[verdict])
        summary = self._summary(review)
        self.summary.setText(words.shown(summary))
        announce(self, words.spoken(summary))
        if review.losing_move is not None and review.better is not None:
            number, better = review.losing_move, move_text(review.better.move)
            self._word_row(
                number, Text(_LOSING_ROW, number=number, move=self._move(number), better=better)
            )
            self.moves.item(number).setFont(self.summary.font())
            self.moves.setCurrentRow(number - 1)
            self.moves.scrollToItem(
                self.moves.item(number), QListWidget.ScrollHint.PositionAtCenter
            )
            self._show_position(number - 1)
            if self.game is self._session.game and not self.game.finished:
                self._session.scored.note_help(Help.STUDY)
                self.summary.setText(self.summary.text() + " " + self.tr("This counts as help."))

    def _summary(self, review: Review) -> Text:
        steps = self.game.cursor.line()
        if steps[-1].position.is_won:
            template = _WON_ALONE if review.solver_moves is None else _WON
            return Text(template, moves=len(steps) - 1, solver=review.solver_moves)
        if review.losing_move is not None and review.better is not None:
            number, better = review.losing_move, move_text(review.better.move)
            return Text(_LOST_AT, number=number, move=self._move(number), better=better)
        if review.last_winnable == len(steps) - 1:
            return Text(_STILL_WINNABLE)
        if review.last_winnable is not None:
            return Text(_LOST_SOMEWHERE, number=review.last_winnable)
        return Text(_NEVER_WINNABLE if review.verdicts[0] is Verdict.UNWINNABLE else _NO_VERDICT)

    def _show_position(self, number: int) -> None:
        if number < 0:
            return
        position, review = self.game.cursor.line()[number].position, self._review
        if position.rules is self.view.table_scene.position.rules and self.isVisible():
            self.view.glide_to(position)
        else:
            self.view.jump_to(position)
        if review and review.better and review.losing_move == number + 1:
            self.view.show_marks(Marks(review.better.move))

    def _resume(self) -> None:
        self.accept()
        self._session.scored.go_to(self.game.cursor.line()[self.moves.currentRow()])
