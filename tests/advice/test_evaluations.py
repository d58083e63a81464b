"""The rule that merges evaluations, and the store that every request shares."""

from itertools import permutations

from baker.advice.answers import Judgement
from baker.engine import Move
from baker.solver import Verdict
from baker.solver.evaluation import Evaluation
from tests.advice.helpers import board, chain, knife_edge, survey_verdicts

WON, LOST, UNKNOWN = Verdict.WINNABLE, Verdict.UNWINNABLE, Verdict.UNKNOWN
FIRST, SECOND = Move.parse("QS>KH"), Move.parse("QC>KH")
THROWN_AWAY = knife_edge().play(SECOND)


def test_evaluations_add_up_in_any_order():
    parts = [
        Evaluation(UNKNOWN),
        Evaluation(WON, 9, 6, SECOND),
        Evaluation(WON, 7, 2, FIRST),
        Evaluation(WON, 7, 0),
    ]
    for order in permutations(parts):
        whole = Evaluation()
        for part in order:
            whole = whole.merged(part)
        assert whole == Evaluation(WON, 7, 6, FIRST)


def test_a_shorter_win_drops_the_move_of_the_longer():
    longer = Evaluation(WON, 9, 0, FIRST)
    assert longer.merged(Evaluation(WON, 8, 0)).win is None
    assert longer.merged(Evaluation(WON, 9, 0, SECOND)).win == SECOND


def test_a_won_position_is_known_without_asking(client):
    won = board("freecell", "")
    assert client.evaluations.entry_for(won, True).evaluation == Evaluation(WON, 0, 0)


def test_a_loss_that_a_puzzle_proved_needs_no_search_for_hints(client, worker):
    client.judge(THROWN_AWAY, None, None, lambda _: None)
    worker.run()
    client.watch(THROWN_AWAY, auto=True)
    assert client.advice.verdict is LOST


def test_a_puzzle_reads_a_loss_that_a_survey_proved(client, worker):
    heard = []
    survey_verdicts(client, [THROWN_AWAY], lambda _: None)
    worker.run()
    client.judge(THROWN_AWAY, None, 9, heard.append)
    client.connection.fail_all()
    assert heard == [Judgement(LOST, is_lost=True)]


def test_a_survey_of_verdicts_answers_once_and_leaves_a_full_one_current(client, worker):
    line, heard = [knife_edge(), THROWN_AWAY], []
    client.survey(*chain(line), auto=True, on_update=lambda _: None)
    worker.run()
    survey_verdicts(client, line, heard.append)
    worker.run()
    assert [each.verdicts for each in heard] == [(WON, LOST)]
    assert len(worker.scheduler._live_answers) == 1
