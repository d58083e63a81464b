"""The scored game's overlays, with the buttons that each offers."""

from msgspec.structs import replace

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.game.win_report import WinReport
from baker.play.view_state import Action, CommandId, DeadEndState, OverlayState
from baker.play.wording import LEVEL_NAMES
from baker.storage.games.saved_game import SavedGame

_RESUME = QT_TRANSLATE_NOOP("Baker", "Resume")
_NEW_DEAL = QT_TRANSLATE_NOOP("Baker", "New deal")
_EASIER = QT_TRANSLATE_NOOP("Baker", "An easier deal: {level}")
_WHY = QT_TRANSLATE_NOOP("Baker", "Show me why")
_GO_BACK = QT_TRANSLATE_NOOP("Baker", "Go back to a winnable position")
_NEXT_DEAL = QT_TRANSLATE_NOOP("Baker", "Next deal")
_BACK = QT_TRANSLATE_NOOP("Baker", "Back to your game")
_MOVE_UP = QT_TRANSLATE_NOOP("Baker", "Move up to {level}")
_STAY = QT_TRANSLATE_NOOP("Baker", "Stay on {level}")
_FOR_PERFECT = QT_TRANSLATE_NOOP("Baker", "Try for perfect")
_FOR_FEWER = QT_TRANSLATE_NOOP("Baker", "Try for fewer")
_STUDY = QT_TRANSLATE_NOOP("Baker", "Study")
_COPY = QT_TRANSLATE_NOOP("Baker", "Copy result")

PAUSED = OverlayState(actions=(Action(Text(_RESUME), CommandId.PAUSE),))


def dead_end_overlay(
    easier: str | None, *, is_deal_unwinnable: bool, is_unaided: bool
) -> DeadEndState:
    """`easier` is the level of the next deal, if a rising level now falls."""
    label = Text(_EASIER, level=Text(LEVEL_NAMES[easier])) if easier else Text(_NEW_DEAL)
    new, why = Action(label, CommandId.NEW_DEAL), Action(Text(_WHY), CommandId.STUDY)
    back = Action(Text(_GO_BACK), CommandId.GO_BACK)
    actions = (new, why) if is_deal_unwinnable else (back, why, new)
    return DeadEndState(is_deal_unwinnable, is_unaided, actions=actions)


def win_overlay(report: WinReport, harder: str | None, waiting: SavedGame | None) -> WinReport:
    """`harder` is the level of the next deal, if a rising level now rises."""
    if waiting is not None and waiting.is_under_way:
        actions = [Action(Text(_BACK), CommandId.BACK_TO_GAME)]
    elif harder is not None:
        actions = [
            Action(Text(_MOVE_UP, level=Text(LEVEL_NAMES[harder])), CommandId.NEW_DEAL),
            Action(Text(_STAY, level=Text(LEVEL_NAMES[report.level])), CommandId.KEEP_LEVEL),
        ]
    else:
        actions = [Action(Text(_NEXT_DEAL), CommandId.NEW_DEAL)]
    if report.can_be_bettered and not report.is_first_win:
        is_in_reach = report.details.is_fewest_proved and report.is_unaided
        actions.append(Action(Text(_FOR_PERFECT if is_in_reach else _FOR_FEWER), CommandId.RESTART))
    actions.append(Action(Text(_STUDY), CommandId.STUDY))
    if report.result is not None and report.result.deal is not None and not report.is_shown:
        actions.append(Action(Text(_COPY), CommandId.COPY_RESULT))
    return replace(report, actions=tuple(actions))
