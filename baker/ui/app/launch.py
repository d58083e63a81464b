"""Open the window, or say plainly why it cannot open. Qt is not imported until it may be."""

import builtins
import gc
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

from baker.play.request import Request
from baker.ui.app import system_libraries

_STUB_WRITER = ModuleSpec("shibokensupport.signature.lib.pyi_generator", None)


def launch(request: Request) -> int:
    fault = system_libraries.display_fault() if sys.platform == "linux" else None
    if fault is None:
        gc.disable()  # Until the table is dealt: starting makes many objects, and no garbage.
        _do_without_openssl()
        try:
            _load_pyside()
            from baker.ui.app.application import run
        except ImportError as failure:
            fault = system_libraries.library_fault() or f"Qt cannot load: {failure}"
        else:
            return run(request)
    print(f"baker: {fault}", file=sys.stderr)
    return 1


def _do_without_openssl() -> None:
    """filelock imports hashlib, which would load 3 MiB of OpenSSL that Baker never uses."""
    with suppress(ImportError):
        __import__("_sha1")  # Some builds of Python have no hashes of their own to fall back on.
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def _load_pyside() -> None:
    """Without two tools for developers, which together take a tenth of a launch.

    One writes .pyi files, and PySide compiles it at every start. The other is the import hook for
    `from __feature__`, which reads the source of every later import.
    """
    plain_import = builtins.__import__

    def skipping_import(name: str, *arguments: Any, **options: Any) -> ModuleType:
        if name == _STUB_WRITER.parent:  # No sooner: PySide first forgets all of its own modules.
            sys.modules.setdefault(_STUB_WRITER.name, module_from_spec(_STUB_WRITER))
        return plain_import(name, *arguments, **options)

    builtins.__import__ = skipping_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__ = plain_import
