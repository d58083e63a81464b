"""Every command, declared once and in the order of the menus. Help lists the keys from here."""

from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu, QWidget, QWidgetAction

from baker.engine import GAMES, Rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.ui import words
from baker.ui.theme.current import theme, type_size_in
from baker.ui.theme.values import SMALL, TEXT_STEPS
from baker.ui.widgets.basics import plain_label
from baker.ui.window.commands.command import Command
from baker.ui.window.commands.mac_keys import let_tab_reach_every_control, redo_keys
from baker.ui.words import tr

if TYPE_CHECKING:
    from baker.play.mode import Mode
    from baker.ui.window.main_window import Window

_Key, _Role = QKeySequence.StandardKey, Command.MenuRole
_LEVEL_CHOSEN = QT_TRANSLATE_NOOP("Baker", "From your next new deal, the level is: {level}")
_RESTARTED = QT_TRANSLATE_NOOP("Baker", "Back at the start. Redo brings your moves back")
_NO_LARGER = QT_TRANSLATE_NOOP("Baker", "The text is as large as this window allows")
_NO_SMALLER = QT_TRANSLATE_NOOP("Baker", "The text is at its smallest")
_SOUND_OFF = QT_TRANSLATE_NOOP("Baker", "Sound is off")
_SOUND_ON = QT_TRANSLATE_NOOP("Baker", "Sound is on")


class Commands:
    """They are made for the first frame, before the window has a session. Hence the lambdas."""

    def __init__(self, window: "Window") -> None:
        self._window, bar = window, window.menuBar()
        self._game_menu(bar.addMenu(tr("&Game", "a menu")))
        self._edit_menu(bar.addMenu(tr("&Edit")))
        self._view_menu(bar.addMenu(tr("&View")))
        self._learn_menu(bar.addMenu(tr("&Learn")))
        self._help_menu(bar.addMenu(tr("&Help")))
        self._keys_and_buttons()
        self.all = window.findChildren(Command)

    def begin(self) -> None:
        for command in self.all:
            command.begin()
        self.hint.explain(tr("Show a good move. This counts as help"))
        self.study.explain(tr("Study this game. Before it ends, this counts as help"))
        let_tab_reach_every_control()

    def refresh(self) -> None:
        for command in self.all:
            command.refresh()

    def offer_help(self, under: QWidget) -> None:
        menu = _menu_under(under, tr("These can make a win count as helped"))
        menu.addActions([self.nudge, self.check, self.solution])
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def offer_levels(self, under: QWidget) -> None:
        session = self._window.session
        rules, levels = session.game.rules, session.starter.levels
        menu = _menu_under(under, tr("How hard are your deals?") if rules.level_thresholds else "")
        for choice, name in words.level_choices().items() if rules.level_thresholds else ():
            action = menu.addAction(name, partial(self._choose_level, choice))
            action.setCheckable(True)
            action.setChecked(choice == levels.choice(rules))
        menu.addSeparator()
        menu.addActions([self.deal_by_number, self.share])
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    @property
    def _mode(self) -> "Mode":
        return self._window.session.mode

    def _game_menu(self, menu: QMenu) -> None:
        w = self._window
        add = partial(Command, w, menu)
        self.new = add(
            tr("&New Deal"),
            lambda: w.session.starter.new_deal(self._mode),
            "N",
            _Key.New,
            "F2",
            short=tr("New"),
            icon="new",
        )
        self.restart = add(tr("&Restart"), self._restart, "Ctrl+R", icon="restart")
        menu.addSeparator()
        self.choose_game = add(
            tr("&Choose a Game…"), lambda: w.dialogs.chooser(), "G", icon="games"
        )
        self.today = add(tr("To&day…"), lambda: w.dialogs.today(), "D", icon="daily")
        self.share = add(tr("&Share…"), lambda: w.dialogs.share(w.sharing), when=self._is_awake)
        add(tr("S&tatistics"), lambda: w.dialogs.statistics(), "Ctrl+I")
        menu.addSeparator()
        add(tr("&Quit"), w.close, "Ctrl+Q", role=_Role.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        w = self._window
        add = partial(Command, w, menu)
        self.undo = add(
            tr("&Undo"),
            lambda: self._mode.undo(),
            "Ctrl+Z",
            _Key.Undo,
            icon="undo",
            when=lambda: self._mode.can_undo,
            repeats=True,
        )
        self.redo = add(
            tr("&Redo"),
            lambda: self._mode.redo(),
            *redo_keys(),
            _Key.Redo,
            icon="redo",
            when=lambda: self._mode.can_redo,
            repeats=True,
        )
        menu.addSeparator()
        add(tr("&Paste Board, Moves or Link"), lambda: w.sharing.paste(), _Key.Paste)
        add(tr("&Open a File…"), lambda: w.sharing.open_file(), _Key.Open)
        add(tr("Set Up a Posi&tion…"), lambda: w.dialogs.set_up(), "Ctrl+E", when=self._is_awake)

    def _view_menu(self, menu: QMenu) -> None:
        w = self._window
        add = partial(Command, w, menu)
        add(tr("&Larger Text"), partial(self._step_text, 1), "Ctrl++", "Ctrl+=")
        add(tr("S&maller Text"), partial(self._step_text, -1), "Ctrl+-")
        add(
            tr("&Full Screen"),
            self._toggle_full_screen,
            _Key.FullScreen,
            "F11",
            ticked=w.isFullScreen,
        )
        menu.addSeparator()
        add(tr("&Settings…"), lambda: w.dialogs.settings(), "Ctrl+,", role=_Role.PreferencesRole)

    def _learn_menu(self, menu: QMenu) -> None:
        w = self._window
        add = partial(Command, w, menu)
        advise = partial(add, when=lambda: self._mode.takes_advice)
        self.hint = add(tr("&Hint"), self._hint, "H", icon="hint", when=lambda: self._mode.can_hint)
        self.nudge = advise(
            tr("&Nudge: Which Card to Aim For"), lambda: w.session.hints.nudge(), "Shift+H"
        )
        self.check = advise(
            tr("&Check: Can It Still Be Won?"), lambda: w.session.hints.check(), "C"
        )
        self.solution = advise(
            tr("Show S&olution"), lambda: w.session.solution.ask_to_start(), "Ctrl+Shift+S"
        )
        menu.addSeparator()
        self.study = add(
            tr("&Study This Game"),
            lambda: w.session.ask_for_study(),
            "R",
            short=tr("Study"),
            icon="study",
            when=lambda: self._mode.can_be_studied and self._is_awake(),
        )
        self.learn = add(tr("Course and &Puzzles…"), lambda: w.dialogs.learn(), "L")

    def _help_menu(self, menu: QMenu) -> None:
        w = self._window
        add = partial(Command, w, menu)
        self.help = add(tr("&How to Play"), lambda: w.dialogs.help(), "F1", _Key.HelpContents)
        add(tr("&About Baker"), lambda: w.dialogs.about(), role=_Role.AboutRole)

    def _keys_and_buttons(self) -> None:
        """In no menu: each is on the toolbar, or is a key for what a sheet or a card offers."""
        w = self._window
        add = partial(Command, w, None)
        self.puzzles = add(
            tr("Puzzles"),
            lambda: w.session.learning.bank.give(self._mode.position.rules),
            "T",
            icon="puzzles",
        )
        self.pause = add(
            tr("Pause"),
            lambda: w.session.scored.pause(not self._mode.is_paused),
            "P",
            icon="pause",
            when=lambda: self._mode.can_pause,
            ticked=lambda: self._mode.is_paused,
        )
        add(tr("Mute"), self._toggle_sound, "M")
        add(
            tr("Go back to where the game could be won"),
            lambda: w.session.hints.go_back(),
            "B",
            when=lambda: self._mode.takes_advice and self._mode.can_undo,
        )
        add(tr("Study your last game"), lambda: w.session.learning.study_last_game(), "Shift+R")
        self.deal_by_number = add(
            tr("Deal by Nu&mber…"), lambda: w.dialogs.deal_by_number(), "Ctrl+G"
        )
        add(
            tr("The next deal number"),
            lambda: w.session.starter.next_deal(self._mode),
            "Shift+N",
            when=self._has_number,
        )
        add(tr("Today's deal of this game"), lambda: w.session.starter.daily_deal(), "Ctrl+D")
        self.back_to_game = add(
            tr("Back to your game"),
            lambda: w.session.starter.go_back_to_game(),
            "Ctrl+B",
            when=lambda: w.session.starter.game_to_go_back_to is not None,
        )
        add(tr("Copy the board"), lambda: w.sharing.copy_board(), _Key.Copy, when=self._is_awake)
        add(
            tr("Copy a link to this deal"),
            lambda: w.sharing.copy_link(),
            "Ctrl+L",
            when=lambda: self._has_number() or self._mode.puzzle_link is not None,
        )
        add(
            tr("Copy a link with the moves"),
            lambda: w.sharing.copy_game_link(),
            "Ctrl+Shift+L",
            when=self._has_number,
        )
        add(
            tr("Copy the moves"),
            lambda: w.sharing.copy_moves(),
            "Ctrl+Shift+C",
            when=self._is_awake,
        )
        add(tr("Save as a file…"), lambda: w.sharing.save_game(), _Key.Save, when=self._is_awake)
        for number, rules in enumerate(list(GAMES.values())[:9], 1):
            add(words.game_name(rules), partial(self._choose_game, rules), f"Ctrl+{number}")

    def _is_awake(self) -> bool:
        return not self._mode.is_paused

    def _has_number(self) -> bool:
        return self._mode.deal is not None

    def _choose_game(self, rules: Rules) -> None:
        self._window.session.starter.choose_game(rules)

    def _choose_level(self, choice: str) -> None:
        if not self._window.session.starter.choose_level(choice):
            self._mode.mention(Text(_LEVEL_CHOSEN, level=words.level_choices()[choice]))

    def _step_text(self, direction: int) -> None:
        """Steps that this window has no room for are passed over."""
        window, settings = self._window, self._window.session.settings
        for steps in TEXT_STEPS[::direction]:
            size = type_size_in(window, replace(settings, text_steps=steps))
            if (size - theme().type_size) * direction > 0:
                window.session.change_settings(text_steps=steps)
                return
        self._mode.mention(Text(_NO_LARGER if direction > 0 else _NO_SMALLER))

    def _restart(self) -> None:
        """Its button is beside Undo, so it may have been taken for that."""
        mode = self._mode
        had_moves = mode.can_undo
        mode.restart()
        if had_moves and mode.has_result and mode.can_redo:
            mode.mention(Text(_RESTARTED))

    def _hint(self) -> None:
        self._window.view.setFocus()  # so that Enter plays it
        self._mode.hint()

    def _toggle_sound(self) -> None:
        session = self._window.session
        session.change_settings(muted=not session.settings.muted)
        session.mode.mention(Text(_SOUND_OFF if session.settings.muted else _SOUND_ON))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _menu_under(button: QWidget, heading: str) -> QMenu:
    menu = QMenu(button.window())
    menu.aboutToHide.connect(menu.deleteLater)
    if heading:
        title = QWidgetAction(menu)
        title.setDefaultWidget(plain_label(heading, scale=SMALL))
        title.setEnabled(False)
        menu.addAction(title)
    return menu
