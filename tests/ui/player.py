"""Drives a window as a person would: every event enters through the window system's own road."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from baker.engine import Card
from baker.engine.piles import destination

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
NO_KEYS = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, window):
        self.window, self.view, self.handle = window, window.view, window.windowHandle()

    @property
    def position(self):
        return self.window.session.position

    @property
    def game(self):
        return self.window.session.game

    @property
    def layout(self):
        return self.view.table.layout

    @property
    def status(self):
        return self.window.status.line.text()

    @property
    def notices(self):
        return self.window.stage.notices.posted

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    def played(self):
        """The player's own moves, as text."""
        history = self.game.history
        return [str(step.moves[0]) for step in history.steps[1 : history.index + 1]]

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

    def give_up(self, key):
        self.keys(key)
        self.click(self.dialog, "Give Up")

    def cards_are_in_place(self):
        return (
            not self.view.table.animator.is_busy
            and all(
                (item.x(), item.y(), item.rotation(), item.scale(), item.zValue() < 52)
                == (*self.layout.cards[card][:2], 0, 1, True)
                for card, item in self.view.table.cards.items()
            )
            and self.layout.position == self.position
        )
