"""What is said about a puzzle: its goal, a miss, or how it ended."""

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import Node
from baker.play.learn.puzzles.state import Progress, PuzzleState
from baker.play.wording import Remark, hint_text, move_text
from baker.puzzles.puzzle import Puzzle
from baker.solver import Verdict

_FINISH = QT_TRANSLATE_NOOP("Baker", "Win in %n move(s).")
_DIG = QT_TRANSLATE_NOOP("Baker", "Get the {card} home in %n move(s), and keep the game winnable.")
_GET_HOME = QT_TRANSLATE_NOOP("Baker", "Get the {card} home, and keep the game winnable.")
_WIN = QT_TRANSLATE_NOOP("Baker", "Win from here.")
_TEMPTING = QT_TRANSLATE_NOOP(
    "Baker", "Take as many moves as you like, but a tempting one loses the game."
)
_ANY_WIN = QT_TRANSLATE_NOOP("Baker", "Take as many moves as you like. Hint and Undo are free.")
_STILL_ALIVE = QT_TRANSLATE_NOOP("Baker", "The game can still be won.")
_HOME_IS_FREE = QT_TRANSLATE_NOOP("Baker", "Sending a card home is free.")
_ON_TRACK = QT_TRANSLATE_NOOP("Baker", "So far, so good.")
_ON_TRACK_WITH = QT_TRANSLATE_NOOP("Baker", "So far, so good, with %n move(s) left.")
_NOT_JUDGED = QT_TRANSLATE_NOOP("Baker", "It is not known whether this can still be solved.")

_LOSES = QT_TRANSLATE_NOOP("Baker", "After {move}, the game cannot be won.")
_MISSES = QT_TRANSLATE_NOOP("Baker", "After {move}, the puzzle cannot be solved.")
_NEEDS = QT_TRANSLATE_NOOP("Baker", "From there it takes %n more move(s), with only {left} left.")
_TOO_FEW = QT_TRANSLATE_NOOP("Baker", "From there it cannot be done in %n move(s).")
_MUST_STAY_WINNABLE = QT_TRANSLATE_NOOP("Baker", "The game also has to stay winnable.")
_HOME_BUT_LOST = QT_TRANSLATE_NOOP("Baker", "The {card} is home, but the game cannot be won.")
_NONE_LEFT = QT_TRANSLATE_NOOP("Baker", "You have no move left.")
_CHECKING = QT_TRANSLATE_NOOP("Baker", "Checking that the game can still be won…")
_UNDECIDED = QT_TRANSLATE_NOOP("Baker", "The {card} is home.")
_NOT_COUNTED = QT_TRANSLATE_NOOP(
    "Baker", "It is not known whether the game can still be won, so this counts neither way."
)
_SOLVED = QT_TRANSLATE_NOOP("Baker", "Solved!")
_SHOWN = QT_TRANSLATE_NOOP("Baker", "That is one way.")
_STILL_WINNABLE = QT_TRANSLATE_NOOP("Baker", "The {card} is home, and the game can still be won.")
_FEWEST = QT_TRANSLATE_NOOP("Baker", "It cannot be won in fewer moves.")
_KEPT_CLEAR = QT_TRANSLATE_NOOP("Baker", "You kept clear of every move that loses.")
_COMES_BACK = QT_TRANSLATE_NOOP("Baker", "You can try it again, without help, from the Learn page.")

_RATING = QT_TRANSLATE_NOOP("Baker", "Your rating: {rating}")
_NEW_RATING = QT_TRANSLATE_NOOP("Baker", "Your rating: {rating} ({change})")
_FIRST_RATING = QT_TRANSLATE_NOOP("Baker", "Your first rating: {rating}")
_FIRST_TRY = QT_TRANSLATE_NOOP(
    "Baker", "Only your first try counts. Hint and Show me count as a miss."
)
_HELP_MISSES = QT_TRANSLATE_NOOP("Baker", "Hint and Show me count as a miss.")
_WARMING_UP = QT_TRANSLATE_NOOP(
    "Baker", "Warm-ups are not rated. They show Baker where to start you."
)
_WHAT_RATING_IS = QT_TRANSLATE_NOOP(
    "Baker", "Your rating rises as you solve puzzles. Baker picks them to suit it."
)
_BIG_STEPS = QT_TRANSLATE_NOOP(
    "Baker", "A new rating takes big steps, until Baker knows you better."
)
_PUZZLE_RATING = QT_TRANSLATE_NOOP("Baker", "This puzzle is rated {rating}.")
_IDEAS = QT_TRANSLATE_NOOP("Baker", "What every answer needs: {ideas}.")


def goal_text(puzzle: Puzzle) -> Text:
    if puzzle.goal is None:
        return Text(_WIN) if puzzle.limit is None else Text(_FINISH, n=puzzle.limit)
    if puzzle.limit is None:
        return Text(_GET_HOME, card=puzzle.goal)
    return Text(_DIG, card=puzzle.goal, n=puzzle.limit)


def remark_on(state: PuzzleState) -> Remark:
    puzzle, progress = state.puzzle, state.progress
    if (miss := state.miss) is not None:
        return _on_miss(state, miss)
    if progress is Progress.CHECKING:
        return Remark("thinking", Text(_CHECKING))
    if progress is Progress.UNDECIDED:
        return Remark("unknown", Text(_UNDECIDED, card=puzzle.goal), [Text(_NOT_COUNTED)])
    if not progress.is_over:
        return Remark("", goal_text(puzzle), _progress_sentences(state))
    sentences = list(filter(None, [_on_finish(state), state.closing_words]))
    return Remark("winnable", Text(_SOLVED if progress is Progress.SOLVED else _SHOWN), sentences)


def rating_text(state: PuzzleState) -> Text | None:
    """The player's rating, if they have one and this puzzle bears on it."""
    if state.rating_change is None or state.rating_change.rating is None:
        return None
    rating, _, change, is_warm_up = state.rating_change
    if is_warm_up:
        return Text(_FIRST_RATING, rating=rating)
    if change is None:
        return Text(_RATING, rating=rating)
    return Text(_NEW_RATING, rating=rating, change=f"{change:+}".replace("-", "\u2212"))


def rating_note(state: PuzzleState) -> list[Text]:
    """What the attempt does to the rating."""
    is_at_stake = state.show_me and state.is_solved_at_once is None and not state.is_practice
    cost_of_help = [Text(_HELP_MISSES)] if is_at_stake else []
    if (rating := state.rating_change) is None:
        return cost_of_help
    if rating.is_warm_up:
        return [Text(_WHAT_RATING_IS)] if rating.rating else [Text(_WARMING_UP), *cost_of_help]
    if rating.change is None:
        return [Text(_FIRST_TRY)]
    return [] if rating.is_sure else [Text(_BIG_STEPS)]


def about_puzzle(state: PuzzleState) -> list[Text]:
    """How hard the puzzle was and what it taught, once that gives nothing away."""
    puzzle = state.puzzle
    if not (state.progress.is_over and state.is_from_bank) or state.is_in_course:
        return []
    ideas = [Text(_IDEAS, ideas=[each.label for each in puzzle.themes])] if puzzle.themes else []
    if state.rating_change is not None and state.rating_change.rating is None:
        return ideas  # The number means nothing to a player who has none to compare it with.
    return [Text(_PUZZLE_RATING, rating=puzzle.rating), *ideas]


def _on_finish(state: PuzzleState) -> Text | None:
    goal = state.puzzle.goal
    if state.is_practice:
        return None
    if not state.is_solved_at_once:
        return Text(_COMES_BACK)
    if goal is not None:
        return Text(_STILL_WINNABLE, card=goal)
    return Text(_KEPT_CLEAR if state.puzzle.limit is None else _FEWEST)


def _progress_sentences(state: PuzzleState) -> list[Text]:
    hint, judgement = state.hint, state.judgement
    if hint is not None:
        return [hint_text(hint)]
    if state.node.parent is None:
        no_limit = _ANY_WIN if state.is_practice else _TEMPTING
        return [Text(no_limit if state.puzzle.limit is None else _HOME_IS_FREE)]
    if judgement is None:
        return []
    if judgement.verdict is Verdict.UNKNOWN:
        return [Text(_NOT_JUDGED)]
    if left := state.moves_left:
        return [Text(_ON_TRACK_WITH, n=left)]
    if left == 0:
        return [Text(_ON_TRACK), Text(_HOME_IS_FREE)]
    return [Text(_STILL_ALIVE)]


def _on_miss(state: PuzzleState, miss: Node) -> Remark:
    judgement, left, move = state.judgement, state.moves_left_at_miss or 0, move_text(miss.move)
    why = state.explanation.sentences if state.explanation else ()
    if judgement is not None and judgement.is_lost:
        return Remark("lost", Text(_LOSES, move=move), why)
    goal, is_in_time = state.puzzle.goal, (state.moves_left or 0) >= 0
    condition = [] if goal is None else [Text(_MUST_STAY_WINNABLE)]
    if goal is not None and state.node.position.is_home(goal) and is_in_time:
        # The rest of the goal is met, so the miss proves that this position is lost.
        reasons = [Text(_HOME_BUT_LOST, card=goal)]
    elif left <= 0:
        reasons = [Text(_NONE_LEFT)]
    elif judgement is not None and judgement.needs is not None:
        reasons = [Text(_NEEDS, n=judgement.needs, left=left), *condition]
    else:
        reasons = [Text(_TOO_FEW, n=left), *condition]
    return Remark("lost", Text(_MISSES, move=move), [*why, *reasons])
