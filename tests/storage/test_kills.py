from tests.storage.kill_drill import drill, drill_migration


def test_a_kill_costs_no_result_and_no_move():
    behind, _ = drill(kills=5, pace=0)
    assert behind == {0: 5}


def test_a_kill_during_the_migration_costs_nothing():
    drill_migration(kills=3)  # It compares each folder with one that was left to finish.
