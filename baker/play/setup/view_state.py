"""Everything that Set Up shows, as one immutable value."""

from collections.abc import Callable
from typing import NamedTuple

from baker.engine import Card
from baker.engine.text import Text
from baker.play.setup.draft import Draft, DraftSpot
from baker.play.setup.order import EntryOrder


class SetupOffer(NamedTuple):
    """One of the two main buttons. Of the two, one is primary."""

    label: Text
    run: Callable[[], None]
    is_primary: bool = False
    is_enabled: bool = True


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
    is_narrow: bool  # the piles stand as on a narrow table
    has_rows: bool  # the columns lie on their sides, and are called rows
    is_left_handed: bool
    animation: str  # the setting
