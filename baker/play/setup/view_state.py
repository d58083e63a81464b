"""Everything that the Set Up dialog shows, as one immutable value."""

from enum import Enum
from typing import NamedTuple

from baker.engine import Card
from baker.engine.piles import PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.play.setup.draft import Draft
from baker.play.setup.editor import DraftEditor, DraftSpot
from baker.play.setup.order import EntryOrder


class SetupAction(Enum):
    """What one of the dialog's two main buttons can do. The value is its label."""

    NEXT_COLUMN = QT_TRANSLATE_NOOP("Baker", "&Next Column")
    COPY_TABLE = QT_TRANSLATE_NOOP("Baker", "&Copy the Table")
    SEND_REST_HOME = QT_TRANSLATE_NOOP("Baker", "Send Rest &Home")
    MARK_OTHER_COPY = QT_TRANSLATE_NOOP("Baker", "The &Other {card}")
    REPLACE_WITH_MISSING = QT_TRANSLATE_NOOP("Baker", "&Make It {card}")
    TAKE_OFF = QT_TRANSLATE_NOOP("Baker", "&Take It Off")
    STUDY = QT_TRANSLATE_NOOP("Baker", "&Study")
    PLAY = QT_TRANSLATE_NOOP("Baker", "&Play")


class SetupOffer(NamedTuple):
    """An action on offer. Of the two, one is primary."""

    action: SetupAction
    is_primary: bool = False
    is_enabled: bool = True
    card: Card | None = None  # the one that the label names

    @property
    def label(self) -> Text:
        return Text(self.action.value, card=self.card)


class SetupViewState(NamedTuple):
    draft: Draft
    order: EntryOrder
    spot: DraftSpot  # the marked place, which takes the next card
    gap: DraftSpot | None  # drawn as a blank card
    typed_rank: int | None
    missing: tuple[Card, ...]  # marked in the tray
    is_complete: bool  # the draft is a position that can be played
    is_on_duplicate: bool
    report: tuple[Text, ...]  # what is still wrong, or that nothing is
    is_refusal: bool  # the report says why the last input did nothing
    offers: tuple[SetupOffer, SetupOffer]
    can_undo: bool
    can_redo: bool
    has_other_draft: bool


def offers_for(
    editor: DraftEditor, *, is_complete: bool, can_copy_table: bool, is_mending: bool
) -> tuple[SetupOffer, SetupOffer]:
    """The two main actions.

    Only the second can complete a draft, so a double click never lands on Study.
    """
    draft = editor.draft
    if is_complete:
        study = SetupOffer(SetupAction.STUDY, is_primary=not is_mending)
        return study, SetupOffer(SetupAction.PLAY, is_primary=is_mending)
    if editor.is_on_duplicate:
        return SetupOffer(SetupAction.MARK_OTHER_COPY, card=editor.card), _fix_duplicate(editor)
    if draft.is_blank:
        second = SetupOffer(SetupAction.COPY_TABLE, can_copy_table, is_enabled=can_copy_table)
    else:
        has_rest = bool(draft.unplaced)
        is_primary = has_rest and not draft.blocked_from_home
        second = SetupOffer(SetupAction.SEND_REST_HOME, is_primary, is_enabled=has_rest)
    return SetupOffer(SetupAction.NEXT_COLUMN, is_primary=not second.is_primary), second


def _fix_duplicate(editor: DraftEditor) -> SetupOffer:
    # A card that is there twice was most likely misread for the one that is missing.
    if len(editor.missing) != 1 or editor.spot.pile.kind is PileKind.FOUNDATION:
        return SetupOffer(SetupAction.TAKE_OFF, is_primary=True)
    return SetupOffer(SetupAction.REPLACE_WITH_MISSING, is_primary=True, card=editor.missing[0])
