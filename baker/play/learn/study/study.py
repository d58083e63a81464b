"""Steps through a game while the solver looks at it. It has its own cursor in the game's tree."""

from enum import Enum, auto
from itertools import pairwise

from msgspec.structs import replace

from baker.advice.answers import GradedMove, Grades, Hint, Mistake, SurveyResult
from baker.advice.client import Task
from baker.engine import Move
from baker.engine.steps import take_step
from baker.engine.tree import Author, Node, TreeCursor
from baker.play.context import PlayContext
from baker.play.events import NewPosition
from baker.play.game.assessing import note_fewest
from baker.play.game.scoring import share_fewest
from baker.play.learn.study import sampling
from baker.play.learn.study.explanations import Explanations
from baker.play.learn.study.findings import Findings
from baker.play.learn.study.marks import loss_marks, named_cards, stage_marks
from baker.play.learn.study.moments import Moment, MomentKind, choose_moments
from baker.play.learn.study.settling import Settling
from baker.play.learn.study.stages import StagedPlan
from baker.play.marks import Marks
from baker.play.mode import Mode
from baker.solver import Verdict
from baker.solver.length_bounds import LengthBounds
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.exercises import exercise_at


class StudyTopic(Enum):
    """What Study speaks of. Its sentences, its marks and its next step all follow from this."""

    GAME = auto()  # as a whole, with the moves that mattered
    AFTER_MOMENT = auto()  # the move just made, which mattered
    BEFORE_MOMENT = auto()  # the move that comes next, or the better one
    WAY_TO_WIN = auto()
    POSITION = auto()  # any other


class Study(Mode):
    """The part of `StudyMode` that moves about and learns. It knows nothing of the panel."""

    has_study_command = hint_outlasts_moves = True

    def __init__(
        self, context: PlayContext, cursor: TreeCursor, deal: int | None, game: SavedGame | None
    ) -> None:
        """`game` is None for moves that came from a link or a file, which are not stored."""
        super().__init__(context, cursor.copy())
        self.deal, self.game = deal, game
        if game is not None and game.end is not None:
            self.cursor.go_to(game.end)
        self.played = self.cursor.line() if game is None or game.end is None else game.end.line()
        # Where the game stands. In a game under way, `played` goes on through undone moves.
        self.reached = self.played[-1] if game is None else self.node
        if self.position.is_won:
            self.cursor.node = self.played[0]  # An empty table has nothing to study.
        self.opened_at = self.node
        self.moments: list[Moment] = []
        self.moment: Moment | None = None  # the one that the table shows
        self.walked: set[Node] = set()  # the moves that Forward took from the plan
        self.grades = Grades(None, None, (), is_final=False)
        self._is_untouched = True
        self._is_arriving = False
        self._seen: list[Moment] = []
        self._staged: StagedPlan | None = None
        self.plan_origin = self.node  # where the staged plan begins
        self._saved_nodes = len(self.cursor.tree)
        self._grading = self._surveying = Task()
        self._reset_findings()

    @property
    def mistake(self) -> Mistake | None:
        """The solver's explanation of the move just made, if it lost the game."""
        return self.explanations.mistakes.get(self.node) if self.findings.loses(self.node) else None

    @property
    def plan(self) -> tuple[Hint, ...]:
        """The best win known from the position on the table. The game's hints follow it too."""
        return self._advice.plan

    @property
    def shows_hint(self) -> bool:
        """Whether the table has the plan's arrow, which Forward then follows."""
        return bool(self.plan) and self.wants_hint

    @property
    def shows_better_move(self) -> bool:
        """Whether the table is as it was before the moment's move."""
        return self.moment is not None and self.node is self.moment.node.parent

    @property
    def moment_here(self) -> Moment | None:
        """The moment on show, or else the move just made, if it lost or wasted moves."""
        if self.moment is None and self.findings.loses(self.node):
            return Moment(MomentKind.LOSS, self.node)
        if self.moment is None and self.findings.wasted(self.node):
            return Moment(MomentKind.DETOUR, self.node)
        return self.moment

    @property
    def topic(self) -> StudyTopic:
        if self.shows_hint:
            return StudyTopic.WAY_TO_WIN
        if self.shows_better_move:
            return StudyTopic.BEFORE_MOMENT
        is_lost = self.findings.verdict(self.node) is Verdict.UNWINNABLE
        is_opening = self.node is self.opened_at and not is_lost
        if self.moment_here is not None and not (is_opening and self._is_untouched):
            return StudyTopic.AFTER_MOMENT
        return StudyTopic.GAME if is_opening else StudyTopic.POSITION

    @property
    def can_redo(self) -> bool:
        return self.cursor.next is not None or bool(self.plan)

    @property
    def can_play_on(self) -> bool:
        return not (self.findings.verdict(self.node) is Verdict.UNWINNABLE or self.position.is_won)

    def is_played(self, node: Node) -> bool:
        return node.depth < len(self.played) and self.played[node.depth] is node

    def staged_plan(self) -> tuple[StagedPlan, int] | None:
        """The plan in stages, and how far along it the table is."""
        if not self.plan:
            return None
        index = self._staged.index_of(self.position, self.plan) if self._staged else None
        if self._staged is None or index is None or self._back(index) is not self.plan_origin:
            self._staged = StagedPlan(self.position, self.plan, auto=self.automatic_moves)
            self.plan_origin, index = self.node, 0
        return self._staged, index

    def _on_enter(self) -> None:
        self._advice.advice_changed.add(self.update)
        self._recall_fewest()
        self._follow_position()
        self._survey(sampling.first_sample(self.cursor.tree, self.played))

    def leave(self) -> None:
        super().leave()
        self._stop_tasks()

    def _stop_tasks(self) -> None:
        self._advice.advice_changed.remove(self.update)
        self.explanations.stop()
        self._settling.want(())
        self._grading.cancel()
        self._surveying.cancel()

    def follow_settings(self) -> None:
        self._stop_tasks()
        self._reset_findings()
        self._on_enter()

    def show_moment(self, moment: Moment, *, before: bool = False) -> None:
        """Put a moment on the table: a loss after its move, unless `before`; any other before."""
        is_after = moment.kind in (MomentKind.LOSS, MomentKind.UNDONE_LOSS) and not before
        if moment in self.moments:
            self._seen.append(moment)
        self.go_to(moment.node if is_after else moment.node.parent or moment.node)
        self.moment, self.wants_hint, self._is_untouched = moment, False, False
        self.update()

    def show_better_move(self) -> None:
        """Step back from a move that lost or wasted moves, and point at the better one."""
        if (moment := self.moment_here) is not None:
            self.show_moment(moment, before=True)

    def play(self, move: Move) -> None:
        if self.plan and move.without_slot == self.plan[0].move:
            is_following = self.shows_hint or self.shows_better_move
            self._follow_plan([move], shows_rest=is_following)
        else:
            self.wants_hint = False
            super().play(move)

    def undo(self) -> None:
        node = self.node
        if self.is_played(node) and node is not self.played[-1]:
            # Redo leads on along the game again, whatever has been tried from here.
            self.cursor.last_taken[node] = self.played[node.depth + 1]
        self.wants_hint &= not self.is_played(node)
        super().undo()

    def redo(self) -> None:
        """Step along the game, or along the plan if that is on show or the game has ended."""
        is_find = self.moment is not None and self.moment.kind is MomentKind.ONLY_MOVE
        is_better_shown = self.shows_better_move and not is_find
        if self.plan and (self.shows_hint or is_better_shown or self.cursor.next is None):
            self.walked.update(self._follow_plan([self.plan[0].move], shows_rest=True))
        else:
            super().redo()

    def restart(self) -> None:
        self.go_to_played(0)

    def go_to_end(self) -> None:
        if self.shows_hint:
            self.walked.update(self._follow_plan([hint.move for hint in self.plan]))
        else:
            self.go_to(self.cursor.line()[-1])

    def go_to_played(self, depth: int) -> None:
        """Go to a move of the game as it was played, with Redo leading on along it."""
        self.cursor.last_taken.update(pairwise(self.played))
        self.visit(self.played[depth])

    def visit(self, node: Node) -> None:
        """Go to a move and speak of it, even if the table is there already."""
        self.wants_hint = False
        self.go_to(node)
        self._take_up_node()
        self.update()

    def go_along_plan(self, count: int) -> None:
        """Go to where this many moves of the staged plan have been made."""
        if (staged := self.staged_plan()) is None:
            return
        plan, index = staged
        if count > index:
            self.walked.update(self._follow_plan([hint.move for hint in plan.hints[index:count]]))
        else:
            self.go_to(self._back(index - count))

    def _back(self, count: int) -> Node:
        node = self.node
        for _ in range(count):
            node = node.parent or node
        return node

    def _follow_plan(self, moves: list[Move], *, shows_rest: bool = False) -> list[Node]:
        """Play these moves of the plan, and return the nodes that they lead to."""
        self.staged_plan()  # The stages are those from here, where the player set out.
        origin, auto = self.node, self.automatic_moves
        nodes = [origin]
        for move in moves:
            step = take_step(nodes[-1].position, move, auto=auto)
            nodes.append(self.cursor.tree.add(nodes[-1], step, self.author))
        self.findings.advised.update(node for node in nodes[1:] if node.author is Author.STUDY)
        self.wants_hint |= shows_rest
        self.go_to(nodes[-1])
        return nodes[1:]

    def _reset_findings(self) -> None:
        self.findings = Findings(self._advice, self.automatic_moves)
        self.explanations = Explanations(
            self._advice, self.findings, self.automatic_moves, self.update
        )
        self._settling = Settling(self._advice, self.findings, self.automatic_moves, self.update)
        self._staged = self.moment = None

    def _recall_fewest(self) -> None:
        """Start from the fewest table moves on record, so that Study and the record agree."""
        if self.game is not None:
            share_fewest(self._store, self.game)
            if (fewest := self.game.details.fewest) is not None:
                at_least = fewest if self.game.details.is_fewest_proved else 0
                self.findings.learn(self.played[0], LengthBounds(fewest, at_least))

    def _save_tries(self) -> None:
        if self.game is not None and len(self.cursor.tree) != self._saved_nodes:
            self._saved_nodes = len(self.cursor.tree)
            self._store.save_game(self.game)

    def _on_new_position(self, event: NewPosition) -> None:
        self._save_tries()
        self._take_up_node()
        self._follow_position()

    def _take_up_node(self) -> None:
        self._is_untouched = False
        self.moment = next((each for each in self.moments if each.node is self.node), None)

    def _follow_position(self) -> None:
        position, auto = self.position, self.automatic_moves
        moves = tuple(GradedMove(move, None) for move in position.legal_moves())
        self.grades = Grades(None, None, moves, is_final=False)
        self._is_arriving = True  # Answers that are there at once go out with the position.
        self._advice.watch(position, auto=auto)
        self._grading.cancel()
        self._grading = self._advice.grade(position, auto=auto, on_update=self._on_grades)
        self._is_arriving = False
        self._choose_moments()

    def _survey(self, nodes: list[Node]) -> None:
        self._surveying.cancel()
        self._surveying = self.findings.survey(nodes, self._on_survey)

    def _on_survey(self, _found: SurveyResult) -> None:
        findings = self.findings
        if self.game is not None:
            self._store.exercises.add([exercise_at(n, self.deal) for n in findings.losing_moves()])
        if closer := sampling.closer_sample(findings):
            self._survey(closer)
        elif findings.is_ready:
            own = (node for node in self._own_moves() if node.move.is_table_move)
            sound = [n for n in own if findings.length(n) and not findings.wasted(n)]
            self.explanations.find_only_move(sound)
        self.update()

    def _on_grades(self, grades: Grades) -> None:
        self.grades = grades
        self.update()

    def _own_moves(self) -> list[Node]:
        """The player's moves that the solver has been asked about, up to where the game stands."""
        moves = (node for node, before in self.findings.surveyed.items() if before is node.parent)
        own = (node for node in moves if node.author is Author.PLAYER and self.is_played(node))
        return [node for node in own if 0 < node.depth <= self.reached.depth]

    def update(self) -> None:
        findings = self.findings
        if self._is_arriving:
            return
        if self.game and findings.is_ready and (length := findings.length(self.played[0])):
            note_fewest(self._store, self.game, length)
        self._choose_moments()
        if self._is_untouched and self.moments and self.moments[0].kind is MomentKind.LOSS:
            self.show_moment(self.moments[0])  # That is what the player has come to see.
        else:
            super().update()

    def _choose_moments(self) -> None:
        only_moves, own = self.explanations.only_moves, self._own_moves()
        self.moments = choose_moments(self.findings, self.reached, own, only_moves, self._seen)
        moment = self.moment
        if moment and moment.kind is MomentKind.DETOUR and not self.findings.wasted(moment.node):
            self.moment = None  # A shorter win has been found after it.
        spoken_of = [*reversed(self.moments), *filter(None, [self.moment])]
        self.explanations.want([*(each.node for each in spoken_of), self.node])
        if self.findings.verdict(self.played[0]) is Verdict.UNWINNABLE:
            self.explanations.count_cells(self.played[0].position)
        self._settling.want(self._to_settle() if self.findings.is_ready else ())

    def _to_settle(self) -> list[Node]:
        """The position on the table, and those round each wasteful move, the costliest first."""
        detours = [each.node for each in self.moments if each.kind is MomentKind.DETOUR]
        detours.sort(key=self.findings.wasted, reverse=True)
        around = [each for node in detours for each in (node, node.parent or node)]
        return [*around, self.node] if self.topic is StudyTopic.GAME else [self.node, *around]

    def _best_move(self) -> Move | None:
        is_lost = self.findings.verdict(self.node) is Verdict.UNWINNABLE
        return None if is_lost else self.plan[0].move

    def _own_marks(self) -> Marks:
        if self.findings.verdict(self.node) is Verdict.UNWINNABLE:
            return loss_marks(self.explanations, self.node)
        return replace(self._marks_of_topic(), grades=self.grades.moves)

    def _marks_of_topic(self) -> Marks:
        node, topic, moment = self.node, self.topic, self.moment
        if topic is StudyTopic.WAY_TO_WIN and (staged := self.staged_plan()):
            return stage_marks(*staged)
        if topic is StudyTopic.BEFORE_MOMENT and moment is not None:
            if moment.kind is MomentKind.ONLY_MOVE:
                return Marks(arrow=moment.node.move)
            return Marks(arrow=self.plan[0].move if self.plan else None)
        if topic is StudyTopic.GAME or node.parent is None:
            return Marks()
        named = named_cards(self.explanations, node) if self.findings.wasted(node) else ()
        return Marks(last_move=node.move, cards=named)
