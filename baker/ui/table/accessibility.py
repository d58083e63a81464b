"""Describes the table's piles and cards to a screen reader, which cannot see graphics items."""

import shiboken6
from PySide6.QtCore import QObject, QPoint, QRect
from PySide6.QtGui import QAccessible, QAccessibleEvent, QAccessibleInterface, QWindow
from PySide6.QtWidgets import QAccessibleWidget

from baker.engine import Card, Fill
from baker.engine.piles import Pile, PileKind, pile_of
from baker.ui import words
from baker.ui.table.accessible_actions import CardActions
from baker.ui.table.finder import needed_by
from baker.ui.table.layout import Rect, piles_in_order
from baker.ui.table.view import TableView
from baker.ui.words import tr


def report_focus(view: TableView) -> None:
    if QAccessible.isActive() and view.hasFocus():
        table = QAccessible.queryAccessibleInterface(view)
        QAccessible.updateAccessibility(
            QAccessibleEvent(table.focusChild(), QAccessible.Event.Focus)
        )


def whereabouts(view: TableView, card: Card) -> str:
    """A card's name, its pile, and how deep it lies."""
    return tr("{card}: {pile}", card=words.card_name(card), pile=_place_of(view, card))


def need_of(view: TableView, pile: Pile) -> str:
    """The card that a foundation takes next, and where that lies. Empty for any other pile."""
    card = None if view.table_scene.face_down else needed_by(view.position, pile)
    return "" if card is None else tr("Next card home: {card}", card=whereabouts(view, card))


def _place_of(view: TableView, card: Card) -> str:
    position = view.position
    pile = words.pile_name(pile_of(position, card), has_rows=view.table_scene.has_rows)
    covering = len(position.run_from(card)) - 1
    return tr("{pile}, covered by {count}", pile=pile, count=covering) if covering else pile


class _AccessibleParent:
    """Answers Qt's questions about children from one list of them."""

    def children(self) -> list[QAccessibleInterface]:
        return []

    def childCount(self) -> int:
        return len(self.children())

    def child(self, index: int) -> QAccessibleInterface:
        # Qt takes None for "no such child", which PySide's annotations do not say.
        children = self.children()
        return children[index] if 0 <= index < len(children) else None  # type: ignore[return-value]

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return next((index for index, known in enumerate(self.children()) if known is child), -1)

    def childAt(self, x: int, y: int) -> QAccessibleInterface:
        hits = (index for index, child in enumerate(self.children()) if child.rect().contains(x, y))
        return self.child(next(hits, -1))


class _AccessibleTable(_AccessibleParent, QAccessibleWidget):
    """The table as a screen reader sees it. Its children are the piles."""

    def __init__(self, view: TableView) -> None:
        super().__init__(view, QAccessible.Role.Pane)
        self.view = view
        self._parts: dict[Pile | Card, _AccessiblePart] = {}

    def part(self, subject: Pile | Card) -> "_AccessiblePart":
        if subject not in self._parts:
            kind = _AccessiblePile if isinstance(subject, Pile) else _AccessibleCard
            self._parts[subject] = kind(self, subject)
            QAccessible.registerAccessibleInterface(self._parts[subject])
        return self._parts[subject]

    def children(self) -> list[QAccessibleInterface]:
        rules, is_left = self.view.position.rules, self.view.table_scene.settings.left_handed
        return [self.part(pile) for pile in piles_in_order(rules, left_handed=is_left)]

    def focusChild(self) -> QAccessibleInterface:
        cursor = self.view.key_cursor
        return self.part(
            cursor.pile if self.view.table_scene.face_down else cursor.card or cursor.pile
        )


class _AccessiblePart(_AccessibleParent, QAccessibleInterface):
    """A pile or a card: its `subject`."""

    def __init__(self, table: _AccessibleTable, subject: Pile | Card) -> None:
        super().__init__()
        self.subject = subject
        self._actions = CardActions(table.view, subject)
        self.table = table
        self.view = table.view

    def area(self) -> Rect:
        raise NotImplementedError

    def pile_name(self, pile: Pile) -> str:
        return words.pile_name(pile, has_rows=self.view.table_scene.has_rows)

    def interface_cast(self, kind: QAccessible.InterfaceType) -> int:
        is_actions = kind == QAccessible.InterfaceType.ActionInterface
        # PySide needs an object or a null pointer here, and crashes on None.
        return self._actions if is_actions else shiboken6.VoidPtr(0)  # type: ignore[return-value]

    def isValid(self) -> bool:
        return shiboken6.isValid(self.view)

    def object(self) -> QObject:
        return None  # type: ignore[return-value]

    def window(self) -> QWindow:
        return self.view.window().windowHandle()

    def setText(self, _kind: QAccessible.Text, _text: str) -> None:
        """Names come from the position."""

    def rect(self) -> QRect:
        return self.view.to_widget(self.area()).translated(self.view.mapToGlobal(QPoint()))

    def state(self) -> QAccessible.State:
        state = QAccessible.State()
        state.focusable = True
        state.focused = self.view.hasFocus() and self.table.focusChild() is self
        return state


class _AccessiblePile(_AccessiblePart):
    subject: Pile

    def _cards(self) -> tuple[Card, ...]:
        cards = self.view.table_scene.layout.piles.get(self.subject, ())
        return cards[-1:] if self.subject.kind is PileKind.FOUNDATION else cards

    def children(self) -> list[QAccessibleInterface]:
        return [] if self.view.table_scene.face_down else list(map(self.table.part, self._cards()))

    def area(self) -> Rect:
        layout = self.view.table_scene.layout
        return layout.extent(self.subject) if self.subject in layout.slots else Rect(0, 0, 0, 0)

    def parent(self) -> QAccessibleInterface:
        return self.table

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.List

    def text(self, kind: QAccessible.Text) -> str:
        if kind == QAccessible.Text.Description:
            return need_of(self.view, self.subject)
        if kind != QAccessible.Text.Name:
            return ""
        name, fill = self.pile_name(self.subject), self.view.table_scene.position.rules.fill
        if self._cards():
            return name
        if self.subject.kind is PileKind.COLUMN and fill is Fill.NOTHING:
            return tr("{pile}, closed", pile=name)
        if self.subject.kind is PileKind.COLUMN and fill is Fill.KING:
            return tr("{pile}, takes a King", pile=name)
        return tr("{pile}, empty", pile=name)


class _AccessibleCard(_AccessiblePart):
    subject: Card

    def area(self) -> Rect:
        return self.view.table_scene.layout.visible_part(self.subject)

    def parent(self) -> QAccessibleInterface:
        return self.table.part(pile_of(self.view.table_scene.position, self.subject))

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.ListItem

    def text(self, kind: QAccessible.Text) -> str:
        position = self.view.table_scene.position
        if self.view.table_scene.face_down:
            return ""
        if kind == QAccessible.Text.Name:
            return words.card_name(self.subject)
        if kind != QAccessible.Text.Description:
            return ""
        need = need_of(self.view, pile_of(position, self.subject))
        return ". ".join(filter(None, (_place_of(self.view, self.subject), need)))


def _factory(_class_name: str, target: QObject) -> QAccessibleInterface | None:
    return _AccessibleTable(target) if isinstance(target, TableView) else None


# Before any table is made, because Qt keeps the first interface that it finds for a widget.
QAccessible.installFactory(_factory)
