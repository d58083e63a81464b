"""Applies what the player asks to the game in progress, then lets the table catch up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from baker.engine import IllegalMoveError, Move, Position
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.session import Session
from baker.storage.saved_game import SavedGame
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.table.accessibility import announce, expose, report_focus
from baker.ui.table.view import TableView

_WITH_AUTOMATIC = QT_TRANSLATE_NOOP("Baker", "{move}. Then home: {cards}")
_UNDONE = QT_TRANSLATE_NOOP("Baker", "Undone: {move}")
_HOLDING = QT_TRANSLATE_NOOP("Baker", "Holding the {card}. It can go to: {targets}")
_HOLDING_IN_VAIN = QT_TRANSLATE_NOOP("Baker", "Holding the {card}. It has nowhere to go")


class Director(QObject):
    changed = Signal()  # the position, the pause or the settings
    dealt = Signal()  # another game came onto the table
    player_acted = Signal()
    said = Signal(str)  # for the status bar

    def __init__(self, session: Session, view: TableView) -> None:
        super().__init__(view)
        self.session, self.view = session, view
        view.hand.moved.connect(self.play)
        view.hand.refused.connect(self.say)
        view.key_cursor.picked_up.connect(self._tell_targets)
        expose(view)

    @property
    def game(self) -> SavedGame:
        return self.session.game

    @property
    def settings(self) -> Settings:
        return self.session.store.settings

    def say(self, text: Text | str, *, aloud: Text | None = None) -> None:
        """Show a line in the status bar, and speak it to a screen reader."""
        heard = aloud or text
        self.said.emit(text if isinstance(text, str) else words.shown(text))
        announce(self.view, heard if isinstance(heard, str) else words.spoken(heard))

    def play(self, move: Move, *, by_solver: bool = False) -> None:
        if not by_solver:
            self.player_acted.emit()
        before = self.session.position
        try:
            self.session.play(move, by_solver=by_solver)
        except IllegalMoveError as fault:
            self.say(fault.text)
        else:
            self._show_step(before)

    def undo(self) -> None:
        self.go_to(self.game.history.index - 1)

    def redo(self) -> None:
        self.go_to(self.game.history.index + 1)

    def go_to(self, index: int) -> None:
        self.player_acted.emit()
        history = self.game.history
        came_from, before = history.index, history.position
        self.session.go_to(index)
        if history.index == came_from + 1:
            self._show_step(before)
        elif history.index != came_from:
            self.view.glide_to(history.position)
            if history.index == came_from - 1:
                undone = words.move_text(history.steps[came_from].moves[0])
                announce(self.view, words.spoken(Text(_UNDONE, move=undone)))
            self._report_change()

    def restart(self) -> None:
        self.player_acted.emit()
        self.session.restart()
        self._show_game(deal=True)

    def switch_to(self, game: SavedGame) -> None:
        self.player_acted.emit()
        self.session.switch_to(game)
        self._show_game(deal=len(game.history.steps) == 1)

    def pause(self, paused: bool) -> None:
        self.session.pause(paused)
        self.view.apply(self.settings, face_down=paused)
        self._report_change()

    def change_settings(self, **changes: Any) -> None:
        before = self.session.position
        self.session.store.save_settings(replace(self.settings, **changes))
        self.view.apply(self.settings, face_down=self.session.paused)
        if changes.get("automatic_moves"):
            self.session.catch_up()
        if self.session.position != before:
            self.view.glide_to(self.session.position)
        self.changed.emit()

    def _show_game(self, *, deal: bool) -> None:
        history = self.game.history
        self.view.apply(self.settings)
        if deal:
            self.view.deal(
                history.position, history.start, [m.card for m in history.steps[0].moves]
            )
        else:
            self.view.jump_to(history.position)
        self.dealt.emit()
        self._report_change()
        announce(self.view, self.view.window().windowTitle())

    def _show_step(self, before: Position) -> None:
        history = self.game.history
        own, *automatic = history.steps[history.index].moves
        self.view.glide_to(history.position, before.play(own), [move.card for move in automatic])
        if history.position.is_won:
            self.view.table.celebrate()
        announce(self.view, words.spoken(_step_text(own, automatic, won=history.position.is_won)))
        self._report_change()

    def _report_change(self) -> None:
        self.said.emit("")
        self.changed.emit()
        if self.view.key_cursor.outline.isVisible():
            report_focus(self.view)

    def _tell_targets(self) -> None:
        hand = self.view.hand
        targets = [words.pile_name(pile) for pile in hand.targets]
        text = Text(_HOLDING if targets else _HOLDING_IN_VAIN, card=hand.run[0], targets=targets)
        announce(self.view, words.spoken(text))


def _step_text(own: Move, automatic: Sequence[Move], *, won: bool) -> Text:
    if won or not automatic:
        return words.move_text(own)
    return Text(_WITH_AUTOMATIC, move=words.move_text(own), cards=[m.card for m in automatic])
