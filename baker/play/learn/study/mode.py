"""Study as a mode: a `Study` with the view state that shows it, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import TreeCursor
from baker.play.context import PlayContext
from baker.play.learn.study.moments import Moment, MomentKind
from baker.play.learn.study.move_table import GameListing
from baker.play.learn.study.pages import PageState, details_of, plan_of, report_of
from baker.play.learn.study.study import Study, StudyPage
from baker.play.view_state import Action, CommandId, Handlers, ViewState
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.exercises import Exercise, exercise_at

_SHOW_BETTER = QT_TRANSLATE_NOOP("Baker", "Show the better move")
_SHOW_LOSING = QT_TRANSLATE_NOOP("Baker", "Show the losing move")
_SHOW_ME = QT_TRANSLATE_NOOP("Baker", "Show me")
_SHOW_PLAN = QT_TRANSLATE_NOOP("Baker", "Show the plan")
_NEXT_MOVE = QT_TRANSLATE_NOOP("Baker", "Next move")
_NEXT_MOMENT = QT_TRANSLATE_NOOP("Baker", "Next moment")
_PRACTISE = QT_TRANSLATE_NOOP("Baker", "Practise")
_PLAY_ON = QT_TRANSLATE_NOOP("Baker", "Play on from here")


class StudyState(NamedTuple):
    page: StudyPage
    contents: PageState  # of that page. The others are not worked out.
    turn_to: Callable[[StudyPage], None]


class StudyMode(Study):
    def __init__(
        self,
        context: PlayContext,
        cursor: TreeCursor,
        deal: int | None,
        game: SavedGame | None,
        play_on: Callable[[Study], None],
        practise: Callable[[list[Exercise]], None],
    ) -> None:
        super().__init__(context, cursor, deal, game)
        self._play_on, self._practise = play_on, practise
        self._listing = GameListing(self)

    def view_state(self) -> ViewState:
        panel = StudyState(self.page, self._contents(), self.turn_to)
        return replace(super().view_state(), actions=tuple(self._actions()), panel=panel)

    def handlers(self) -> Handlers:
        return super().handlers() | {CommandId.GO_TO_END: self.go_to_end}

    def _contents(self) -> PageState:
        if self.page is StudyPage.DETAILS:
            return details_of(self, self._listing)
        return report_of(self) if self.page is StudyPage.REPORT else plan_of(self)

    def _actions(self) -> list[Action]:
        findings, node = self.findings, self.node
        if findings.loses(node):
            actions = [Action(Text(_SHOW_BETTER), self.show_better_move)]
            if self.mistake is not None:
                practise = partial(self._practise, [exercise_at(node, self.deal)])
                actions.append(Action(Text(_PRACTISE), practise))
            return actions
        if (lost_at := findings.losing_move(node)) is not None:
            show = partial(self.show_moment, Moment(MomentKind.LOSS, lost_at))
            return [Action(Text(_SHOW_LOSING), show)]
        awaits_report = self.reached.position.is_won and not findings.is_ready
        is_unmoved = node is self.opened_at and self.page is StudyPage.REPORT
        if not self.can_play_on or (awaits_report and is_unmoved):
            return []
        play_on = Action(Text(_PLAY_ON), partial(self._play_on, self))
        return [step, play_on] if (step := self._next_step()) else [play_on]

    def _next_step(self) -> Action | None:
        """What to do next in a position that is not lost, unless that is to play on."""
        moment, moments = self.moment, self.moments
        if self.shows_hint:
            return Action(Text(_NEXT_MOVE), self.redo)
        if self.page is not StudyPage.REPORT or (
            moment is not None and moment.kind is MomentKind.LOSS
        ):
            return None
        later = moments[moments.index(moment) + 1 :] if moment in moments else []
        if moment is None and self.node is self.opened_at and moments:
            return Action(Text(_SHOW_ME), partial(self.show_moment, moments[0]))
        if later:
            return Action(Text(_NEXT_MOMENT), partial(self.show_moment, later[0]))
        if self.node is self.opened_at and self.plan:
            return Action(Text(_SHOW_PLAN), partial(self.turn_to, StudyPage.PLAN))
        return None
