from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from baker.engine import GAMES, Card, Fill, Move, Position, deal
from baker.engine.rules import with_house_rules
from baker.ui.dialogs.help.strategy import POINTS
from baker.ui.theme.current import theme


def text_of(player):
    return player.dialog.page.toPlainText()


def lesson_buttons(player):
    buttons = player.dialog.findChildren(QPushButton)
    return [b.text() for b in buttons if b.isVisible() and b.text().startswith("Lesson")]


def test_the_help_covers_every_game_and_the_controls(launch):
    player = launch()
    player.keys("F1", "Home")
    assert "Ctrl+Y" in player.dialog.page.toPlainText()
    for rules in GAMES.values():
        player.keys("Down")
        text = player.dialog.topic.currentText() + text_of(player)
        assert all(word in text for word in (rules.name, "\ufffc", "Rules", "Strategy", "Origin"))
        assert "Automatic moves" in text
        assert not any(mark in text for mark in ("{", "%n", "(s)"))


def test_it_opens_on_the_house_rules_in_play(launch):
    player = launch(start=deal(with_house_rules(GAMES["bakers-game"], cells=1, fill=Fill.KING), 1))
    player.keys("F1")
    assert player.dialog.topic.currentText() == "Baker's Game, 1 cell, Kings only"
    assert all(part in text_of(player) for part in ("house rules", "have 1 cell.", "Only a King"))
    assert not any(part in text_of(player) for part in ("doubles", "Strategy"))
    assert lesson_buttons(player) == []
    player.keys("Up")
    assert all(part in text_of(player) for part in ("have 4 cells.", "Any card", "doubles"))


@pytest.mark.parametrize("language", ["en", "ru", "zh_CN"])
def test_no_page_is_wider_than_a_narrow_window(launch, speak, language):
    speak(language)
    player = launch(size=(360, 640))
    player.keys("F1", "Home")
    for _ in range(player.dialog.topic.count()):
        QApplication.processEvents()
        assert player.dialog.width() <= 360
        assert player.dialog.page.horizontalScrollBar().maximum() == 0, (
            player.dialog.topic.currentText()
        )
        player.keys("Down")


def test_a_page_fits_again_after_the_help_is_made_narrow(launch, speak, until):
    speak("ru")
    player = launch()
    player.keys("F1")
    page = player.dialog.page
    page.verticalScrollBar().setValue(page.verticalScrollBar().maximum() // 2)
    player.dialog.resize(360, 600)
    until(lambda: page.width() < 360 and page.horizontalScrollBar().maximum() == 0)
    assert 0.3 < page.verticalScrollBar().value() / page.verticalScrollBar().maximum() < 0.7


@pytest.mark.parametrize("table", ["green", "dark"])
def test_a_card_in_the_text_has_its_suits_colour(launch, table):
    player = launch("bakers-game", 1, table=table)
    player.keys("F1")
    found = player.dialog.page.document().find("7♥")
    assert found.charFormat().foreground().color().name() == theme().suits[Card.parse("7H").suit]


def test_the_button_that_leads_to_the_controls_is_not_on_their_page(launch):
    player = launch()
    player.keys("F1")
    player.click(player.dialog, "Controls")
    assert "Ctrl+Y" in text_of(player)
    assert (player.dialog.controls.isVisible(), player.dialog.page.hasFocus()) == (False, True)


def test_enter_on_the_page_closes_the_help(launch):
    player = launch()
    player.keys("F1", "Tab")
    assert player.dialog.page.hasFocus()
    player.keys("Return")
    assert (player.dialog, player.session.mode) == (None, player.session.scored)


def test_the_first_page_and_the_games_of_the_course_lead_to_their_lessons(launch):
    player = launch()
    player.keys("F1", "Home")
    offered = []
    for _ in range(4):
        offered.append(lesson_buttons(player))
        player.keys("Down")
    dozen, game = "Lesson: Baker's Dozen", "Lesson: Baker's Game"
    assert offered == [[dozen, game, "Lesson: FreeCell"], [dozen], [game], []]
    player.keys("Up", "Up", "Tab", "Tab", "Space")
    assert player.dialog is None
    assert player.session.mode is not player.session.scored
    assert player.position.rules == GAMES["bakers-game"]


class Pictured:
    """An example as a position with only the piles that it shows, and its caption's cards."""

    def __init__(self, game, lead):
        (example,) = (point.example for point in POINTS[game] if point.lead.startswith(lead))
        rules = replace(GAMES[game], columns=len(example.columns))
        cells = tuple(cell[0] if cell else None for cell in example.cells) or (None,) * rules.cells
        self.position = Position(rules, example.columns, cells, (0,) * 4)
        vars(self).update(example.caption.values)

    def covering(self, card):
        return self.position.run_from(card)[1:]

    def beneath(self, card):
        column = self.position.columns[self.position.column_of(card)]
        return column[: column.index(card)]

    def allows(self, card, target):
        return Move(card, target) in self.position.legal_moves()


def test_the_examples_of_bakers_dozen_are_true():
    it = Pictured("bakers-dozen", "Count")
    assert (len(it.covering(it.near)), len(it.covering(it.far))) == (1, 3)
    it = Pictured("bakers-dozen", "Check")
    assert it.covering(it.ace) == (it.other,)
    assert it.allows(it.card, it.host)
    assert it.allows(it.other, it.host)
    after = it.position.play(Move(it.card, it.host))
    assert it.other not in [move.card for move in after.legal_moves()]
    it = Pictured("bakers-dozen", "Stack")
    assert it.beneath(it.king) == ()
    for run in (it.covering(it.king), it.covering(it.low)):
        assert [card.rank for card in run] == [12, 11, 10]
    it = Pictured("bakers-dozen", "Choose")
    assert it.allows(it.card, it.good)
    assert it.allows(it.card, it.bad)
    assert it.low in it.beneath(it.bad)
    assert min(card.rank for card in it.beneath(it.good)) > it.card.rank


def test_the_examples_of_bakers_game_are_true():
    it = Pictured("bakers-game", "Keep")
    assert it.position.cells.count(None) == 1
    assert not it.allows(it.card, it.host)
    it = Pictured("bakers-game", "Value")
    assert it.allows(it.card, it.host)
    it = Pictured("bakers-game", "Know")
    assert it.card in it.position.cells
    assert it.position.rules.builds(it.card, it.host)
    assert len(it.covering(it.host)) == 2
    it = Pictured("bakers-game", "Look")
    assert it.high in it.covering(it.low)
    assert (it.high.suit, it.high.rank > it.low.rank) == (it.low.suit, True)
