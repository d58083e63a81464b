"""Qt's .qm files. A test compares them with what Qt's own lrelease writes.

lrelease is not used because pip builds Baker in an environment without Qt. Adding Qt there would
install it twice, and fail wherever it has no wheel or lacks a system library.
"""

import struct

from catalogues.plurals import PLURALS
from catalogues.source import Catalogue

_MAGIC = bytes.fromhex("3cb86418caef9c95cd211cbf60a1bddd")
_LANGUAGE, _HASHES, _MESSAGES, _PLURAL_RULE = 0xA7, 0x42, 0x69, 0x88
_END, _TRANSLATION, _SOURCE, _CONTEXT, _COMMENT = 1, 3, 6, 7, 8


def compile_catalogue(code: str, catalogue: Catalogue) -> bytes:
    """Returns the .qm file. An untranslated string is left out, and so appears in English."""
    messages, index = bytearray(), []
    for key, entry in sorted(catalogue.items()):
        if entry.forms:
            index.append((_elf_hash((key.source + key.comment).encode()), len(messages)))
            for form in entry.forms:
                messages += _block(_TRANSLATION, form.encode("utf-16-be"))
            for tag, text in zip((_COMMENT, _SOURCE, _CONTEXT), reversed(key), strict=True):
                messages += _block(tag, text.encode())
            messages.append(_END)
    sections = {
        _LANGUAGE: code.encode(),
        _HASHES: b"".join(struct.pack(">II", *pair) for pair in sorted(index)),
        _MESSAGES: bytes(messages),
        _PLURAL_RULE: bytes(PLURALS[code].rule),
    }
    return _MAGIC + b"".join(_block(tag, content) for tag, content in sections.items() if content)


def _block(tag: int, content: bytes) -> bytes:
    return struct.pack(">BI", tag, len(content)) + content


def _elf_hash(text: bytes) -> int:
    value = 0
    for byte in text:
        value = (value << 4) + byte
        value = (value ^ ((value & 0xF0000000) >> 24)) & 0x0FFFFFFF
    return value or 1
