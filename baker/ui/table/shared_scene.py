"""The scene of a table that the cards share with a panel."""

from baker.engine import Card, Position
from baker.ui.table.layout import Layout
from baker.ui.table.rooms import TableSpace
from baker.ui.table.scene import TableScene


class SharedScene(TableScene):
    space: TableSpace | None = None  # until the table is first painted

    def _lay_out(self, position: Position) -> Layout[Card]:
        return super()._lay_out(position) if self.space is None else self.space.lay_out(position)
