"""Short questions and messages. None takes its text for HTML, and Escape cancels each.

They are not QMessageBoxes, because macOS replaces those with an alert that ignores Escape.
"""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QLabel, QListWidget, QPushButton, QTextBrowser, QWidget

from baker import __version__
from baker.engine import Rules
from baker.solver import is_compiled
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.help import Help
from baker.ui import words
from baker.ui.art.icons import app_icon
from baker.ui.theme.current import px, style_sheet
from baker.ui.theme.values import FIGURE, GAP, HERO, LEAD, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, sized, stack, styled
from baker.ui.widgets.dialog import BaseDialog, ButtonRole, present
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import tr

_LONGEST_LARGE_HEADING = 80
_without_window: set["MessageBox"] = set()  # Nothing else keeps these alive.


class MessageBox(BaseDialog):
    def __init__(self, parent: QWidget | None, heading: str, detail: str) -> None:
        super().__init__(parent, "Baker", 520)
        if parent is None:
            self.setStyleSheet(style_sheet())
            _without_window.add(self)
            self.destroyed.connect(lambda: _without_window.discard(self))
        scale = FIGURE if len(heading) <= _LONGEST_LARGE_HEADING and not self.is_narrow else LEAD
        sized(self.heading, scale, bold=True).setText(heading)
        self._detail = plain_label(detail, wrap=True)
        self._detail.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._detail.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._detail.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.heading.setMinimumWidth(1)  # A long path must not widen the box past the screen.
        self.setAccessibleName(heading)
        self.setAccessibleDescription(detail)
        scroller = Scroller(stack(self._detail), self.inner_width)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.column.addWidget(scroller)

    def add_answers(self, yes: str, no: str = "", *, defaults_to_no: bool = False) -> QPushButton:
        """Add a button that accepts, and perhaps one that rejects. Returns the default one."""
        accept: QPushButton = self.buttons.addButton(yes, ButtonRole.AcceptRole)
        reject = self.buttons.addButton(no, ButtonRole.RejectRole) if no else accept
        default = styled(reject if defaults_to_no else accept, "primary")
        default.setMinimumWidth(px(96))
        self.column.addSpacing(GAP)
        self.place_buttons()
        default.setDefault(True)
        default.setFocus()
        return default

    def ask(self, proceed: Callable[[], None]) -> "MessageBox":
        """Open the box, and call `proceed` if it is accepted."""
        self.accepted.connect(proceed)
        present(self)
        return self


def tell(parent: QWidget | None, heading: str, detail: str, *, details: str = "") -> MessageBox:
    box = MessageBox(parent, heading, detail)
    if details:
        view = named(QTextBrowser(), tr("Details"))
        view.setPlainText(details)
        view.setFixedHeight(box.fontMetrics().lineSpacing() * 8)
        box.column.addWidget(view)
    box.add_answers(tr("OK"))
    present(box)
    return box


def confirm(
    parent: QWidget, question: str, detail: str, yes: str, no: str, proceed: Callable[[], None]
) -> MessageBox:
    """Ask a question. Enter and Escape both say no, so that a slip of the finger costs nothing."""
    box = MessageBox(parent, question, detail)
    box.add_answers(yes, no, defaults_to_no=True)
    return box.ask(proceed)


def confirm_giving_up(
    parent: QWidget,
    game: SavedGame,
    proceed: Callable[[], None],
    resume: Callable[[], None] | None = None,
    *,
    was_won: bool = False,
) -> QDialog:
    """Ask before giving up a game.

    Pass `resume` if the game is not on the table, since the player may have forgotten it.
    """
    if game.deal is None:
        detail = tr("A custom board does not count in the statistics.")
    elif game.unwinnable:
        detail = tr("This deal could never be won, so your streak is safe.")
    elif was_won:
        detail = tr("You have won this deal before, so your streak and your stars are safe.")
    else:
        detail = tr("It will count as a loss.")
    yes, no = tr("&Give Up"), tr("&Keep Playing")
    name = words.deal_name(game.rules, game.deal, is_daily=game.daily is not None)
    if resume is None:
        question = tr("Give up your game of {game}?", game=name)
        return confirm(parent, question, detail, yes, no, proceed)
    waits = tr("It is not on the table, but you have begun it: {game}.", game=name)
    box = MessageBox(parent, tr("Give up the game that is waiting?"), f"{waits}\n{detail}")
    back = box.add_answers(yes, tr("&Back to That Game"), defaults_to_no=True)
    back.clicked.connect(resume)
    return box.ask(proceed)


def confirm_help(parent: QWidget, kind: Help, proceed: Callable[[], None]) -> QDialog:
    if kind is Help.HINT:
        question, yes = tr("A hint counts as help"), tr("&Show the Hint")
        detail = tr(
            "A win of this deal will still count. It will be marked as helped, and set no record."
            " Undo is always free. Baker says this only once."
        )
    elif kind is Help.STUDY:
        question, yes = tr("Study this game now?"), tr("&Study")
        detail = tr(
            "Study shows which moves win. From now on a win of this deal will count as helped,"
            " and earn hollow stars."
        )
    else:
        question, yes = tr("Show the solution?"), tr("&Show Solution")
        detail = tr("Baker plays the game to its end, and that will not count as your win.")
    box = MessageBox(parent, question, detail)
    box.add_answers(yes, tr("&Not Now"))
    return box.ask(proceed)


def confirm_quitting_unsaved(parent: QWidget) -> bool:
    """Whether the player wants to quit unsaved. It blocks, because closing needs the answer."""
    box = MessageBox(
        parent,
        tr("Your latest changes could not be saved."),
        tr("Stay, and Baker saves them as soon as the disk allows."),
    )
    box.add_answers(tr("&Quit Anyway"), tr("&Stay"), defaults_to_no=True)
    box.resize(box.sizeHint())
    return box.exec() == QDialog.DialogCode.Accepted


def ask_which_game(
    parent: QWidget, games: Sequence[Rules], likely: Rules, chosen: Callable[[Rules], None]
) -> QDialog:
    question = tr("Which game?")
    box = MessageBox(parent, question, tr("This board fits several games."))
    names = styled(named(QListWidget(), question), "choices")
    names.addItems([words.game_name(rules) for rules in games])
    names.setCurrentRow(games.index(likely))
    names.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    names.itemDoubleClicked.connect(box.accept)
    box.column.addWidget(names)
    names.ensurePolished()
    names.setFixedHeight(names.sizeHintForRow(0) * min(len(games), 8) + 2 * names.frameWidth())
    box.add_accept_button(tr("&Play"))
    names.setFocus()
    return box.ask(lambda: chosen(games[names.currentRow()]))


def about(parent: QWidget) -> None:
    paragraphs = (
        tr("Solitaires with every card face up."),
        tr(
            "Free software under the MIT licence. "
            "Uses Qt {qt} and PySide6 under the LGPL, version 3.",
            qt=qVersion(),
        ),
        tr(
            "The translations are model-translated, and not yet read by a native speaker.",
        ),
        tr("The solver is compiled.")
        if is_compiled()
        else tr("The solver runs interpreted, which is much slower."),
    )
    box = MessageBox(parent, f"Baker {__version__}", "\n\n".join(paragraphs))
    sized(box.heading, HERO, bold=True)
    box.heading_row.setDirection(box.heading_row.Direction.LeftToRight)
    box.heading_row.setSpacing(WIDE_GAP)
    box.heading_row.insertWidget(0, QLabel(pixmap=app_icon().pixmap(px(64))))
    box.add_answers(tr("OK"))
    present(box)
