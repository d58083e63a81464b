"""The mode in which any puzzle is played. The goal is checked, and never the line."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from baker.advice.answers import Judgement, LossExplanation
from baker.advice.client import Task
from baker.engine import Move, Position
from baker.engine.notation.links import format_puzzle_link
from baker.engine.position import refusal
from baker.engine.rules import rules_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, GameTree, Node, TreeCursor
from baker.play.context import PlayContext
from baker.play.events import Dealt, Jumped, NewPosition
from baker.play.learn.puzzles.finishing import last_step
from baker.play.learn.puzzles.source import PuzzleSource
from baker.play.learn.puzzles.state import Progress, PuzzleState
from baker.play.learn.puzzles.stored_lines import line_to, lines_in, own_nodes, replay
from baker.play.marks import Marks
from baker.play.mode import Mode
from baker.play.view_state import Action, CommandId, ViewState
from baker.puzzles.puzzle import Puzzle
from baker.solver import Verdict
from baker.storage.record.puzzles import UnfinishedPuzzle

_COPIED = QT_TRANSLATE_NOOP("Baker", "You worked on a copy of this one, which counts as help")
_SHOW_ME = QT_TRANSLATE_NOOP("Baker", "Show me")
_PLAY_IT = QT_TRANSLATE_NOOP("Baker", "Play it")
_TRY_AGAIN = QT_TRANSLATE_NOOP("Baker", "Try again")
_TRY_ALONE = QT_TRANSLATE_NOOP("Baker", "Try it yourself")
_STUDY = Action(Text(QT_TRANSLATE_NOOP("Baker", "Study")), CommandId.STUDY_LINE)


class PuzzleMode(Mode):
    """One attempt at a puzzle. It never touches the statistics of games."""

    author = Author.PLAYER

    def __init__(self, context: PlayContext, puzzle: Puzzle, source: PuzzleSource) -> None:
        """Moves that were stored for this puzzle are played again when the mode is entered."""
        self.puzzle, self.source = puzzle, source
        auto = context.store.settings.automatic_moves
        super().__init__(context, TreeCursor(GameTree.begin(puzzle.position, auto=auto)))
        self.is_solved_at_once: bool | None = None  # the attempt's outcome, once it has one
        self.loss: LossExplanation | None = None
        self._is_showing = self._was_shown = False
        self._judgements: dict[Node, Judgement] = {}
        self._judging: dict[Node, Task] = {}
        self._finished: dict[tuple[Node, Move], Node] = {}  # by the move that led to each
        self._explaining: Task | None = None
        self._key = rules_key(puzzle.rules), puzzle.id, source.key
        # What this tree and the record held when they last agreed.
        self._work = self._stored = UnfinishedPuzzle(*self._key)
        self._is_waiting = True  # It has been neither finished nor given up.
        source.skipped.add(self.skip)

    @property
    def progress(self) -> Progress:
        if self.miss is not None:
            return Progress.MISSED
        if not self._is_at_goal(self.position):
            return Progress.SHOWING if self._is_showing else Progress.TRYING
        judgement = self._judgements.get(self.node)
        if judgement is None:
            return Progress.CHECKING
        if judgement.verdict is Verdict.UNKNOWN:
            return Progress.UNDECIDED
        return Progress.SHOWN if self._was_shown else Progress.SOLVED

    @property
    def is_over(self) -> bool:
        return self.progress.is_over

    @property
    def is_in_play(self) -> bool:
        return not self.is_over

    @property
    def shows_hint(self) -> bool:
        return self.is_in_play and (self.wants_hint or self.progress is Progress.SHOWING)

    @property
    def puzzle_link(self) -> str | None:
        puzzle = self.puzzle
        return format_puzzle_link(puzzle.rules, puzzle.id) if self.source.is_from_bank else None

    @property
    def miss(self) -> Node | None:
        """The first move of this line after which the goal is proved to be out of reach."""
        return next(filter(self._is_missed, self.node.line()), None)

    @property
    def judgement(self) -> Judgement | None:
        """The solver's judgement of the miss, or else of the position on the table."""
        return self._judgements.get(self.miss or self.node)

    def moves_left(self, node: Node) -> int | None:
        if self.puzzle.limit is None:
            return None
        return self.puzzle.limit - node.move_count

    def view_state(self) -> ViewState:
        """The panel counts the moves in place of the toolbar, without those that go home."""
        source, progress, miss = self.source, self.progress, self.miss
        panel = PuzzleState(
            puzzle=self.puzzle,
            progress=progress,
            node=self.node,
            moves_left=self.moves_left(self.node),
            arrow=self.hint_move,
            miss=miss,
            moves_left_at_miss=self.moves_left(miss) if miss else None,
            judgement=self.judgement,
            loss=self.loss,
            is_solved_at_once=self.is_solved_at_once,
            title=source.title,
            caption=source.caption,
            closing_words=source.closing_words,
            is_from_bank=source.is_from_bank,
            is_in_course=source.is_in_course,
            is_practice=source.is_practice,
            rating_change=source.rating_change,
            skip_actions=tuple(source.skip_actions),
            show_me=Action(Text(_SHOW_ME), self.show_me) if progress is Progress.TRYING else None,
        )
        state, actions = super().view_state(), tuple(self._actions(progress))
        return replace(state, move_count=None, guesses_taps=False, actions=actions, panel=panel)

    def _on_enter(self) -> None:
        if self._is_waiting:
            self._store.puzzles.note_opened(*self._key)
        self.source.catch_up()
        self._load_work()
        self._look_for_copies()
        self._follow_position()

    def catch_up(self) -> None:
        self.source.catch_up()
        if self._load_work():
            self._arrive(Dealt(self.node))
        self.update()

    def leave(self) -> None:
        super().leave()
        while self._judging:
            self._judging.popitem()[1].cancel()
        self._forget_loss()

    def play(self, move: Move) -> None:
        if not self.is_over:
            arrow = self.hint_move
            self._is_showing &= arrow is not None and move.without_slot == arrow.without_slot
            if (finished := self._finished.get((self.node, move.without_slot))) is not None:
                self.go_to(finished)
            else:
                super().play(move)

    def hint(self) -> None:
        """Show a hint, after going back from a miss."""
        self.try_again()
        super().hint()

    def try_again(self) -> None:
        """Go back to just before the miss."""
        if (miss := self.miss) is not None:
            self.go_to(miss.parent or miss)

    def show_me(self) -> None:
        """Point at the first move of the answer. Each further call plays the move on show."""
        if self.progress is Progress.SHOWING and self.hint_move is not None:
            self.play(self.hint_move)
        else:
            self._is_showing = self._was_shown = True
            self.restart()
            self.update()

    def try_alone(self) -> None:
        """Start again in a new tree, so that Redo cannot replay what was shown."""
        self._is_showing = self._was_shown = False
        self._is_waiting = not self.is_solved_at_once
        self.cursor = TreeCursor(GameTree.begin(self.puzzle.position, auto=self.automatic_moves))
        self._arrive(Dealt(self.node))

    def skip(self) -> None:
        """Stop waiting if the attempt has failed: the puzzle comes back as one to retry."""
        if self.is_solved_at_once is not None:
            self._drop_work()

    def _on_new_position(self, event: NewPosition) -> None:
        self._forget_loss()
        self._follow_position()

    def _follow_position(self) -> None:
        for node in own_nodes(self.cursor.tree):
            if node not in self._judgements and node not in self._judging:
                self._judge(node)
        self._finish()
        self._update_state()

    def _finish(self) -> bool:
        """Make the last moves, if none is a choice. They join the player's, as one step of Undo."""
        node = self.node
        if node.parent is None or node.children or self.miss is not None:
            return False
        step = last_step(self.puzzle, node, self._line_from(node), auto=self.automatic_moves)
        if step is not None:
            node.moves, node.position = node.moves + step.moves, step.position
            self._finished[node.parent, node.move.without_slot] = node
        return step is not None

    def _load_work(self) -> bool:
        """Take in what earlier launches or other computers stored. False if none of it is new."""
        stored, before = self._store.puzzles.unfinished(*self._key), self.node
        if stored == self._stored or not (self._is_waiting and stored.is_begun):
            return False
        for line in stored.lines:
            replay(self.cursor, line, auto=self.automatic_moves)
        if stored.moves == self._stored.moves:
            self.cursor.go_to(before)
        self._was_shown |= stored.was_shown
        if stored.has_failed and self.is_solved_at_once is None:
            self.is_solved_at_once = False
            self.source.follow_failure()
        self._work, self._stored = self._present_work(), stored
        return True

    def _present_work(self) -> UnfinishedPuzzle:
        moves, lines = line_to(self.node), lines_in(self.cursor)
        has_failed = self.is_solved_at_once is False
        return UnfinishedPuzzle(*self._key, moves, lines, has_failed, self._was_shown)

    def _keep_work(self) -> None:
        if self._is_waiting and (work := self._present_work()).is_begun and work != self._work:
            self._store.puzzles.keep_unfinished(work)
            self._work, self._stored = work, self._store.puzzles.unfinished(*self._key)

    def _drop_work(self) -> None:
        if self._is_waiting:
            self._store.puzzles.drop_unfinished(*self._key)
            self._work = UnfinishedPuzzle(*self._key)
            self._is_waiting = self.progress is Progress.UNDECIDED  # The player may go back.

    def _judge(self, node: Node) -> None:
        """Judge a position. Along a line that is known to reach the goal, that needs no solver."""
        left, goal = self.moves_left(node), self.puzzle.goal
        if node.parent is None:
            self._judgements[node] = Judgement(Verdict.WINNABLE, self.puzzle.answer)
        elif (rest := self._rest_of_line(node.parent, node.move)) is not None:
            self._judgements[node] = Judgement(Verdict.WINNABLE, rest)
        elif node.position.is_won and (left or 0) >= 0:
            self._judgements[node] = Judgement(Verdict.WINNABLE)
        elif not any(map(self._is_missed, node.parent.line())):
            if (left or 0) < 0:
                self._judgements[node] = Judgement(Verdict.UNWINNABLE)
            else:
                heard = partial(self._on_judgement, node)
                self._judging[node] = self._advice.judge(node.position, goal, left, heard)

    def _on_judgement(self, node: Node, judgement: Judgement) -> None:
        if judgement.verdict is not Verdict.UNKNOWN or node not in self._judgements:
            self._judgements[node] = judgement
        if self._finish():
            self._arrive(Jumped(self.node, self.node))
        self.update()

    def update(self) -> None:
        self._update_state()
        super().update()

    def _update_state(self) -> None:
        progress, judgement = self.progress, self.judgement
        # A miss counts even if it was taken back before the solver had answered.
        if self.hint_move is not None or any(map(self._is_missed, self._judgements)):
            self._note_outcome(is_solved=False)
        elif progress is Progress.SOLVED:
            self._look_for_copies()
            self._note_outcome(is_solved=True)
        if self.is_over:
            self._drop_work()
            self.source.ended.notify()
        else:
            self._keep_work()
        if judgement is not None and judgement.is_lost and self._explaining is None:
            self._explaining = self._advice.explain_loss(self.position, self._on_loss)

    def _best_move(self) -> Move | None:
        line = self._line_from(self.node)
        return line[0] if line and refusal(self.position, line[0]) is None else None

    def _own_marks(self) -> Marks:
        if self.loss is not None:
            return Marks(trapped=self.loss.card, holders=self.loss.holders)
        return Marks(goal=self.puzzle.goal, last_move=self.node.move if self.miss else None)

    def _actions(self, progress: Progress) -> list[Action]:
        if progress is Progress.MISSED:
            show_me = Action(Text(_SHOW_ME), self.show_me)
            return [Action(Text(_TRY_AGAIN), self.try_again), show_me, _STUDY]
        if progress is Progress.SHOWING:
            return [Action(Text(_PLAY_IT), self.show_me)]
        if progress is Progress.SOLVED:
            return [*self.source.next_actions, _STUDY][:2]
        if progress.is_over:
            return [*self.source.next_actions[:1], Action(Text(_TRY_ALONE), self.try_alone)]
        return []

    def _look_for_copies(self) -> None:
        if self.is_solved_at_once is None and self.source.was_helped_on_copy(self.cursor.tree):
            self.source.caption = Text(_COPIED)
            self._note_outcome(is_solved=False)

    def _note_outcome(self, *, is_solved: bool) -> None:
        if self.is_solved_at_once is None:
            self.is_solved_at_once = is_solved
            self.source.note_outcome(is_solved=is_solved)
            if not is_solved:
                self.source.follow_failure()

    def _line_from(self, node: Node) -> Sequence[Move]:
        """A known line to the goal, without the cards that have gone home by themselves."""
        judgement = self._judgements.get(node)
        line = judgement.line if judgement is not None else ()
        return [move for move in line if not node.position.is_home(move.card)]

    def _rest_of_line(self, node: Node, move: Move) -> tuple[Move, ...] | None:
        line = self._line_from(node)
        return tuple(line[1:]) if line and line[0].without_slot == move.without_slot else None

    def _is_at_goal(self, position: Position) -> bool:
        return position.is_won if self.puzzle.goal is None else position.is_home(self.puzzle.goal)

    def _is_missed(self, node: Node) -> bool:
        return node in self._judgements and self._judgements[node].verdict is Verdict.UNWINNABLE

    def _on_loss(self, loss: LossExplanation | None) -> None:
        self.loss = loss
        self.update()

    def _forget_loss(self) -> None:
        if self._explaining is not None:
            self._explaining.cancel()
        self.loss = self._explaining = None
