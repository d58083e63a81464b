"""Each language's plural forms. Adding a language starts with a row here."""

from typing import NamedTuple

# The instructions with which a compiled catalogue chooses a form for the number n.
_EQUALS, _AT_MOST, _BETWEEN, _NOT = 0x01, 0x03, 0x04, 0x08
_LAST_DIGIT, _LAST_TWO_DIGITS = 0x10, 0x20
_AND, _NEXT_FORM = 0xFD, 0xFF


class Plurals(NamedTuple):
    forms: tuple[str, ...]  # the numbers that take each form, for the translator
    rule: tuple[int, ...]  # a test for each form but the last


_LIKE_ENGLISH = Plurals(("1", "0, 2, 3..."), (_EQUALS, 1))
_LIKE_FRENCH = Plurals(("0, 1", "2, 3..."), (_AT_MOST, 1))
PLURALS = {
    "de": _LIKE_ENGLISH,
    "es": _LIKE_ENGLISH,
    "fr": _LIKE_FRENCH,
    "pt_BR": _LIKE_FRENCH,
    "ru": Plurals(
        ("1, 21, 31...", "2-4, 22-24...", "0, 5-20, 25-30..."),
        (
            *(_LAST_DIGIT | _EQUALS, 1, _AND, _LAST_TWO_DIGITS | _NOT | _EQUALS, 11, _NEXT_FORM),
            *(_LAST_DIGIT | _BETWEEN, 2, 4, _AND, _LAST_TWO_DIGITS | _NOT | _BETWEEN, 10, 19),
        ),
    ),
    "zh_CN": Plurals(("any number",), ()),
}
