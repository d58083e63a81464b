"""Whether a position can be won, and how. The names exported here are public and stay stable."""

# The function `par` hides its module here, so take the module's other names with `from`.
from baker.solver.par import Par, par
from baker.solver.solving import Result, is_compiled, solve
from baker.solver.verdict import Verdict

__all__ = ["Par", "Result", "Verdict", "is_compiled", "par", "solve"]
