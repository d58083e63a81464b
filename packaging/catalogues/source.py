"""Qt's .ts files, and the strings in Baker's code."""

import subprocess
import tempfile
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

CONTEXT = "Baker"


class MessageKey(NamedTuple):
    context: str
    source: str
    comment: str = ""  # tells two meanings of one source apart

    @property
    def is_plural(self) -> bool:
        # lupdate itself sees no plural in QT_TRANSLATE_NOOP.
        return "%n" in self.source


class Translation(NamedTuple):
    forms: tuple[str, ...] = ()  # none until the translation is finished
    note: str = ""  # for the translator, from a `#:` comment in the code


Catalogue = dict[MessageKey, Translation]


def qt_tool(name: str) -> Path:
    folder = Path(find_spec("PySide6").origin).parent
    return next(path for path in (folder / f"{name}.exe", folder / name) if path.exists())


def extract(code_folder: Path) -> Catalogue:
    with tempfile.TemporaryDirectory() as scratch:
        listing, found = Path(scratch, "files"), Path(scratch, "found.ts")
        listing.write_text("\n".join(sorted(map(str, code_folder.rglob("*.py")))), "utf-8")
        subprocess.run([qt_tool("lupdate"), "-silent", f"@{listing}", "-ts", found], check=True)
        # lupdate gives a bare `tr` no context, and Baker looks every string up in one.
        return {key._replace(context=CONTEXT): entry for key, entry in read(found).items()}


def read(path: Path) -> Catalogue:
    catalogue = {}
    for context in ElementTree.parse(path).iterfind("context") if path.exists() else ():
        for message in context.iterfind("message"):
            names = context.findtext("name"), message.findtext("source")
            translation = message.find("translation")
            forms = tuple(part.text or "" for part in list(translation) or [translation])
            is_finished = translation.get("type") is None and all(forms)
            catalogue[MessageKey(*names, message.findtext("comment", ""))] = Translation(
                forms if is_finished else (), message.findtext("extracomment", "")
            )
    return catalogue


def write(path: Path, code: str, catalogue: Catalogue, plural_forms: int) -> None:
    root = Element("TS", version="2.1", language=code, sourcelanguage="en")
    # Sorted, so that moving code changes nothing here.
    for name, keys in groupby(sorted(catalogue), lambda key: key.context):
        context = SubElement(root, "context")
        SubElement(context, "name").text = name
        context.extend([_message(key, catalogue[key], plural_forms) for key in keys])
    ElementTree.indent(root)
    heading = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n'
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(f"{heading}{ElementTree.tostring(root, 'unicode')}\n".encode())


def _message(key: MessageKey, entry: Translation, plural_forms: int) -> Element:
    message = Element("message", {"numerus": "yes"} if key.is_plural else {})
    for tag, text in ("source", key.source), ("comment", key.comment), ("extracomment", entry.note):
        if text:
            SubElement(message, tag).text = text
    translation = SubElement(message, "translation", {} if entry.forms else {"type": "unfinished"})
    if key.is_plural:
        for form in entry.forms or [""] * plural_forms:
            SubElement(translation, "numerusform").text = form
    elif entry.forms:
        translation.text = entry.forms[0]
    return message
