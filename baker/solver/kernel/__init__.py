"""The search. Each module with a .pxd file beside it is compiled by Cython, or runs as it is."""

from baker.solver.loading import choose_modules

choose_modules(__path__[0])

# Every module is named here because PyInstaller cannot see the imports of a compiled one.
from baker.solver.kernel import codes, search, store, table  # noqa: E402

__all__ = ["codes", "search", "store", "table"]

IS_COMPILED = not search.__file__.endswith((".py", ".pyc"))
