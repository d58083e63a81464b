"""Puzzles by id, which no change of the bank alters, and a player who has a rating."""

from baker.engine import Card, Move
from baker.engine.notation.links import format_puzzle_link
from baker.play.learn.puzzles.mode import PuzzleMode
from baker.play.learn.puzzles.rating_history import WARM_UPS
from baker.play.learn.puzzles.remarks import remark_on
from baker.play.learn.puzzles.source import PuzzleSource
from baker.puzzles.bank import find_puzzle
from baker.puzzles.puzzle import Puzzle
from tests.play.helpers import DOZEN

SHORT_PUZZLE = find_puzzle(DOZEN, "10e777e3")  # Win in 3, and the answer begins with those three.
LONG_PUZZLE = find_puzzle(DOZEN, "b8f65532")  # The answer begins with four of its five table moves.


def moves(text):
    return tuple(map(Move.parse, text.split()))


def said(solving):
    remark = remark_on(solving.view_state().panel)
    return " ".join(map(str, [remark.headline, *remark.sentences]))


def way(solving, label):
    actions = solving.source.next_actions + solving.source.skip_actions
    return next(each for each in actions if str(each.label) == label).run


def link_to(puzzle):
    return format_puzzle_link(puzzle.rules, puzzle.id)


def open_link(session, puzzle):
    session.opener.open_text(link_to(puzzle))
    return session.mode


def put(session, position, goal, limit, answer, themes=()):
    puzzle = Puzzle("made", position, goal and Card.parse(goal), limit, 0, themes, moves(answer))
    session.enter(PuzzleMode(session.context, puzzle, PuzzleSource(None)))
    return session.mode


def warm_up(session, rules=DOZEN):
    """Record the warm-ups as solved, and return the first rating."""
    bank = session.learning.bank
    for number in range(WARM_UPS):
        rating = bank.rating_history(rules).suitable_rating
        bank.record.note_attempt(
            rules.id, str(number), rating, (), is_solved=True, is_rated=False, is_warm_up=True
        )
    return bank.rating_history(rules).rating
