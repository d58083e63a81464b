"""`baker solve`."""

import json
import sys
import time
from collections import Counter
from collections.abc import Iterable
from contextlib import closing
from functools import partial
from typing import NamedTuple

from baker.cli.arguments import Parser
from baker.cli.boards import Board, dealt_boards, parse_deal_range, read_board
from baker.cli.jobs import in_order
from baker.cli.progress import Progress
from baker.cli.solve_text import describe_moves, headline, summary
from baker.engine.rules import find_game
from baker.solver import Result, Verdict, solve


class Answer(NamedTuple):
    board: Board
    result: Result
    seconds: float


def run(arguments: list[str]) -> int:
    parser = Parser("baker solve", "Say whether each board can be won, and how.")
    parser.add_game()
    parser.add_argument("--deal", metavar="N", help="a deal number, or a range A-B")
    parser.add_argument("files", nargs="*", metavar="FILE", help="boards; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a board")
    parser.add_argument(
        "--time-limit", type=float, default=10, metavar="SECONDS", help="for each board (10)"
    )
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="cores to use (1)")
    parser.add_argument("--short", action="store_true", help="take longer for a shorter win")
    options = parser.parse_intermixed_args(arguments)
    rules = find_game(options.game)
    if (options.deal is None) == (not options.files):
        parser.error("give either --deal or FILE")
    if not options.time_limit > 0:
        parser.error("--time-limit must be more than 0 seconds")
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    boards: Iterable[Board]
    if options.files:
        boards, count = [read_board(rules, name) for name in options.files], len(options.files)
    else:
        numbers = parse_deal_range(options.deal)
        boards, count = dealt_boards(rules, numbers), len(numbers)

    solve_boards(
        boards,
        count,
        as_json=options.json,
        time_limit=options.time_limit,
        jobs=options.jobs,
        short=options.short,
    )
    return 0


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
