"""One source, compiled or interpreted."""

import os
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from baker.solver import is_compiled
from baker.solver.kernel import loading
from tests.solver.helpers import compiled_only

# The first deal takes long enough for the store to grow, a restart to begin and a branch to be cut.
ANSWERS = """
from baker.engine import GAMES, deal
from baker.solver import fewest, is_compiled, solve
print(is_compiled())
print(solve(deal(GAMES["bakers-dozen"], 673), max_positions=3000))
for rules in GAMES.values():
    print(solve(deal(rules, 2), max_positions=250, short=True))
for game, positions in ("bakers-dozen", 300), ("bakers-game", 1500):
    print(fewest(deal(GAMES[game], 2), max_positions=positions))
"""


def run(script, **environment):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, env=os.environ | environment, text=True).splitlines()


@pytest.mark.skipif(os.environ.get("BAKER_REQUIRE_COMPILED") != "1", reason="not required here")
def test_the_kernel_is_compiled_where_that_is_required():
    assert is_compiled(), "run: python packaging/build_kernel.py"


@compiled_only
def test_compiled_and_interpreted_give_the_same_answers():
    compiled, interpreted = run(ANSWERS), run(ANSWERS, BAKER_INTERPRETED="1")
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]


def test_importing_the_solver_does_not_load_the_kernel():
    assert run("import sys, baker.solver; print('baker.solver.kernel' in sys.modules)") == ["False"]


def test_modules_compiled_from_older_source_are_passed_over(tmp_path, monkeypatch):
    monkeypatch.delenv("BAKER_INTERPRETED", raising=False)
    monkeypatch.setattr(sys, "path_importer_cache", {})
    source = tmp_path / "state.py"
    source.write_text("old = True")
    (tmp_path / f"state{EXTENSION_SUFFIXES[0]}").touch()
    (tmp_path / loading.STAMP).parent.mkdir()
    (tmp_path / loading.STAMP).write_bytes(loading.fingerprint(tmp_path))
    loading.choose_modules(str(tmp_path))
    assert str(tmp_path) not in sys.path_importer_cache

    source.write_text("old = False")
    loading.choose_modules(str(tmp_path))
    assert sys.path_importer_cache[str(tmp_path)].find_spec("state").origin == str(source)
