"""Tells a screen reader what happens on the table."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible

from baker.engine import Card
from baker.engine.cards import SUITS
from baker.engine.piles import Pile
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Node
from baker.play.events import Dealt, Event, Jumped, Moved, NewPosition
from baker.play.view_state import Target
from baker.play.wording import grade_text, move_text
from baker.ui import words
from baker.ui.table.accessibility import need_of, report_focus, whereabouts
from baker.ui.table.target_labels import grade_of
from baker.ui.table.view import TableView
from baker.ui.widgets.announcing import announce

_WITH_AUTOMATIC = QT_TRANSLATE_NOOP("Baker", "{move}. Then home: {cards}")
_WITH_COUNT = QT_TRANSLATE_NOOP("Baker", "{move}. {count}")
_UNDONE = QT_TRANSLATE_NOOP("Baker", "Undone: {move}")
_SENT_HOME = QT_TRANSLATE_NOOP("Baker", "Sent home: {cards}")
_BACK_FROM_HOME = QT_TRANSLATE_NOOP("Baker", "Back from home: {cards}")
_GRADED = QT_TRANSLATE_NOOP("Baker", "{pile} ({grade})")
_HOLDING = QT_TRANSLATE_NOOP("Baker", "Holding the {card}. It can go to: {targets}")
_HOLDING_IN_VAIN = QT_TRANSLATE_NOOP("Baker", "Holding the {card}. It has nowhere to go")


class Narrator(QObject):
    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        view.key_cursor.moved.connect(lambda: report_focus(view))
        view.key_cursor.picked_up.connect(self._tell_targets)
        view.finder.rank_lit.connect(self._tell_rank)
        view.finder.pointed_at.connect(self._tell_need)

    def tell(self, event: Event, target: Target | None) -> None:
        """Say what has happened. The table and the window's title must be drawn first."""
        if not QAccessible.isActive():
            return  # Nobody listens, and the words take time to make.
        match event:
            case Moved() if event.length > 1:
                self._say(Text(_SENT_HOME, cards=[move.card for move in event.moves]))
            case Moved(node) if target is not None and node.move.is_table_move:
                count = words.count_text(node.move_count, target)
                self._say(Text(_WITH_COUNT, move=_step_text(node), count=count))
            case Moved(node):
                self._say(_step_text(node))
            case Jumped(node, origin) if origin.parent is node:
                self._say(Text(_UNDONE, move=move_text(origin.move)))
            case Jumped(node, origin) if cards := _sent_home_between(node, origin):
                self._say(Text(_BACK_FROM_HOME, cards=cards))
            case Dealt():
                announce(self._view, self._view.window().windowTitle())
        if isinstance(event, NewPosition) and self._view.key_cursor.is_shown:
            report_focus(self._view)

    def _tell_targets(self) -> None:
        view, hand = self._view, self._view.hand
        targets: list[Text | str] = []
        for pile in hand.targets:
            grade = grade_of(view.mark_layer.marks.grades, view.position, hand.run[0], pile)
            name = words.pile_name(pile, has_rows=view.table_scene.has_rows)
            targets.append(Text(_GRADED, pile=name, grade=grade_text(grade)) if grade else name)
        template = _HOLDING if targets else _HOLDING_IN_VAIN
        self._say(Text(template, card=hand.run[0], targets=targets))

    def _tell_rank(self, rank: int) -> None:
        cards = (Card.of(rank, suit) for suit in range(len(SUITS)))
        announce(self._view, ". ".join(whereabouts(self._view, card) for card in cards))

    def _tell_need(self, pile: Pile) -> None:
        announce(self._view, need_of(self._view, pile))

    def _say(self, text: Text) -> None:
        announce(self._view, words.spoken(text))


def _sent_home_between(earlier: Node, later: Node) -> list[Card]:
    """The cards that went home from one node to the other, if nothing else moved."""
    line = later.line()
    nodes = line[earlier.depth + 1 :] if earlier in line else []
    moves = [move for node in nodes for move in node.moves]
    return [] if any(move.is_table_move for move in moves) else [move.card for move in moves]


def _step_text(node: Node) -> Text:
    own, *automatic = node.moves
    if node.position.is_won or not automatic:
        return move_text(own)
    return Text(_WITH_AUTOMATIC, move=move_text(own), cards=[move.card for move in automatic])
