"""Reading and pressing the panel of the current mode."""

from PySide6.QtWidgets import QAbstractButton, QApplication


def panel(player):
    return player.window.workspace.panel


def settle():
    for _ in range(3):  # A narrow toolbar loses a row, and the layouts follow it one by one.
        QApplication.processEvents()


def says(player):
    explanation = panel(player).explanation
    return f"{explanation.headline.plain} {explanation.body.plain}"


def press(player, label, until):
    """Wait for the button, which must then be wholly in sight."""

    def shown():
        buttons = panel(player).findChildren(QAbstractButton)
        return [b for b in buttons if b.text() == label and b.isVisible()]

    until(shown)
    QApplication.processEvents()
    (button,) = shown()
    assert button.visibleRegion().boundingRect().size() == button.size()
    assert button.width() >= button.sizeHint().width()
    player.click(panel(player), label)
