"""The offline help."""

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QKeySequence, QTextDocument
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QTextBrowser,
    QVBoxLayout,
    QWidget,
)

from baker.engine import GAMES
from baker.play.session import Session
from baker.ui.dialogs.help_pages import controls_page, game_page
from baker.ui.dialogs.parts import button_box, dialog_width, game_box
from baker.ui.dialogs.picture import picture_of
from baker.ui.widgets import named


class HelpDialog(QDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        settings, current = session.settings, session.game.rules
        self.setWindowTitle(self.tr("How to Play"))
        self._settings, self._width = settings, dialog_width(parent, 660)
        native = QKeySequence.SequenceFormat.NativeText
        self._shortcuts = [
            (action.shortcut().toString(native), action.text().replace("&", "").rstrip("…"))
            for action in parent.actions()
            if action.shortcuts()
        ]
        self.topic = game_box(current, self.tr("Controls"))
        self.page = named(QTextBrowser(), self.tr("Help"))
        self.page.document().setDocumentMargin(14)
        buttons = button_box(self)
        controls = buttons.addButton(self.tr("Co&ntrols"), QDialogButtonBox.ButtonRole.HelpRole)
        controls.clicked.connect(lambda: self.topic.setCurrentIndex(0))
        form = QFormLayout()
        form.addRow(self.tr("&Topic:"), self.topic)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(self.page)
        layout.addWidget(buttons)
        self.topic.currentIndexChanged.connect(self._show_topic)
        self._show_topic()

    def sizeHint(self) -> QSize:
        return QSize(self._width, 720)

    def _show_topic(self) -> None:
        rules = GAMES.get(self.topic.currentData())
        if rules is None:
            self.page.setHtml(controls_page(self._shortcuts))
            return
        size = QSize(self._width - 76, (self._width - 76) // 2)
        picture = picture_of(rules, self._settings, size, self.devicePixelRatioF())
        kind = QTextDocument.ResourceType.ImageResource
        self.page.document().addResource(kind, QUrl(f"picture:{rules.id}"), picture)
        element = f'<img src="picture:{rules.id}" width="{size.width()}" height="{size.height()}">'
        self.page.setHtml(game_page(rules, element))
