"""Sentences made without Qt that the window can still translate."""

from collections.abc import Callable
from functools import reduce
from string import Formatter

# Writes a value, in the grammatical form that a translation asks for in `{card:form}`.
Show = Callable[[object, str], str]


def QT_TRANSLATE_NOOP(context: str, source: str) -> str:
    """Mark `source` for Qt's lupdate, which finds it by this name. The context is "Baker"."""
    return source


def _as_str(value: object, _form: str) -> str:
    return str(value)


class Text:
    """A translatable template and the values for its `{fields}`.

    A template with `%n` has plural forms, chosen by the value `n`. In English, `(s)` marks the
    plural: `Text("Wins in %n move(s)", n=1)` reads "Wins in 1 move".
    """

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str, int], str], show: Show = _as_str) -> str:
        """Fill in the template. A value may be another `Text`, or a list, which gets commas.

        `translate` gets the template and `n`, which is -1 if there is no plural.
        """

        def field(value: object, form: str) -> str:
            if isinstance(value, Text):
                return value.render(translate, show)
            if isinstance(value, list):
                return ", ".join(field(each, form) for each in value)
            return show(value, form)

        count = self.values.get("n")
        if isinstance(count, int):
            template = translate(self.template, count).replace("%n", str(count))
            template = template.replace("(s)", "" if count == 1 else "s")
        else:
            template = translate(self.template, -1)
        return "".join(
            words if name is None else words + field(self.values[name], form or "")
            for words, name, form, _ in Formatter().parse(template)
        )

    def __str__(self) -> str:
        return self.render(lambda template, _count: template)

    def __repr__(self) -> str:
        return f"Text({str(self)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def joined(sentences: list[Text]) -> Text:
    """The sentences one after another, with a full stop between them."""
    both = QT_TRANSLATE_NOOP("Baker", "{fault}. {other}")
    return reduce(lambda first, other: Text(both, fault=first, other=other), sentences)


def excerpt(typed: str, limit: int = 40) -> str:
    """Shorten what someone typed, and make it safe to print on one line."""
    printable = "".join(char if char.isprintable() else "?" for char in typed[:limit])
    return printable + ("..." if len(typed) > limit else "")
