"""Baker's libraries, without the parts that it never uses. Those would slow every launch."""

import builtins
import sys
from contextlib import suppress
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType
from typing import Any

_PYSIDE_TOOLS = "shibokensupport.signature.lib"
_STUB_WRITERS = "pyi_generator", "enum_sig"


def import_libraries() -> None:
    _do_without_openssl()
    _import_msgspec()
    _import_pyside()


def _do_without_openssl() -> None:
    """filelock imports hashlib, which would load 3 MiB of OpenSSL."""
    with suppress(ImportError):
        __import__("_sha1")  # Some builds of Python have no hashes of their own to fall back on.
        sys.modules.setdefault("_hashlib", None)  # type: ignore[arg-type]


def _import_msgspec() -> None:
    """It would load typing_extensions if that is installed, but needs it only on older Pythons."""
    is_hidden = sys.modules.setdefault("typing_extensions", None) is None  # type: ignore[arg-type]
    import msgspec  # noqa: F401

    if is_hidden:
        del sys.modules["typing_extensions"]


def _import_pyside() -> None:
    """Without two tools for developers.

    One writes .pyi files, and PySide compiles it at every start. The other is the import hook for
    `from __feature__`, which reads the source of every later import.
    """
    plain_import = builtins.__import__

    def skipping_import(name: str, *arguments: Any, **options: Any) -> ModuleType:
        if name == _PYSIDE_TOOLS:  # No sooner: PySide first forgets all of its own modules.
            for skipped in (f"{name}.{tool}" for tool in _STUB_WRITERS):
                sys.modules.setdefault(skipped, module_from_spec(ModuleSpec(skipped, None)))
        return plain_import(name, *arguments, **options)

    builtins.__import__ = skipping_import
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.__import__ = plain_import
