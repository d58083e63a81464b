"""Writing board text, in its one exact form."""

from baker.engine.cards import RANK_LETTERS, SUIT_LETTERS
from baker.engine.position import Position


def format_board(position: Position) -> str:
    """The position as board text, which Freecell Solver reads too."""
    tops = "0" + RANK_LETTERS
    homes = (f"{suit}-{tops[position.foundations[SUIT_LETTERS.index(suit)]]}" for suit in "HCDS")
    lines = [["Foundations:", *homes]]
    if position.cells:
        lines.append(["Freecells:", *(str(card or "-") for card in position.cells)])
    lines += [[":", *map(str, column)] for column in position.columns]
    return "".join(" ".join(line) + "\n" for line in lines)
