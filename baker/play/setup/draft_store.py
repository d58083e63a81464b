"""Reads and writes the drafts in the player's record."""

from msgspec import Struct

from baker.engine import Card
from baker.engine.piles import PileKind, piles_of
from baker.engine.rules import rules_from_key, rules_key
from baker.play.setup.draft import Draft
from baker.play.setup.order import EntryOrder
from baker.storage.files.documents import convert
from baker.storage.files.latest_values import LatestValues, as_stored
from baker.storage.record.results import new_id

_PREFIX = "draft/"


class _StoredDraft(Struct):
    game: str  # the key of its rules
    piles: list[str]  # in the order of `piles_of`
    order: EntryOrder


class DraftStore:
    """The stored drafts: the one being edited, and any put aside or sent by another computer.

    A draft gets a new key when it is first changed after a launch. So if two computers go on from
    the same one, neither replaces the other's.
    """

    def __init__(self, values: LatestValues) -> None:
        self._values = values
        self.key, self._is_key_new = "", False  # of the current draft
        self._last_value: object = None  # what that key held when it was last read or written here

    @property
    def has_changed_elsewhere(self) -> bool:
        """Whether the current draft was changed or dropped since it was last read or saved."""
        return self._values.as_dict().get(self.key) != self._last_value

    def others(self, but: Draft) -> dict[str, tuple[Draft, EntryOrder]]:
        """The stored drafts that differ from `but`, by key. The latest changed comes last."""
        values = self._values.as_dict()
        found = {key: _read(values[key]) for key in values if key.startswith(_PREFIX)}
        return {key: each for key, each in found.items() if each and each[0] != but}

    def switch_to(self, key: str = "") -> None:
        """Make the draft with that key current, or else a new one. The one before stays stored."""
        self.key, self._is_key_new, self._last_value = key, False, self._values.as_dict().get(key)

    def save(self, draft: Draft, order: EntryOrder) -> None:
        """Store the current draft, if it has changed. A blank one is removed instead."""
        stored = None if draft.is_blank else as_stored(_write(draft, order))
        if stored == self._last_value:
            return
        if self.has_changed_elsewhere:
            self.switch_to()
        values = self._values.as_dict()
        replaced = {self.key, *(key for key in values if values[key] == stored)}
        if not self._is_key_new:
            self.key, self._is_key_new = _PREFIX + new_id(), True
        self._values.update({self.key: stored})
        self._values.update(dict.fromkeys(replaced - {self.key}), gives_way=True)
        self._last_value = stored

    def drop(self) -> None:
        self._values.update({self.key: None}, gives_way=True)


def _write(draft: Draft, order: EntryOrder) -> _StoredDraft:
    piles = [" ".join(map(str, draft.piles[pile])) for pile in piles_of(draft.rules)]
    return _StoredDraft(rules_key(draft.rules), piles, order)


def _read(value: object) -> tuple[Draft, EntryOrder] | None:
    stored = convert(value, _StoredDraft)
    if stored is None or (rules := rules_from_key(stored.game)) is None:
        return None
    try:
        cards = (tuple(map(Card.parse, pile.split())) for pile in stored.piles)
        piles = dict(zip(piles_of(rules), cards, strict=True))
    except ValueError:
        return None
    is_valid = all(len(piles[pile]) <= 1 for pile in piles if pile.kind is PileKind.CELL)
    return (Draft(rules, piles), stored.order) if is_valid else None
