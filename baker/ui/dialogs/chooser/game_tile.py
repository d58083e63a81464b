"""One game in the chooser."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from baker.engine import Rules
from baker.engine.rules import has_house_rules
from baker.storage.record.results import GameResult
from baker.storage.record.statistics import played_and_won
from baker.ui import words
from baker.ui.dialogs.chooser.emblem import emblem_of
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.tile import Tile
from baker.ui.words import number, tr

_PICTURE_SIDE = 80


class GameTile(Tile):
    def __init__(self, rules: Rules, pixel_ratio: float, *, is_waiting: bool) -> None:
        name, is_changed = words.game_name(rules), has_house_rules(rules)
        summary = words.house_rules_text(rules) if is_changed else words.translated(rules.summary)
        about = plain_label(summary, wrap=True, scale=SMALL)
        level = plain_label(_difficulty(rules), wrap=True, scale=SMALL, bold=True, role="quiet")
        self._record = plain_label(wrap=True, scale=SMALL, role="quiet")
        self._lines = [about, level, self._record]  # which a screen reader gets
        beside = stack(plain_label(name, wrap=True, bold=True), level, self._record, gap=1)
        if is_waiting:
            self._record.hide()
            self._lines.append(plain_label(tr("Under way"), scale=SMALL, bold=True, role="tag"))
            beside.addWidget(self._lines[-1], alignment=Qt.AlignmentFlag.AlignLeft)
        beside.addStretch()
        picture = QLabel(pixmap=emblem_of(rules, px(_PICTURE_SIDE), pixel_ratio))
        top = stack(picture, beside, gap=GAP + 4, across=True, stretch=[0, 1])
        content = stack(top, about, gap=4)
        content.addStretch()
        super().__init__(name, content, GAP + 2)
        self.rules = rules

    def show_record(self, results: Sequence[GameResult]) -> None:
        played, won = played_and_won(results)
        if played:
            self._record.setText(
                tr("Won {won} of {played}", won=number(won), played=number(played))
            )
        self.setAccessibleDescription("\n".join(filter(None, map(QLabel.text, self._lines))))


def _difficulty(rules: Rules) -> str:
    """A word for how hard the game is, from the rating player's ease on its median deal."""
    if rules.level_thresholds is None:
        return tr("House rules")
    ease = rules.level_thresholds[1]
    words_by_least_ease = {
        5000: tr("Gentle"),
        1500: tr("Moderate"),
        600: tr("Tough"),
        0: tr("Very tough"),
    }
    return next(word for least, word in words_by_least_ease.items() if ease >= least)
