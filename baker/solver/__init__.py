"""Whether a position can be won, and how. The names exported here are public and stay stable."""

from baker.solver.api import Fewest, Result, fewest, is_compiled, solve
from baker.solver.verdicts.verdict import Verdict

__all__ = ["Fewest", "Result", "Verdict", "fewest", "is_compiled", "solve"]
