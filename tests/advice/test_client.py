"""The client's promises, with the worker on this thread."""

from datetime import date

from baker.advice.answers import Assessment
from baker.advice.rating.difficulty import rate
from baker.advice.worker import deals
from baker.engine import GAMES, Fill, Move, deal
from baker.engine.rule_types import Level
from baker.engine.rules import with_house_rules
from baker.solver import Verdict, solve
from tests.advice.helpers import LocalWorker, board, knife_edge, needs_speed, survey_verdicts

WON, LOST = Verdict.WINNABLE, Verdict.UNWINNABLE
THROWN_AWAY = knife_edge().play(Move.parse("QC>KH"))


def test_an_assessment_gives_the_verdict_and_then_the_level(client, worker):
    heard, brief = [], []
    client.assess(knife_edge(), heard.append)
    client.assess(knife_edge(), brief.append, verdict_only=True)
    worker.run()
    assert heard[:2] == [Assessment(WON), Assessment(WON, rate(knife_edge()))]
    assert brief == [Assessment(WON)]


def test_the_newest_assessment_goes_first(client, worker):
    heard = []
    client.assess(knife_edge(), heard.append)
    client.assess(THROWN_AWAY, heard.append)
    worker.run()
    assert [each.verdict for each in heard[:2]] == [LOST, WON]


def test_a_new_worker_does_not_repeat_what_was_heard(client, worker):
    heard = []
    client.assess(knife_edge(), heard.append)
    worker.run(until=lambda: heard)
    LocalWorker(client).run()
    assert len(set(heard)) == len(heard) > 1


def test_a_cancelled_task_is_not_heard_and_leaves_no_work(client, worker):
    heard = []
    tasks = [
        client.assess(knife_edge(), heard.append),
        survey_verdicts(client, [knife_edge()], heard.append),
        client.daily(GAMES["freecell"], date(2027, 1, 1), heard.append),
        client.find_deal(GAMES["freecell"], Level.EXPERT, heard.append),
    ]
    for task in tasks * 2:
        task.cancel()
    worker.run()
    assert (heard, list(worker._lines)) == ([], [])


def test_an_answer_on_its_way_is_not_heard_after_a_cancel(client, worker):
    heard = []
    task = client.assess(THROWN_AWAY, heard.append)
    worker.run(until=lambda: any(map(bytes.strip, worker._lines)))
    task.cancel()
    worker.run()
    assert heard == []


@needs_speed
def test_every_order_for_a_deal_is_filled(client, worker):
    numbers = {}
    for game in ("freecell", "bakers-game"):
        client.find_deal(
            GAMES[game], None, lambda number, game=game: numbers.update({game: number})
        )
    worker.run()
    assert [solve(deal(GAMES[game], n)).verdict for game, n in numbers.items()] == [WON, WON]


def test_house_rules_are_not_mistaken_for_the_game_with_their_id(client, worker):
    usual = board("eight-off", ",".join(f"9{s} K{s}, J{s} Q{s} 8{s} T{s}" for s in "CDHS"))
    rules = with_house_rules(usual.rules, cells=7)
    changed, heard = type(usual)(rules, usual.columns, (None,) * 7, usual.foundations), []
    client.watch(usual, auto=True)
    worker.run()
    client.watch(changed, auto=True)
    assert client.advice.verdict is None
    client.assess(changed, heard.append)
    worker.run()
    assert (client.advice.verdict, heard[-1].level) == (solve(changed).verdict, None)


@needs_speed
def test_a_rare_winnable_deal_is_found(client, worker):
    rules, numbers = with_house_rules(GAMES["freecell"], cells=0), []
    client.find_deal(rules, Level.HARD, numbers.append)
    worker.run()
    assert solve(deal(rules, numbers[0])).verdict is WON


def test_rules_with_no_winnable_deals_are_given_up_and_not_stocked_for_ever(
    client, worker, monkeypatch
):
    monkeypatch.setattr(deals, "_HOUSE_TOTAL_SECONDS", 0.05)
    rules, numbers = with_house_rules(GAMES["bakers-game"], cells=0, fill=Fill.NOTHING), []
    client.prefetch_deals(rules, None)
    worker.run()
    client.find_deal(rules, None, numbers.append)
    worker.run()
    assert (numbers, client.is_down) == ([None], False)
