from tests.storage.kill_drill import drill


def test_a_kill_costs_no_result_and_at_most_the_last_move():
    behind, _ = drill(kills=8, pace=0)
    assert max(behind) <= 1
