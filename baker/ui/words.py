"""Cards, piles, moves and games in the player's language."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QCoreApplication

from baker.advice.answers import Level
from baker.engine import Build, Card, Fill, Rules
from baker.engine.cards import with_symbol
from baker.engine.piles import Pile, PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text

# Each in its own language, by the code that the setting and the catalogues use.
LANGUAGES = {
    "en": "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "zh_CN": "简体中文",
}
_RANKS = (
    QT_TRANSLATE_NOOP("Baker", "Ace"),
    *map(str, range(2, 11)),
    QT_TRANSLATE_NOOP("Baker", "Jack"),
    QT_TRANSLATE_NOOP("Baker", "Queen"),
    QT_TRANSLATE_NOOP("Baker", "King"),
)
_SUITS = (
    QT_TRANSLATE_NOOP("Baker", "Clubs"),
    QT_TRANSLATE_NOOP("Baker", "Diamonds"),
    QT_TRANSLATE_NOOP("Baker", "Hearts"),
    QT_TRANSLATE_NOOP("Baker", "Spades"),
)
_CARD = QT_TRANSLATE_NOOP("Baker", "{rank} of {suit}")
_PILES = {
    PileKind.CELL: QT_TRANSLATE_NOOP("Baker", "Cell {number}"),
    PileKind.COLUMN: QT_TRANSLATE_NOOP("Baker", "Column {number}"),
}
_FOUNDATION = QT_TRANSLATE_NOOP("Baker", "{suit} foundation")
_LEVELS = {
    Level.EASY: QT_TRANSLATE_NOOP("Baker", "Easy"),
    Level.MEDIUM: QT_TRANSLATE_NOOP("Baker", "Medium"),
    Level.HARD: QT_TRANSLATE_NOOP("Baker", "Hard"),
    Level.EXPERT: QT_TRANSLATE_NOOP("Baker", "Expert"),
}
_DEAL = QT_TRANSLATE_NOOP("Baker", "{game} #{deal}")
_DAILY = QT_TRANSLATE_NOOP("Baker", "{game} #{deal}, daily deal")
_CUSTOM = QT_TRANSLATE_NOOP("Baker", "{game}, custom board")
_ANY_LEVEL = QT_TRANSLATE_NOOP("Baker", "Any")
_BUILDS = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP("Baker", "in any suit"),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP("Baker", "in the same suit"),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP("Baker", "in alternating colours"),
}
_FILLS = {
    Fill.NOTHING: QT_TRANSLATE_NOOP("Baker", "an empty column stays empty"),
    Fill.KING: QT_TRANSLATE_NOOP("Baker", "only a King fills an empty column"),
    Fill.ANY: QT_TRANSLATE_NOOP("Baker", "any card fills an empty column"),
}
_SUMMARY = QT_TRANSLATE_NOOP("Baker", "{columns} columns. Build down {build}; {fill}.")
_SUMMARY_WITH_CELLS = QT_TRANSLATE_NOOP("Baker", "{cells} cells. Build down {build}; {fill}.")


def translated(source: str, count: int = -1) -> str:
    return QCoreApplication.translate("Baker", source, None, count)


def shown(text: Text) -> str:
    """For the eye: `10♥`."""
    return text.render(translated, lambda v: with_symbol(v) if isinstance(v, Card) else str(v))


def spoken(text: Text) -> str:
    """For a screen reader: `10 of Hearts`."""
    return text.render(translated, lambda v: card_name(v) if isinstance(v, Card) else str(v))


def coloured(text: Text, suit_colours: Sequence[str]) -> str:
    """As HTML, with each card in its suit's colour. Nothing else in it is taken for markup."""

    def show(value: object) -> str:
        if isinstance(value, Card):
            return f'<b style="color:{suit_colours[value.suit]}">{with_symbol(value)}</b>'
        return escape(str(value))

    return text.render(lambda source, count: escape(translated(source, count)), show)


def card_name(card: Card) -> str:
    return shown(Text(_CARD, rank=Text(_RANKS[card.rank - 1]), suit=Text(_SUITS[card.suit])))


def pile_name(pile: Pile) -> str:
    if pile.kind is PileKind.FOUNDATION:
        return shown(Text(_FOUNDATION, suit=Text(_SUITS[pile.number])))
    return shown(Text(_PILES[pile.kind], number=pile.number + 1))


def game_name(rules: Rules) -> str:
    return translated(rules.name)


def deal_name(rules: Rules, deal: int | None, *, is_daily: bool = False) -> str:
    template = _CUSTOM if deal is None else _DAILY if is_daily else _DEAL
    return shown(Text(template, game=Text(rules.name), deal=deal))


def level_names() -> dict[str, str]:
    """By the value that the settings store."""
    names = {level.value: translated(name) for level, name in _LEVELS.items()}
    return {"any": translated(_ANY_LEVEL), **names}


def rules_in_a_line(rules: Rules) -> str:
    return shown(
        Text(
            _SUMMARY_WITH_CELLS if rules.cells else _SUMMARY,
            columns=rules.columns,
            cells=rules.cells,
            build=Text(_BUILDS[rules.build]),
            fill=Text(_FILLS[rules.fill]),
        )
    )
