"""Opens the pages and the dialogs, for the tests that look at all of them."""

from PySide6.QtWidgets import QApplication, QPushButton, QTabWidget

from baker.ui.dialogs import boxes

PAGES = "play", "calendar", "tour", "learn", "progress", "look"
DIALOGS = "share", "deal_by_number", "settings", "about"


def show(player, name):
    window = player.window
    opener = window.pages if name in PAGES else window.dialogs
    open_it = window.look.open if name == "look" else getattr(opener, name)
    open_it(*[window.sharing] if name == "share" else [])
    QApplication.processEvents()
    return player.dialog or player.page


def every_page(player):
    """Shows each page, and each tab of each dialog, in turn."""
    for name in (*PAGES, *DIALOGS):
        shown = show(player, name)
        yield shown
        if tabs := shown.findChild(QTabWidget):
            for index in range(1, tabs.count()):
                tabs.setCurrentIndex(index)
                QApplication.processEvents()
                yield shown
        if name == "play":
            next(b for b in shown.findChildren(QPushButton) if "House" in b.text()).click()
            QApplication.processEvents()
            yield player.dialog
            player.dialog.reject()
        player.window.stack.show_table() if name in PAGES else shown.reject()
    box = boxes.confirm_giving_up(player.window, player.game, print)
    QApplication.processEvents()
    yield box
    box.reject()
