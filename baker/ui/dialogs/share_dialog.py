"""The Share dialog, which lists every way to take a game out of Baker."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from baker.play.mode import Mode
from baker.play.start.exporting import export_game
from baker.ui.dialogs.sharing import Sharing
from baker.ui.theme.values import SMALL
from baker.ui.widgets.basics import plain_label, stack
from baker.ui.widgets.dialog import BaseDialog
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.tile import Tile
from baker.ui.words import tr


class ShareDialog(BaseDialog):
    def __init__(self, mode: Mode, sharing: Sharing, parent: QWidget) -> None:
        super().__init__(parent, tr("Share"), 560)
        has_number, has_moves = mode.deal is not None, bool(export_game(mode).moves)
        self.tiles: list[Tile] = []
        if mode.puzzle_link is not None:
            note = tr("Whoever opens it in Baker gets the same puzzle.")
            self._offer(tr("Copy a link to this puzzle"), note, sharing.copy_link)
        if has_number:
            note = tr("Send it to a friend. Pasted into Baker, it deals the same cards.")
            self._offer(tr("Copy a link to this deal"), note, sharing.copy_link)
        if has_number and has_moves:
            note = tr("It opens in Study, to step through.")
            self._offer(tr("Copy a link with the moves"), note, sharing.copy_game_link)
        note = tr("The cards as they lie now, as text.")
        self._offer(tr("Copy the board"), note, sharing.copy_board)
        if has_moves:
            self._offer(tr("Copy the moves"), tr("As text, each by its card."), sharing.copy_moves)
            note = tr("For other solitaire programs.")
            self._offer(
                tr("Copy the moves in standard notation"), note, sharing.copy_standard_moves
            )
        note = tr("The deal and its moves, to open again later.")
        self._offer(tr("Save as a file…"), note, sharing.save_game)
        self.column.addWidget(Scroller(stack(*self.tiles), self.inner_width))
        self.add_close_button()
        self.tiles[0].setFocus()

    def _offer(self, name: str, note: str, share: Callable[[], None]) -> None:
        about = plain_label(note, wrap=True, scale=SMALL, role="quiet")
        tile = Tile(name, stack(plain_label(name, wrap=True, bold=True), about, gap=0))
        tile.setAccessibleDescription(note)
        tile.clicked.connect(self.closing(share))
        self.tiles.append(tile)
