"""The theme's values, for its two surfaces.

Messages, menus and dialogs are on *paper*, like a card. Pages and panels lie on the *felt*, and
take their colours from the table, as the bars do.
"""

from typing import NamedTuple

from baker.storage.settings import Settings
from baker.ui.art.external import deck_in_force
from baker.ui.art.style import DeckStyle, suit_colour
from baker.ui.art.surfaces.photographs import own_table
from baker.ui.art.table_styles import TableStyle, find_table

# Spacing and radii, in pixels beside the usual type. `px` enlarges them with it.
GAP, WIDE_GAP, MARGIN = 6, 12, 20
RADIUS, PANEL_RADIUS = 8, 14
ICON_SIZE, SMALL_ICON_SIZE = 22, 16
# Type sizes, as multiples of the body's.
SMALL, BODY, LEAD, FIGURE, TITLE, HERO = 0.87, 1.0, 1.13, 1.3, 1.5, 2.1
LEAST_TYPE = 12  # in pixels, for words that fit in no larger type
USUAL_TYPE = 15  # the body's size in a small window, in pixels
TEXT_STEPS = range(-1, 4)
_STEP = 1.13
_TYPE_GROWS_FROM = 1366, 768
_LEAST_LINES = 20  # A window is always this many times as wide and as tall as its type.

# Marks on the table. The dark casing shows on a card, and the bright core on the cloth.
MARK_CASING, HINT_MARK = "#241704", "#ffc933"
# The verdict's background and text. They are the same on every table.
WINNABLE, LOST = ("#c9f2cf", "#0c4423"), ("#b3202c", "#ffffff")
UNDECIDED = "#fbf7ec", "#20261f"


class Theme(NamedTuple):
    table: TableStyle
    deck: DeckStyle
    is_dark: bool
    type_size: int  # of the body, in pixels
    # The menu bar, the toolbar, and what lies directly on the cloth.
    bar: str
    bar_button: str
    bar_hover: str
    bar_text: str
    bar_quiet: str
    bar_disabled: str
    gold: str
    # The surface.
    paper: str  # On the felt, a plate that is set into it.
    well: str  # a list or a field, set into the paper
    button: str
    button_hover: str
    line: str
    edge: str  # of a plate
    text: str
    quiet: str
    disabled: str
    primary: str
    primary_hover: str
    on_primary: str
    link: str  # the text of a button that has no background
    focus: str
    good: str
    bad: str
    suits: tuple[str, ...]  # cards in text: clubs, diamonds, hearts, spades


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with this share of `other` in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def type_size_for(settings: Settings, width: int, height: int, system_size: int) -> int:
    """The body's type size in pixels.

    It grows with the window, though more slowly than the cards. Large print adds one step.
    """
    room = min(width / _TYPE_GROWS_FROM[0], height / _TYPE_GROWS_FROM[1])
    steps = min(max(settings.text_steps, TEXT_STEPS[0]), TEXT_STEPS[-1]) + settings.large_print
    wanted = max(USUAL_TYPE * max(room, 1) ** 0.75, system_size) * _STEP**steps
    return min(round(wanted), min(width, height) // _LEAST_LINES)


def deck_style_of(settings: Settings) -> DeckStyle:
    wanted = DeckStyle(settings.large_print, settings.four_colour, settings.deck, settings.back)
    return deck_in_force(wanted)


def table_style_of(settings: Settings) -> TableStyle:
    return (own_table() if settings.own_picture else None) or find_table(settings.table)


def make_theme(settings: Settings, *, system_is_dark: bool, type_size: int = USUAL_TYPE) -> Theme:
    table, deck = table_style_of(settings), deck_style_of(settings)
    bar, gold = mix(table.base, "#000000", 0.5), "#f2c457"
    is_dark = table.is_dark or system_is_dark
    suits: tuple[str, ...]
    if is_dark:
        paper = "#000000" if table.plain else mix("#17181b", table.base, 0.16)
        text, tint = "#ffffff" if table.plain else "#f1eee5", "#ffffff"
        suits = _light_suits(deck, text)
    else:
        paper, text, tint = "#fbf7ec", "#20261f", "#8a6d2b"
        suits = tuple(mix(suit_colour(deck, suit), "#000000", 0.12) for suit in range(4))
    return Theme(
        table,
        deck,
        is_dark,
        type_size,
        bar=bar,
        bar_button=mix(bar, table.ink, 0.08),
        bar_hover=mix(bar, table.ink, 0.18),
        bar_text=table.ink,
        bar_quiet=mix(table.ink, bar, 0 if table.plain else 0.24),
        bar_disabled=mix(table.ink, bar, 0.62),
        gold=gold,
        paper=paper,
        well=mix(paper, tint, 0 if table.plain else 0.05) if is_dark else "#fffefa",
        button=mix(paper, tint, 0.16 if is_dark else 0.13),
        button_hover=mix(paper, tint, 0.22),
        line=mix(paper, tint, 0.8 if table.plain else 0.24 if is_dark else 0.34),
        edge=text if table.plain else mix(paper, tint, 0.24),
        text=text,
        quiet=mix(text, paper, 0 if table.plain else 0.25),
        disabled=mix(text, paper, 0.56),
        primary=gold if is_dark else table.base,
        primary_hover=mix(gold, "#ffffff", 0.3) if is_dark else mix(table.base, "#000000", 0.25),
        on_primary="#1d1605" if is_dark else "#ffffff",
        link=gold if is_dark else table.base,
        focus="#7cc4ff" if is_dark else "#b06f00",
        good="#7fdca4" if is_dark else "#146238",
        bad="#ffa39a" if is_dark else "#ab1726",
        suits=suits,
    )


def on_felt(t: Theme) -> Theme:
    """The theme for what lies on the felt: the table's ink and gold, on plates of its shade."""
    if t.table.plain:
        return t
    ink = t.table.ink
    plate = mix(t.table.base, "#000000", 0.62 if t.is_dark and not t.table.is_dark else 0.44)
    return t._replace(
        is_dark=True,
        paper=plate,
        well=mix(plate, "#000000", 0.22),
        button=mix(plate, ink, 0.13),
        button_hover=mix(plate, ink, 0.21),
        line=mix(plate, ink, 0.3),
        edge=mix(plate, t.gold, 0.28),
        text=ink,
        quiet=mix(ink, plate, 0.17),
        disabled=mix(ink, plate, 0.55),
        primary=t.gold,
        primary_hover=mix(t.gold, "#ffffff", 0.3),
        on_primary="#1d1605",
        link=t.gold,
        focus="#ffffff",
        good="#a5ecc0",
        bad="#ffbdb5",
        suits=_light_suits(t.deck, "#ffffff"),
    )


def _light_suits(deck: DeckStyle, black: str) -> tuple[str, ...]:
    """The colours of cards in text on a dark ground."""
    four = ("#74d6a3", "#ffb866", "#ffa3a3", black)
    return four if deck.four_colour else (black, four[2], four[2], black)


class ContrastColours(NamedTuple):
    """The colours of a Windows contrast theme, which its user may have chosen one by one."""

    window: str
    text: str
    highlight: str
    on_highlight: str
    disabled: str


def with_contrast_colours(theme: Theme, colours: ContrastColours) -> Theme:
    """The theme with these colours for all text and controls. The cloth and cards keep theirs."""
    paper, text = colours.window, colours.text
    button, hover = mix(paper, text, 0.13), mix(paper, text, 0.2)
    return theme._replace(
        table=theme.table._replace(plain=True),  # which gives lists and bars an outline
        is_dark=sum(bytes.fromhex(paper[1:])) < sum(bytes.fromhex(text[1:])),
        bar=paper,
        bar_button=paper,
        bar_hover=hover,
        bar_text=text,
        bar_quiet=text,
        bar_disabled=colours.disabled,
        gold=colours.highlight,
        paper=paper,
        well=paper,
        button=button,
        button_hover=hover,
        line=text,
        edge=text,
        text=text,
        quiet=text,
        disabled=colours.disabled,
        primary=colours.highlight,
        primary_hover=colours.highlight,
        on_primary=colours.on_highlight,
        link=text,
        focus=text,
        good=text,
        bad=text,
        suits=(text,) * 4,
    )
