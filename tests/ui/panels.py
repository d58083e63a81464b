"""Reading and pressing the panel of the current mode."""

from PySide6.QtWidgets import QAbstractButton, QApplication

from baker.ui.theme.current import theme


def panel(player):
    return player.window.workspace.panel


def settle():
    for _ in range(3):  # Nested layouts follow a change one by one.
        QApplication.processEvents()


def indexes(player):
    """Where each rank and suit shows, in the coordinates of the table and its panel."""
    return [player.view.to_widget(each) for each in player.layout.indexes(theme().deck)]


def says(player):
    return f"{panel(player).headline.plain} {panel(player).body.plain}"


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
