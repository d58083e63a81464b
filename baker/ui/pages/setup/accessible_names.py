"""What a screen reader calls the places and the cards of a draft."""

from baker.engine import Card
from baker.engine.piles import PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.setup.draft import Draft, DraftSpot
from baker.ui.words import card_name, pile_name, spoken, tr

_AFTER = QT_TRANSLATE_NOOP("Baker", "{pile}, after the {card}")
_BEFORE = QT_TRANSLATE_NOOP("Baker", "{pile}, before the {card}")


def key_help(*, has_rows: bool) -> str:
    if has_rows:
        return tr("Type a card, such as 7H. Enter starts the next row. Delete takes a card off.")
    return tr("Type a card, such as 7H. Enter starts the next column. Delete takes a card off.")


def spot_name(draft: Draft, spot: DraftSpot, *, has_rows: bool) -> str:
    cards, pile = draft.piles[spot.pile], pile_name(spot.pile, has_rows=has_rows)
    if not cards:
        return tr("{pile}, empty", pile=pile)
    if spot.is_gap and spot.depth:
        return spoken(Text(_AFTER, pile=pile, card=cards[spot.depth - 1]))
    if spot.is_gap:
        return spoken(Text(_BEFORE, pile=pile, card=cards[0]))
    card = cards[spot.depth]
    if spot.pile.kind is PileKind.COLUMN:
        pile = tr("{pile}, card {number}", pile=pile, number=spot.depth + 1)
    if draft.counts[card] > 1:
        return tr("{card}, on the table twice: {pile}", card=card_name(card), pile=pile)
    return tr("{card}: {pile}", card=card_name(card), pile=pile)


def tray_card_name(draft: Draft, card: Card, *, is_missing: bool) -> str:
    if draft.counts[card]:
        return tr("{card}, placed", card=card_name(card))
    return tr("{card}, missing", card=card_name(card)) if is_missing else card_name(card)
