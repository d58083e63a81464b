"""Short questions and messages. None blocks, and none takes its text for HTML."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QCoreApplication, Qt, qVersion
from PySide6.QtWidgets import QDialog, QFileDialog, QInputDialog, QMessageBox, QWidget

from baker import __version__
from baker.engine import Rules
from baker.storage.saved_game import SavedGame
from baker.ui import words
from baker.ui.dialogs.parts import present

translate = QCoreApplication.translate


def tell(parent: QWidget | None, heading: str, detail: str, *, details: str = "") -> QMessageBox:
    box = _box(parent, QMessageBox.Icon.Warning, heading, detail)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setDetailedText(details)
    present(box)
    return box


def confirm(
    parent: QWidget,
    question: str,
    detail: str,
    yes: str,
    no: str,
    proceed: Callable[[], None],
) -> QMessageBox:
    """Enter and Escape both say no, so that a slip of the finger costs nothing."""
    box = _box(parent, QMessageBox.Icon.Question, question, detail)
    box.addButton(yes, QMessageBox.ButtonRole.AcceptRole)
    reject = box.addButton(no, QMessageBox.ButtonRole.RejectRole)
    box.setEscapeButton(reject)
    box.setDefaultButton(reject)
    box.accepted.connect(proceed)
    present(box)
    return box


def confirm_giving_up(parent: QWidget, game: SavedGame, proceed: Callable[[], None]) -> QDialog:
    if game.deal is None:
        detail = translate("Messages", "A custom board does not count in the statistics.")
    elif game.unwinnable:
        detail = translate("Messages", "This deal could never be won, so your streak is safe.")
    else:
        detail = translate("Messages", "It will count as a loss.")
    question = translate("Messages", "Give up your game of {game}?")
    yes, no = translate("Messages", "&Give Up"), translate("Messages", "&Keep Playing")
    name = words.deal_name(game.rules, game.deal, is_daily=game.daily is not None)
    return confirm(parent, question.format(game=name), detail, yes, no, proceed)


def confirm_quitting_unsaved(parent: QWidget) -> bool:
    """The one question that waits for its answer, because closing does."""
    box = _box(
        parent,
        QMessageBox.Icon.Warning,
        translate("Messages", "Your latest changes could not be saved."),
        translate("Messages", "Stay, and Baker saves them as soon as the disk allows."),
    )
    leave = box.addButton(translate("Messages", "&Quit Anyway"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(
        box.addButton(translate("Messages", "&Stay"), QMessageBox.ButtonRole.RejectRole)
    )
    box.exec()
    return box.clickedButton() is leave


def ask_which_game(
    parent: QWidget, games: Sequence[Rules], likely: Rules, chosen: Callable[[Rules], None]
) -> QDialog:
    by_name = {words.game_name(rules): rules for rules in games}
    dialog = QInputDialog(parent)
    dialog.setWindowTitle(translate("Messages", "Which Game?"))
    dialog.setLabelText(translate("Messages", "This board fits several games. &Play it as:"))
    dialog.setOption(QInputDialog.InputDialogOption.UseListViewForComboBoxItems)
    dialog.setComboBoxItems(list(by_name))
    dialog.setTextValue(words.game_name(likely))
    dialog.textValueSelected.connect(lambda name: chosen(by_name[name]))
    present(dialog)
    return dialog


def ask_for_board_file(parent: QWidget, chosen: Callable[[str], None]) -> None:
    dialog = QFileDialog(parent, translate("Messages", "Open a Board"))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.fileSelected.connect(chosen)
    present(dialog)


def about(parent: QWidget) -> None:
    from baker.solver import is_compiled

    solver = (
        translate("Messages", "The solver is compiled.")
        if is_compiled()
        else translate("Messages", "The solver runs interpreted, which is much slower.")
    )
    detail = translate(
        "Messages",
        "Seven solitaires with every card face up. Free software under the MIT licence.\n\n"
        "Uses Qt {qt} and PySide6 under the LGPL, version 3. {solver}",
    )
    text = detail.format(qt=qVersion(), solver=solver)
    box = _box(parent, QMessageBox.Icon.NoIcon, f"Baker {__version__}", text)
    box.setStandardButtons(QMessageBox.StandardButton.Ok)
    box.setIconPixmap(parent.windowIcon().pixmap(64))
    present(box)


def _box(parent: QWidget | None, icon: QMessageBox.Icon, heading: str, detail: str) -> QMessageBox:
    box = QMessageBox(icon, "Baker", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(f"{heading}\n\n{detail}")
    return box
