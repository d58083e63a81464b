"""What each page of Study's panel shows. `spoken` is what a screen reader hears of it."""

from collections.abc import Callable
from typing import NamedTuple

from baker.engine import Move
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.learn.study import commentary
from baker.play.learn.study.commentary import MomentText
from baker.play.learn.study.moments import Moment
from baker.play.learn.study.move_table import GameListing, MoveTable, graded_moves
from baker.play.learn.study.study import Study
from baker.play.wording import Remark, hint_text
from baker.solver import Verdict

_STAGE = QT_TRANSLATE_NOOP("Baker", "Stage {number} of {count}: {goal}")
_NO_MOVE = QT_TRANSLATE_NOOP("Baker", "No move is left.")
_NONE_WINS = QT_TRANSLATE_NOOP("Baker", "No move from here can win.")


class ReportState(NamedTuple):
    game: Remark
    moment_texts: tuple[MomentText, ...]
    current: MomentText | None  # that of the moment on show, cut to what is about the position
    here: Text  # which position the table has
    is_here_obvious: bool
    show: Callable[[Moment], None]
    spoken: tuple[Text, ...]


class StageState(NamedTuple):
    goal: Text
    name: Text
    moves_left: int  # table moves
    is_done: bool
    step: Text | None  # the next one, if the table is in this stage


class PlanState(NamedTuple):
    place: Text
    position: Remark
    stages: tuple[StageState, ...]
    go_to_stage: Callable[[int], None]
    spoken: tuple[Text, ...]


class GraphState(NamedTuple):
    """Each move is given by its depth. Of a very long game there is only a sample."""

    verdicts: dict[int, Verdict | None]
    totals: dict[int, int]  # the table moves made, and those still needed
    before_losses: list[int]
    wasteful_count: int
    current: int
    last: int
    move_count: int  # at the last
    go_to: Callable[[int], None]


class DetailsState(NamedTuple):
    place: Text | None  # unless the reasons name it
    position: Remark
    graph: GraphState
    is_own_game: bool
    game_moves: MoveTable
    legal_moves: MoveTable
    why_no_moves: Text | None
    point_at: Callable[[Move | None], None]
    spoken: tuple[Text, ...]


PageState = ReportState | PlanState | DetailsState


def report_of(study: Study) -> ReportState:
    game, place, moment = commentary.on_the_game(study), commentary.place_of(study), study.moment
    moment_texts = tuple(commentary.moment_text(study, each) for each in study.moments)
    text, is_obvious = None, moment is not None or study.node is study.opened_at
    if moment is not None:
        text = commentary.moment_text(study, moment)
        spoken = game.headline, place, text.title, *text.sentences
        if study.findings.loses(moment.node):
            is_obvious = not study.shows_better_move
            text = text._replace(better=None) if is_obvious else text._replace(reasons=())
    elif is_obvious:
        spoken = game.headline, *game.sentences, *(each.title for each in moment_texts)
    else:
        spoken = place, commentary.on_the_position(study).headline
    current, here = text if moment in study.moments else None, commentary.in_one_line(study)
    return ReportState(game, moment_texts, current, here, is_obvious, study.show_moment, spoken)


def plan_of(study: Study) -> PlanState:
    place, position = commentary.place_of(study), commentary.on_the_position(study)
    spoken, stages = (place, position.headline, *position.sentences), []
    if (staged := study.staged_plan()) is not None:
        plan, index = staged
        for number, stage in enumerate(plan.stages, 1):
            goal, step = plan.goal_of(stage), None
            name = Text(_STAGE, number=number, count=len(plan.stages), goal=goal)
            if stage is plan.stage_at(index):
                step = hint_text(plan.hints[index])
                spoken = name, step, position.headline
            left = plan.table_moves(max(stage.start, index), stage.end)
            stages.append(StageState(goal, name, left, index >= stage.end, step))
    return PlanState(place, position, tuple(stages), study.go_to_stage, spoken)


def details_of(study: Study, listing: GameListing) -> DetailsState:
    place, position = commentary.place_of(study), commentary.on_the_position(study)
    moment, reasons = commentary.moment_here(study), position.sentences
    if study.shows_hint:
        moment, reasons = None, (hint_text(study.plan[0]),)
    elif moment is not None:
        text = commentary.moment_text(study, moment)
        reasons = text.title, *text.sentences
    position = position._replace(sentences=reasons or (Text(commentary.HOME_IS_FREE),))
    grades, why_no_moves = study.grades.moves, None
    if not grades or study.findings.verdict(study.node) is Verdict.UNWINNABLE:
        grades, why_no_moves = (), Text(_NONE_WINS if grades else _NO_MOVE)
    return DetailsState(
        place=place if moment is None or study.shows_better_move else None,
        position=position,
        graph=_graph_of(study),
        is_own_game=study.game is not None,
        game_moves=listing.table(),
        legal_moves=graded_moves(study, grades),
        why_no_moves=why_no_moves,
        point_at=study.point_at,
        spoken=(place, position.headline, *position.sentences),
    )


def _graph_of(study: Study) -> GraphState:
    findings = study.findings
    nodes = list(filter(study.is_played, findings.surveyed))
    wasteful = set(filter(findings.wasted, nodes))
    totals: dict[int, int] = {}
    for node in nodes:
        if length := findings.length(node):
            total = node.move_count + length.best
            # A move that is no slip is no step.
            totals[node.depth] = total if node in wasteful else totals.get(node.depth - 1, total)
    before_losses = (node.parent or node for node in findings.losing_moves())
    return GraphState(
        verdicts={node.depth: findings.verdict(node) for node in nodes},
        totals=totals,
        before_losses=[node.depth for node in before_losses if study.is_played(node)],
        wasteful_count=len(wasteful),
        current=study.node.depth,
        last=len(study.played) - 1,
        move_count=study.played[-1].move_count,
        go_to=study.go_to_played,
    )
