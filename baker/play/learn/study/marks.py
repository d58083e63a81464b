"""The marks for a loss, or for a stage of the plan. Each is on a card that Study speaks of."""

from baker.advice import loss_outcome
from baker.advice.answers import LossExplanation
from baker.advice.reasons import cards_named
from baker.engine import Card
from baker.engine.text import Text
from baker.engine.tree import Node
from baker.play.learn.study.explanations import Explanations
from baker.play.learn.study.stages import StagedPlan
from baker.play.marks import Marks


def loss_marks(explanations: Explanations, node: Node) -> Marks:
    """The move that led to a lost position, the trapped card, and the cards in the reason."""
    last_move, named = node.move if node.parent else None, named_cards(explanations, node)
    loss = explanations.losses.get(node)
    if loss is None or not blames_a_card(loss, node):
        return Marks(last_move=last_move, cards=named)
    spoken_of = dict.fromkeys((*named, *cards_in(loss.sentence)))
    others = tuple(card for card in spoken_of if card != loss.card)
    return Marks(last_move=last_move, cards=others, trapped=loss.card)


def blames_a_card(loss: LossExplanation, node: Node) -> bool:
    return loss_outcome.blames_a_card(loss, node.position, node.move if node.parent else None)


def stage_marks(plan: StagedPlan, index: int) -> Marks:
    """The stage's goal, and the cards that must move for it, in their order."""
    stage = plan.stage_at(index)
    moves = (hint.move for hint in plan.hints[index : stage.end] if hint.move.is_table_move)
    order = tuple(move.card for move in moves)
    return Marks(goal=stage.card, column=stage.column, order=order)


def named_cards(explanations: Explanations, node: Node) -> tuple[Card, ...]:
    """The cards in the reason for a mistake, but for the one that was moved."""
    mistake = explanations.mistakes.get(node)
    named = cards_named(mistake.why, mistake.remedy) if mistake else ()
    return tuple(card for card in named if card != node.move.card)


def cards_in(text: Text) -> list[Card]:
    """The cards that a sentence names."""
    cards = []

    def note(value: object, _form: str) -> str:
        if isinstance(value, Card):
            cards.append(value)
        return ""

    text.render(lambda template, _count: template, note)
    return cards
