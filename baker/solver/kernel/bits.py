"""Named bit operations on cards, sets, moves and keys.

The build turns each function into an inline C function, so a call costs nothing compiled. For that,
each is one `return` statement, and takes and gives only `int`, `bool` and `bits`.
"""

from baker.solver.kernel.codes import (
    ACES,
    ALL_BITS,
    ALL_CARDS,
    BIT_COUNTS,
    BYTE_ONES,
    CARDS_IN_A_WORD,
    CLUBS,
    LOWEST_BITS,
    MIX_A,
    MIX_B,
    MIX_C,
    ONE,
)

bits = int  # 64 bits, unsigned: a set of cards, ranks or columns, or a word of a key.


# Cards


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def card_of(rank: int, suit: int) -> int:
    return 4 * rank + suit


def next_in_suit(card: int) -> int:
    """The next higher card of the suit, which is 52 or more after a King."""
    return card + 4


def one_higher(card: int, suit: int) -> int:
    """The card of `suit` that is one rank above `card`."""
    return (card | 3) + 1 + suit


# Sets


def only(member: int) -> bits:
    """The set that has only this member."""
    return ONE << member


def only_if(member: int, is_in: bool) -> bits:
    """`only(member)` or the empty set. It has no branch, which a processor could not predict."""
    return ONE * is_in << member


def has(members: bits, member: int) -> bool:
    return members >> member & 1 != 0


def all_below(member: int) -> bits:
    """The set of all numbers below `member`."""
    return (ONE << member) - 1


def is_within(members: bits, others: bits) -> bool:
    return members & ~others == 0


def _sizes_of_pairs(members: bits) -> bits:
    return members - (members >> 1 & BYTE_ONES * 0x55)


def _sizes_of_fours(pairs: bits) -> bits:
    return (pairs & BYTE_ONES * 0x33) + (pairs >> 2 & BYTE_ONES * 0x33)


def _sum_of_fours(fours: bits) -> int:
    return (fours + (fours >> 4) & BYTE_ONES * 0xF) * BYTE_ONES >> 56 & 0xFF


def size_of(members: bits) -> int:
    """The number of members. It adds neighbouring bits, then pairs of those sums, and so on."""
    return _sum_of_fours(_sizes_of_fours(_sizes_of_pairs(members)))


def first_member(members: bits) -> int:
    """The lowest member of a set that is not empty. The build uses a built-in if there is one."""
    return size_of(members - 1 & ~members)


def cards_of_rank(rank: int) -> bits:
    return ONE * ACES << 4 * rank


def suits_of_rank(cards: bits, rank: int) -> int:
    """The set of the suits of those `cards` that have this rank."""
    return cards >> 4 * rank & ACES


def lower_in_suit(card: int) -> bits:
    return CLUBS << suit_of(card) & all_below(card)


def higher_in_suit(card: int) -> bits:
    return CLUBS << card + 4 & ALL_CARDS


def count_of_suit(cards: bits, suit: int) -> int:
    return (cards >> suit & CLUBS) * CLUBS >> 48 & 15


def _folded(cards: bits, ranks: int) -> bits:
    return cards | cards >> 4 * ranks


def suits_among(cards: bits) -> int:
    """The set of the suits of the `cards`."""
    return _folded(_folded(_folded(_folded(cards, 8), 4), 2), 1) & ACES


def earlier_in_rank(card: int) -> bits:
    """The cards of the same rank whose suits come first."""
    return all_below(card) & ~all_below(card_of(rank_of(card), 0))


def wanted_next(at_home: bits) -> bits:
    """The cards that the foundations take next, when the cards `at_home` are home."""
    return (at_home << 4 | ACES) & ~at_home & ALL_CARDS


def _also_below(cards: bits, ranks: int) -> bits:
    """The `cards` for which the card so many `ranks` lower in the suit, if any, is among them."""
    return cards & (cards << 4 * ranks | all_below(4 * ranks))


def suit_prefixes(cards: bits) -> bits:
    """The `cards` that have every lower card of their suit among them."""
    return _also_below(_also_below(_also_below(_also_below(cards, 1), 2), 4), 8) & ALL_CARDS


def whole_ranks(cards: bits) -> bits:
    """Every card that has the rank of one of the `cards`."""
    return ((cards | cards >> 1 | cards >> 2 | cards >> 3) & CLUBS) * ACES


def with_twins(cards: bits, twins: bits) -> bits:
    """The `cards`, and those `twins` that share a rank with a twin among them."""
    return cards | twins & whole_ranks(cards & twins)


def has_a_pair(cards: bits) -> bool:
    """Whether two of the `cards` have one rank."""
    return cards & (cards >> 1 & CLUBS * 7 | cards >> 2 & CLUBS * 3 | cards >> 3 & CLUBS) != 0


def count_of_rank(cards: bits, rank: int) -> int:
    return BIT_COUNTS >> 4 * suits_of_rank(cards, rank) & 7


def first_of_rank(cards: bits, rank: int) -> int:
    """Of the `cards` that have this rank, the one whose suit comes first. There must be one."""
    return card_of(rank, LOWEST_BITS >> 2 * suits_of_rank(cards, rank) & 3)


def rank_span(lowest: int, count: int) -> int:
    """A set of so many neighbouring ranks."""
    return all_below(count) << lowest


# Moves


def move_of(card: int, target: int) -> int:
    return card | target << 6


def card_in(move: int) -> int:
    return move & 63


def target_in(move: int) -> int:
    return move >> 6 & 63


def _sent_of_suit(cards: bits, suit: int) -> int:
    return count_of_suit(cards, suit) << 12 + 4 * suit


def pack_sent(cards: bits) -> int:
    """The count of `cards` in each suit, as the bits of a step that say what goes home first."""
    return (
        _sent_of_suit(cards, 0)
        | _sent_of_suit(cards, 1)
        | _sent_of_suit(cards, 2)
        | _sent_of_suit(cards, 3)
    )


def sent_in(step: int) -> int:
    """The counts that `pack_sent` put into a step, four bits for each suit."""
    return step >> 12 & 0xFFFF


def sort_key_for(cost: int, move: int) -> int:
    """A positive number that sorts by `cost`, which is within 2**15 of 0, and then by `move`."""
    return cost + 32768 << 14 | move


def move_in_sort_key(sort_key: int) -> int:
    return sort_key & all_below(14)


# Keys


def word_for(card: int) -> int:
    """Which of a key's three words tells where `card` lies."""
    return card // CARDS_IN_A_WORD


def offset_for(card: int) -> int:
    return card % CARDS_IN_A_WORD * 3


def key_bits(code: bits, offset: int) -> bits:
    """A card's three bits, as they stand in their word."""
    return code << offset


def code_at(word: bits, offset: int) -> int:
    return word >> offset & 7


def first_card_in(word: bits) -> int:
    """Of a word's cards, the index of the first whose bits are not all 0."""
    return first_member(word) // 3


# Hashing. Compiled code wraps at 64 bits by itself, and `ALL_BITS` makes Python do the same.


def _stirred(word: bits, factor: bits) -> bits:
    return (word ^ word >> 29) * factor & ALL_BITS


def hash_of(a: bits, b: bits, c: bits) -> bits:
    """32 bits that depend on all three words."""
    return _stirred(_stirred(_stirred(a, MIX_A) ^ b, MIX_B) ^ c, MIX_C) >> 32


def hash_of_cards(cards: bits) -> bits:
    """32 bits."""
    return _stirred(cards, MIX_A) >> 32


def slot_for(hashed: bits, slots: int) -> int:
    """A 32-bit hash, scaled to an index below `slots`."""
    return hashed * slots >> 32


def bucket_for(hashed: bits, buckets: int) -> int:
    """An index below `buckets`, a power of two. Doubling `buckets` adds 0 or the old number."""
    return hashed & buckets - 1
