"""The page of the statistics that shows what has been won: each game, at each level."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QWidget

from baker.engine import GAMES, Rules
from baker.storage.record.results import ALL_GAMES
from baker.storage.record.trends import LevelRecord
from baker.ui import words
from baker.ui.dialogs.medals import Medal, MedalView, medal_legend
from baker.ui.theme.current import px
from baker.ui.theme.values import GAP, MARGIN, SMALL
from baker.ui.widgets.basics import named, plain_label, stack, styled
from baker.ui.widgets.scroller import Scroller
from baker.ui.words import bare_label, number, tr

_HALF_WIDTH = 440  # of a game's name and its four levels
_HEADING = 0.75  # the type of four levels across a narrow window


class LevelCell(QWidget):
    """The best kind of win, and the number of wins."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.medal, self.count = MedalView(Medal.NONE, 24), plain_label(scale=SMALL)
        row = stack(self.medal, self.count, gap=3, across=True, stretch=[0, 1])
        named(self, name).setLayout(row)

    def show_record(self, record: LevelRecord) -> None:
        medals = Medal.TRIED, Medal.HELPED, Medal.UNAIDED, Medal.PERFECT
        earned = (medal for medal, count in zip(medals, record, strict=True) if count)
        self.medal.show_medal([Medal.NONE, *earned][-1])
        self.count.setText(number(record.won) if record.won else "")
        said = tr(
            "Played: {played}. Won: {won}. Without help: {unaided}. Perfect: {perfect}.",
            **record._asdict(),
        )
        self.setAccessibleDescription(said)
        self.setToolTip(said)


class WinsPage(Scroller):
    def __init__(self, width: int) -> None:
        page = stack(gap=GAP + 2)
        super().__init__(page, width)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that the keys can scroll it
        named(self, bare_label(tr("&Wins")))
        self.cells: dict[tuple[str, str], LevelCell] = {}
        self._names: dict[str, QLabel] = {}
        games, halves = list(GAMES.values()), stack(gap=MARGIN, across=True)
        is_narrow = width < px(_HALF_WIDTH)
        for half in (games[:6], games[6:]) if width >= px(2 * _HALF_WIDTH) else (games,):
            halves.addLayout(self._grid(half, is_narrow), 1)
        key = {
            Medal.PERFECT: tr("Perfect: in the fewest moves"),
            Medal.UNAIDED: tr("Won without help"),
            Medal.HELPED: tr("Won with help"),
            Medal.TRIED: tr("Tried"),
        }
        page.setContentsMargins(0, px(GAP), 0, 0)
        page.addLayout(halves, 1)
        page.addLayout(medal_legend(key, 2 if width < px(2 * _HALF_WIDTH) else 4))

    def show_records(self, records: dict[tuple[str, str], LevelRecord]) -> None:
        for key, cell in self.cells.items():
            cell.show_record(records.get(key, LevelRecord()))

    def highlight_game(self, chosen: str) -> None:
        """Dim the name of every game but the chosen one."""
        for game, name in self._names.items():
            styled(name, "" if chosen in (game, ALL_GAMES) else "quiet")

    def _grid(self, games: list[Rules], is_narrow: bool) -> QGridLayout:
        """A row for each game. When narrow, its name has a row of its own above its levels."""
        grid, levels, first = QGridLayout(), words.level_names(), 0 if is_narrow else 1
        grid.setHorizontalSpacing(2 if is_narrow else px(GAP))
        grid.setVerticalSpacing(2)
        grid.setColumnStretch(0, 3)
        for column, level_name in enumerate(levels.values(), first):
            heading = plain_label(level_name, scale=_HEADING if is_narrow else SMALL, role="quiet")
            grid.addWidget(heading, 0, column)
            grid.setColumnStretch(column, 1)
        for rules in games:
            grid.addWidget(styled(QFrame(), "rule"), grid.rowCount(), 0, 1, -1)
            name, row = words.game_name(rules), grid.rowCount()
            self._names[rules.id] = plain_label(name)
            grid.addWidget(self._names[rules.id], row, 0, 1, len(levels) if is_narrow else 1)
            for column, (level, level_name) in enumerate(levels.items(), first):
                cell = LevelCell(tr("{game}, {level}", game=name, level=level_name))
                self.cells[rules.id, level] = cell
                grid.addWidget(cell, row + 1 - first, column)
        return grid
