"""Run in a process of its own, since Qt reads the screen's scale only once."""

from PySide6.QtCore import QRect

from tests.benchmarks.measuring import open_window, pause


def repaints_that_leave_a_seam():
    """Repaint up to each edge where cards begin, and list the repaints that change the screen."""
    player = open_window("bakers-dozen", 2, (900, 560))
    view, window = player.view, player.window
    player.worker.stop()
    pause(0.1)

    def screen_after(area):
        view.viewport().repaint(area)
        player.application.sync()
        corner = view.mapTo(window, view.rect().topLeft())
        return window.screen().grabWindow(window.winId(), 0, corner.y(), 900, 400).toImage()

    whole, cards = (
        view.rect(),
        [view.to_widget(rect) for rect in view.table_scene.layout.cards.values()],
    )
    sizes = {(card.x() + more, whole.height()) for card in cards for more in (0, 1)}
    sizes |= {(whole.width(), card.y() + more) for card in cards for more in (0, 1)}
    seams = [size for size in sizes if screen_after(whole) != screen_after(QRect(0, 0, *size))]
    window.close()
    return seams
