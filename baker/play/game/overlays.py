"""The scored game's overlays, with the buttons that each offers."""

from msgspec.structs import replace

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.game.win_report import WinReport
from baker.play.view_state import Action, CommandId, DeadEndState, OverlayState
from baker.play.wording import LEVEL_NAMES
from baker.storage.games.saved_game import SavedGame
from baker.tours import tour_of

_RESUME = QT_TRANSLATE_NOOP("Baker", "Resume")
_NEW_DEAL = QT_TRANSLATE_NOOP("Baker", "New deal")
_EASIER = QT_TRANSLATE_NOOP("Baker", "An easier deal: {level}")
_WHY = QT_TRANSLATE_NOOP("Baker", "Show me why")
_GO_BACK = QT_TRANSLATE_NOOP("Baker", "Go back to a winnable position")
_NEXT_DEAL = QT_TRANSLATE_NOOP("Baker", "Next deal")
_BACK = QT_TRANSLATE_NOOP("Baker", "Back to your game")
_MOVE_UP = QT_TRANSLATE_NOOP("Baker", "Move up to {level}")
_STAY = QT_TRANSLATE_NOOP("Baker", "Stay on {level}")
_NEXT_IN_TOUR = QT_TRANSLATE_NOOP("Baker", "Next deal of the tour")
_SEE_TOUR = QT_TRANSLATE_NOOP("Baker", "See the whole tour")
_TAKE_TOUR = QT_TRANSLATE_NOOP("Baker", "Take the tour")
_UNDO = QT_TRANSLATE_NOOP("Baker", "Undo")
_RESTART = QT_TRANSLATE_NOOP("Baker", "Restart")
_FOR_STAR = {
    2: QT_TRANSLATE_NOOP("Baker", "Try for the second star"),
    3: QT_TRANSLATE_NOOP("Baker", "Try for the third star"),
}
_PUZZLE = QT_TRANSLATE_NOOP("Baker", "On to the day's puzzle")
_STUDY = QT_TRANSLATE_NOOP("Baker", "Study")
_COPY = QT_TRANSLATE_NOOP("Baker", "Copy result")
_NEAR_MISS = 2  # moves
_MOST_ACTIONS = 4

PAUSED = OverlayState(actions=(Action(Text(_RESUME), CommandId.PAUSE),))


def dead_end_overlay(
    easier: str | None, *, is_tour: bool, is_deal_unwinnable: bool, is_unaided: bool
) -> DeadEndState:
    """`easier` is the level of the next deal, if a rising level now falls."""
    label = Text(_EASIER, level=Text(LEVEL_NAMES[easier])) if easier else Text(_NEW_DEAL)
    new = Action(label, CommandId.NEW_DEAL, is_plain=not is_deal_unwinnable)
    why = Action(Text(_WHY), CommandId.STUDY, is_plain=True)
    actions: tuple[Action, ...] = new, why
    if not is_deal_unwinnable:
        back = Action(Text(_GO_BACK), CommandId.GO_BACK)
        own = Action(Text(_UNDO), CommandId.UNDO), Action(Text(_RESTART), CommandId.RESTART)
        actions = (back, *own, why) if is_tour else (back, *own, why, new)
    return DeadEndState(is_deal_unwinnable, is_unaided, actions=actions)


def win_overlay(report: WinReport, harder: str | None, waiting: SavedGame | None) -> WinReport:
    """The report with its actions, of which the first is the one next step.

    `harder` is the level of the next deal, if a rising level now rises.
    """
    actions, result = _onward(report, harder, waiting), report.result
    if (missing := report.missing_star) is not None:
        again = Action(Text(_FOR_STAR[missing.star]), CommandId.RESTART)
        # Someone who only wants to play is never led back to the same deal.
        is_after_stars = report.tour_place is not None or bool(result and result.is_won_before)
        is_near = report.is_unaided and report.moves - missing.moves <= _NEAR_MISS
        actions.insert(0 if is_after_stars and is_near else len(actions), again)
    if report.is_puzzle_due:
        actions.insert(0, Action(Text(_PUZZLE), CommandId.DAILY_PUZZLE))
    is_daily = result is not None and result.daily is not None
    if report.stars.earned and result and result.deal and (is_daily or report.is_perfect):
        actions.insert(1 if is_daily else len(actions), Action(Text(_COPY), CommandId.COPY_RESULT))
    if not (report.is_tour_begun or report.tour_place or harder):
        actions.append(Action(Text(_TAKE_TOUR), CommandId.TOUR))
    actions.append(Action(Text(_STUDY), CommandId.STUDY))  # The menu beside Hint has it too.
    return replace(report, actions=tuple(actions[:_MOST_ACTIONS]))


def _onward(report: WinReport, harder: str | None, waiting: SavedGame | None) -> list[Action]:
    """The ways to another deal."""
    if report.tour_place is not None:
        if report.tour_place == len(tour_of(report.rules)):
            return [Action(Text(_SEE_TOUR), CommandId.TOUR)]
        return [Action(Text(_NEXT_IN_TOUR), CommandId.NEW_DEAL)]
    if waiting is not None and waiting.is_under_way:
        return [Action(Text(_BACK), CommandId.BACK_TO_GAME)]
    if harder is not None:
        return [
            Action(Text(_MOVE_UP, level=Text(LEVEL_NAMES[harder])), CommandId.NEW_DEAL),
            Action(Text(_STAY, level=Text(LEVEL_NAMES[report.level])), CommandId.KEEP_LEVEL),
        ]
    return [Action(Text(_NEXT_DEAL), CommandId.NEW_DEAL)]
