"""One of the twelve games on the Play page."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from baker.engine import Rules
from baker.play.pages.games import MOST_CHALLENGE, challenge_of
from baker.ui import words
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.emblem import EMBLEM_SIZE, emblem_of
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr

EMBLEM_CARD = 54  # the width of its cards, where there is room


class GameTile(Tile):
    def __init__(self, rules: Rules, width: int, pixel_ratio: float) -> None:
        self.rules, name, challenge = rules, words.game_name(rules), challenge_of(rules)
        fitting = (width - px(3 * GAP)) / EMBLEM_SIZE.width()
        card_width = int(min(fitting, px(EMBLEM_CARD)))
        picture = QLabel(pixmap=emblem_of(rules, card_width, pixel_ratio))
        title = plain_label(name, wrap=True, bold=True)
        about = plain_label(words.translated(rules.summary), wrap=True, scale=SMALL, role="quiet")
        pips = "♦" * challenge + "♢" * (MOST_CHALLENGE - challenge)
        level = plain_label(scale=SMALL, role="quiet")
        label_text = tr("Challenge {pips}", "diamonds follow, from one to four", pips=pips)
        for label in (picture, title, about, level):
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        content = stack(picture, title, about, level, gap=1)
        content.insertStretch(3)
        super().__init__(name, content, GAP + 2)
        spoken = tr("Challenge: {step} of {steps}", step=challenge, steps=MOST_CHALLENGE)
        level.setAccessibleName(spoken)
        level.setText(label_text)
        self.setAccessibleDescription(f"{about.text()}\n{spoken}")
