"""A game's page. Its rules are worded from its row of data."""

from PySide6.QtCore import QSize

from baker.engine import Build, Card, Fill, Rules
from baker.engine.rules import has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.wording import FILL_RULES
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.dialogs.help.deal_picture import picture_of_deal
from baker.ui.dialogs.help.examples import picture_of_example
from baker.ui.dialogs.help.page import HelpPage
from baker.ui.dialogs.help.strategy import POINTS
from baker.ui.dialogs.help.tips_and_origins import ORIGINS, TIPS
from baker.ui.words import percentage

_HOUSE_RULES = QT_TRANSLATE_NOOP(
    "Baker",
    "These are house rules. They have their own saved game and statistics, and no"
    " daily deal or difficulty.",
)
_SHARE = QT_TRANSLATE_NOOP("Baker", "About {share} of the deals can be won.")
_GOAL = QT_TRANSLATE_NOOP(
    "Baker",
    "Bring all 52 cards home: each home pile takes one suit, in order from Ace to"
    " King. A card that is home stays there.",
)
_DEAL = QT_TRANSLATE_NOOP("Baker", "The cards are dealt face up into %n column(s).")
_KINGS_SUNK = QT_TRANSLATE_NOOP("Baker", "Each King starts beneath the other cards of its column.")
_ACES_HOME = QT_TRANSLATE_NOOP("Baker", "The game starts with %n Ace(s) home.")
_HOME_AS_DEALT = QT_TRANSLATE_NOOP("Baker", "During the deal, a card that can go home goes there.")
_CELL = QT_TRANSLATE_NOOP("Baker", "A cell holds any one card.")
_DEALT_TO_CELLS = QT_TRANSLATE_NOOP("Baker", "The deal puts %n card(s) into the cells.")
_ONE_CARD = QT_TRANSLATE_NOOP("Baker", "Only the exposed card of a column moves, one at a time.")
_RUNS = QT_TRANSLATE_NOOP(
    "Baker",
    "A run, which is cards that lie on one another in order, moves as one, if it is no longer"
    " than the number of free cells plus one.",
)
_SPACES_DOUBLE = QT_TRANSLATE_NOOP(
    "Baker", "Each empty column, other than the one you move to, doubles that length."
)
_BUILDS = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on any exposed card that is one rank higher: the {card} on any 8."
    ),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker",
        "A card goes only on the next higher card of its own suit: the {card} on the {host}.",
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker",
        "A card goes on one a rank higher and of the other colour: the {card} on an 8 of"
        " Clubs or Spades.",
    ),
}
_AUTOMATIC = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker",
        "Aces and 2s go home by themselves. Any other card does once all four cards one"
        " rank lower are home, since nothing can need it then.",
    ),
    Build.SAME_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes home by itself as soon as it can, since nothing can need it then."
    ),
    Build.ALTERNATE_COLOURS: QT_TRANSLATE_NOOP(
        "Baker",
        "Aces and 2s go home by themselves. Any other card does once both cards one rank"
        " lower and of the other colour are home, since nothing can need it then.",
    ),
}
_ABOUT_AUTOMATIC = QT_TRANSLATE_NOOP(
    "Baker",
    "These moves are not counted, and Settings can turn them off. When every card"
    " left can go home, the game finishes itself.",
)
_RULES_HEADING = QT_TRANSLATE_NOOP("Baker", "Rules")
_AUTOMATIC_HEADING = QT_TRANSLATE_NOOP("Baker", "Automatic moves")
_STRATEGY_HEADING = QT_TRANSLATE_NOOP("Baker", "Strategy")
_ORIGIN_HEADING = QT_TRANSLATE_NOOP("Baker", "Origin")


def write_game(page: HelpPage, rules: Rules, settings: Settings) -> None:
    is_house = has_house_rules(rules)
    page.paragraphs(_HOUSE_RULES if is_house else rules.summary)
    page.picture(
        picture_of_deal(rules, settings, QSize(page.width, page.width // 2), page.pixel_ratio)
    )
    page.heading(_RULES_HEADING)
    page.paragraphs(_GOAL)
    page.bullets(*_deal_sentences(rules), *_move_sentences(rules))
    page.heading(_AUTOMATIC_HEADING)
    page.paragraphs(_AUTOMATIC[rules.build], _ABOUT_AUTOMATIC)
    if not is_house:  # Under house rules the advice may be wrong.
        _write_strategy(page, rules)
        page.heading(_ORIGIN_HEADING)
        page.paragraphs(ORIGINS[rules.id])


def _deal_sentences(rules: Rules) -> list[Text | str]:
    sentences: list[tuple[object, Text | str]] = [
        (True, Text(_DEAL, n=rules.columns)),
        (rules.kings_sunk, _KINGS_SUNK),
        (rules.aces_set_aside, Text(_ACES_HOME, n=rules.aces_set_aside)),
        (rules.home_as_dealt, _HOME_AS_DEALT),
        (rules.cells or rules.moves_runs, words.cell_count(rules)),
        (rules.cells, _CELL),
        (rules.dealt_to_cells, Text(_DEALT_TO_CELLS, n=rules.dealt_to_cells)),
    ]
    return [sentence for applies, sentence in sentences if applies]


def _move_sentences(rules: Rules) -> list[Text | str]:
    builds = Text(_BUILDS[rules.build], card=Card.parse("7H"), host=Card.parse("8H"))
    spaces_double = rules.moves_runs and rules.fill is Fill.ANY
    can_move_runs = spaces_double or (rules.moves_runs and rules.cells > 0)
    return [
        builds,
        FILL_RULES[rules.fill],
        _RUNS if can_move_runs else _ONE_CARD,
        *[_SPACES_DOUBLE] * spaces_double,
    ]


def _write_strategy(page: HelpPage, rules: Rules) -> None:
    page.heading(_STRATEGY_HEADING)
    if rules.winnable_share:
        page.paragraphs(Text(_SHARE, share=percentage(rules.winnable_share)))
    if rules.id in TIPS:
        page.paragraphs(TIPS[rules.id])
    for lead, reason, example in POINTS.get(rules.id, ()):
        if example is None:
            page.point(lead, reason)
        else:
            picture = picture_of_example(example, page.pixel_ratio)
            page.point(lead, reason, example.caption, picture=picture)
