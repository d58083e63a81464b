"""Cards, piles, moves and games in the player's language."""

from PySide6.QtCore import QCoreApplication

from baker.advice.answers import Level
from baker.engine import Build, Card, Fill, Move, Place, Rules
from baker.engine.cards import with_symbol
from baker.engine.piles import Kind, Pile
from baker.engine.text import QT_TRANSLATE_NOOP, Text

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
    Kind.CELL: QT_TRANSLATE_NOOP("Baker", "Cell {number}"),
    Kind.COLUMN: QT_TRANSLATE_NOOP("Baker", "Column {number}"),
}
_FOUNDATION = QT_TRANSLATE_NOOP("Baker", "{suit} foundation")
_ONTO_CARD = QT_TRANSLATE_NOOP("Baker", "{card} onto {host}")
_TO_PLACE = {
    Place.HOME: QT_TRANSLATE_NOOP("Baker", "{card} home"),
    Place.CELL: QT_TRANSLATE_NOOP("Baker", "{card} to a cell"),
    Place.EMPTY: QT_TRANSLATE_NOOP("Baker", "{card} to an empty column"),
}
_LEVELS = {
    Level.EASY: QT_TRANSLATE_NOOP("Baker", "Easy"),
    Level.MEDIUM: QT_TRANSLATE_NOOP("Baker", "Medium"),
    Level.HARD: QT_TRANSLATE_NOOP("Baker", "Hard"),
    Level.EXPERT: QT_TRANSLATE_NOOP("Baker", "Expert"),
}
_DEAL = QT_TRANSLATE_NOOP("Baker", "{game} #{deal}")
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


def card_name(card: Card) -> str:
    return shown(Text(_CARD, rank=Text(_RANKS[card.rank - 1]), suit=Text(_SUITS[card.suit])))


def pile_name(pile: Pile) -> str:
    if pile.kind is Kind.FOUNDATION:
        return shown(Text(_FOUNDATION, suit=Text(_SUITS[pile.number])))
    return shown(Text(_PILES[pile.kind], number=pile.number + 1))


def move_text(move: Move) -> Text:
    if isinstance(move.target, Place):
        return Text(_TO_PLACE[move.target], card=move.card)
    return Text(_ONTO_CARD, card=move.card, host=move.target)


def game_name(rules: Rules) -> str:
    return translated(rules.name)


def deal_name(rules: Rules, deal: int | None) -> str:
    return shown(Text(_CUSTOM if deal is None else _DEAL, game=Text(rules.name), deal=deal))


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
