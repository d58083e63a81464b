"""The drafts that wait in the player's record."""

from msgspec import Struct

from baker.engine import Card
from baker.engine.piles import PileKind, piles_of
from baker.engine.rules import rules_from_key, rules_key
from baker.play.setup.draft import Draft
from baker.play.setup.order import Order
from baker.storage.files.documents import convert
from baker.storage.files.latest_values import LatestValues, as_stored
from baker.storage.record.results import new_id

_PREFIX = "draft/"


class _Stored(Struct):
    game: str  # the key of its rules
    piles: list[str]  # in the order of `piles_of`
    order: Order


class Drafts:
    """One is being edited. Others wait if they come from another computer, or were put aside.

    A draft gets a new key when it is first changed after a launch. So if two computers go on from
    the same one, neither replaces the other's.
    """

    def __init__(self, values: LatestValues) -> None:
        self._values = values
        self.key, self._is_own = "", False  # of the one being edited
        self._seen: object = None  # what that key held when it was last read or written here

    @property
    def has_changed_elsewhere(self) -> bool:
        """Or has been dropped."""
        return self._values.as_dict().get(self.key) != self._seen

    def others(self, but: Draft) -> dict[str, tuple[Draft, Order]]:
        """By key, the one that was changed last coming last."""
        values = self._values.as_dict()
        found = {key: _read(values[key]) for key in values if key.startswith(_PREFIX)}
        return {key: each for key, each in found.items() if each and each[0] != but}

    def take_up(self, key: str = "") -> None:
        """Go on with that one, or with a new one. The one before waits."""
        self.key, self._is_own, self._seen = key, False, self._values.as_dict().get(key)

    def keep(self, draft: Draft, order: Order) -> None:
        """A blank one is not kept."""
        stored = None if draft.is_blank else as_stored(_write(draft, order))
        if stored == self._seen:
            return
        if self.has_changed_elsewhere:
            self.take_up()
        values = self._values.as_dict()
        replaced = {self.key, *(key for key in values if values[key] == stored)}
        if not self._is_own:
            self.key, self._is_own = _PREFIX + new_id(), True
        self._values.update({self.key: stored})
        self._values.update(dict.fromkeys(replaced - {self.key}), gives_way=True)
        self._seen = stored

    def drop(self) -> None:
        self._values.update({self.key: None}, gives_way=True)


def _write(draft: Draft, order: Order) -> _Stored:
    piles = [" ".join(map(str, draft.piles[pile])) for pile in piles_of(draft.rules)]
    return _Stored(rules_key(draft.rules), piles, order)


def _read(value: object) -> tuple[Draft, Order] | None:
    stored = convert(value, _Stored)
    if stored is None or (rules := rules_from_key(stored.game)) is None:
        return None
    try:
        cards = (tuple(map(Card.parse, pile.split())) for pile in stored.piles)
        piles = dict(zip(piles_of(rules), cards, strict=True))
    except ValueError:
        return None
    is_sound = all(len(piles[pile]) <= 1 for pile in piles if pile.kind is PileKind.CELL)
    return (Draft(rules, piles), stored.order) if is_sound else None
