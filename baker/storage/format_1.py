"""Turns what format 1 stored into the shape of format 2. Checking it is left to the readers."""

from baker.storage.documents import Document


def upgrade_entry(row: object) -> object:
    match row:
        case {"date": when, "reset": game}:
            return ["reset", when, game]
        case [*fields, daily] if len(fields) == 9:
            return ["result", *fields, None if daily == "" else daily]
    return None


def upgrade_game(old: Document) -> Document:
    """Its list of steps becomes a tree with one line."""
    new = {key: value for key, value in old.items() if key not in ("steps", "index")}
    steps, index, shown = old.get("steps"), old.get("index"), old.get("shown_moves")
    if isinstance(steps, list):
        # Format 1 counted the solver's moves without marking them. It mostly makes the first.
        last_shown = shown if isinstance(shown, int) else 0
        new["nodes"] = [
            [max(number - 1, 0), step, "solver" if 0 < number <= last_shown else "player", True]
            for number, step in enumerate(steps)
        ]
    if old.get("daily") == "":
        new["daily"] = None
    if old.get("result") is not None:
        new["result"] = upgrade_entry(old["result"]) or "unreadable"
    unknown = {"is_late": False, "is_repeat": False, "dropped_milliseconds": 0, "par": None}
    return new | unknown | {"cursor": index, "end": None}
