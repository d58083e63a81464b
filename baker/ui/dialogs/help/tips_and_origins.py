"""Each game's origin, and a tip for those whose strategy is not given point by point."""

from baker.engine.text import QT_TRANSLATE_NOOP

TIPS = {
    "spanish-patience": QT_TRANSLATE_NOOP(
        "Baker",
        "Empty a column early, and try to get it back each time you use it. Columns"
        " without a King are the easiest to empty.",
    ),
    "portuguese": QT_TRANSLATE_NOOP(
        "Baker",
        "Play it as you would Baker's Dozen. An empty column helps only where one King"
        " lies on another: moving it gives you a second place for a Queen.",
    ),
    "beleaguered-castle": QT_TRANSLATE_NOOP(
        "Baker",
        "Work out how to empty a row before you move at all. Keep the home piles level,"
        " because a card that is home can no longer hold another.",
    ),
    "eight-off": QT_TRANSLATE_NOOP(
        "Baker",
        "Only free cells let cards move together, so keep some free. Dig for the Aces and 2s,"
        " and empty a column when a King is ready to move in.",
    ),
    "freecell": QT_TRANSLATE_NOOP(
        "Baker",
        "Free the Aces and 2s early, and keep cells free. An empty column is worth more"
        " than a cell. Only eight of the first million deals cannot be won; 11982 is the"
        " first.",
    ),
    "good-measure": QT_TRANSLATE_NOOP(
        "Baker",
        "Play it as you would Baker's Dozen. With fewer places to put a card, each emptied"
        " column costs more.",
    ),
    "seahaven-towers": QT_TRANSLATE_NOOP(
        "Baker",
        "Only free cells let cards move together, so count them before you dig. Empty a column"
        " when a King is ready to move in.",
    ),
    "forecell": QT_TRANSLATE_NOOP(
        "Baker",
        "Start by getting cards out of the cells: an empty column does not let more cards move"
        " together.",
    ),
    "streets-and-alleys": QT_TRANSLATE_NOOP(
        "Baker", "Work out how to empty a row before you move at all, and use it to reach the Aces."
    ),
    "citadel": QT_TRANSLATE_NOOP(
        "Baker",
        "The deal often leaves a short row. Empty it first, and use it to sort the long ones.",
    ),
}
ORIGINS = {
    "bakers-dozen": QT_TRANSLATE_NOOP(
        "Baker",
        "A traditional solitaire, named for its thirteen columns. It has no connection"
        " with Baker's Game.",
    ),
    "bakers-game": QT_TRANSLATE_NOOP(
        "Baker",
        "Martin Gardner described it in Scientific American in June 1968. It is the"
        " parent of FreeCell.",
    ),
    "spanish-patience": QT_TRANSLATE_NOOP(
        "Baker", "A variant of Baker's Dozen. Books and programs differ on its rules."
    ),
    "portuguese": QT_TRANSLATE_NOOP(
        "Baker", "A variant that lies between Baker's Dozen and Spanish Patience."
    ),
    "beleaguered-castle": QT_TRANSLATE_NOOP(
        "Baker",
        "A traditional solitaire. The home piles are the castle, and the rows besiege it.",
    ),
    "eight-off": QT_TRANSLATE_NOOP(
        "Baker", "A close relative of Baker's Game, named for its eight cells."
    ),
    "freecell": QT_TRANSLATE_NOOP(
        "Baker",
        "Paul Alfille made it from Baker's Game by letting red go on black. Deal"
        " numbers here give the same cards as in Microsoft's FreeCell.",
    ),
    "good-measure": QT_TRANSLATE_NOOP("Baker", "A traditional variant of Baker's Dozen."),
    "seahaven-towers": QT_TRANSLATE_NOOP(
        "Baker", "Art Cabral wrote it for the Macintosh. The towers are its cells."
    ),
    "forecell": QT_TRANSLATE_NOOP("Baker", "A stricter relative of FreeCell."),
    "streets-and-alleys": QT_TRANSLATE_NOOP(
        "Baker", "A traditional variant of Beleaguered Castle."
    ),
    "citadel": QT_TRANSLATE_NOOP("Baker", "A traditional variant of Beleaguered Castle."),
}
