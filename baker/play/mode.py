"""The base class of the modes: a cursor in a tree, the hint, and the view state."""

from msgspec.structs import replace

from baker.engine import IllegalMoveError, Move, Position
from baker.engine.steps import next_move_home
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, Node, TreeCursor
from baker.play.context import PlayContext
from baker.play.events import Dealt, Jumped, Moved, NewPosition, Refused, Won
from baker.play.marks import Marks
from baker.play.view_state import CommandId, Handlers, Offer, Topic, ViewState

_SEARCHING = QT_TRANSLATE_NOOP("Baker", "Looking for a deal…")
_NONE_CAN_GO = QT_TRANSLATE_NOOP("Baker", "No card can go home now")


class Mode:
    """The scored game, Study, a puzzle and a lesson are modes. The table shows one at a time."""

    author = Author.STUDY  # of the moves made in this mode
    has_study_command = False  # The Study command enters Study from the game, and else leaves.
    hint_outlasts_moves = False

    def __init__(self, context: PlayContext, cursor: TreeCursor) -> None:
        self._context, self._store, self._advice = context, context.store, context.advice
        self.cursor = cursor
        self.deal: int | None = None  # the number of the deal that the tree starts from
        self.is_on_table = self.is_paused = self.wants_hint = False

    @property
    def node(self) -> Node:
        return self.cursor.node

    @property
    def position(self) -> Position:
        return self.cursor.position

    @property
    def puzzle_link(self) -> str | None:
        """The link to the puzzle on the table, if it is one of the bank's."""
        return None

    @property
    def can_undo(self) -> bool:
        return self.node.parent is not None and not self.is_paused

    @property
    def can_redo(self) -> bool:
        return self.cursor.next is not None and not self.is_paused

    @property
    def is_in_play(self) -> bool:
        return not (self.is_paused or self.position.is_won)

    @property
    def automatic_moves(self) -> bool:
        return self._store.settings.automatic_moves

    @property
    def shows_hint(self) -> bool:
        return self.wants_hint

    @property
    def hint_move(self) -> Move | None:
        """The move that the hint's arrow shows, if there is one."""
        return self._best_move() if self.shows_hint else None

    @property
    def marks(self) -> Marks:
        """The mode's own marks, with the hint's arrow unless they have another."""
        marks = self._own_marks()
        return marks if marks.arrow else replace(marks, arrow=self.hint_move)

    def view_state(self) -> ViewState:
        context, pending = self._context, self._context.pending
        return ViewState(
            settings=self._store.settings,
            position=self.position,
            marks=self.marks,
            deal=self.deal,
            has_link=self.deal is not None or self.puzzle_link is not None,
            move_count=self.node.move_count,
            is_in_play=self.is_in_play,
            is_paused=self.is_paused,
            guesses_taps=True,
            commands=frozenset(self.handlers()),
            notice=context.passing_notice or context.notice,
            is_notice_passing=context.passing_notice is not None,
            offers=(Offer(Topic.SEARCHING, Text(_SEARCHING)),) if pending.is_slow else (),
            question=pending.question,
            is_finding_deal=pending.is_finding_deal,
        )

    def handlers(self) -> Handlers:
        """The commands that the mode offers now, each with the function that carries it out."""
        handlers: Handlers = {CommandId.RESTART: self.restart, CommandId.DISMISS: self.dismiss}
        if self.can_undo:
            handlers[CommandId.UNDO] = self.undo
        if self.can_redo:
            handlers[CommandId.REDO] = self.redo
        if self.is_in_play:
            handlers[CommandId.HINT] = self.hint
            handlers[CommandId.SEND_HOME] = self.send_home
        return handlers

    def line_to_export(self) -> list[Node]:
        """The whole line, since going back along it is only looking."""
        return self.cursor.line()

    def play(self, move: Move) -> None:
        self._play(move, self.author)

    def send_home(self) -> None:
        """Send home every card that can go, wisely or not, as one step of Undo."""
        origin, auto = self.node, self.automatic_moves
        while (move := self._next_move_home()) is not None:
            self.cursor.play(move, auto=auto, author=self.author, joins=self.node is not origin)
        if self.node is origin:
            self.refuse(Text(_NONE_CAN_GO))
        else:
            self.wants_hint = False
            self._arrive(Moved(self.node, length=self.node.depth - origin.depth))

    def undo(self) -> None:
        if (node := self.cursor.undo_target) is not None:
            self.go_to(node)

    def redo(self) -> None:
        if (node := self.cursor.redo_target) is not None:
            self.go_to(node)

    def restart(self) -> None:
        self.go_to(self.cursor.tree.root)

    def go_to(self, node: Node) -> None:
        origin = self.node
        if node is not origin and not self.is_paused:
            is_step = node.parent is origin or node is self.cursor.redo_target
            self.cursor.go_to(node)
            length = node.depth - origin.depth
            self._arrive(Moved(node, length=length) if is_step else Jumped(node, origin))

    def hint(self) -> None:
        """Point at the mode's best move, as soon as one is known."""
        self.wants_hint = True
        self.update()

    def dismiss(self) -> None:
        """Take the message away, as Escape does."""
        self._context.say(None)

    def refuse(self, reason: Text) -> None:
        self.mention(reason)
        self._context.events.notify(Refused(reason))

    def mention(self, text: Text) -> None:
        self._context.mention(text)

    def enter(self) -> None:
        """Come onto the table."""
        self.is_on_table = True
        self._on_enter()
        self._announce(Dealt(self.node))

    def leave(self) -> None:
        """Make way for another mode."""
        self.is_on_table = False

    def follow_settings(self) -> None:
        """Adapt to automatic moves having been switched on or off."""

    def catch_up(self) -> None:
        """Take in the mode's own work, if another computer has sent more of it."""

    def update(self) -> None:
        """Have the window drawn, after any change but a new position. A mode may do more first."""
        self._context.changed.notify()

    def _play(self, move: Move, author: Author) -> None:
        try:
            node = self.cursor.play(move, auto=self.automatic_moves, author=author)
        except IllegalMoveError as fault:
            self.refuse(fault.text)
        else:
            self._arrive(Moved(node, by_solver=author is Author.SOLVER))

    def _arrive(self, event: NewPosition) -> None:
        """Apply the mode's policy to the new position, and only then tell the listeners."""
        self.wants_hint &= self.hint_outlasts_moves
        self._on_new_position(event)
        self._announce(event)

    def _announce(self, event: NewPosition) -> None:
        context = self._context
        if not (isinstance(event, Moved) and event.by_solver):
            context.pending.cancel()  # The player has gone on with something else.
        context.events.notify(event)
        if isinstance(event, Moved) and self.position.is_won:
            context.events.notify(Won())
        context.say(None)

    def _next_move_home(self) -> Move | None:
        """The move that `send_home` makes next. A mode may stop it sooner."""
        return next_move_home(self.position)

    def _best_move(self) -> Move | None:
        """The move that a hint would show."""
        raise NotImplementedError

    def _own_marks(self) -> Marks:
        """What the mode points out besides the hint. `Marks()` is nothing."""
        raise NotImplementedError

    def _on_enter(self) -> None:
        """Start whatever the mode needs while it is on the table."""

    def _on_new_position(self, event: NewPosition) -> None:
        """Apply the mode's own policy."""
