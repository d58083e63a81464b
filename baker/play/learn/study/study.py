"""Steps through a game while the solver looks at it. It has its own cursor in the game's tree."""

from enum import StrEnum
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
from baker.play.learn.study.stages import StagedPlan
from baker.play.marks import Marks
from baker.play.mode import Mode
from baker.solver import Verdict
from baker.solver.length_bounds import LengthBounds
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.exercises import exercise_at


class StudyPage(StrEnum):
    REPORT = "report"
    PLAN = "plan"
    DETAILS = "details"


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
        self.page = (
            StudyPage.DETAILS if self._store.window_state.study_details else StudyPage.REPORT
        )
        self.moments: list[Moment] = []
        self.moment: Moment | None = None  # the one that the table shows
        self.pointed_at: Move | None = None
        self.walked: set[Node] = set()  # the moves that Forward took from the plan
        self.grades = Grades(None, None, (), is_final=False)
        self._is_untouched = True
        self._is_arriving = False
        self._seen: list[Moment] = []
        self._staged: StagedPlan | None = None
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
        return bool(self.plan) and (self.page is StudyPage.PLAN or self.wants_hint)

    @property
    def shows_better_move(self) -> bool:
        """Whether the table is as it was before the moment's move."""
        return self.moment is not None and self.node is self.moment.node.parent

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
        if self._staged is None or index is None:
            self._staged = StagedPlan(self.position, self.plan, auto=self.automatic_moves)
        return self._staged, index or 0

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
        self._grading.cancel()
        self._surveying.cancel()

    def follow_settings(self) -> None:
        self._stop_tasks()
        self._reset_findings()
        self._on_enter()

    def turn_to(self, page: StudyPage) -> None:
        """Show a page. Details is remembered, until the player turns back to the report."""
        if page is not StudyPage.PLAN:
            state = replace(self._store.window_state, study_details=page is StudyPage.DETAILS)
            self._store.save_window_state(state)
        self.page, self.wants_hint, self.pointed_at = page, False, None
        self.update()

    def show_moment(self, moment: Moment, *, before: bool = False) -> None:
        """Put a moment on the table: a loss after its move, unless `before`; any other before."""
        is_after = moment.kind in (MomentKind.LOSS, MomentKind.UNDONE_LOSS) and not before
        self._seen.append(moment)
        self.go_to(moment.node if is_after else moment.node.parent or moment.node)
        self.moment, self.wants_hint, self._is_untouched = moment, False, False
        self.update()

    def show_better_move(self) -> None:
        """Step back from a losing move, and point at the move that answers it."""
        self.show_moment(self.moment or Moment(MomentKind.LOSS, self.node), before=True)

    def hint(self) -> None:
        if self.page is StudyPage.REPORT:
            self.page = StudyPage.PLAN
        super().hint()

    def point_at(self, move: Move | None) -> None:
        if move != self.pointed_at:
            self.pointed_at = move
            self.update()

    def play(self, move: Move) -> None:
        if self.plan and move.without_slot == self.plan[0].move:
            is_following = self.shows_hint or self.shows_better_move
            self._follow_plan([move], turns_page=is_following)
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
        is_better_shown = self.shows_better_move and self.marks.rival is not None
        if self.plan and (self.shows_hint or is_better_shown or self.cursor.next is None):
            self.walked.update(self._follow_plan([self.plan[0].move], turns_page=True))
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
        self.wants_hint = False
        self.cursor.last_taken.update(pairwise(self.played))
        self.go_to(self.played[min(depth, len(self.played) - 1)])
        self.update()

    def go_to_stage(self, number: int) -> None:
        if (staged := self.staged_plan()) is None or number >= len(staged[0].stages):
            return
        plan, index = staged
        stage = plan.stages[number]
        if stage.start > index:
            self.walked.update(self._follow_plan([h.move for h in plan.hints[index : stage.start]]))
            return
        node = self.node
        for _ in range(index - stage.start):
            node = node.parent or node
        self.go_to(node)

    def _follow_plan(self, moves: list[Move], *, turns_page: bool = False) -> list[Node]:
        """Play these moves of the plan, and return the nodes that they lead to."""
        self.staged_plan()  # The stages are those from here, where the player set out.
        origin, auto = self.node, self.automatic_moves
        nodes = [origin]
        for move in moves:
            step = take_step(nodes[-1].position, move, auto=auto)
            nodes.append(self.cursor.tree.add(nodes[-1], step, self.author))
        self.findings.advised.update(node for node in nodes[1:] if node.author is Author.STUDY)
        self.wants_hint |= turns_page
        if turns_page and self.page is StudyPage.REPORT:
            self.page = StudyPage.PLAN
        self.go_to(nodes[-1])
        return nodes[1:]

    def _reset_findings(self) -> None:
        self.findings = Findings(self._advice, self.automatic_moves)
        self.explanations = Explanations(
            self._advice, self.findings, self.automatic_moves, self.update
        )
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
        self._is_untouched, self.pointed_at = False, None
        self.moment = next((each for each in self.moments if each.node is self.node), None)
        self._follow_position()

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
        if (
            self.moment
            and self.moment.kind is MomentKind.DETOUR
            and self.moment not in self.moments
        ):
            self.moment = None
        self.explanations.want([*(each.node for each in reversed(self.moments)), self.node])

    def _best_move(self) -> Move | None:
        is_lost = self.findings.verdict(self.node) is Verdict.UNWINNABLE
        return None if is_lost else self.plan[0].move

    def _own_marks(self) -> Marks:
        node, grades = self.node, self.grades.moves
        if self.findings.verdict(node) is Verdict.UNWINNABLE:
            return loss_marks(self.explanations, node)
        if (move := self.pointed_at) is not None:
            wins = any(each.move == move and each.verdict is Verdict.WINNABLE for each in grades)
            return Marks(move, wins, grades=grades)
        if self.shows_hint and (staged := self.staged_plan()):
            return replace(stage_marks(*staged), grades=grades)
        if (moment := self.moment) is not None and self.shows_better_move:
            made, named = moment.node.move, named_cards(self.explanations, moment.node)
            if moment.kind is MomentKind.ONLY_MOVE:
                return Marks(made, grades=grades)
            if self.plan:
                return Marks(self.plan[0].move, cards=named, rival=made, grades=grades)
        return Marks(last_move=node.move if node.parent else None, grades=grades)
