"""What Study says of a game, a moment and a position. It says only what has been proved."""

from typing import NamedTuple

from baker.advice.answers import Hint
from baker.advice.loss_outcome import outcome_of
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Node
from baker.play.learn.study.marks import blames_a_card
from baker.play.learn.study.moments import Moment, MomentKind
from baker.play.learn.study.study import Study
from baker.play.wording import SIGNS, Remark, move_text, reason_text
from baker.solver import Verdict
from baker.solver.length_bounds import LengthBounds


class MoveWording(NamedTuple):
    """Two templates for a sentence about a move. A move home is not counted, so has no number."""

    numbered: str
    home: str

    def of(self, node: Node, **values: object) -> Text:
        if node.move.is_table_move:
            return Text(self.numbered, number=node.move_count, move=move_text(node.move), **values)
        return Text(self.home, card=node.move.card, **values)


HOME_IS_FREE = QT_TRANSLATE_NOOP("Baker", "Sending a card home is free, so it is not counted.")
THINKING = QT_TRANSLATE_NOOP("Baker", "Thinking…")
NOT_KNOWN = QT_TRANSLATE_NOOP("Baker", "It is not known whether this can be won.")
# The game.
WON = QT_TRANSLATE_NOOP("Baker", "Won in %n move(s).")
WON_IN_FEWEST = QT_TRANSLATE_NOOP("Baker", "Won in %n move(s), the fewest possible.")
WON_IN_BEST = QT_TRANSLATE_NOOP("Baker", "Won in %n move(s), and no shorter win is known.")
WON_OVER_FEWEST = QT_TRANSLATE_NOOP("Baker", "Won in %n move(s). The fewest possible is {best}.")
WON_OVER_BEST = QT_TRANSLATE_NOOP("Baker", "Won in %n move(s). The best known is {best}.")
LOST_AT = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "Move {number} lost the game."),
    QT_TRANSLATE_NOOP("Baker", "Sending the {card} home lost the game."),
)
NEVER_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This could never be won, whatever was played.")
WITH_CELLS = QT_TRANSLATE_NOOP("Baker", "With %n cell(s), it can be won from the start.")
STILL_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This game can still be won.")
WAS_WINNABLE = QT_TRANSLATE_NOOP("Baker", "This game could still have been won.")
LOST_SOMEWHERE = QT_TRANSLATE_NOOP("Baker", "It is not known which move lost it.")
LOOKING = QT_TRANSLATE_NOOP("Baker", "Looking for the moves that mattered…")
# A position.
WINNABLE = QT_TRANSLATE_NOOP("Baker", "This can be won.")
WINS_IN_FEWEST = QT_TRANSLATE_NOOP("Baker", "This can be won in %n move(s), the fewest possible.")
WINS_IN_BEST = QT_TRANSLATE_NOOP("Baker", "This can be won in %n move(s), the best known.")
ALL_CAN_GO_HOME = QT_TRANSLATE_NOOP("Baker", "Every card can go home.")
ALL_HOME = QT_TRANSLATE_NOOP("Baker", "Every card is home.")
LOST = QT_TRANSLATE_NOOP("Baker", "This cannot be won.")
_AT_THE_START = QT_TRANSLATE_NOOP("Baker", "At the start")
_AFTER = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "After move {number}, {move}"),
    QT_TRANSLATE_NOOP("Baker", "After sending the {card} home"),
)
_AFTER_A_TRY = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "After trying {move} as move {number}"),
    QT_TRANSLATE_NOOP("Baker", "After trying to send the {card} home"),
)
_AFTER_ADVICE = QT_TRANSLATE_NOOP("Baker", "After the suggested move, {move}")
_BEFORE = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "Before move {number}"),
    QT_TRANSLATE_NOOP("Baker", "Before sending the {card} home"),
)
# A moment.
TITLES = {
    MomentKind.LOSS: MoveWording(
        QT_TRANSLATE_NOOP("Baker", "Move {number}, {move}, loses"),
        QT_TRANSLATE_NOOP("Baker", "Sending the {card} home loses"),
    ),
    MomentKind.UNDONE_LOSS: MoveWording(
        QT_TRANSLATE_NOOP("Baker", "Move {number}, {move}, lost until you undid it"),
        QT_TRANSLATE_NOOP("Baker", "Sending the {card} home lost until you undid it"),
    ),
    MomentKind.ONLY_MOVE: MoveWording(
        QT_TRANSLATE_NOOP("Baker", "Move {number}, {move}, was a good find"),
        QT_TRANSLATE_NOOP("Baker", "Sending the {card} home was a good find"),
    ),
}
COST = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "Move {number}, {move}, cost %n move(s)"),
    QT_TRANSLATE_NOOP("Baker", "Sending the {card} home cost %n move(s)"),
)
SEEMS_TO_COST = MoveWording(
    QT_TRANSLATE_NOOP("Baker", "Move {number}, {move}, seems to cost %n move(s)"),
    QT_TRANSLATE_NOOP("Baker", "Sending the {card} home seems to cost %n move(s)"),
)
NOT_YET_MADE = QT_TRANSLATE_NOOP("Baker", "The cards lie as they did before that move.")
ONLY_WINNER = QT_TRANSLATE_NOOP("Baker", "Of the %n move(s) here, only this one wins.")
ONE_OF_TWO = QT_TRANSLATE_NOOP("Baker", "Of the %n move(s) here, only two win.")
BETTER = QT_TRANSLATE_NOOP("Baker", "Better at move {number}: {move}. {reason}")
BETTER_AFTER_HOME = QT_TRANSLATE_NOOP(
    "Baker", "Better at move {number}: {card} home, then {move}. {reason}"
)
BETTER_AFTER_MANY = QT_TRANSLATE_NOOP(
    "Baker", "Better at move {number}: send %n card(s) home, then {move}. {reason}"
)
BETTER_ALL_HOME = QT_TRANSLATE_NOOP("Baker", "Better at move {number}: send every card home.")


class MomentText(NamedTuple):
    moment: Moment
    title: Text
    reasons: tuple[Text, ...]
    better: Text | None = None

    @property
    def sentences(self) -> tuple[Text, ...]:
        return self.reasons if self.better is None else (*self.reasons, self.better)


def on_the_game(study: Study) -> Remark:
    findings, reached = study.findings, study.reached
    verdict = findings.verdict(reached)
    if reached.position.is_won:
        notes = Text(HOME_IS_FREE if findings.is_ready else LOOKING)
        return Remark(SIGNS[verdict], _on_a_win(study), (notes,))
    if (lost_at := findings.losing_move(reached)) is not None:
        return Remark("lost", LOST_AT.of(lost_at))
    if findings.verdict(study.played[0]) is Verdict.UNWINNABLE:
        return Remark("lost", Text(NEVER_WINNABLE))
    if verdict is Verdict.UNWINNABLE:
        note = Text(LOST_SOMEWHERE if findings.is_final else LOOKING)
        return Remark(SIGNS[verdict], Text(LOST), (note,))
    if verdict is Verdict.WINNABLE:
        is_over = study.game is not None and study.game.finished
        template = WAS_WINNABLE if is_over else STILL_WINNABLE if reached.depth else WINNABLE
        return Remark(SIGNS[verdict], Text(template), (Text(HOME_IS_FREE),))
    return Remark(SIGNS[verdict], Text(NOT_KNOWN if verdict else THINKING))


def on_more_cells(study: Study) -> tuple[Text, ...]:
    cells = study.explanations.cells_to_win
    return () if cells is None else (Text(WITH_CELLS, n=cells),)


def place_of(study: Study) -> Text:
    """Words for which position is on the table."""
    node = study.node
    if study.moment is not None and study.shows_better_move:
        return _BEFORE.of(study.moment.node)
    if node.parent is None:
        return Text(_AT_THE_START)
    if node in study.findings.advised:
        return Text(_AFTER_ADVICE, move=move_text(node.move))
    return (_AFTER if study.is_played(node) else _AFTER_A_TRY).of(node)


def on_the_position(study: Study) -> Remark:
    node, findings = study.node, study.findings
    verdict, length = findings.verdict(node), findings.length(node)
    if node.position.is_won:
        return Remark(SIGNS[verdict], Text(ALL_HOME))
    if verdict is Verdict.WINNABLE:
        return Remark(SIGNS[verdict], _wins_in(length))
    if verdict is not Verdict.UNWINNABLE:
        return Remark(SIGNS[verdict], Text(NOT_KNOWN if verdict else THINKING))
    lost_at = findings.losing_move(node)
    is_told = lost_at is findings.losing_move(study.reached)  # by the words on the game
    cause = () if lost_at is None or is_told else (LOST_AT.of(lost_at),)
    return Remark(SIGNS[verdict], Text(LOST), (*cause, *_on_the_trap(study, node)))


def moment_text(study: Study, moment: Moment) -> MomentText:
    kind, node = moment
    if kind is MomentKind.DETOUR:
        wording = COST if study.findings.is_waste_proved(node) else SEEMS_TO_COST
        title = wording.of(node, n=study.findings.wasted(node))
    else:
        title = TITLES[kind].of(node)
    if kind is MomentKind.ONLY_MOVE:
        only_move = study.explanations.only_moves[node]
        rarity = Text(ONLY_WINNER if only_move.winning == 1 else ONE_OF_TWO, n=only_move.legal)
        return MomentText(moment, title, (rarity, reason_text(only_move.hint)))
    if (mistake := study.explanations.mistakes.get(node)) is None:
        return MomentText(
            moment, title, (Text(THINKING),) if study.explanations.is_awaited(node) else ()
        )
    outcome = mistake.loss and outcome_of(mistake.loss, node.position, node.move)
    reasons = filter(None, (mistake.why, outcome, mistake.remedy))
    number = node.move_count + (not node.move.is_table_move)  # that the better move would have had
    return MomentText(moment, title, tuple(reasons), _better(mistake.plan, number))


def _on_a_win(study: Study) -> Text:
    findings, own = study.findings, study.reached.move_count
    length = findings.length(study.played[0])
    is_on_record = study.game is not None and study.game.details.fewest is not None
    if length is None or not (findings.is_ready or is_on_record):
        return Text(WON, n=own)
    if length.best >= own:
        return Text(WON_IN_FEWEST if length.at_least == own else WON_IN_BEST, n=own)
    return Text(WON_OVER_FEWEST if length.is_proved else WON_OVER_BEST, n=own, best=length.best)


def _wins_in(length: LengthBounds | None) -> Text:
    if length is None:
        return Text(WINNABLE)
    if length.best == 0:
        return Text(ALL_CAN_GO_HOME)
    return Text(WINS_IN_FEWEST if length.is_proved else WINS_IN_BEST, n=length.best)


def _on_the_trap(study: Study, node: Node) -> tuple[Text, ...]:
    loss = study.explanations.losses.get(node)
    return (loss.sentence,) if loss is not None and blames_a_card(loss, node) else ()


def _better(plan: tuple[Hint, ...], number: int) -> Text:
    """Words for the better moves, up to the first table move: a move home explains nothing."""
    index = next((i for i, hint in enumerate(plan) if hint.move.is_table_move), None)
    if index is None:
        return Text(BETTER_ALL_HOME, number=number)
    hint = plan[index]
    named = {"number": number, "move": move_text(hint.move), "reason": reason_text(hint)}
    if index == 0:
        return Text(BETTER, **named)
    if index > 1:
        return Text(BETTER_AFTER_MANY, n=index, **named)
    return Text(BETTER_AFTER_HOME, card=plan[0].move.card, **named)
