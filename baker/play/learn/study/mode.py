"""Study as a mode: a `Study` with the view state that shows it, and what to do next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import TreeCursor
from baker.play.context import PlayContext
from baker.play.learn.study.moments import Moment, MomentKind
from baker.play.learn.study.move_list import MoveLister, MoveRows
from baker.play.learn.study.playing_on import game_with_cells
from baker.play.learn.study.report import Report, report_of
from baker.play.learn.study.study import Study, StudyTopic
from baker.play.view_state import Action, CommandId, Handlers, ViewState
from baker.storage.games.saved_game import SavedGame
from baker.storage.record.exercises import Exercise, exercise_at

_SHOW_BETTER = QT_TRANSLATE_NOOP("Baker", "Show the better move")
_SHOW_LOSING = QT_TRANSLATE_NOOP("Baker", "Show the losing move")
_SHOW_ME = QT_TRANSLATE_NOOP("Baker", "Show me")
_SHOW_WIN = QT_TRANSLATE_NOOP("Baker", "Show how to win")
_NEXT_MOVE = QT_TRANSLATE_NOOP("Baker", "Next move")
_NEXT_MOMENT = QT_TRANSLATE_NOOP("Baker", "Next key move")
_PRACTISE = QT_TRANSLATE_NOOP("Baker", "Practise")
_PLAY_ON = QT_TRANSLATE_NOOP("Baker", "Play on from here")
_WITH_CELLS = QT_TRANSLATE_NOOP("Baker", "Play it with %n cell(s)")


class StudyState(NamedTuple):
    report: Report
    moves: MoveRows


class StudyMode(Study):
    def __init__(
        self,
        context: PlayContext,
        cursor: TreeCursor,
        deal: int | None,
        game: SavedGame | None,
        play_on: Callable[[Study], None],
        practise: Callable[[list[Exercise]], None],
        begin_game: Callable[[SavedGame], None],
    ) -> None:
        super().__init__(context, cursor, deal, game)
        self._play_on, self._practise, self._begin_game = play_on, practise, begin_game
        self._lister = MoveLister(self)

    def view_state(self) -> ViewState:
        panel = StudyState(report_of(self), self._lister.rows())
        return replace(super().view_state(), actions=tuple(self._actions()), panel=panel)

    def handlers(self) -> Handlers:
        return super().handlers() | {CommandId.GO_TO_END: self.go_to_end}

    def _actions(self) -> list[Action]:
        findings, node = self.findings, self.node
        if (cells := self.explanations.cells_to_win) is not None:
            return [Action(Text(_WITH_CELLS, n=cells), partial(self._play_with_cells, cells))]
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
        if not self.can_play_on or (awaits_report and self.topic is StudyTopic.GAME):
            return []
        play_on = Action(Text(_PLAY_ON), partial(self._play_on, self))
        return [step, play_on] if (step := self._next_step()) else [play_on]

    def _play_with_cells(self, cells: int) -> None:
        self._begin_game(game_with_cells(self._store, self, cells))

    def _next_step(self) -> Action | None:
        """What to do next in a position that is not lost, unless that is to play on."""
        topic = self.topic
        if topic is StudyTopic.WAY_TO_WIN:
            return Action(Text(_NEXT_MOVE), self.redo)
        if topic is StudyTopic.GAME and self.moments:
            return Action(Text(_SHOW_ME), partial(self.show_moment, self.moments[0]))
        if topic is StudyTopic.AFTER_MOMENT and self.findings.wasted(self.node):
            return Action(Text(_SHOW_BETTER), self.show_better_move)
        if (moment := self._next_moment()) is not None:
            return Action(Text(_NEXT_MOMENT), partial(self.show_moment, moment))
        return Action(Text(_SHOW_WIN), CommandId.HINT) if self.plan else None

    def _next_moment(self) -> Moment | None:
        """The next in the order of play. A loss leads on to the win that it missed instead."""
        moments, shown = sorted(self.moments, key=lambda each: each.node.depth), self.moment
        if shown is not None and shown.kind is MomentKind.LOSS:
            return None
        if shown is not None and shown in moments:
            return next(iter(moments[moments.index(shown) + 1 :]), None)
        later = (each for each in moments if each.node.depth > (shown or self).node.depth)
        return next(later, None) if self.is_played(self.node) else None
