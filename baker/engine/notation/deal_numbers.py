"""Deal numbers, as people type them."""

import re

from baker.engine.deals import MAX_DEAL, bad_deal_number

# Thousands may be set apart, but only in threes and always by the same mark.
_DEAL_NUMBER = re.compile(
    r"(?:(?:game|deal)\s*(?:number|no\.?)?\s*:?\s*|ms\s*)?#?\s*"
    r"(\d{1,19}|[1-9]\d{0,2}([,. '\u2019])\d{3}(?:\2\d{3}){0,4})",
    re.IGNORECASE,
)


def looks_like_deal_number(typed: str) -> bool:
    return _digits(typed) is not None


def parse_deal_number(typed: str) -> int:
    """Read `617`, `#617`, `Game #617`, `ms617` or `11,982`."""
    digits = _digits(typed)
    if digits is None or not 1 <= int(digits) <= MAX_DEAL:
        raise bad_deal_number(typed)
    return int(digits)


def _digits(typed: str) -> str | None:
    match = _DEAL_NUMBER.fullmatch(" ".join(typed.split()))
    return None if match is None else re.sub(r"\D", "", match[1])
