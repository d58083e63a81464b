"""Engrave the courts and Aces in resources/deck/engraved/. Run it with .venv's Python."""

from collections import defaultdict
from collections.abc import Callable
from math import inf
from pathlib import Path

from engraving import clubs, diamonds, hearts, spades, svg
from engraving.aces import ACES
from engraving.burin import Shading
from engraving.court import WAIST
from engraving.plate import Plate

_FOLDER = Path(__file__).resolve().parents[1] / "resources/deck/engraved"
_SUITS = {"clubs": clubs, "diamonds": diamonds, "hearts": hearts, "spades": spades}
# Between lines, in a drawing's units. baker/ui/art/decks/engraved.py says when each is used.
PITCHES, _SKIN_PITCH = {"fine": 2.3, "medium": 4.2, "coarse": 6.4}, 1.6


def engrave(draw: Callable[[Plate], None], foot: float = inf) -> tuple[str, dict[str, str]]:
    """A drawing as SVG: its tints and shade, and its hatching at each pitch."""
    plate = Plate(foot)
    draw(plate)
    shading = Shading(plate)
    hatchings = {name: svg.hatched(shading, pitch) for name, pitch in PITCHES.items()}
    hatchings["fine"] += svg.hatched(shading, _SKIN_PITCH, on_skin=True) + svg.contoured(shading)
    return svg.tinted(plate) + svg.washed(shading), hatchings


def main() -> None:
    files: dict[str, dict[str, str]] = defaultdict(dict)

    def add(file: str, name: str, draw: Callable[[Plate], None], foot: float = inf) -> None:
        files[file][name], hatchings = engrave(draw, foot)
        for hatching, lines in hatchings.items():
            files[hatching][name] = lines

    for suit, module in _SUITS.items():
        for rank, court in module.COURTS.items():
            add("courts", f"{suit}-{rank}", court.figure, WAIST)
            add("courts", f"{suit}-{rank}-held", court.held, WAIST)
        surround, filigree = ACES[suit]
        add("aces", f"{suit}-ace", surround)
        filigree(plate := Plate())
        files["aces"][f"{suit}-filigree"] = svg.tinted(plate)
    for file, elements in files.items():
        (_FOLDER / f"{file}.svg").write_text(svg.document(elements), newline="\n")


if __name__ == "__main__":
    main()
