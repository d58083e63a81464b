"""The margin of a board that is indented as a whole, or that starts in a sheet's second column."""

from baker.engine.notation.boards.labels import OFF_TABLEAU, split_at_labels
from baker.engine.notation.boards.lines import split_words
from baker.engine.notation.plain_text import card_or_none

_MOST_CHARACTERS = 120  # of a line, within which its labels and first card stand
_MOST_INDENT = 48  # twelve empty columns


def margin_choices(lines: dict[int, str]) -> list[dict[int, str]]:
    """The lines, by number, less any indent that the rows share with a label or its cards.

    If there is one, the lines follow as they are, since it may also be an empty first column. Last
    come the places that a first row may have had, if pasting has dropped its indent.
    """
    # Two labels on a line may be centred over their cards.
    labelled = [n for n, line in lines.items() if _labels_in(line) == 1]
    rows = {n: line for n, line in lines.items() if n > 1 and _starts_with_card(line)}
    alone = (n for n in labelled if lines[n].rstrip().endswith(":") and n + 2 not in rows)
    under = (rows.get(n + 1, "") for n in alone)
    margin = next(filter(None, map(_indent, [*map(lines.__getitem__, labelled), *under])), "")
    if not margin or not all(row.startswith(margin) for row in rows.values()):
        return [lines]
    bare = {number: line.removeprefix(margin) for number, line in lines.items()}
    first = lines.get(1, "")
    is_flush_row = 2 in rows and _starts_with_card(first) and not _indent(first)
    lost = _indent(bare[2])[:_MOST_INDENT] if is_flush_row else ""
    return [bare, lines, *(bare | {1: lost[: n + 1] + first} for n in range(len(lost)))]


def _indent(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t,;"))]


def _labels_in(line: str) -> int:
    before, labelled = split_at_labels(line[:_MOST_CHARACTERS])
    return 0 if before else sum(label.role in OFF_TABLEAU for label, _ in labelled)


def _starts_with_card(line: str) -> bool:
    """Whether a card is the first word, but for empty places and punctuation."""
    words = (word.text.strip("-._*[]()\"'") for word in split_words(line[:_MOST_CHARACTERS]))
    return card_or_none(next(filter(None, words), "")) is not None
