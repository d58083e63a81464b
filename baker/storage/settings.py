"""The player's settings. Each is stored by itself, so that two computers' changes add up."""

from typing import Annotated, Any

import msgspec

from baker.storage.files.documents import FORMAT, convert
from baker.storage.files.latest_values import StampedValue

_LEVEL_OF = "levels/"
# A setting that was never changed in format 4 has a rank for its stamp. The highest stands: one
# chosen in an older format, then the default of an older folder in use, then that of a folder of
# this format in use. So a computer on which Baker was only opened changes nothing.
IN_USE, CHOSEN = FORMAT + 1, 100


class Settings(msgspec.Struct, frozen=True):
    """The player's choices. An unknown value, such as a newer table's id, acts as the default."""

    tap_to_move: bool = True
    double_tap_home: bool = True
    automatic_moves: bool = True
    animation: str = "normal"
    show_timer: bool = True
    show_target: bool = True
    show_verdict: bool = False
    mark_next_cards: bool = False
    winnable_only: bool = True
    level: str = "rising"  # of each game that `levels` does not name
    levels: dict[str, str] = msgspec.field(default_factory=dict)
    text_steps: int = 0  # how many times Larger Text was chosen, less Smaller Text
    large_print: bool = False
    four_colour: bool = False
    deck: str = "classic"
    back: str = ""  # empty for the deck's own
    table: str = "green"
    own_picture: bool = False  # It takes the place of `table`, on a computer that has one.
    left_handed: bool = False
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    muted: bool = False
    language: str = ""  # empty for the system's

    def level_in(self, game: str) -> str:
        """A level, "rising" or "any"."""
        return self.levels.get(game, self.level)


def values_of(settings: Settings) -> dict[str, Any]:
    """By key. Each game's level has a key of its own."""
    values = msgspec.structs.asdict(settings)
    levels = values.pop("levels")
    return values | {_LEVEL_OF + game: level for game, level in levels.items()}


def default_values() -> list[StampedValue]:
    """For a folder that has a result."""
    return [StampedValue(key, value, IN_USE) for key, value in values_of(Settings()).items()]


def settings_from(values: dict[str, Any]) -> Settings:
    """A key that is absent, or whose value makes no sense, takes its default."""
    levels = {k.removeprefix(_LEVEL_OF): str(v) for k, v in values.items() if _LEVEL_OF in k}
    valid = {key: value for key, value in values.items() if convert({key: value}, Settings)}
    return msgspec.convert({"levels": levels} | valid, Settings)
