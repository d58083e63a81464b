"""A game's page. Its rules are worded from its row of data."""

from collections.abc import Iterator

from PySide6.QtCore import QSize

from baker.engine import Build, Card, Fill, Rules
from baker.engine.rules import has_house_rules
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.wording import FILL_RULES, WHICH_END_PLAYS
from baker.storage.settings import Settings
from baker.ui import words
from baker.ui.dialogs.help.deal_picture import picture_of_deal
from baker.ui.dialogs.help.examples import picture_of_example
from baker.ui.dialogs.help.page import HelpPage
from baker.ui.dialogs.help.strategy import POINTS
from baker.ui.dialogs.help.tips_and_origins import ORIGINS, TIPS
from baker.ui.words import percentage, tr, translated

_BUILDS = {
    Build.ANY_SUIT: QT_TRANSLATE_NOOP(
        "Baker", "A card goes on any uncovered card that is one higher: the {card} on any 8."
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
_DEALT = QT_TRANSLATE_NOOP("Baker", "The cards are dealt face up into %n column(s).")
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


def write_game(page: HelpPage, rules: Rules, settings: Settings) -> None:
    is_house = has_house_rules(rules)
    house_rules = tr(
        "These are house rules. They have their own saved game and statistics, and no"
        " daily deal or difficulty."
    )
    page.paragraphs(house_rules if is_house else translated(rules.summary))
    page.picture(
        picture_of_deal(rules, settings, QSize(page.width, page.width // 2), page.pixel_ratio)
    )
    page.heading(tr("Rules"))
    goal = tr(
        "Bring all 52 cards home: each home pile takes one suit, in order from Ace to"
        " King. A card that is home stays there."
    )
    page.paragraphs(goal)
    page.bullets(*_deal_sentences(rules), *_move_sentences(rules))
    page.heading(tr("Automatic moves"))
    not_counted = tr(
        "These moves are not counted, and Settings can turn them off. When every card"
        " left can go home, the game finishes itself."
    )
    page.paragraphs(translated(_AUTOMATIC[rules.build]), not_counted)
    if not is_house:  # Under house rules the advice may be wrong.
        _write_strategy(page, rules)
        page.heading(tr("Origin"))
        page.paragraphs(translated(ORIGINS[rules.id]))


def _deal_sentences(rules: Rules) -> Iterator[Text | str]:
    yield words.about_game(_DEALT, rules, n=rules.columns)
    if rules.wings:
        yield tr(
            "A row's outer card is the one farthest from the home piles. In a narrow window the"
            " rows hang down as columns, and it is the lowest one."
        )
    if rules.kings_sunk:
        yield tr("Each King starts beneath the other cards of its column.")
    if rules.aces_set_aside:
        yield tr("The game starts with %n Ace(s) home.", n=rules.aces_set_aside)
    if rules.home_as_dealt:
        yield tr("During the deal, a card that can go home goes there.")
    if rules.cells or rules.moves_runs:
        yield words.cell_count(rules)
    if rules.cells:
        yield tr("A cell is a place to park any one card.")
    if rules.dealt_to_cells:
        yield tr("The deal puts %n card(s) into the cells.", n=rules.dealt_to_cells)


def _move_sentences(rules: Rules) -> Iterator[Text | str]:
    yield Text(_BUILDS[rules.build], card=Card.parse("7H"), host=Card.parse("8H"))
    yield words.about_game(FILL_RULES[rules.fill], rules)
    spaces_double = rules.moves_runs and rules.fill is Fill.ANY
    if spaces_double or (rules.moves_runs and rules.cells):
        yield tr(
            "Cards that lie on one another in order are a run, and move together. A run can be one"
            " card longer than the number of free cells."
        )
    else:
        yield words.about_game(WHICH_END_PLAYS, rules)
    if spaces_double:
        yield tr("Each empty column, other than the one you move to, doubles that length.")


def _write_strategy(page: HelpPage, rules: Rules) -> None:
    page.heading(tr("Strategy"))
    if share := rules.winnable_share:
        page.paragraphs(tr("About {share} of the deals can be won.", share=percentage(share)))
    if rules.id in TIPS:
        page.paragraphs(translated(TIPS[rules.id]))
    for point in POINTS.get(rules.id, ()):
        lead, reason = translated(point.lead), translated(point.reason)
        if point.example is None:
            page.point(lead, reason)
        else:
            picture = picture_of_example(point.example, page.pixel_ratio)
            page.point(lead, reason, point.example.caption, picture=picture)
