"""The window's actions, their keys, and when each can be used."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QWidget

from baker.engine import GAMES
from baker.ui import words
from baker.ui.window.keys import add_latin_keys, redo_keys

if TYPE_CHECKING:
    from baker.play.session import Session

_Key = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        add_latin_keys(window)
        add = self._add
        self.new = add(self.tr("&New Deal"), "N", _Key.New, short=self.tr("New"))
        self.restart = add(self.tr("&Restart"), "Ctrl+R")
        self.next_deal = add(self.tr("Ne&xt Deal"), "Shift+N")
        self.deal_by_number = add(self.tr("Deal by Nu&mber…"), "Ctrl+G")
        self.daily = add(self.tr("Today's &Daily Deal"), "Ctrl+D")
        self.calendar = add(self.tr("Daily C&alendar…"), "D", short=self.tr("Daily"))
        self.back_to_game = add(self.tr("&Back to Your Game"), "Ctrl+B")
        self.choose_game = add(self.tr("&Choose a Game…"), "G")
        self.open = add(self.tr("&Open a Board or Moves…"), _Key.Open)
        self.pause = add(self.tr("&Pause"), "P")
        self.statistics = add(self.tr("S&tatistics"), "Ctrl+I")
        self.quit = add(self.tr("&Quit"), "Ctrl+Q")
        self.undo = add(self.tr("&Undo"), "Ctrl+Z", _Key.Undo)
        self.redo = add(self.tr("&Redo"), *redo_keys(), _Key.Redo)
        self.copy_board = add(self.tr("&Copy Board"), _Key.Copy)
        self.copy_link = add(self.tr("Copy &Link"), "Ctrl+L")
        self.copy_game_link = add(self.tr("Copy Link with &Moves"), "Ctrl+Shift+L")
        self.copy_moves = add(self.tr("Copy M&oves"), "Ctrl+Shift+C")
        self.copy_standard_moves = add(self.tr("Copy Moves in &Standard Notation"))
        self.save_game = add(self.tr("&Save Board and Moves…"), _Key.Save)
        self.paste = add(self.tr("&Paste Board, Moves or Link"), _Key.Paste)
        self.settings = add(self.tr("&Settings…"), "Ctrl+,", short=self.tr("Settings"))
        self.hint = add(self.tr("&Hint"), "H")
        self.check = add(self.tr("&Check Whether It Can Be Won"), "C", short=self.tr("Check"))
        self.go_back = add(self.tr("&Back to the Last Winnable Position"), "B")
        self.show_solution = add(self.tr("Show S&olution"), "Ctrl+Shift+S")
        self.study = add(self.tr("&Study This Game"), "R", short=self.tr("Study"))
        self.study.setToolTip(self.tr("Study this game (R). Before it ends, that counts as help."))
        self.study_last = add(self.tr("Study Your &Last Game"), "Shift+R")
        self.practice = add(self.tr("&Practise Your Mistakes"), "T")
        self.dozen_lesson = add(self.tr("Lesson: Baker's &Dozen"))
        self.game_lesson = add(self.tr("Lesson: Baker's &Game"))
        self.nudge = add(self.tr("&Nudge"), "Shift+H")
        self.mute = add(self.tr("&Mute"), "M")
        self.full_screen = add(self.tr("&Full Screen"), _Key.FullScreen, "F11")
        self.help = add(self.tr("&How to Play"), "F1", _Key.HelpContents)
        self.about = add(self.tr("&About Baker"))
        self.games = self._choices({game: words.game_name(rules) for game, rules in GAMES.items()})
        for number, action in enumerate(self.games.actions()[:9], 1):
            action.setShortcut(f"Ctrl+{number}")
        self.levels = self._choices(words.level_names())
        self.undo.setAutoRepeat(True)
        self.redo.setAutoRepeat(True)
        for action in (self.pause, self.full_screen, self.mute):
            action.setCheckable(True)
        self.settings.setMenuRole(QAction.MenuRole.PreferencesRole)
        self.about.setMenuRole(QAction.MenuRole.AboutRole)
        self.quit.setMenuRole(QAction.MenuRole.QuitRole)

    def refresh(self, session: "Session") -> None:
        mode, game = session.mode, session.game
        is_scored, awake = mode is session.scored, not mode.is_paused
        in_play = is_scored and awake and not mode.position.is_won
        self.undo.setEnabled(mode.can_undo)
        self.redo.setEnabled(mode.can_redo)
        for action in (self.nudge, self.check, self.show_solution):
            action.setEnabled(in_play)
        self.hint.setEnabled(mode.gives_hints and awake and not mode.position.is_won)
        self.mute.setChecked(session.settings.muted)
        self.go_back.setEnabled(in_play and mode.can_undo)
        self.study.setEnabled(awake and mode.can_be_studied)
        for action in (self.copy_board, self.copy_moves, self.copy_standard_moves, self.save_game):
            action.setEnabled(awake)
        self.copy_game_link.setEnabled(mode.deal is not None)
        self.copy_link.setEnabled(mode.deal is not None)
        self.next_deal.setEnabled(mode.deal is not None)
        self.back_to_game.setEnabled(session.starter.game_to_go_back_to is not None)
        self.pause.setEnabled(is_scored and not mode.position.is_won)
        self.pause.setChecked(mode.is_paused)
        chosen = game.key, session.settings.level
        for action in self.games.actions() + self.levels.actions():
            action.setChecked(action.data() in chosen)

    def _add(self, text: str, *keys: str | QKeySequence.StandardKey, short: str = "") -> QAction:
        action = QAction(text, self, autoRepeat=False, menuRole=QAction.MenuRole.NoRole)
        sequences: list[QKeySequence] = []
        for key in keys:
            bound = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
            # A key that is listed twice stops working.
            sequences += [sequence for sequence in bound if sequence not in sequences]
        action.setShortcuts(sequences)
        action.setIconVisibleInMenu(False)
        if sequences:
            key_name = sequences[0].toString(QKeySequence.SequenceFormat.NativeText)
            action.setToolTip(f"{words.bare_label(text)} ({key_name})")
        action.setIconText(short or words.bare_label(text))
        self._window.addAction(action)
        return action

    def _choices(self, names: dict[str, str]) -> QActionGroup:
        group = QActionGroup(self)
        for value, name in names.items():
            action = group.addAction(self._add(name))
            action.setCheckable(True)
            action.setData(value)
        return group
