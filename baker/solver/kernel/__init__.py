# ruff: noqa: F403
"""The search algorithms. Modules with a .pxd file are compiled into one, or else interpreted.

To mean the same both ways, the code keeps to whole numbers that fit in 32 bits, except for sets of
cards and keys. Those are `bits` in the .pxd files: 64 bits, unsigned.
"""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from baker.solver.kernel.loading import choose_modules

choose_modules(__path__[0])
IS_COMPILED = find_spec(f"{__name__}.compiled") is not None

if TYPE_CHECKING or not IS_COMPILED:
    from baker.solver.kernel.lengths.beam import BeamSearch
    from baker.solver.kernel.lengths.ida_star import IdaStar
    from baker.solver.kernel.lengths.transpositions import TranspositionTable
    from baker.solver.kernel.optimizer import SolutionOptimizer, expand_runs, send_home_early
    from baker.solver.kernel.outlines.outline_search import OutlineSearch
    from baker.solver.kernel.relaxation import Relaxation
    from baker.solver.kernel.state import SearchState
    from baker.solver.kernel.validator import MoveValidator
    from baker.solver.kernel.verdicts.best_first import BestFirstSearch
    from baker.solver.kernel.verdicts.lost_positions import LostPositions
    from baker.solver.kernel.verdicts.reachability import ReachabilitySearch
else:
    from baker.solver.kernel.compiled import *

__all__ = [
    "IS_COMPILED",
    "BeamSearch",
    "BestFirstSearch",
    "IdaStar",
    "LostPositions",
    "MoveValidator",
    "OutlineSearch",
    "ReachabilitySearch",
    "Relaxation",
    "SearchState",
    "SolutionOptimizer",
    "TranspositionTable",
    "expand_runs",
    "send_home_early",
]
