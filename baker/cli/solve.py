"""`baker solve`."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from baker.cli.boards import Board
from baker.cli.jobs import in_order
from baker.cli.progress import Progress
from baker.cli.solve_text import describe_moves, headline, summary
from baker.solver import Result, Verdict, solve


class Answer(NamedTuple):
    board: Board
    result: Result
    seconds: float


def solve_boards(
    boards: Iterable[Board], count: int, *, as_json: bool, time_limit: float, jobs: int, short: bool
) -> None:
    """Print a verdict for each of `count` boards. `main` handles Ctrl+C and a closed pipe."""
    work = partial(_answer, time_limit=time_limit, short=short)
    verdicts: Counter[Verdict] = Counter()
    is_range = False
    # JSON on the terminal shows its own progress.
    shows_bar = count > 1 and sys.stderr.isatty() and not (as_json and sys.stdout.isatty())
    answers = in_order(work, boards, min(jobs, count))
    with closing(answers), Progress(count, sys.stderr if shows_bar else None) as progress:
        for answer in answers:
            is_range = count > 1 and isinstance(answer.board.source, int)
            verdicts[answer.result.verdict] += 1
            text = _as_json(answer) if as_json else _as_text(answer, with_moves=not is_range)
            if count > 1 and not (as_json or is_range):
                text += "\n"
            progress.advance(text)
    if count > 1 and not as_json:
        print(("\n" if is_range else "") + summary(verdicts, with_share=is_range))


def _answer(board: Board, *, time_limit: float, short: bool) -> Answer:
    start = time.perf_counter()
    result = solve(board.position, time_limit=time_limit, short=short)
    return Answer(board, result, time.perf_counter() - start)


def _as_json(answer: Answer) -> str:
    board, result, seconds = answer
    return json.dumps(
        {
            "game": board.position.rules.id,
            "deal" if isinstance(board.source, int) else "file": board.source,
            "verdict": result.verdict,
            "moves": [str(move) for move in result.moves],
            "seconds": round(seconds, 4),
        }
    )


def _as_text(answer: Answer, *, with_moves: bool) -> str:
    board, result, seconds = answer
    moves = describe_moves(board.position, result.moves) if with_moves else []
    return "\n".join([headline(board, result, seconds), *moves])
