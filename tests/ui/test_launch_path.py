"""What is slow to load stays out of the way of the first frame."""

import ast
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import baker
from baker.storage.locations import DataLocation

UNTIL_THE_FIRST_PAINT = """
import os, sys
from baker.cli import main
from baker.ui.window import main_window
def report(*_):
    print(*sys.modules, flush=True)
    os._exit(0)
class Watched(main_window.Window):
    def __init__(self, *given):
        super().__init__(*given)
        self.view.painted.connect(report)
main_window.Window = Watched
main([])
"""


def test_the_first_frame_loads_no_panel_teaching_mode_or_dialog_page(tmp_path):
    env = os.environ | {"BAKER_DATA_DIR": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", UNTIL_THE_FIRST_PAINT]
    loaded = set(subprocess.check_output(command, env=env, text=True, timeout=60).split())
    assert "baker.ui.table.view" in loaded
    late = (
        "ui.panels",
        "ui.external_decks",
        "ui.pages.sections",
        "ui.pages.look",
        "play.learn",
        "ui.window.commands.dialog_launcher",
        "solver.kernel",
    )
    assert loaded.isdisjoint(f"baker.{name}" for name in late)


def test_the_pages_and_the_modes_that_teach_load_no_solver():
    code = "import sys, baker.ui.window.page_opener, baker.play.learn.learning; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "baker.play.learn.study.study" in loaded
    assert loaded.isdisjoint({"baker.solver.kernel", "baker.ui.external_decks"})


def test_few_imports_are_late_and_none_is_by_name():
    late = []
    for path in Path(baker.__file__).parent.rglob("*.py"):
        source = path.read_text("utf-8")
        assert not re.search(r"import_module|__import__|sys\.modules", source), path
        functions = (n for n in ast.walk(ast.parse(source)) if isinstance(n, ast.FunctionDef))
        inner = {node for function in functions for node in ast.walk(function)}
        late += [(path.name, n.lineno) for n in inner if isinstance(n, ast.Import | ast.ImportFrom)]
    assert len(late) <= 35, late


@pytest.mark.parametrize("start", [b"", b'{"format":1,"x":', b'{"pictures":'])
def test_a_cache_of_endless_brackets_is_drawn_again(launch, data_dir, start):
    (local := DataLocation(data_dir).local).mkdir(parents=True)
    (local / "pictures.cache").write_bytes(start + b"[" * 200_000)
    assert launch("freecell", 1).cards_are_in_place()
