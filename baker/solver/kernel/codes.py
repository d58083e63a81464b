"""Numbers that the kernel's modules share. A card is its number in the engine, 0 to 51.

A card's *hosts* are the cards it may be built on, and its *guests* the cards that may be built
on it. A card is a *misfit* while it lies where no move could put it.
"""

# What a card can lie on, other than a card; and what lies on an exposed card.
FLOOR, CELL, HOME, NOTHING = 52, 53, 54, 55

# A move is `card | target << 6`. With this flag the target is the bottom card of a column,
# which goes to the cells whole so that the card can have its place.
EVICT = 1 << 12
# Noted on a step that left its card alone in a column, and set off no further move.
LONE = 1 << 13

# How a search stands.
SEARCHING, WON, EXHAUSTED, FULL = range(4)

# What a search notes about a position: its parent, the step from there, the cards moved since
# the start, and the next position in its queue.
PARENT, STEP, DEPTH, NEXT, FIELDS = range(5)
LOST = -1  # Written over the step to a position that is proved lost, as no win will need it.
