"""Every command, declared once and in the order of the menus. Help lists the keys from here."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget, QWidgetAction

from baker.engine import GAMES
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.game.win_report import WinReport
from baker.play.session import Session
from baker.play.view_state import CommandId, Runnable, ViewState
from baker.ui import words
from baker.ui.dialogs.result_words import result_text
from baker.ui.dialogs.sharing import Sharing
from baker.ui.pages.page import Edit, Tab
from baker.ui.theme.current import theme, type_size_in
from baker.ui.theme.values import SMALL, TEXT_STEPS
from baker.ui.widgets.basics import plain_label
from baker.ui.window.commands.command import Command, Key
from baker.ui.window.commands.mac_keys import let_tab_reach_every_control, redo_keys
from baker.ui.window.page_stack import PageStack
from baker.ui.words import tr

if TYPE_CHECKING:
    from baker.ui.window.commands.dialog_launcher import DialogLauncher
    from baker.ui.window.page_opener import PageOpener

_Key, _Role = QKeySequence.StandardKey, Command.MenuRole
_NATIVE = QKeySequence.SequenceFormat.NativeText
_LEVEL_CHOSEN = QT_TRANSLATE_NOOP("Baker", "From your next new deal, the level is: {level}")
_NO_LARGER = QT_TRANSLATE_NOOP("Baker", "The text is as large as this window allows")
_NO_SMALLER = QT_TRANSLATE_NOOP("Baker", "The text is at its smallest")
_COPIED = QT_TRANSLATE_NOOP("Baker", "Copied your result")
_SOUND_OFF = QT_TRANSLATE_NOOP("Baker", "Sound is off")
_SOUND_ON = QT_TRANSLATE_NOOP("Baker", "Sound is on")


class Commands:
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        sharing: Sharing,
        stack: PageStack,
        dialogs: Callable[[], "DialogLauncher"],
        pages: Callable[[], "PageOpener"],
        open_look: Callable[[], None],
    ) -> None:
        self._window, self._session = window, session
        self._sharing, self._dialogs = sharing, dialogs
        self._stack, self._pages, self._open_look = stack, pages, open_look
        bar = window.menuBar()
        self._game_menu(bar.addMenu(tr("&Game", "a menu")))
        self._edit_menu(bar.addMenu(tr("&Edit")))
        self._view_menu(bar.addMenu(tr("&View")))
        self._learn_menu(bar.addMenu(tr("&Learn")))
        self._help_menu(bar.addMenu(tr("&Help")))
        self._keys_and_buttons()
        self.all = window.findChildren(Command)
        self.tabs = {Tab.PLAY: self.today, Tab.LEARN: self.learn, Tab.PROGRESS: self.progress}
        self.learn.explain(tr("The course, puzzles and your own mistakes"))
        self.hint.explain(tr("Show a good move. This counts as help"))
        let_tab_reach_every_control()

    def draw(self, state: ViewState) -> None:
        self.pause.setChecked(state.is_paused)
        for command in self.all:
            if command.when is not None:
                command.setEnabled(command.when(state))

    def run(self, command: Runnable) -> None:
        """As `Session.run`, but also for the commands that need a dialog or the clipboard."""
        if command is CommandId.RULES:
            self.help.trigger()
        elif command is CommandId.TOUR:
            self.tour.trigger()
        elif command is CommandId.COPY_RESULT:
            self._copy_result()
        else:
            self._session.run(command)

    def offer_help(self, under: QWidget) -> None:
        menu = _menu_under(under)
        _add_heading(menu, tr("These can make a win count as helped"))
        menu.addActions([self.nudge, self.check, self.solution, self.study])
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def offer_games(self, under: QWidget) -> None:
        rules, levels = self._session.rules, self._session.starter.levels
        menu = _menu_under(under)
        menu.addActions([self.choose_game, self.tour, self.deal_by_number, self.share])
        if rules.level_thresholds and self._session.view_state().deal_details is not None:
            menu.addSeparator()
            _add_heading(menu, tr("How hard are your deals?"))
            for choice, name in words.level_choices().items():
                action = menu.addAction(name, partial(self._choose_level, choice))
                action.setCheckable(True)
                action.setChecked(choice == levels.choice(rules))
        menu.popup(under.mapToGlobal(under.rect().bottomLeft()))

    def _add(
        self,
        menu: QMenu | None,
        label: str,
        run: Runnable,
        *keys: Key,
        keeps_page: bool = False,
        edit: Edit | None = None,
        **options: Any,
    ) -> Command:
        """Declare a command. One with a `CommandId` is enabled while the view state offers it.

        Unless it `keeps_page`, it first leaves any page, so that nothing is done to a hidden table.
        An `edit` goes to a page that takes it.
        """

        def carry_out() -> None:
            if edit in (edits := self._stack.edits()):
                edits[edit]()
                return
            if not keeps_page:
                self._stack.show_table()
            self.run(run)

        if isinstance(run, CommandId):
            options["when"] = lambda state: run in state.commands or edit in self._stack.edits()
        return Command(self._window, menu, label, carry_out, *keys, **options)

    def _game_menu(self, menu: QMenu) -> None:
        add, aside = partial(self._add, menu), partial(self._add, menu, keeps_page=True)
        dialogs, pages = self._dialogs, self._pages
        self.new = add(
            tr("&New Deal"), CommandId.NEW_DEAL, "N", _Key.New, "F2", short=tr("New"), icon="new"
        )
        self.restart = add(tr("&Restart"), CommandId.RESTART, "Ctrl+R", icon="restart")
        menu.addSeparator()
        self.today = aside(
            tr("To&day's Round"),
            lambda: pages().play(),
            "D",
            short=tr("Play", "a page"),
            icon="play",
        )
        self.progress = aside(
            tr("&Progress"), lambda: pages().progress(), "Ctrl+I", icon="progress"
        )
        self.share = add(tr("&Share…"), lambda: dialogs().share(self._sharing), when=_is_unpaused)
        menu.addSeparator()
        self.settings = aside(
            tr("Se&ttings…"),
            lambda: dialogs().settings(),
            "Ctrl+,",
            icon="settings",
            role=_Role.PreferencesRole,
        )
        aside(tr("&Quit"), self._window.close, "Ctrl+Q", role=_Role.QuitRole)

    def _edit_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        self.undo = add(
            tr("&Undo"),
            CommandId.UNDO,
            "Ctrl+Z",
            _Key.Undo,
            icon="undo",
            repeats=True,
            edit=Edit.UNDO,
        )
        self.redo = add(
            tr("&Redo"),
            CommandId.REDO,
            *redo_keys(),
            _Key.Redo,
            icon="redo",
            repeats=True,
            edit=Edit.REDO,
        )
        menu.addSeparator()
        add(tr("&Paste Board, Moves or Link"), self._sharing.paste, _Key.Paste, edit=Edit.PASTE)
        add(tr("&Open a File…"), self._sharing.open_file, _Key.Open)
        add(
            tr("Set Up a Posi&tion…"),
            lambda: self._pages().setup.resume(),
            "Ctrl+E",
            when=_is_unpaused,
        )

    def _view_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu, keeps_page=True)
        add(tr("&Cards and Table"), self._open_look, "V")
        add(tr("&Larger Text"), partial(self._step_text, 1), "Ctrl++", "Ctrl+=")
        add(tr("S&maller Text"), partial(self._step_text, -1), "Ctrl+-")
        self.full_screen = add(tr("&Full Screen"), self._toggle_full_screen, _Key.FullScreen, "F11")
        self.full_screen.setCheckable(True)
        self.full_screen.setChecked(self._window.isFullScreen())

    def _learn_menu(self, menu: QMenu) -> None:
        add = partial(self._add, menu)
        self.hint = add(tr("&Hint"), CommandId.HINT, "H", icon="hint")
        self.nudge = add(tr("&Nudge: Which Card to Aim For"), CommandId.NUDGE, "Shift+H")
        self.check = add(tr("&Check: Can It Still Be Won?"), CommandId.CHECK, "C")
        self.solution = add(tr("Show S&olution"), CommandId.SHOW_SOLUTION, "Ctrl+Shift+S")
        menu.addSeparator()
        self.study = add(tr("&Study This Game"), CommandId.STUDY, "R")
        self.learn = add(
            tr("Course and &Puzzles"),
            lambda: self._pages().learn(),
            "L",
            keeps_page=True,
            short=tr("Learn"),
            icon="learn",
        )

    def _help_menu(self, menu: QMenu) -> None:
        add, dialogs = partial(self._add, menu, keeps_page=True), self._dialogs
        self.help = add(tr("&How to Play"), lambda: dialogs().help(), "F1", _Key.HelpContents)
        add(tr("&About Baker"), lambda: dialogs().about(), role=_Role.AboutRole)

    def _keys_and_buttons(self) -> None:
        """The commands in no menu. Each is on the toolbar, or is the key for a button elsewhere."""
        add, sharing = partial(self._add, None), self._sharing
        self.back = add(tr("Back to the table"), self._stack.show_table, icon="previous")
        self.back.setToolTip(f"{self.back.text()} ({QKeySequence('Esc').toString(_NATIVE)})")
        add(tr("Send home every card that can go"), CommandId.SEND_HOME, "S")
        self.puzzles = add(tr("Puzzles"), CommandId.PUZZLE, "T")
        self.choose_game = add(
            tr("&Choose a Game"),
            lambda: self._pages().play(starts_at_games=True),
            "G",
            keeps_page=True,
        )
        self.tour = add(tr("&Tour"), lambda: self._pages().tour(), "Shift+T", keeps_page=True)
        self.pause = add(tr("Pause"), CommandId.PAUSE, "P", icon="pause")
        self.pause.setCheckable(True)
        add(tr("Mute"), self._toggle_sound, "M", keeps_page=True)
        add(tr("Go back to where the game could be won"), CommandId.GO_BACK, "B")
        add(tr("Study your last game"), CommandId.STUDY_LAST_GAME, "Shift+R")
        self.deal_by_number = add(
            tr("Deal by Nu&mber…"), lambda: self._dialogs().deal_by_number(), "Ctrl+G"
        )
        add(tr("The next deal number"), CommandId.NEXT_DEAL, "Shift+N")
        add(tr("Today's deal of this game"), CommandId.DAILY_DEAL, "Ctrl+D")
        add(tr("Back to your game"), CommandId.BACK_TO_GAME, "Ctrl+B")
        add(tr("Copy the board"), sharing.copy_board, _Key.Copy, when=_is_unpaused)
        add(tr("Copy a link to this deal"), sharing.copy_link, "Ctrl+L", when=_has_link)
        add(tr("Copy a link with the moves"), sharing.copy_game_link, "Ctrl+Shift+L", when=_is_deal)
        add(tr("Copy the moves"), sharing.copy_moves, "Ctrl+Shift+C", when=_is_unpaused)
        add(tr("Save as a file…"), sharing.save_game, _Key.Save, when=_is_unpaused)
        for number, rules in enumerate(list(GAMES.values())[:9], 1):
            choose = partial(self._session.starter.choose_game, rules)
            add(words.game_name(rules), choose, f"Ctrl+{number}")

    def _choose_level(self, choice: str) -> None:
        if not self._session.starter.choose_level(choice):
            self._session.mode.mention(Text(_LEVEL_CHOSEN, level=words.level_choices()[choice]))

    def _copy_result(self) -> None:
        report = self._session.view_state().overlay
        if isinstance(report, WinReport) and report.result is not None:
            QGuiApplication.clipboard().setText(result_text(report.result, report.daily_streak))
            self._session.mode.mention(Text(_COPIED))

    def _step_text(self, direction: int) -> None:
        """Make the text larger or smaller, passing over steps that the window has no room for."""
        window, settings = self._window, self._session.settings
        for steps in TEXT_STEPS[::direction]:
            size = type_size_in(window, replace(settings, text_steps=steps))
            if (size - theme().type_size) * direction > 0:
                self._session.change_settings(text_steps=steps)
                return
        self._session.mode.mention(Text(_NO_LARGER if direction > 0 else _NO_SMALLER))

    def _toggle_sound(self) -> None:
        session = self._session
        session.change_settings(muted=not session.settings.muted)
        session.mode.mention(Text(_SOUND_OFF if session.settings.muted else _SOUND_ON))

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _is_unpaused(state: ViewState) -> bool:
    return not state.is_paused


def _is_deal(state: ViewState) -> bool:
    return state.deal is not None


def _has_link(state: ViewState) -> bool:
    return state.has_link


def _menu_under(button: QWidget) -> QMenu:
    menu = QMenu(button.window())
    menu.aboutToHide.connect(menu.deleteLater)
    return menu


def _add_heading(menu: QMenu, heading: str) -> None:
    title = QWidgetAction(menu)
    title.setDefaultWidget(plain_label(heading, scale=SMALL))
    title.setEnabled(False)
    menu.addAction(title)
