"""What can be wrong with a translation, short of its meaning."""

import re
from string import Formatter

from catalogues.source import Catalogue, MessageKey

_FORM = re.compile(r"(\w+)=[^][=]*\[[^][=]+\][^][=]*")
_TAG = re.compile(r"</?[a-z]\w*[^<>]*>")


def fault_in(key: MessageKey, forms: tuple[str, ...], plural_forms: int) -> str | None:
    if not forms or not all(form.strip() for form in forms):
        return "is not translated"
    if len(forms) != (needed := plural_forms if key.is_plural else 1):
        return f"has {len(forms)} forms, and needs {needed}"
    for form in forms:
        try:
            found = _placeholders(form)
        except ValueError:
            return "has an unmatched brace"
        if found != (wanted := _placeholders(key.source)):
            return f"has the placeholders {sorted(found)}, and needs {sorted(wanted)}"
        if sorted(_TAG.findall(form)) != sorted(_TAG.findall(key.source)):
            return "has other HTML tags than its source"
        if key.is_plural and "(s)" in form:
            return "has (s), which only English uses"
    return None


def fault_in_card_names(catalogue: Catalogue) -> str | None:
    """Returns a fault if a rank lacks a form of a card's name that some sentence asks for."""
    texts = [form for entry in catalogue.values() for form in entry.forms]
    asked = {form for text in texts for form in re.findall(r"\{\w+:(\w+)\}", text)}
    for key, entry in catalogue.items():
        if key.source.endswith(" of {suit}") and entry.forms:
            forms = [_FORM.fullmatch(part) for part in entry.forms[0].split("|")[1:]]
            if not all(forms):
                return f"{key.source!r} has a form that is not like form=words [name]"
            if missing := asked - {form[1] for form in forms}:
                return f"{key.source!r} lacks the forms {sorted(missing)}"
    return None


def _placeholders(text: str) -> set[str]:
    fields = {
        "{" + name + (f"!{conversion}" if conversion else "") + "}"
        for _, name, _, conversion in Formatter().parse(text)
        if name is not None
    }
    return fields | set(re.findall(r"%L?n", text))
