"""`baker solve`: the verdict and a win for each board."""

import json
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import cache, partial
from typing import TextIO

from baker.cli.arguments import CommandParser, chosen_rules, rules_as_json
from baker.cli.boards import NamedBoard, parse_deal_range, read_board
from baker.cli.parallel import map_in_order
from baker.cli.solve_text import describe_moves, describe_win, headline, summary, winnable_in
from baker.engine import Move, Position, deal
from baker.engine.notation.game_text import wrap_moves
from baker.engine.notation.moves.lists import format_moves
from baker.engine.notation.moves.standard import require_standard_notation
from baker.solver import Fewest, Result, Verdict, fewest, solve
from baker.solver.verdicts.verdict_search import first_win_length

_move_text = cache(Move.__str__)  # A range writes the same few moves a million times.


def run(arguments: list[str]) -> int:
    parser = CommandParser("baker solve", "Say whether each board can be won, and how.")
    parser.add_game()
    parser.add_argument("--deal", metavar="N", help="a deal number, or a range A-B")
    parser.add_argument("files", nargs="*", metavar="FILE", help="boards; - is standard input")
    parser.add_argument("--json", action="store_true", help="print one line of JSON a board")
    parser.add_argument(
        "--time-limit", type=float, default=10, metavar="SECONDS", help="for each board (10)"
    )
    parser.add_argument("--jobs", type=int, default=1, metavar="N", help="cores to use (1)")
    parser.add_argument("--short", action="store_true", help="search briefly for fewer table moves")
    parser.add_argument(
        "--fewest", action="store_true", help="find and prove the fewest table moves"
    )
    parser.add_argument(
        "--notation", choices=["baker", "standard"], help="write 7H>8S (baker), or 3a 32 7b"
    )
    options = parser.parse_intermixed_args(arguments)
    rules = chosen_rules(options)
    if (options.deal is None) == (not options.files):
        parser.error("give either --deal or FILE")
    if not options.time_limit > 0:
        parser.error("--time-limit must be more than 0 seconds")
    if options.jobs < 1:
        parser.error("--jobs must be 1 or more")
    boards: Iterable[NamedBoard]
    if options.files:
        boards, count = [read_board(options, name) for name in options.files], len(options.files)
        every_rules = [board.position.rules for board in boards]
    else:
        numbers = parse_deal_range(options.deal)
        boards = (NamedBoard(deal(rules, number), number) for number in numbers)
        count, every_rules = len(numbers), [rules]
    if options.notation == "standard":
        for each in every_rules:
            require_standard_notation(each)
    _solve_boards(options, boards, count)
    return 0


def _solve_boards(options: Namespace, boards: Iterable[NamedBoard], count: int) -> None:
    """Print a verdict for each of `count` boards. `main` reports whatever ends this early."""
    is_range = count > 1 and not options.files
    verdicts: Counter[Verdict] = Counter()
    has_summary = count > 1 and not options.json
    # JSON on the terminal shows its own progress.
    shows_bar = (
        count > 1 and _is_terminal(sys.stderr) and not (options.json and _is_terminal(sys.stdout))
    )
    answers = map_in_order(partial(_answer, options, is_range), boards, min(options.jobs, count))
    with closing(answers), _answer_printer(count if shows_bar else None) as print_answer:
        for verdict, text in answers:
            verdicts[verdict] += 1
            print_answer(text + "\n" if has_summary and not is_range else text)
    if has_summary:
        print(("\n" if is_range else "") + summary(verdicts, with_share=is_range))


def _is_terminal(stream: TextIO | None) -> bool:
    """Whether the stream is a terminal. A program without a console has no streams."""
    return stream is not None and stream.isatty()


@contextmanager
def _answer_printer(total: int | None) -> Iterator[Callable[[str], None]]:
    """A function that prints an answer. Given their `total`, it keeps a progress bar under them."""
    if total is None:
        yield partial(print, flush=True)
        return

    from tqdm import tqdm

    def print_answer(text: str) -> None:
        bar.update()
        with tqdm.external_write_mode() if _is_terminal(sys.stdout) else nullcontext():
            print(text, flush=True)

    layout = "[{bar:30}] {n}/{total}, {remaining} left"
    with tqdm(total=total, leave=False, ascii=".#", bar_format=layout, miniters=1) as bar:
        yield print_answer


def _answer(options: Namespace, is_range: bool, board: NamedBoard) -> tuple[Verdict, str]:
    """The board's verdict, and the text to print for it."""
    start = time.perf_counter()
    wants_any_win = not (options.short or options.fewest)
    if is_range and wants_any_win and not options.json:
        verdict, length = first_win_length(board.position, options.time_limit)
        return verdict, headline(board, verdict, winnable_in(length), time.perf_counter() - start)
    found = _search(options, board.position)
    seconds = time.perf_counter() - start
    if options.json:
        return found.verdict, _as_json(options, board, found, seconds)
    lines = [headline(board, found.verdict, describe_win(found), seconds)]
    if not is_range:
        if options.notation == "standard":
            lines += wrap_moves(_move_words(options, board, found)).splitlines()
        else:
            lines += describe_moves(board.position, found.moves)
    return found.verdict, "\n".join(lines)


def _search(options: Namespace, position: Position) -> Result | Fewest:
    if options.fewest:
        return fewest(position, time_limit=options.time_limit)
    return solve(position, time_limit=options.time_limit, short=options.short)


def _move_words(options: Namespace, board: NamedBoard, found: Result | Fewest) -> list[str]:
    if options.notation == "standard":
        return format_moves(board.position, found.moves, standard=True)
    return list(map(_move_text, found.moves))


def _as_json(options: Namespace, board: NamedBoard, found: Result | Fewest, seconds: float) -> str:
    line: dict[str, object] = {
        **rules_as_json(board.position.rules),
        "deal" if isinstance(board.source, int) else "file": board.source,
        "verdict": found.verdict,
        "moves": _move_words(options, board, found),
        "seconds": round(seconds, 4),
    }
    if isinstance(found, Fewest) and found.verdict is Verdict.WINNABLE:
        line |= {"table_moves": found.table_moves, "at_least": found.at_least}
    return json.dumps(line)
