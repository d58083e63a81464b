"""The labels of Set Up's buttons and choices. Columns that lie on their sides are rows."""

from baker.engine import Card
from baker.engine.cards import SUITS
from baker.engine.text import QT_TRANSLATE_NOOP, Text

COPY_GAME = QT_TRANSLATE_NOOP("Baker", "Start from My &Game")
SEND_REST_HOME = QT_TRANSLATE_NOOP("Baker", "Send Rest &Home")
THE_OTHER = QT_TRANSLATE_NOOP("Baker", "The &Other {card}")
MAKE_IT = QT_TRANSLATE_NOOP("Baker", "&Make It {card}")
TAKE_OFF = QT_TRANSLATE_NOOP("Baker", "&Take It Off")
STUDY = QT_TRANSLATE_NOOP("Baker", "&Study")
PLAY = QT_TRANSLATE_NOOP("Baker", "&Play")
_NEXT_COLUMN = QT_TRANSLATE_NOOP("Baker", "&Next Column")
_NEXT_ROW = QT_TRANSLATE_NOOP("Baker", "&Next Row")
_UNDER_WAY = QT_TRANSLATE_NOOP("Baker", "Any position")
_BY_COLUMNS = QT_TRANSLATE_NOOP("Baker", "New deal, by columns")
_BY_ROWS = QT_TRANSLATE_NOOP("Baker", "New deal, by rows")
_AS_DEALT = QT_TRANSLATE_NOOP("Baker", "Deal, as dealt")


def next_pile_label(*, has_rows: bool) -> Text:
    return Text(_NEXT_ROW if has_rows else _NEXT_COLUMN)


def order_names(*, has_rows: bool) -> list[Text]:
    """A name for each `EntryOrder`, in turn."""
    deals = (_BY_ROWS, _AS_DEALT) if has_rows else (_BY_COLUMNS, _BY_ROWS)
    return [Text(name) for name in (_UNDER_WAY, *deals)]


def offer_labels(*, has_rows: bool) -> tuple[list[Text], list[Text]]:
    """The longest labels that the two offers can have, so that each button keeps its size."""
    tens = [Card.of(10, suit) for suit in SUITS]
    first = [next_pile_label(has_rows=has_rows), Text(STUDY)]
    first += [Text(THE_OTHER, card=ten) for ten in tens]
    second = [Text(label) for label in (COPY_GAME, SEND_REST_HOME, TAKE_OFF, PLAY)]
    return first, second + [Text(MAKE_IT, card=ten) for ten in tens]
