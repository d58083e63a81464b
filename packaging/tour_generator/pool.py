"""A game's measured deals, and the cache that saves measuring them again."""

import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from baker.engine import Rules
from tour_generator.measuring import Measures, measure
from tour_generator.screening import candidates


def pool_of(rules: Rules, size: int, cache: Path) -> list[Measures]:
    """Returns the first `size` candidates whose targets are proved, measuring any that are new."""
    cache.mkdir(parents=True, exist_ok=True)
    return list(islice(_proved(rules, cache), size))


def _proved(rules: Rules, cache: Path) -> Iterator[Measures]:
    path = cache / f"{rules.id}.jsonl"
    # A deal that was not proved has a line too, with only its number.
    lines = path.read_text("ascii").splitlines() if path.exists() else []
    known = {row["number"]: row for row in map(json.loads, lines)}
    for number in _candidates(rules, cache):
        if number not in known:
            measures = measure(rules, number)
            known[number] = measures._asdict() if measures else {"number": number}
            with path.open("a", encoding="ascii") as file:
                print(json.dumps(known[number]), file=file)
        if "fewest" in known[number]:
            yield Measures(**known[number])


def _candidates(rules: Rules, cache: Path) -> list[int]:
    path = cache / f"{rules.id}-candidates.json"
    if not path.exists():
        path.write_text(json.dumps(candidates(rules)), "ascii")
    return list(json.loads(path.read_text("ascii")))
