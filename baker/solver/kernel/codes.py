"""Constants that the kernel's modules share. A card is its number in the engine, 0 to 51.

Ranks count from 0 here, so an Ace is 0 and a King is 12. A card's *hosts* are the cards it may be
built on, and its *guests* the cards that may be built on it. A card is a *misfit* while it lies
where no move could put it.

The build writes these numbers into the compiled modules, so this file holds nothing else.
"""

KINGS = 12  # Their rank, and the number of the ranks that have hosts.

# What a card can lie on, other than a card; and what lies on an exposed card.
FLOOR, CELL, HOME, NOTHING = 52, 53, 54, 55
# Further targets, for the steps of an outline.
ANY_HOST, STAY = 56, 57

# Sets of cards, ranks, suits and pairings, with one bit for each member.
ALL_CARDS = 2**52 - 1
ACES = 0xF
CLUBS = 0x1111111111111
RANKS_WITH_HOSTS = 0xFFF
ALL_SUITS = 0xF
PAIRING_COUNT = 24
ALL_PAIRINGS = 2**PAIRING_COUNT - 1

# Flags on a move. With `EVICT` the target is the bottom card of a column, which goes to the cells
# whole so that the card can have its place.
EVICT = 1 << 12
# Set on a step that left its card alone in a column, and set off no further move.
LONE = 1 << 13
# Flags on a step of a search for few table moves. A detour moves a card that no cheapest order
# pays. A plain step sends home only the cards that it names.
DETOUR = 1 << 28
PLAIN = 1 << 29
NO_MOVE = -1

# Which automatic moves follow a move: none; those that finish a game that foundation moves alone
# would win; or those, and safe cards going home too.
NO_AUTO_MOVES, AUTO_FINISH, ALL_AUTO_MOVES = range(3)

# A key has three bits for each card, in three words. 0 to 3 mean on the host of that suit.
CARDS_IN_A_WORD = 21
ON_FLOOR, IN_CELL, AT_HOME, AS_DEALT = 4, 5, 6, 7

# The status of a search. It is out of room when it has reached a limit of memory or depth.
SEARCHING, WON, EXHAUSTED, OUT_OF_ROOM = range(4)

# The fields of a node: its parent, the step from there, the cards moved since the start, the
# next node in its queue, and the sort key of the last step taken from it.
PARENT, STEP, DEPTH, NEXT, SORT_KEY, FIELDS = range(6)
# A search of outlines stores a score and the previous alike outline instead.
SCORE, ALIKE = DEPTH, SORT_KEY
LOST = -1  # Written over the step to a position that is proved lost, as no win will need it.
ROOT = 1  # The node of a search's first position.
# Each card has 4 hosts, home, a cell and a space at most; evictions number 26 × 26 at most.
MOST_MOVES = 1024
MOST_STEPS = 2**18  # For all the positions on the way to one, in a search for few table moves.
PRIORITIES = 8192
MAX_DEPTH = 200  # No proof goes deeper. With 52 moves home, that fits into a state's log.
# A search of more positions than this is likely to need all their steps, so it puts off fewer.
EARLY_POSITIONS = 150
PER_TABLE_MOVE = 200  # What each move of the bound adds to a score.
WORST_SCORE = 2**30

ONE = 1
ALL_BITS = 2**64 - 1
BYTE_ONES = 0x0101010101010101
BIT_COUNTS = 0x4332322132212110  # Hexadecimal digit n, from the right, counts the bits of n.
LOWEST_BITS = 0x12131210  # Base-4 digit n, from the right, is the lowest bit that is set in n.
MIX_A, MIX_B, MIX_C = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F, 0xD6E8FEB86659FD93
