"""What a launch asks for. Nothing here needs Qt."""

from typing import NamedTuple


class Request(NamedTuple):
    game: str | None = None
    deal: int | None = None
    address: str | None = None  # a link or a file's path from the desktop, not yet checked
