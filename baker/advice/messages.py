"""What passes between the window and the worker: one JSON object on each line.

A request has an `id`, and `ask` names its job. Each answer repeats the `id`, and the final one has
`last`. Both ends are always the same version of Baker, so the format is free to change.
"""

import json
from typing import Any

from baker.advice.answers import Hint, Review
from baker.advice.layouts import move_of, shift_of
from baker.engine.cards import DECK
from baker.engine.text import Text
from baker.solver import Verdict

Message = dict[str, Any]
PackedHint = list[Any]


def to_line(message: Message) -> bytes:
    return json.dumps(message, separators=(",", ":")).encode() + b"\n"


def from_line(line: bytes) -> Message:
    message = json.loads(line)
    if not isinstance(message, dict) or not isinstance(message.get("id"), int):
        raise ValueError("a message needs an id")
    return message


def pack_hint(hint: Hint | None) -> PackedHint | None:
    if hint is None:
        return None
    return [*shift_of(hint.move), hint.reason.template, hint.reason.values, hint.proven]


def unpack_hint(packed: PackedHint | None) -> Hint | None:
    if packed is None:
        return None
    card, target, template, numbers, proven = packed
    values = {name: number if name == "count" else DECK[number] for name, number in numbers.items()}
    return Hint(move_of((card, target)), Text(template, **values), proven)


def pack_review(review: Review) -> Message:
    return review._asdict() | {"better": pack_hint(review.better)}


def unpack_review(packed: Message) -> Review:
    verdicts = tuple(map(Verdict, packed["verdicts"]))
    return Review(**packed)._replace(verdicts=verdicts, better=unpack_hint(packed["better"]))
