"""A lesson: a few positions on the real table, with one idea and one move at a time."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from baker.engine import Card, Move, Position, Rules, deal
from baker.engine.position import refusal
from baker.engine.steps import Step
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import GameTree, TreeCursor
from baker.play.context import PlayContext
from baker.play.events import Dealt, Moved, NewPosition
from baker.play.marks import Marks
from baker.play.mode import Mode
from baker.play.view_state import Action, ViewState
from baker.puzzles.rows import parse_position

_NOT_NOW = QT_TRANSLATE_NOOP("Baker", "That move is allowed, but this step is about another.")
_UNDO_FIRST = QT_TRANSLATE_NOOP("Baker", "Choose Undo to go on with the lesson.")
_UNDO = QT_TRANSLATE_NOOP("Baker", "Undo")
_NEXT = QT_TRANSLATE_NOOP("Baker", "Next")
_READ_FIRST = QT_TRANSLATE_NOOP(
    "Baker", "Read the note on the table, and choose its button to go on."
)


class LessonStep(NamedTuple):
    heading: str
    text: Text
    move: str = ""  # what the player is to do; with none, Next goes on
    start: int | str | None = None  # for `start_of`, if the step has a new position
    cards: str = ""  # to mark
    column: int | None = None  # an empty one to mark
    trap: str = ""  # a move that is accepted too, and loses
    trap_text: Text | None = None
    is_watched: bool = False  # Next plays its move


class LessonState(NamedTuple):
    heading: Text
    text: Text
    number: int
    step_count: int
    cards: tuple[Card, ...]  # those that are marked, and then those in the text


def text_with_cards(template: str, **cards: str) -> Text:
    return Text(template, **{name: Card.parse(card) for name, card in cards.items()})


def start_of(rules: Rules, start: int | str) -> Position:
    """The position for a deal number, or for `cells|column/column` with the rest home."""
    if isinstance(start, int):
        return deal(rules, start)
    cells, _, columns = start.rpartition("|")
    return parse_position(rules, cells, columns)


class LessonMode(Mode):
    def __init__(
        self,
        context: PlayContext,
        rules: Rules,
        steps: Sequence[LessonStep],
        first: int,
        note_progress: Callable[[int], None],
        next_action: Action,
    ) -> None:
        """Begin at step `first`. `note_progress` is told how many steps are finished."""
        self.rules, self.steps, self.next_action = rules, steps, next_action
        self._note_progress = note_progress
        self.index = max(at for at in range(first + 1) if steps[at].start is not None)
        super().__init__(context, self._new_cursor())
        self._reached_at = {self.node: self.index}  # the step that begins at each node
        while self.index < first:
            if self.step.move:
                self.cursor.play(Move.parse(self.step.move))
            self.index += 1
            self._reached_at[self.node] = self.index

    @property
    def automatic_moves(self) -> bool:
        return True  # One of the ideas is why cards go home by themselves.

    @property
    def step(self) -> LessonStep:
        return self.steps[self.index]

    @property
    def is_trapped(self) -> bool:
        return self.node not in self._reached_at

    @property
    def is_finished(self) -> bool:
        return self.index == len(self.steps) - 1

    @property
    def text(self) -> Text:
        return (self.is_trapped and self.step.trap_text) or self.step.text

    def view_state(self) -> ViewState:
        state, heading = super().view_state(), Text(self.step.heading)
        named = (value for value in self.text.values.values() if isinstance(value, Card))
        cards = *state.marks.cards, *named
        panel = LessonState(heading, self.text, self.index + 1, len(self.steps), cards)
        return replace(state, actions=self._actions(), panel=panel)

    def hint(self) -> None:
        if self.is_trapped:
            self.undo()
        if self.step.move:
            super().hint()
        else:
            self.refuse(Text(_READ_FIRST))

    def play(self, move: Move) -> None:
        step = self.step
        if (reason := refusal(self.position, move)) is not None:
            self.refuse(reason)
        elif not step.move:
            self.refuse(Text(_READ_FIRST))
        elif self.is_trapped:
            self.refuse(Text(_UNDO_FIRST))
        elif str(move) not in (step.move, step.trap):
            self.refuse(Text(_NOT_NOW))
        else:
            super().play(move)

    def send_home(self) -> None:
        """Send one card, as a tap would, since a step is about one move."""
        wanted = self._best_move()
        move = wanted if wanted and not wanted.is_table_move else self._next_move_home()
        if move is None:
            super().send_home()
        else:
            self.play(move)

    def go_on(self) -> None:
        """Go to the next step, from one that asks for no move of the player."""
        if self.step.is_watched:
            self.play(Move.parse(self.step.move))
            return
        if self.step.move or self.is_finished:
            return
        self.index += 1
        if self.step.start is None:
            self._reached_at[self.node] = self.index
            self._begin_step()
            self._context.say(None)
        else:
            self.cursor = self._new_cursor()
            self._reached_at[self.node] = self.index
            self._arrive(Dealt(self.node, self.cursor.tree.start))

    def _new_cursor(self) -> TreeCursor:
        start = start_of(self.rules, self.step.start or 1)
        return TreeCursor(GameTree(start, Step((), start)))

    def _on_new_position(self, event: NewPosition) -> None:
        if isinstance(event, Moved) and str(self.node.move) == self.step.move:
            self._reached_at.setdefault(self.node, self.index + 1)
        self.index = self._reached_at.get(self.node, self.index)
        self._begin_step()

    def _begin_step(self) -> None:
        self._note_progress(len(self.steps) if self.is_finished else self.index)

    def _actions(self) -> tuple[Action, ...]:
        if self.is_trapped:
            return (Action(Text(_UNDO), self.undo),)
        if self.is_finished:
            return (self.next_action,)
        if self.step.move and not self.step.is_watched:
            return ()
        return (Action(Text(_NEXT), self.go_on),)

    def _best_move(self) -> Move | None:
        return Move.parse(self.step.move) if self.step.move else None

    def _own_marks(self) -> Marks:
        step = self.step
        cards = tuple(map(Card.parse, step.cards.split()))
        if self.is_trapped:
            return Marks(last_move=self.node.move)
        # A step with a trap leaves the choice to the player.
        arrow = None if step.trap else self._best_move()
        return Marks(arrow, cards=cards, column=step.column)
