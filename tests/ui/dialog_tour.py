"""Opens the dialogs, for the tests that look at all of them."""

from PySide6.QtWidgets import QApplication, QPushButton, QTabWidget

from baker.ui.dialogs import boxes

DIALOGS = (
    "chooser",
    "today",
    "learn",
    "share",
    "deal_by_number",
    "settings",
    "tour",
    "progress",
    "about",
)


def show(player, name):
    getattr(player.window.dialogs, name)(*[player.window.sharing] if name == "share" else [])
    QApplication.processEvents()
    return player.dialog


def every_page(player):
    """Shows each page of each dialog in turn."""
    for name in DIALOGS:
        dialog = show(player, name)
        yield dialog
        if tabs := dialog.findChild(QTabWidget):
            for index in range(1, tabs.count()):
                tabs.setCurrentIndex(index)
                QApplication.processEvents()
                yield dialog
        if name == "chooser":
            next(b for b in dialog.findChildren(QPushButton) if "House" in b.text()).click()
            QApplication.processEvents()
            assert player.dialog is not dialog
            yield player.dialog
            player.dialog.reject()
        dialog.reject()
    box = boxes.confirm_giving_up(player.window, player.game, print)
    QApplication.processEvents()
    yield box
    box.reject()
