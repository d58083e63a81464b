"""Drives a window as a person would: every event enters through the window system's own road."""

from PySide6.QtCore import QPoint, QProcess, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from baker.engine import Card
from baker.engine.piles import destination

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


def process_id_of(worker):
    running = (each.processId() for each in worker.findChildren(QProcess))
    return next(filter(None, running), None)


def text_of(box):
    """Its heading and its detail."""
    return f"{box.accessibleName()}\n\n{box.accessibleDescription()}"


class Player:
    def __init__(self, window, worker):
        self._window, self.session, self.worker = window, window.session, worker
        self.handle = window.windowHandle()

    @property
    def window(self):
        """As the player would see it: a change made without input has been drawn."""
        self._window.draw()
        return self._window

    @property
    def area(self):
        return self.window.area

    @property
    def view(self):
        return self.window.view

    @property
    def position(self):
        return self.session.mode.position

    @property
    def game(self):
        return self.session.game

    @property
    def layout(self):
        return self.view.table_scene.layout

    @property
    def status(self):
        """What the message on the table says."""
        return self.area.message.text

    @property
    def offers(self):
        """By topic."""
        offers = *self.session.view_state().offers, *self.area.file_faults.offers()
        return {offer.topic.name.lower(): offer for offer in offers}

    @property
    def arrow(self):
        """The move that the table's arrow shows."""
        layer = self.view.mark_layer
        return layer.marks.arrow if layer.arrow.isVisible() else None

    @property
    def dialog(self):
        self._window.draw()
        return QApplication.activeModalWidget()

    @property
    def page(self):
        return self.window.stack.page

    def played(self):
        """The player's own moves, as text."""
        return [str(move) for move in self.session.mode.node.played()]

    def centre(self, rect):
        return self.view.mapTo(self.window, self.view.to_widget(rect).center())

    def on(self, card):
        card = Card.parse(card) if isinstance(card, str) else card
        return self.centre(self.layout.visible_part(card))

    def press(self, point, button=LEFT):
        QTest.mousePress(self.handle, button, NO_KEYS, point)

    def slide(self, point):
        QTest.mouseMove(self.handle, point)

    def release(self, point, button=LEFT):
        QTest.mouseRelease(self.handle, button, NO_KEYS, point)

    def tap(self, card):
        QTest.mouseClick(self.handle, LEFT, NO_KEYS, self.on(card))

    def double_tap(self, card):
        QTest.mouseDClick(self.handle, LEFT, NO_KEYS, self.on(card))

    def drag(self, card, onto, nudge=(0, 0)):
        """Lay the card over the rectangle `onto`, or that far from it."""
        card = Card.parse(card) if isinstance(card, str) else card
        start = self.on(card)
        end = start + self.centre(onto) - self.centre(self.layout.cards[card]) + QPoint(*nudge)
        self.press(start)
        self.slide((start + end) / 2 + QPoint(0, 60))
        self.slide(end)
        self.release(end)

    def make(self, move):
        self.drag(move.card, self.layout.top(destination(self.position, move)))

    def keys(self, *names):
        for name in names:
            QApplication.processEvents()
            top = self.dialog or self.window
            if QApplication.activeWindow() is not top:
                top.activateWindow()
                assert QTest.qWaitForWindowActive(top)
            QTest.keySequence(top.windowHandle(), QKeySequence(name))

    def click(self, holder, label):
        buttons = holder.findChildren(QAbstractButton)
        (button,) = (b for b in buttons if b.text().replace("&", "") == label and b.isVisible())
        QTest.mouseClick(button, LEFT, NO_KEYS, QPoint(8, button.height() // 2))

    def click_on(self, widget):
        """Click the middle of a widget, which must be in sight."""
        QApplication.processEvents()
        middle = widget.rect().center()
        assert widget.visibleRegion().contains(middle)
        QTest.mouseClick(self.handle, LEFT, NO_KEYS, widget.mapTo(self.window, middle))

    def choose(self, button, label):
        """Click a button that opens a menu, and then an item of that."""
        QTest.mouseClick(button, LEFT)
        menu = QApplication.activePopupWidget()
        (action,) = (each for each in menu.actions() if each.text().replace("&", "") == label)
        QTest.mouseClick(menu, LEFT, NO_KEYS, menu.actionGeometry(action).center())

    def study(self):
        self.take_help("R")

    def take_help(self, key):
        """Press the key, and agree if Baker says that it counts as help."""
        self.keys(key)
        if self.dialog:
            self.keys("Return")
            self.window.activateWindow()
            assert QTest.qWaitForWindowActive(self.window)

    def give_up(self, key):
        self.keys(key)
        self.click(self.dialog, "Give Up")

    def cards_are_in_a_wreath(self):
        scene = self.view.table_scene
        spots = {(item.x(), item.y()) for item in scene.cards.values() if item.rotation()}
        return not scene.animator.is_busy and len(spots) == len(scene.cards)

    def cards_are_in_place(self):
        return (
            not self.view.table_scene.animator.is_busy
            and all(
                (item.x(), item.y(), item.rotation(), item.scale(), item.zValue() < 52)
                == (*self.layout.cards[card][:2], 0, 1, True)
                for card, item in self.view.table_scene.cards.items()
            )
            and self.layout.position == self.position
        )
