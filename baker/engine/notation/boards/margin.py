"""The margin of a board that is indented as a whole, or that starts in a sheet's second column."""

from baker.engine.notation.boards.labels import OFF_TABLEAU, split_at_labels
from baker.engine.notation.boards.lines import split_words
from baker.engine.notation.plain_text import card_or_none

_MOST_CHARACTERS = 120  # of a line, within which its labels and first card stand


def without_margin(lines: dict[int, str]) -> dict[int, str]:
    """The lines, by number, less the margin that the labels share with the cards.

    Only a label can show that it is no empty column.
    """
    # Two labels on a line may be centred over their cards.
    labelled = [line for line in lines.values() if line[:1] in " \t,;" and _labels_in(line) == 1]
    if not labelled:
        return lines
    board = [line for line in lines.values() if _labels_in(line) or _starts_with_card(line)]
    margin = labelled[0][: len(labelled[0]) - len(labelled[0].lstrip(" \t,;"))]
    # Pasting often drops the first line's indent. Only one of a card's width then goes unnoticed.
    if margin == "   " and board[0] is lines.get(1) and board[0][0] != " ":
        del board[0]
    # One space may be a slip, and one more than two is the width of an empty column.
    indents = [len(line) - len(line.lstrip(" ")) for line in board if not _labels_in(line)]
    is_slight = margin == " " or (margin == "  " and min(indents, default=0) == 3)
    if is_slight or not all(line.startswith(margin) for line in board):
        return lines
    return {number: line.removeprefix(margin) for number, line in lines.items()}


def _labels_in(line: str) -> int:
    before, labelled = split_at_labels(line[:_MOST_CHARACTERS])
    return 0 if before else sum(label.role in OFF_TABLEAU for label, _ in labelled)


def _starts_with_card(line: str) -> bool:
    """Whether a card is the first word, but for empty places and punctuation."""
    words = (word.text.strip("-._*[]()\"'") for word in split_words(line[:_MOST_CHARACTERS]))
    return card_or_none(next(filter(None, words), "")) is not None
