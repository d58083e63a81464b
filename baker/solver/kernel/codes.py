"""Numbers that the kernel's modules share. A card is its number in the engine, 0 to 51."""

# What a card can lie on, other than a card.
FLOOR, CELL, HOME = 52, 53, 54

# How a search stands.
SEARCHING, WON, EXHAUSTED, FULL = range(4)
