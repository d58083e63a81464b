"""The limits on a deck, and each reason for which one cannot be shown."""

from enum import Enum

from baker.engine.text import QT_TRANSLATE_NOOP, Text

MB = 1_000_000
LARGEST_FILE, LARGEST_UNPACKED, LARGEST_INDEX = 32 * MB, 64 * MB, 1 * MB
MOST_PIXELS = 64_000_000  # in all the PNG and JPEG pictures inside the SVG
TIME_LIMIT = 20  # seconds


class Cause(Enum):
    ABSENT = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” is not on this computer.")
    GONE = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” is no longer in the folder “{folder}”.")
    UNREADABLE = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” cannot be read: {reason}.")
    NOT_A_DECK = QT_TRANSLATE_NOOP("Baker", "“{name}” is not a deck of cards for KPatience.")
    NO_PICTURE = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is incomplete: its file “{file}” is missing."
    )
    LACKS_A_CARD = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is incomplete: it lacks the {card}."
    )
    LACKS_CARDS = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is incomplete: it lacks %n card(s), such as the {card}."
    )
    DAMAGED = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” is damaged: its file cannot be read.")
    DAMAGED_PACKING = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is damaged: its file cannot be unpacked."
    )
    NEEDS_OTHER_FILES = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” takes its pictures from other files, which Baker does not open."
    )
    UNKNOWN_PICTURES = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” holds pictures that are damaged, or neither PNG nor JPEG."
    )
    TOO_LARGE = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is too large: its file has more than {limit} MB."
    )
    TOO_LARGE_UNPACKED = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is too large: unpacked, it has more than {limit} MB."
    )
    TOO_MANY_PIXELS = QT_TRANSLATE_NOOP(
        "Baker", "The deck “{name}” is too large: its pictures have more than {limit} megapixels."
    )
    ODD_SHAPE = QT_TRANSLATE_NOOP(
        "Baker", "The cards of the deck “{name}” are too narrow or too wide for the table."
    )
    TOO_SLOW = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” takes more than %n second(s) to draw.")
    CRASHED = QT_TRANSLATE_NOOP("Baker", "The deck “{name}” could not be drawn.")


class DeckError(Exception):
    """A deck cannot be shown. `values` fill in the cause's sentence."""

    def __init__(self, cause: Cause, **values: object) -> None:
        super().__init__(cause.name)
        self.cause, self.values = cause, values

    def named(self, name: str) -> "DeckError":
        return DeckError(self.cause, **self.values | {"name": name})

    @property
    def text(self) -> Text:
        return Text(self.cause.value, **self.values)
