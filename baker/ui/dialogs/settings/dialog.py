"""The Settings dialog. Every change but the language applies at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QSlider, QTabWidget, QWidget

from baker.engine import GAMES, Card
from baker.play.session import Session
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.settings.data_folder import DataFolderRow
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, ICON_SIZE, SMALL, WIDE_GAP
from baker.ui.widgets.basics import named, plain_label, stack
from baker.ui.widgets.card_pictures import fan_picture
from baker.ui.widgets.controls import DropDown, Switch
from baker.ui.widgets.dialog import BaseDialog, label_for
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.tile import Tile
from baker.ui.words import percentage, tr

_Part = QWidget | QLayout
_CARD = 26


class SettingsDialog(BaseDialog):
    def __init__(self, session: Session, parent: QWidget, open_look: Callable[[], None]) -> None:
        super().__init__(parent, tr("Settings"), 600)
        self._session = session
        self.heading.hide()  # The title bar has it.
        self.look = self._look_tile(open_look)
        self.column.addWidget(self.look)
        self._volume_label = plain_label(role="quiet")
        self.tabs = named(QTabWidget(usesScrollButtons=False), tr("Settings"))
        self.column.addWidget(self.tabs, 1)
        self._add_page(tr("&Play", "a page of settings"), self._play_page())
        self.data_folder = DataFolderRow(session, self)
        self.data_folder.moved.connect(self.reject)  # The settings on show may be out of date.
        general = [*self._sound_group(), *self._language_group()]
        self._add_page(tr("G&eneral"), [*general, self._heading(tr("Your data")), self.data_folder])
        self.add_close_button()
        # Qt also shortens titles that fit exactly, so it may do so only if they do not fit.
        if self.tabs.tabBar().sizeHint().width() > self.inner_width:
            self.tabs.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabs.setFocus()

    def _play_page(self) -> list[_Part]:
        tap = self._switch("tap_to_move", tr("&Tap a card to move it"))
        double_tap = self._switch("double_tap_home", tr("&Double-tap sends a card home"))
        # With tap-to-move on, the first tap has already moved the card.
        double_tap.setDisabled(tap.isChecked())
        tap.toggled.connect(double_tap.setDisabled)
        speeds = {
            "off": tr("Off"),
            "fast": tr("Fast"),
            "normal": tr("Normal"),
            "slow": tr("Slow"),
        }
        return [
            self._heading(tr("Moving")),
            tap,
            self._note(tr("When this is off, one click selects a card and a second places it.")),
            double_tap,
            self._switch("automatic_moves", tr("Send safe cards home &automatically")),
            self._list("animation", tr("A&nimation"), speeds),
            self._heading(tr("New deals")),
            self._switch("winnable_only", tr("&Winnable deals only")),
            self._level_list(),
            self._heading(tr("Show")),
            self._switch("show_timer", tr("The ti&mer")),
            self._switch("show_target", tr("The &fewest moves that win the deal")),
            self._switch("show_verdict", tr("Whether the &game can still be won")),
            self._switch("mark_next_cards", tr("The ne&xt card to go home in each suit")),
        ]

    def _look_tile(self, open_look: Callable[[], None]) -> Tile:
        """The way to the decks and the tables, which are chosen with the table in sight."""
        cards, name = [None, None, Card.parse("QH")], tr("Cards and Table")
        picture = QLabel(pixmap=fan_picture(cards, px(_CARD), self.devicePixelRatioF()))
        label = plain_label(name, wrap=True, bold=True)
        arrow = QLabel(pixmap=icon("next", theme().link, px(ICON_SIZE)).pixmap(px(ICON_SIZE)))
        tile = Tile(name, stack(picture, label, arrow, gap=WIDE_GAP, across=True, stretch=[0, 1]))
        tile.clicked.connect(self.accept)
        tile.clicked.connect(lambda: open_look())
        return tile

    def _sound_group(self) -> list[_Part]:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setRange(0, 100)
        slider.setSingleStep(5)
        slider.setValue(self._session.settings.volume)
        slider.setTracking(False)  # A drag is saved once, when it ends.
        slider.valueChanged.connect(lambda volume: self._change("volume", volume))
        slider.sliderMoved.connect(self._show_volume)
        slider.valueChanged.connect(self._show_volume)
        self._show_volume(slider.value())
        caption = stack(
            label_for(tr("&Volume"), slider), self._volume_label, across=True, stretch=[1]
        )
        caption.setContentsMargins(GAP, GAP, GAP, GAP // 2)
        return [
            self._heading(tr("Sound")),
            caption,
            slider,
            self._switch("muted", tr("&Mute", "a setting")),
            self._note(tr("At the table, the M key turns the sound off and on.")),
        ]

    def _language_group(self) -> list[_Part]:
        languages = {"": tr("System language"), **words.LANGUAGES}
        return [
            self._heading(tr("Language")),
            self._list("language", tr("&Show Baker in"), languages),
            self._note(tr("A new language takes effect when Baker next starts.")),
        ]

    def _add_page(self, title: str, parts: list[_Part]) -> None:
        page = stack(*parts, gap=0)
        page.addStretch(1)
        self.tabs.addTab(Scroller(page, self.inner_width), title)

    def _heading(self, text: str) -> QWidget:
        label = plain_label(text, bold=True, role="quiet")
        label.setContentsMargins(GAP, px(WIDE_GAP), GAP, GAP // 2)
        return label

    def _note(self, text: str) -> QWidget:
        label = plain_label(text, wrap=True, scale=SMALL, role="quiet")
        label.setContentsMargins(GAP, 0, GAP, GAP // 2)
        return label

    def _switch(self, name: str, label: str) -> Switch:
        switch = Switch(label)
        switch.setChecked(getattr(self._session.settings, name))
        switch.toggled.connect(lambda on: self._change(name, on))
        return switch

    def _level_list(self) -> QLayout:
        rules, levels = GAMES[self._session.rules.id], self._session.starter.levels
        label = tr("Le&vel in {game}", game=words.game_name(rules))
        choose = partial(levels.choose, rules)
        return self._row(label, words.level_choices(), levels.choice(rules), choose)

    def _list(self, name: str, label: str, choices: dict[str, str]) -> QLayout:
        chosen = getattr(self._session.settings, name)
        return self._row(label, choices, chosen, partial(self._change, name))

    def _row(
        self, label: str, choices: dict[str, str], chosen: str, choose: Callable[[str], None]
    ) -> QLayout:
        box = DropDown()
        for value, text in choices.items():
            box.addItem(text, value)
        box.setCurrentIndex(max(box.findData(chosen), 0))
        box.currentIndexChanged.connect(lambda: choose(box.currentData()))
        row = stack(label_for(label, box), box, across=not self.is_narrow, stretch=[1])
        row.setContentsMargins(GAP, GAP // 2, GAP, GAP // 2)
        return row

    def _change(self, name: str, value: object) -> None:
        self._session.change_settings(**{name: value})

    def _show_volume(self, volume: int) -> None:
        self._volume_label.setText(percentage(volume / 100))
