"""`baker://ID?deal=N` links."""

from urllib.parse import parse_qs, urlsplit

from baker.engine.errors import InputError
from baker.engine.notation.deal_numbers import parse_deal_number
from baker.engine.rules import Rules, find_game
from baker.engine.text import QT_TRANSLATE_NOOP, Text, excerpt

_NOT_A_LINK = QT_TRANSLATE_NOOP("Baker", "'{word}' is not a link such as baker://freecell?deal=617")


def format_link(rules: Rules, number: int) -> str:
    return f"baker://{rules.id}?deal={number}"


def looks_like_link(text: str) -> bool:
    return text.strip().lower().startswith("baker:")


def parse_link(text: str) -> tuple[Rules, int | None]:
    """The game of a link, and its deal if it names one. Browsers may add a slash before the `?`."""
    fault = InputError(Text(_NOT_A_LINK, word=excerpt(text.strip(), 60)))
    try:
        parts = urlsplit(text.strip())
    except ValueError:
        raise fault from None
    query = parse_qs(parts.query.lower(), keep_blank_values=True)
    deals = query.get("deal", [])
    game = (parts.netloc + parts.path).strip("/")
    if parts.scheme != "baker" or not game or len(deals) > 1 or (query and not deals):
        raise fault
    return find_game(game), parse_deal_number(deals[0].rstrip("/")) if deals else None
