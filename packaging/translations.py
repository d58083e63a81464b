"""Keep the translations in resources/translations. The .ts files are their source.

update [CODE...]    bring the .ts files into step with the strings in the code
export CODE         print the strings that are untranslated or faulty, as JSON
import CODE FILE    take translations from such a list; faulty ones are named and left out
check [CODE...]     fail on a missing string, a changed placeholder or wrong plural forms
build [FOLDER]      compile the .qm files that Baker loads. Only this one needs no Qt

In the JSON, fill in each "translation": a string or, where the source has %n, a list with one
string for each of "plural_forms". Keep "context", "source" and any "comment" as they are.
"""

import json
import sys
from pathlib import Path

from catalogues import source
from catalogues.compiled import compile_catalogue
from catalogues.faults import fault_in, fault_in_card_names
from catalogues.plurals import PLURALS
from catalogues.source import Catalogue, MessageKey, Translation

ROOT = Path(__file__).resolve().parents[1]
CODE_FOLDER = ROOT / "baker"
FOLDER = ROOT / "resources" / "translations"


def main(arguments: list[str]) -> None:
    faults: list[str] = []
    match arguments:
        case ["build", *folder] if len(folder) < 2:
            build(Path(*folder) if folder else FOLDER)
        case ["update", *codes] if set(codes) <= set(PLURALS):
            strings = source.extract(CODE_FOLDER)
            for code in codes or PLURALS:
                _save(code, _current(code, strings))
        case ["check", *codes] if set(codes) <= set(PLURALS):
            strings = source.extract(CODE_FOLDER)
            faults = [fault for code in codes or PLURALS for fault in check(code, strings)]
        case ["export", code] if code in PLURALS:
            lines = ",\n".join(json.dumps(item, ensure_ascii=False) for item in export(code))
            sys.stdout.buffer.write(f"[\n{lines}\n]\n".encode())
        case ["import", code, file] if code in PLURALS:
            try:
                faults = import_translations(code, json.loads(Path(file).read_bytes()))
            except (OSError, ValueError) as fault:
                faults = [f"{file}: {fault}"]
        case _:
            sys.exit(f"{__doc__}\nThe codes are {', '.join(PLURALS)}.")
    if faults:
        sys.exit("\n".join(faults))


def build(folder: Path) -> None:
    for code in PLURALS:
        if _path(code).exists():
            content = compile_catalogue(code, source.read(_path(code)))
            (folder / f"baker_{code}.qm").write_bytes(content)


def check(code: str, strings: Catalogue) -> list[str]:
    saved = source.read(_path(code))
    faults = {key: _fault(code, key, saved.get(key, Translation()).forms) for key in strings}
    faults |= {key: "is no longer in the code; run update" for key in saved if key not in strings}
    lines = [_describe(code, key, fault) for key, fault in faults.items() if fault]
    return [*lines, f"{code}: {fault}"] if (fault := fault_in_card_names(saved)) else lines


def export(code: str) -> list[dict[str, object]]:
    items = []
    for key, entry in _current(code, source.extract(CODE_FOLDER)).items():
        if _fault(code, key, entry.forms):
            forms = PLURALS[code].forms if key.is_plural else ()
            facts = key._asdict() | {"note": entry.note, "plural_forms": forms}
            blank = [""] * len(forms) or ""
            items.append(
                {name: fact for name, fact in facts.items() if fact} | {"translation": blank}
            )
    return items


def import_translations(code: str, items: object) -> list[str]:
    """Save the sound translations, and return what is wrong with the others."""
    catalogue, faults = _current(code, source.extract(CODE_FOLDER)), []
    for item in items if isinstance(items, list) else [items]:
        match item:
            case {"context": str(), "source": str(), "translation": str() | list() as given}:
                key = MessageKey(item["context"], item["source"], str(item.get("comment", "")))
                forms = (given,) if isinstance(given, str) else tuple(map(str, given))
                if fault := _fault(code, key, forms) if key in catalogue else "is not in the code":
                    faults.append(_describe(code, key, fault))
                else:
                    catalogue[key] = catalogue[key]._replace(forms=forms)
            case _:
                faults.append(f"Not a context, a source and a translation: {item!r:.200}")
    _save(code, catalogue)
    return faults


def _current(code: str, strings: Catalogue) -> Catalogue:
    """Returns the code's strings with their saved translations."""
    saved = source.read(_path(code))
    return {
        key: entry._replace(forms=saved.get(key, entry).forms) for key, entry in strings.items()
    }


def _path(code: str) -> Path:
    return FOLDER / f"baker_{code}.ts"


def _save(code: str, catalogue: Catalogue) -> None:
    source.write(_path(code), code, catalogue, len(PLURALS[code].forms))


def _fault(code: str, key: MessageKey, forms: tuple[str, ...]) -> str | None:
    return fault_in(key, forms, len(PLURALS[code].forms))


def _describe(code: str, key: MessageKey, fault: str) -> str:
    return f"{code}: {key.context}: {key.source!r} {fault}"


if __name__ == "__main__":
    main(sys.argv[1:])
