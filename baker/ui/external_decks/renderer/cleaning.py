"""Writes a deck's SVG anew, with nothing left in it that names another file.

QtSvg opens whatever `<image>` or `<?xml-stylesheet?>` names, and no option of its stops that.
"""

import base64
import re
from html import escape
from typing import NamedTuple
from urllib.parse import unquote

from PySide6.QtCore import QBuffer, QByteArray, QXmlStreamReader
from PySide6.QtGui import QImageReader

from baker.ui.external_decks.faults import LARGEST_UNPACKED, MB, MOST_PIXELS, Cause, DeckError

_SVG, _XML = "http://www.w3.org/2000/svg", "http://www.w3.org/XML/1998/namespace"
_ELEMENTS = frozenset(
    {
        *("svg", "g", "defs", "symbol", "use", "switch", "a", "style", "image"),
        *("path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "marker"),
        *("linearGradient", "radialGradient", "stop", "solidColor", "pattern", "mask", "clipPath"),
        *("text", "tspan", "textArea", "tbreak", "font", "font-face", "glyph", "missing-glyph"),
        *("filter", "feBlend", "feColorMatrix", "feComposite", "feFlood", "feGaussianBlur"),
        *("feMerge", "feMergeNode", "feOffset", "feComponentTransfer", "feConvolveMatrix"),
        *("feDiffuseLighting", "feDisplacementMap", "feDropShadow", "feMorphology"),
        *("feSpecularLighting", "feTile", "feTurbulence"),
    }
)
_SIGNATURES = {"png": b"\x89PNG\r\n\x1a\n", "jpeg": b"\xff\xd8\xff"}
# No Qt up to 6.12 follows these in a style. They go all the same, in case a later one does.
_OUTWARD = re.compile(r"""@import[^;]*;?|url\((?![\s'"]*#)[^)]*\)?""", re.IGNORECASE)
_LONGEST_ENTITY = 4096
_GAP = "\0"  # Stands for the address of a picture that was left out. XML cannot hold it.
_Token = QXmlStreamReader.TokenType


class CleanSvg(NamedTuple):
    text: str
    gap_cause: Cause | None  # why the first picture was left out, if any was

    def with_gaps_as(self, png: bytes) -> bytes:
        return self.text.replace(_GAP, _data_address("png", png)).encode()


def clean(content: bytes) -> CleanSvg:
    """Raises `DeckError` if this is no SVG, or past a limit."""
    return _Cleaner(content).run()


class _Cleaner:
    def __init__(self, content: bytes) -> None:
        self._source = _device(content)
        self._reader = QXmlStreamReader(self._source)
        # Illustrator writes entities. However often they are used, they stay within the limit.
        share = LARGEST_UNPACKED // max(content.count(b"&"), 1)
        self._reader.setEntityExpansionLimit(min(share, _LONGEST_ENTITY))
        self._parts: list[str] = []
        self._size = self._pixels = 0
        self._gap_cause: Cause | None = None

    def run(self) -> CleanSvg:
        reader, text = self._reader, ""
        if reader.readNextStartElement() and reader.name() != "svg":
            raise DeckError(Cause.NOT_A_DECK)
        while not reader.atEnd():
            token = reader.tokenType()
            if token == _Token.Characters:
                text += reader.text()
            elif token in (_Token.StartElement, _Token.EndElement):
                self._write(escape(_OUTWARD.sub("", text), quote=False))
                text = ""
                if token == _Token.EndElement:
                    self._write(f"</{reader.name()}>")
                elif reader.name() in _ELEMENTS and reader.namespaceUri() in (_SVG, ""):
                    self._write_start()
                else:
                    reader.skipCurrentElement()
            reader.readNext()
        if reader.hasError():
            raise DeckError(Cause.DAMAGED)
        return CleanSvg("".join(self._parts), self._gap_cause)

    def _write_start(self) -> None:
        element, kept = self._reader.name(), {}
        if not self._size:
            kept = {"xmlns": _SVG, "xmlns:xlink": "http://www.w3.org/1999/xlink"}
        attributes, address = self._reader.attributes(), ""
        for attribute in map(attributes.at, range(attributes.size())):
            name, space = attribute.name(), attribute.namespaceUri()
            if name == "href":
                address = attribute.value().strip()
            elif not space or (space == _XML and name in ("id", "space")):
                value = attribute.value()
                kept[attribute.qualifiedName()] = _OUTWARD.sub("", value) if "(" in value else value
        if element == "image":
            kept["xlink:href"] = self._embedded(address)
        elif address.startswith("#"):
            kept["xlink:href"] = address
        pairs = "".join(f' {name}="{escape(value)}"' for name, value in kept.items())
        self._write(f"<{element}{pairs}>")

    def _embedded(self, address: str) -> str:
        """The address of a sound PNG or JPEG that is in the file itself, or else a gap.

        Its stated type means nothing: Qt goes by the content, and would follow an SVG's links.
        """
        is_embedded = address.startswith("data:")
        content = _data_in(address) if is_embedded else b""
        for kind, signature in _SIGNATURES.items():
            if content.startswith(signature) and self._is_sound(content, kind):
                return _data_address(kind, content)
        cause = Cause.UNKNOWN_PICTURES if is_embedded else Cause.NEEDS_OTHER_FILES
        self._gap_cause = self._gap_cause or cause
        return _GAP

    def _is_sound(self, content: bytes, kind: str) -> bool:
        buffer = _device(content)
        reader = QImageReader(buffer, kind.encode())
        reader.setAutoDetectImageFormat(False)
        self._pixels += reader.size().width() * reader.size().height()
        if self._pixels > MOST_PIXELS:
            raise DeckError(Cause.TOO_MANY_PIXELS, limit=MOST_PIXELS // 1_000_000)
        return not reader.read().isNull()

    def _write(self, part: str) -> None:
        self._size += len(part)
        if self._size > LARGEST_UNPACKED:
            raise DeckError(Cause.TOO_LARGE_UNPACKED, limit=LARGEST_UNPACKED // MB)
        self._parts.append(part)


def _device(content: bytes) -> QBuffer:
    buffer = QBuffer()
    buffer.setData(content)
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    return buffer


def _data_in(address: str) -> bytes:
    encoded = unquote(address.partition(";base64,")[2]).encode()
    return bytes(QByteArray.fromBase64(encoded).data())


def _data_address(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
