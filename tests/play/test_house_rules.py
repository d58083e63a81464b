from datetime import date

from baker.engine import Fill, deal
from baker.engine.rules import rules_key, with_house_rules
from baker.storage.record.statistics import by_game, totals
from tests.play.helpers import FREECELL, move, redeal, win

TWO_CELLS = with_house_rules(FREECELL, cells=2)
KINGS_ONLY = with_house_rules(FREECELL, fill=Fill.KING)


def test_each_set_of_rules_keeps_its_own_unfinished_deal(session, open_store):
    positions = {}
    for moves, rules in enumerate([FREECELL, TWO_CELLS, KINGS_ONLY], 1):
        session.starter.play_deal(rules, 3)
        assert session.pending.question is None
        move(session, moves)
        positions[rules] = session.mode.position
    store = open_store()
    assert {rules: store.game(rules).cursor.position for rules in positions} == positions
    session.starter.choose_game(TWO_CELLS)
    assert session.mode.position == positions[TWO_CELLS]
    assert list(store.log.results()) == []


def test_each_set_of_rules_has_its_own_statistics(session, open_store):
    redeal(session, FREECELL, 3)
    move(session)
    redeal(session, FREECELL, 4)
    redeal(session, TWO_CELLS, 3)
    win(session)
    results = by_game(open_store().log.results())
    usual, house = (totals(results[rules_key(r)], date.today()) for r in (FREECELL, TWO_CELLS))
    assert (usual.played, usual.won, house.played, house.won) == (1, 0, 1, 1)
    assert not session.game.result.is_repeat


def test_the_daily_deal_is_played_under_the_games_own_rules(session):
    redeal(session, FREECELL, 9, date.today())
    move(session)
    session.starter.play_deal(TWO_CELLS, 9)
    assert session.game.daily is None
    session.starter.daily_deal()
    assert (session.game.tree.start, session.game.daily) == (deal(FREECELL, 9), date.today())
