"""Where the columns lie on their sides, the words call them rows."""

import re

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication

from baker.advice import reasons
from baker.advice.worker import mistakes, move_costs
from baker.engine import GAMES, Move, position
from baker.play import wording
from baker.play.learn.study import stages
from baker.play.row_wording import ROW_TEMPLATES
from baker.ui import words
from baker.ui.dialogs.help import games


def templates(*modules):
    for module in modules:
        for name, value in vars(module).items():
            values = value.values() if isinstance(value, dict) else [value]
            yield from (each for each in values if name.isupper() and isinstance(each, str))


def test_each_sentence_of_play_about_a_column_has_its_twin_and_no_twin_is_left_over():
    spoken = set(templates(position, wording, reasons, move_costs, mistakes, words))
    spoken |= {goal.value for goal in stages.StageGoal}
    assert {each for each in spoken if re.search("[Cc]olumn", each)} <= ROW_TEMPLATES.keys()
    assert ROW_TEMPLATES.keys() <= spoken | set(templates(games))


@pytest.mark.parametrize("game", ["beleaguered-castle", "streets-and-alleys", "citadel"])
def test_the_words_follow_the_layout(launch, game):
    player = launch(game, 1)
    table = QAccessible.queryAccessibleInterface(player.view)

    def said(depth):
        QApplication.processEvents()
        player.tap(player.position.columns[0][depth])
        pile = table.child(4).text(QAccessible.Text.Name)
        return player.status, pile, words.shown(wording.move_text(Move.parse("KS>empty")))

    refusal, pile, move = said(0)
    assert refusal.endswith("is covered. Only a row's outer card can move")
    assert (pile, move) == ("Row 1", "K♠ to an empty row")
    player.window.resize(400, 800)
    refusal, pile, move = said(1)
    assert refusal.endswith("is covered")
    assert (pile, move) == ("Column 1", "K♠ to an empty column")


def test_each_page_of_the_help_has_its_own_games_word(launch):
    player = launch("citadel", 1)
    player.keys("F1", "Home")
    for rules in GAMES.values():
        player.keys("Down")
        text = player.dialog.page.toPlainText().replace("rows hang down as columns", "")
        assert bool(re.search(r"\brows?\b", text)) == rules.wings == ("column" not in text)
        assert ("Only the outer card of a row can move." in text) == rules.wings


def test_the_message_as_it_is_drawn_follows_the_layout(launch):
    player = launch(size=(1200, 700))
    player.keys("Ctrl+5")
    assert "outer card of a row" in player.area.message.label.text()
    player.window.resize(400, 800)
    QApplication.processEvents()
    assert "of a column" in player.area.message.label.text()
