"""Runs an installed Baker with an empty data folder. These checks work on every system."""

import base64
import json
import os
import subprocess
import tempfile
import time
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from bundling.product import DIST, ROOT, VERSION

T = TypeVar("T")
TIMEOUT = 90  # seconds; an interpreted solver on a busy machine is slow
_SECONDS_TO_SAVE = 5
GAME, DEAL = "bakers-game", 1
LINKED_GAME, LINKED_DEAL = "bakers-dozen", 617
LINK = f"baker://{LINKED_GAME}?deal={LINKED_DEAL}"


def expect(condition: object, claim: str) -> None:
    if not condition:
        raise SystemExit(f"FAILED  {claim}")
    print(f"ok      {claim}", flush=True)


def wait_for(probe: Callable[[], T], claim: str) -> T:
    deadline = time.monotonic() + TIMEOUT
    while not (result := probe()) and time.monotonic() < deadline:
        time.sleep(0.1)
    expect(result, claim)
    return result


def package(pattern: str) -> Path:
    found = list(DIST.glob(pattern))
    expect(len(found) == 1, f"dist/ holds one {pattern} (from packaging/build.py)")
    return found[0]


def saved_field(data: Path, game: str, field: str) -> object:
    """A field of the one saved game by these rules, or None if there is no such game."""
    deadline = time.monotonic() + _SECONDS_TO_SAVE
    while time.monotonic() < deadline:
        with suppress(OSError, ValueError):  # While a game is saved, it has two files.
            (path,) = data.glob(f"open/{game}.*.json")
            return json.loads(path.read_bytes())[field]
        time.sleep(0.05)
    return None


class Player:
    def __init__(self, scratch: Path, **environment: str) -> None:
        self.home = Path(tempfile.mkdtemp(prefix="player é ", dir=scratch))
        self.data = self.home / "data"
        inherited = {key: text for key, text in os.environ.items() if not key.startswith("PYTHON")}
        folders = {"BAKER_DATA_DIR": str(self.data), "BAKER_LOCAL_DIR": str(self.home / "local")}
        self.environment = {**inherited, **folders, **environment}

    def run(self, *command: str | Path) -> str:
        return subprocess.check_output(
            command, env=self.environment, cwd=self.home, timeout=TIMEOUT, text=True
        )

    @contextmanager
    def running(self, *command: str | Path, **pipes: int) -> Iterator[subprocess.Popen]:
        log = self.home / "stderr.txt"
        with log.open("wb") as errors:
            process = subprocess.Popen(
                command, env=self.environment, cwd=self.home, stderr=errors, **pipes
            )
        try:
            yield process
        finally:
            process.kill()
            process.wait()
            complaints = log.read_text(errors="replace")
            print(complaints, end="")
        crashed = "Traceback" in complaints or (self.home / "local" / "errors.log").exists()
        expect(not crashed and "The worker" not in complaints, "it reports no fault")

    def saved(self, game: str, field: str) -> object:
        return saved_field(self.data, game, field)

    def check_commands(self, baker: Path, solver: str = "compiled") -> None:
        version = f"baker {VERSION} ({solver} solver)"
        expect(self.run(baker, "--version").strip() == version, version)
        lines = self.run(baker, "solve", "--game", GAME, "--deal", "1-2", "--json", "--jobs", "2")
        verdicts = [json.loads(line)["verdict"] for line in lines.splitlines()]
        expect(verdicts == ["winnable"] * 2, "solve works on two cores")
        expect(GAME in json.loads(self.run(baker, "stats", "--json")), "stats prints")
        expect("?puzzle=" in self.run(baker, "puzzles", "--game", GAME), "the puzzles are there")
        board, saved = self.run(baker, "show", "--game", GAME, "--deal", "1"), self.home / "board"
        saved.write_bytes(f"# Partie gagnée\n{board}".encode("cp1252"))
        expect(self.run(baker, "show", "--game", GAME, saved) == board, "Windows-1252 is read")
        self.check_renderer(baker)

    def check_renderer(self, baker: Path) -> None:
        """Draw a zipped deck whose every card is a JPEG, which needs Qt's plugin."""
        jpeg = base64.b64encode(min(ROOT.glob("resources/tables/*.jpg")).read_bytes()).decode()
        picture = f'<image id="p" width="10" height="14" href="data:image/jpeg;base64,{jpeg}"/>'
        cards = "".join(
            f'<g id="{rank}_{suit}"><use href="#p"/></g>'
            for rank in (*range(1, 11), "jack", "queen", "king")
            for suit in ("club", "diamond", "heart", "spade")
        )
        with zipfile.ZipFile(deck := self.home / "deck.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("deck.svg", f"<svg><defs>{picture}</defs>{cards}</svg>")
        path = base64.b64encode(bytes(deck)).decode()
        order = {"path": path, "edition": "", "width": 20, "locale": "en", "seconds": TIMEOUT}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with self.running(baker, "--draw-deck", **pipes) as renderer:
            drawing, _ = renderer.communicate(json.dumps(order).encode(), TIMEOUT)
            expect(renderer.returncode == 0 and drawing, "an external deck is drawn")

    def check_worker(self, baker: Path) -> None:
        rules = {"id": GAME, "name": "", "columns": 13, "build": "any-suit", "fill": "any"}
        daily = {"type": "FindDailyDeal", "rules": rules, "day": "2026-01-01"}
        request = {"id": 1, "request": daily}
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        with self.running(baker, "--worker", **pipes) as worker:
            worker.stdin.write(json.dumps(request).encode() + b"\n")
            worker.stdin.flush()
            reply = json.loads(next(line for line in worker.stdout if line.strip()))
            expect(isinstance(reply["answer"], int), "the worker finds a deal")
            worker.stdin.close()
            expect(worker.wait(TIMEOUT) == 0, "the worker ends with its input")

    def check_window(self, baker: Path, follow_link: Callable[[], object]) -> None:
        """Checks the window through the games that it saves, for where no keys can be pressed."""
        with self.running(baker, "--game", GAME, "--deal", str(DEAL)) as game:
            wait_for(lambda: self.saved(GAME, "deal") == DEAL, "the game opens")
            follow_link()
            wait_for(lambda: self.saved(LINKED_GAME, "deal") == LINKED_DEAL, "a link opens")
            expect(game.poll() is None, "the first window took the link")
