# ruff: noqa: E402, F401
"""The search. Each module with a .pxd file beside it is compiled by Cython, or runs as it is.

To mean the same both ways, the code keeps to whole numbers that fit in 32 bits, except for sets
of cards and keys. Those are `bits` in the .pxd files: 64 bits, unsigned.
"""

from baker.solver.loading import choose_modules

choose_modules(__path__[0])

# All are named here because PyInstaller cannot see the imports of a compiled module.
import array
import mmap

from baker.solver.kernel import (
    beam,
    bits,
    codes,
    losses,
    masks,
    mover,
    nodes,
    player,
    pruner,
    referee,
    relaxation,
    scorer,
    search,
    shortlist,
    state,
    survey,
    tally,
    tidier,
)

IS_COMPILED = not search.__file__.endswith((".py", ".pyc"))
