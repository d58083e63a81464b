"""The Settings dialog. Every change applies at once."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QGridLayout,
    QGroupBox,
    QRadioButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from baker.engine import Card
from baker.play.session import Session
from baker.ui import words
from baker.ui.art.deck import render_face
from baker.ui.art.style import Edge
from baker.ui.art.table_styles import TABLES, TableStyle, find_table
from baker.ui.art.tables import render_table
from baker.ui.dialogs.parts import button_box
from baker.ui.table.scene import style_of
from baker.ui.widgets import named, plain_label

_PREVIEW = QSize(108, 66)
_PREVIEW_CARDS = ("9C", "TD", "QH", "AS")


class SettingsDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("Settings"))
        self._session = session
        self.controls: dict[str, QWidget] = {}
        self.tables: dict[str, QRadioButton] = {}
        self.tabs = QTabWidget()
        self.tabs.addTab(self._play_page(), self.tr("&Play"))
        self.tabs.addTab(self._look_page(), self.tr("&Look"))
        buttons = button_box(self)
        layout = QVBoxLayout(self)
        layout.addWidget(self.tabs)
        layout.addWidget(buttons)
        self._refresh()

    def _play_page(self) -> QWidget:
        page = QWidget()
        speeds = {
            "off": self.tr("Off"),
            "fast": self.tr("Fast"),
            "normal": self.tr("Normal"),
            "slow": self.tr("Slow"),
        }
        layout = QVBoxLayout(page)
        moving = QFormLayout(self._group(self.tr("Moving"), layout))
        moving.addRow(self._switch("tap_to_move", self.tr("&Tap a card to move it")))
        moving.addRow(self._switch("double_tap_home", self.tr("&Double-tap sends a card home")))
        moving.addRow(
            self._switch("automatic_moves", self.tr("Send safe cards home &automatically"))
        )
        moving.addRow(self.tr("A&nimation:"), self._list("animation", speeds))
        dealing = QFormLayout(self._group(self.tr("New deals"), layout))
        dealing.addRow(self._switch("winnable_only", self.tr("&Winnable deals only")))
        dealing.addRow(self.tr("Di&fficulty:"), self._list("level", words.level_names()))
        showing = QFormLayout(self._group(self.tr("Show"), layout))
        showing.addRow(self._switch("show_timer", self.tr("The ti&mer")))
        showing.addRow(self._switch("show_verdict", self.tr("Whether the &game can still be won")))
        showing.addRow(
            self._switch("mark_next_cards", self.tr("The ne&xt card for each foundation"))
        )
        layout.addStretch()
        return page

    def _look_page(self) -> QWidget:
        page = QWidget()
        layout = QVBoxLayout(page)
        deck = QVBoxLayout(self._group(self.tr("Cards"), layout))
        deck.addWidget(self._switch("large_print", self.tr("La&rge print")))
        deck.addWidget(self._switch("four_colour", self.tr("Four c&olours")))
        grid = QGridLayout(self._group(self.tr("Table"), layout))
        for index, table in enumerate(TABLES.values()):
            name = words.translated(table.name)
            button = self.tables[table.id] = named(QRadioButton(), name)
            button.setIconSize(_PREVIEW)
            button.setChecked(table is find_table(self._session.settings.table))
            button.toggled.connect(
                lambda on, key=table.id: self._change("table", key) if on else None
            )
            row, column = divmod(index, 2)
            grid.addWidget(button, row * 2, column)
            grid.addWidget(plain_label(name), row * 2 + 1, column, Qt.AlignmentFlag.AlignHCenter)
        layout.addStretch()
        return page

    def _group(self, title: str, layout: QVBoxLayout) -> QGroupBox:
        group = QGroupBox(title)
        layout.addWidget(group)
        return group

    def _switch(self, name: str, label: str) -> QCheckBox:
        box = self.controls[name] = QCheckBox(label)
        box.setChecked(getattr(self._session.settings, name))
        box.toggled.connect(lambda on: self._change(name, on))
        return box

    def _list(self, name: str, choices: dict[str, str]) -> QComboBox:
        box = self.controls[name] = QComboBox()
        for value, label in choices.items():
            box.addItem(label, value)
        box.setCurrentIndex(box.findData(getattr(self._session.settings, name)))
        box.currentIndexChanged.connect(lambda: self._change(name, box.currentData()))
        return box

    def _change(self, name: str, value: object) -> None:
        self._session.change_settings(**{name: value})
        self._refresh()

    def _refresh(self) -> None:
        # With tap-to-move on, the first tap has already moved the card.
        self.controls["double_tap_home"].setEnabled(not self._session.settings.tap_to_move)
        for key, button in self.tables.items():
            button.setIcon(self._preview(TABLES[key]))

    def _preview(self, table: TableStyle) -> QIcon:
        ratio, style = self.devicePixelRatioF(), style_of(self._session.settings)
        image = render_table(table, _PREVIEW * ratio)
        with QPainter(image) as painter:
            for index, name in enumerate(_PREVIEW_CARDS):
                face = render_face(Card.parse(name), round(36 * ratio), style, Edge.TOP)
                painter.drawImage(round((6 + index * 20) * ratio), round(8 * ratio), face)
        return QIcon(QPixmap.fromImage(image))
