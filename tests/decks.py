"""Small decks in KPatience's format, for tests."""

import gzip
from pathlib import Path

from baker.engine.cards import DECK

RANKS = (*range(1, 11), "jack", "queen", "king")
SUITS = ("club", "diamond", "heart", "spade")
BACK_COLOUR = "#123456"


def element_of(card):
    return f"{RANKS[card.rank - 1]}_{SUITS[card.suit]}"


def colour_of(card):
    """The colour in the middle of this card's picture, which no other card has."""
    red = 200 if SUITS[card.suit] in ("diamond", "heart") else 0
    return f"#{red:02x}{card.rank * 8:02x}{card.suit * 20:02x}"


def deck_svg(*, aspect=1.5, paper="#ffffff", without=(), on_ace="", extra="", prolog=""):
    """`on_ace` is drawn on the Ace of Spades, which is 100 wide. `extra` is on no card."""
    blank = f'<rect width="100" height="{100 * aspect}" fill="{paper}"/>'
    spot = f'x="30" y="{30 * aspect}" width="40" height="{40 * aspect}"'
    cards = {element_of(c): f'{blank}<rect {spot} fill="{colour_of(c)}"/>' for c in DECK}
    cards["1_spade"] += on_ace
    cards["back"] = blank.replace(paper, BACK_COLOUR)
    groups = "".join(
        f'<g id="{id}" transform="translate({place * 110})">{shapes}</g>'
        for place, (id, shapes) in enumerate(cards.items())
        if id not in without
    )
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{prolog}<svg {spaces} width="6000" height="200">{extra}{groups}</svg>'.encode()


def write_deck(folder: Path, name="Test Deck", svg=None, **looks) -> Path:
    """Write a deck's folder, and return it. `looks` are those of `deck_svg`."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "index.desktop").write_text(f"[KDE Backdeck]\nName={name}\nSVG=cards.svgz\n", "utf-8")
    (folder / "cards.svgz").write_bytes(gzip.compress(deck_svg(**looks) if svg is None else svg))
    return folder
