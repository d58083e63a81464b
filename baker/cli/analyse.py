"""`baker analyse`: the verdict and the table moves after each legal move."""

import json
import time
from dataclasses import dataclass

from baker.advice.trapped import command_line_sentence
from baker.cli.arguments import CommandParser, rules_as_json
from baker.cli.boards import NamedBoard, add_position_arguments, chosen_board
from baker.cli.solve_text import board_label, count_of_table_moves
from baker.engine import Move, Position
from baker.solver import Verdict
from baker.solver.analysis.grader import Grader
from baker.solver.analysis.prover import QUICK_PROOF, QUICK_WIDTH
from baker.solver.losses.trapped import Trapped, find_trapped

# Budgets for proofs, in positions. A command can wait longer than the window can.
_BOARD_PROOF = 32 * QUICK_PROOF
_MOVE_PROOF = 8 * QUICK_PROOF


@dataclass
class MoveAnalysis:
    move: Move
    verdict: Verdict = Verdict.UNKNOWN
    table_moves: int | None = None


@dataclass(frozen=True)
class BoardAnalysis:
    """What the command prints. `grades` has the shortest wins first and the losses last."""

    verdict: Verdict
    trapped: tuple[Trapped, ...]
    grades: list[MoveAnalysis]


def run(arguments: list[str]) -> int:
    parser = CommandParser("baker analyse", "Grade every legal move, or say why a board is lost.")
    add_position_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print one object of JSON")
    parser.add_argument(
        "--time-limit", type=float, default=10, metavar="SECONDS", help="for all the moves (10)"
    )
    options = parser.parse_args(arguments)
    if not options.time_limit > 0:
        parser.error("--time-limit must be more than 0 seconds")
    board = chosen_board(parser, options)
    analysis = analyse(board.position, options.time_limit)
    print(_as_json(board, analysis) if options.json else _as_text(board, analysis))
    return 0


def analyse(position: Position, seconds: float) -> BoardAnalysis:
    """Grade every legal move. Verdicts have the first claim on the time, then shorter wins."""
    started = time.perf_counter()

    def time_left() -> float:
        return seconds - (time.perf_counter() - started)

    grader = Grader(position.rules)
    grader.grade(position, width=0, time_limit=seconds / 2)
    grader.prove(position, max_positions=_BOARD_PROOF, time_limit=time_left())
    grader.prove_moves(position, max_positions=_MOVE_PROOF, time_limit=time_left())
    # A move that is still undecided has the rest of the time.
    found = grader.grade(position, width=QUICK_WIDTH, time_limit=time_left())
    grades = [
        MoveAnalysis(move, each.verdict or Verdict.UNKNOWN, each.best)
        for move, each in found.items()
    ]
    verdict = grader.known_verdict(position)
    grader.forget_searches()
    is_lost = verdict is Verdict.UNWINNABLE
    trapped = find_trapped(position, time_limit=time_left()) if is_lost else ()
    return BoardAnalysis(verdict, trapped, sorted(grades, key=_best_first))


def _best_first(grade: MoveAnalysis) -> tuple[int, int]:
    order = Verdict.WINNABLE, Verdict.UNKNOWN, Verdict.UNWINNABLE
    return order.index(grade.verdict), grade.table_moves or 0


def _as_json(board: NamedBoard, analysis: BoardAnalysis) -> str:
    return json.dumps(
        {
            **rules_as_json(board.position.rules),
            "verdict": analysis.verdict,
            "trapped": [str(trapped.card) for trapped in analysis.trapped],
            "moves": [_grade_as_json(grade) for grade in analysis.grades],
        }
    )


def _grade_as_json(grade: MoveAnalysis) -> dict[str, object]:
    line: dict[str, object] = {"move": str(grade.move), "verdict": grade.verdict}
    if grade.table_moves is not None:
        line["table_moves"] = grade.table_moves
    return line


def _as_text(board: NamedBoard, analysis: BoardAnalysis) -> str:
    lines = [f"{board_label(board)}: {'won' if board.position.is_won else analysis.verdict}"]
    lines += map(command_line_sentence, analysis.trapped)
    if not analysis.grades and not board.position.is_won:
        lines.append("There is no legal move.")
    for grade in analysis.grades:
        length = grade.table_moves
        outcome = grade.verdict if length is None else f"wins in {count_of_table_moves(length)}"
        lines.append(f"  {grade.move!s:9} {outcome}")
    return "\n".join(lines)
