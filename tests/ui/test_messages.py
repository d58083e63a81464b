"""No message covers an index, in any language, at any width."""

import pytest
from PySide6.QtWidgets import QApplication

from baker.advice import reasons
from baker.advice.answers import Hint
from baker.engine import GAMES, Card, Move, Place
from baker.engine.text import Text
from baker.play.game.greeting import key_rules
from baker.play.learn import learning
from baker.play.start import starting
from baker.play.view_state import Action, Offer, Topic
from baker.play.wording import hint_text
from baker.ui import words
from baker.ui.window.messages import file_faults
from tests.ui.panels import indexes
from tests.ui.test_layout import with_longest_columns

TEN = Card.parse("TH")


def sentences_of(module, *, are_gains=False):
    cards = dict.fromkeys(("card", "host", "buried"), TEN)
    templates = (
        each
        for name, each in vars(module).items()
        if name.isupper() and name.startswith("THEN_") == are_gains
    )
    return [
        Text(each, **cards, n=12 if "%n" in each else None)
        for each in templates
        if isinstance(each, str)
    ]


def longest(texts):
    return max(texts, key=lambda text: len(words.shown(text)))


def longest_messages(player):
    scored, reason = player.session.scored, longest(sentences_of(reasons))
    gain = longest(sentences_of(reasons, are_gains=True))
    proven, unproven = (
        hint_text(Hint(Move(TEN, Place.EMPTY), proven=is_proven, reason=reason, gain=gain))
        for is_proven in (True, False)
    )
    yield Offer(Topic.NOTICE, unproven)
    yield Offer(Topic.NOTICE, longest(sentences_of(learning) + sentences_of(starting)))
    yield scored.solution.offer()._replace(text=proven)
    rules = Action(Text("Rules"), print)
    yield Offer(Topic.GREETING, longest(map(key_rules, GAMES.values())), (rules,), print)
    file = Text(file_faults._SAVED_GAME, game=Text("Portuguese Solitaire"))
    fault = longest(Text(line, file=file) for line in file_faults._FAULTS.values())
    yield Offer(Topic.FILES, fault, (Action(Text("Details"), print),), print)
    scored.hints.offers_way_back = True
    lost = player.offers["lost"]
    scored.hints.offers_way_back = False
    yield from (lost, lost._replace(dismiss=None), player.offers["greeting"])


def check_no_index_is_covered(player, game, width):
    area, message = player.area, player.area.message
    player.window.resize(width, 640)
    QApplication.processEvents()
    player.view.jump_to(with_longest_columns(GAMES[game], (0, -1)))
    foot = max(index.bottom() for index in indexes(player))
    for offer in longest_messages(player):
        message.show_message(offer)
        area.arrange()
        assert message.y() > foot, (width, message.text)
        assert area.rect().contains(message.geometry())
        assert not (
            area.verdict.isVisible() and area.verdict.geometry().intersects(message.geometry())
        )


@pytest.mark.parametrize("language", words.LANGUAGES)
def test_no_message_covers_an_index_in_any_language(launch, speak, language):
    speak(language)
    player = launch(is_new=True)
    for width in (360, 460, 620, 1024):
        check_no_index_is_covered(player, "bakers-dozen", width)


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("game", ["bakers-dozen", "freecell", "beleaguered-castle"])
def test_no_message_covers_an_index_in_any_family(launch, speak, game, large_print):
    speak("de")
    player = launch(game, 1, is_new=True, large_print=large_print)
    for width in (360, 1024):
        check_no_index_is_covered(player, game, width)


def test_a_hint_arranges_the_message_and_refreshes_the_actions_once(launch, until, monkeypatch):
    player, calls = launch("freecell", 1, solver=True), []
    until(lambda: player.session.advice.advice.hint)
    for owner, name in ((player.area.message, "_arrange"), (player.window.commands, "draw")):
        monkeypatch.setattr(owner, name, lambda *_, name=name: calls.append(name))
    player.session.mode.hint()
    assert player.arrow
    assert sorted(calls) == ["_arrange", "draw"]


@pytest.mark.parametrize("solver", [False, True])
def test_a_move_arranges_the_table_and_draws_the_toolbar_once(launch, until, monkeypatch, solver):
    # The target is hidden, since each better one that the solver finds is drawn too.
    player, calls = launch("freecell", 1, solver=solver, show_target=False), []
    advice, area, toolbar = player.session.advice, player.area, player.window.toolbar
    until(lambda: not solver or (advice.advice.hint and player.game.level))
    QApplication.processEvents()

    def counting(call):
        return lambda *given: (calls.append(call.__name__), call(*given))

    monkeypatch.setattr(area, "arrange", counting(area.arrange))
    monkeypatch.setattr(toolbar, "draw", counting(toolbar.draw))
    for act in (lambda: player.tap("6S"), lambda: player.keys("Ctrl+Z")):
        calls.clear()
        act()
        until(lambda: not solver or advice.advice.hint)
        QApplication.processEvents()
        assert sorted(calls) == ["arrange", "draw"]


def test_a_message_with_no_room_above_studys_panel_stands_in_it(launch):
    player = launch("bakers-dozen", 1, size=(360, 640))
    player.study()
    panel, message, cards = player.window.workspace.panel, player.area.message, player.layout.cards
    player.session.context.say(Text("{both} {both}", both=longest(sentences_of(starting))))
    QApplication.processEvents()
    assert (message.isVisible(), player.layout.cards) == (True, cards)
    assert panel.geometry().contains(message.geometry())
    assert message.parent().childAt(message.geometry().center()) is message.label
    for part in (panel.closer, panel.page):
        assert not part.geometry().translated(panel.pos()).intersects(message.geometry())
