"""Cards, piles, moves and games in the player's language."""

import re
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale

from baker.engine import GAMES, Card, Fill, Rules
from baker.engine.cards import with_symbol
from baker.engine.piles import Pile, PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.row_wording import for_rows
from baker.play.view_state import Target
from baker.play.wording import LEVEL_NAMES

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
# A translation may add forms, such as `|acc=den [{suit}-Buben]`: see `card_in_form`.
_RANKS = (
    QT_TRANSLATE_NOOP("Baker", "Ace of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "2 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "3 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "4 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "5 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "6 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "7 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "8 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "9 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "10 of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "Jack of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "Queen of {suit}"),
    QT_TRANSLATE_NOOP("Baker", "King of {suit}"),
)
_FOUNDATIONS = (
    QT_TRANSLATE_NOOP("Baker", "Home pile for Clubs"),
    QT_TRANSLATE_NOOP("Baker", "Home pile for Diamonds"),
    QT_TRANSLATE_NOOP("Baker", "Home pile for Hearts"),
    QT_TRANSLATE_NOOP("Baker", "Home pile for Spades"),
)
_PILES = {
    PileKind.CELL: QT_TRANSLATE_NOOP("Baker", "Cell {number}"),
    PileKind.COLUMN: QT_TRANSLATE_NOOP("Baker", "Column {number}"),
}
_DEAL = QT_TRANSLATE_NOOP("Baker", "{game} #{deal}")
_DAILY = QT_TRANSLATE_NOOP("Baker", "{game} #{deal}, daily deal")
_CUSTOM = QT_TRANSLATE_NOOP("Baker", "{game}, custom board")
_WITH_CELLS = QT_TRANSLATE_NOOP("Baker", "{game}, %n cell(s)")
_WITHOUT_CELLS = QT_TRANSLATE_NOOP("Baker", "{game}, no cells")
_WITH_FILL = {
    Fill.NOTHING: QT_TRANSLATE_NOOP("Baker", "{game}, columns stay empty"),
    Fill.KING: QT_TRANSLATE_NOOP("Baker", "{game}, Kings only"),
    Fill.ANY: QT_TRANSLATE_NOOP("Baker", "{game}, any card fills"),
}
_CELLS = QT_TRANSLATE_NOOP("Baker", "You have %n cell(s).")
_NO_CELLS = QT_TRANSLATE_NOOP("Baker", "You have no cells.")


class _Table:
    has_rows = False


def call_columns_rows(has_rows: bool) -> None:
    """Set whether the table's columns lie on their sides. Each `Text` then calls them rows."""
    _Table.has_rows = has_rows


def tr(source: str, meaning: str | None = None, /, **values: object) -> str:
    """Mark a string, translate it and fill in its fields, as `Text` does.

    `meaning` tells the translator which of two things an English word stands for.
    """
    return Text(source, **values).render(partial(translated, meaning=meaning), _shown_value)


def translated(source: str, count: int = -1, meaning: str | None = None) -> str:
    return QCoreApplication.translate("Baker", source, meaning, count)


def shown(text: Text) -> str:
    """The text in the player's language, with cards as they are shown: `10♥`."""
    return text.render(translated_for_table, _shown_value)


def spoken(text: Text) -> str:
    """The text in the player's language, with cards named for a screen reader: `10 of Hearts`."""
    return text.render(translated_for_table, _spoken_value)


def as_typed(value: object, form: str) -> str:
    """A value for `Text.render`, with a card as board text has it: `TH`."""
    return card_in_form(value, form, str(value)) if isinstance(value, Card) else str(value)


def bare_label(label: str) -> str:
    """A menu item's words alone. Chinese shows its access key in brackets: `撤销(&U)`."""
    return re.sub(r"\(&.\)|&|…", "", label)


def number(value: int) -> str:
    return QLocale().toString(value)


def percentage(share: float) -> str:
    """A share as a percentage, with decimals only where it would round to an untrue 0% or 100%."""
    decimals = 0
    while 0 < share < 1 and round(share * 100, decimals) in (0, 100):
        decimals += 1
    digits = QLocale().toString(float(round(share * 100, decimals)), "f", decimals)
    return tr("{number}%", number=digits)


def card_name(card: Card) -> str:
    return card_in_form(card, "")


def card_in_form(card: Card, form: str, sign: str | None = None) -> str:
    """A card's name, with the article and case that a translation asks for.

    A rank's translation is its plain name, and then each form as `|form=words [name]`. If `sign` is
    given, it stands in place of the name.
    """
    if sign is not None and not form:
        return sign
    suits = (
        tr("Clubs", "in the name of a card"),
        tr("Diamonds", "in the name of a card"),
        tr("Hearts", "in the name of a card"),
        tr("Spades", "in the name of a card"),
    )
    plain, *others = translated(_RANKS[card.rank - 1]).format(suit=suits[card.suit]).split("|")
    phrase = dict(other.split("=") for other in others).get(form, f"[{plain}]")
    before, name, after = re.split(r"[][]", phrase)
    return before + (sign or name) + after


def pile_name(pile: Pile, *, has_rows: bool = False) -> str:
    if pile.kind is PileKind.FOUNDATION:
        return translated(_FOUNDATIONS[pile.number])
    template = for_rows(_PILES[pile.kind]) if has_rows else _PILES[pile.kind]
    return Text(template, number=pile.number + 1).render(translated)


def game_name(rules: Rules) -> str:
    return _with_house_rules(Text(rules.name), rules).render(translated)


def deal_name(rules: Rules, deal: int | None, *, is_daily: bool = False) -> str:
    template = _CUSTOM if deal is None else _DAILY if is_daily else _DEAL
    name = Text(template, game=Text(rules.name), deal=deal)
    return _with_house_rules(name, rules).render(translated)


def count_text(count: int, target: Target | None) -> str:
    """The toolbar's count and target, in full."""
    if target is None:
        return tr("%n move(s)", n=count)
    if target.is_proved:
        return tr("%n move(s), and the fewest is {fewest}", n=count, fewest=target.moves)
    return tr("%n move(s), and the best known is {fewest}", n=count, fewest=target.moves)


def target_text(target: Target) -> str:
    if target.is_proved:
        return tr(
            "From its start, this deal can be won in %n move(s), and no fewer.", n=target.moves
        )
    return tr(
        "From its start, this deal can be won in %n move(s), and perhaps fewer.", n=target.moves
    )


def tour_place(place: int) -> str:
    return tr("Tour {place}", "the place of a deal in it", place=place)


def level_names() -> dict[str, str]:
    return {str(level): translated(name) for level, name in LEVEL_NAMES.items()}


def level_choices() -> dict[str, str]:
    """The name of each choice of level, by the value that the settings store."""
    return {"rising": tr("Rising as you win"), **level_names(), "any": tr("Any")}


def cell_count(rules: Rules) -> Text:
    return Text(_CELLS, n=rules.cells) if rules.cells else Text(_NO_CELLS)


def about_game(template: str, rules: Rules, **values: object) -> str:
    """A sentence about a game, whichever is on the table. A game with wings has rows."""
    text = Text(for_rows(template) if rules.wings else template, **values)
    return text.render(translated, _shown_value)


def translated_for_table(source: str, count: int) -> str:
    """As `translated`, but it says "row" while the table's columns lie on their sides."""
    return translated(for_rows(source) if _Table.has_rows else source, count)


def _shown_value(value: object, form: str) -> str:
    return card_in_form(value, form, with_symbol(value)) if isinstance(value, Card) else str(value)


def _spoken_value(value: object, form: str) -> str:
    return card_in_form(value, form) if isinstance(value, Card) else str(value)


def _with_house_rules(name: Text, rules: Rules) -> Text:
    usual = GAMES[rules.id]
    if rules.cells != usual.cells:
        with_cells = Text(_WITH_CELLS, game=name, n=rules.cells)
        name = with_cells if rules.cells else Text(_WITHOUT_CELLS, game=name)
    with_fill = for_rows(_WITH_FILL[rules.fill]) if rules.wings else _WITH_FILL[rules.fill]
    return name if rules.fill is usual.fill else Text(with_fill, game=name)
