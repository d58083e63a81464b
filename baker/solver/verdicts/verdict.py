"""What the solver can say about a position."""

from enum import StrEnum


class Verdict(StrEnum):
    """`UNKNOWN` means that a limit was reached first. The other two are certain."""

    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"
