"""The mode in which any puzzle is played. The goal is checked, and never the line."""

from msgspec.structs import replace

from baker.advice.answers import Hint, Judgement, Miss
from baker.advice.reasons import hint_along
from baker.engine import Move, Position
from baker.engine.notation.links import format_puzzle_link
from baker.engine.position import refusal
from baker.engine.rules import rules_key
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Author, GameTree, Node, TreeCursor
from baker.play.context import PlayContext
from baker.play.events import Dealt, Jumped, NewPosition
from baker.play.learn.puzzles.finishing import last_step
from baker.play.learn.puzzles.judge import PuzzleJudge
from baker.play.learn.puzzles.source import PuzzleSource
from baker.play.learn.puzzles.state import Progress, PuzzleState
from baker.play.learn.puzzles.stored_lines import line_to, lines_in, own_nodes, replay
from baker.play.marks import Marks
from baker.play.mode import Mode
from baker.play.view_state import Action, CommandId, Handlers, ViewState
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
        self._is_showing = self._was_shown = False
        self._judge = PuzzleJudge(puzzle, self._advice, self._on_news)
        self._finished: dict[tuple[Node, Move], Node] = {}  # by the move that led to each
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
        judgement = self._judge.judgements.get(self.node)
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
        return self._judge.miss_before(self.node)

    @property
    def judgement(self) -> Judgement | None:
        """The solver's judgement of the miss, or else of the position on the table."""
        return self._judge.judgements.get(self.miss or self.node)

    @property
    def explanation(self) -> Miss | None:
        """What the miss wasted or blocked, once that is known."""
        miss = self.miss
        return None if miss is None else self._judge.explanations.get(miss)

    @property
    def shown_hint(self) -> Hint | None:
        """The move that the arrow shows, with its purpose."""
        if self.hint_move is None:
            return None
        line = self._judge.line_from(self.node)
        return hint_along(self.position, line, auto=self.automatic_moves)

    def moves_left(self, node: Node) -> int | None:
        return self._judge.moves_left(node)

    def view_state(self) -> ViewState:
        """The panel counts the moves in place of the toolbar, without those that go home."""
        source, progress, miss = self.source, self.progress, self.miss
        panel = PuzzleState(
            puzzle=self.puzzle,
            progress=progress,
            node=self.node,
            moves_left=self.moves_left(self.node),
            hint=self.shown_hint,
            miss=miss,
            moves_left_at_miss=self.moves_left(miss) if miss else None,
            judgement=self.judgement,
            explanation=self.explanation,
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
        guesses = source.is_practice  # Elsewhere a wrong guess would count as the player's miss.
        return replace(state, move_count=None, guesses_taps=guesses, actions=actions, panel=panel)

    def handlers(self) -> Handlers:
        handlers = super().handlers()
        if self._is_at_goal(self.position):
            handlers.pop(CommandId.SEND_HOME, None)
        return handlers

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
        self._judge.stop()

    def play(self, move: Move) -> None:
        if not self.is_over:
            arrow = self.hint_move
            self._is_showing &= arrow is not None and move.without_slot == arrow.without_slot
            if (finished := self._finished.get((self.node, move.without_slot))) is not None:
                self.go_to(finished)
            else:
                super().play(move)

    def send_home(self) -> None:
        self._is_showing &= self._next_move_home() is None
        super().send_home()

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
        self._follow_position()

    def _follow_position(self) -> None:
        self._judge.judge(own_nodes(self.cursor.tree))
        self._finish()
        self._update_state()

    def _on_news(self) -> None:
        if self._finish():
            self._arrive(Jumped(self.node, self.node))
        self.update()

    def _finish(self) -> bool:
        """Make the last moves, if none is a choice. They join the player's, as one step of Undo."""
        node, judgement = self.node, self.judgement
        is_proved = judgement is not None and judgement.verdict is Verdict.WINNABLE
        if node.parent is None or node.children or not is_proved:
            return False
        step = last_step(self.puzzle, node, self._judge.line_from(node), auto=self.automatic_moves)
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

    def update(self) -> None:
        self._update_state()
        super().update()

    def _update_state(self) -> None:
        progress, miss = self.progress, self.miss
        # A miss counts even if it was taken back before the solver had answered.
        if self.hint_move is not None or self._judge.has_found_a_miss:
            self._note_outcome(is_solved=False)
        elif progress is Progress.SOLVED:
            self._look_for_copies()
            self._note_outcome(is_solved=True)
        if self.is_over:
            self._drop_work()
            self.source.ended.notify()
        else:
            self._keep_work()
        if miss is not None:
            self._judge.explain(miss, auto=self.automatic_moves)

    def _next_move_home(self) -> Move | None:
        """It stops at the goal, so that it never throws a solved puzzle away."""
        return None if self._is_at_goal(self.position) else super()._next_move_home()

    def _best_move(self) -> Move | None:
        line = self._judge.line_from(self.node)
        return line[0] if line and refusal(self.position, line[0]) is None else None

    def _own_marks(self) -> Marks:
        goal, hint, why = self.puzzle.goal, self.shown_hint, self.explanation
        if why is not None and (why.cards or why.trapped) and self.node is self.miss:
            return Marks(cards=why.cards, trapped=why.trapped)
        last_move = self.node.move if self.miss else None
        return Marks(cards=hint.cards if hint else (), goal=goal, last_move=last_move)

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

    def _is_at_goal(self, position: Position) -> bool:
        return position.is_won if self.puzzle.goal is None else position.is_home(self.puzzle.goal)
