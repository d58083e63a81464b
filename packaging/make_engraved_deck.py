"""Engrave the courts and Aces in resources/deck/engraved/. Run it with .venv's Python."""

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
FINE_PITCH, _SKIN_PITCH, COARSE_PITCH = 2.3, 1.6, 4.2


def engrave(draw: Callable[[Plate], None], foot: float = inf) -> tuple[str, str, str]:
    """A drawing as SVG: its tints and shade, its coarse hatching, and its fine."""
    plate = Plate(foot)
    draw(plate)
    shading = Shading(plate)
    fine = svg.hatched(shading, FINE_PITCH) + svg.hatched(shading, _SKIN_PITCH, on_skin=True)
    return (
        svg.tinted(plate) + svg.washed(shading),
        svg.hatched(shading, COARSE_PITCH),
        fine + svg.contoured(shading),
    )


def main() -> None:
    courts: dict[str, str] = {}
    aces: dict[str, str] = {}
    coarse: dict[str, str] = {}
    fine: dict[str, str] = {}
    for suit, module in _SUITS.items():
        for rank, court in module.COURTS.items():
            for name, draw in (
                (f"{suit}-{rank}", court.figure),
                (f"{suit}-{rank}-held", court.held),
            ):
                courts[name], coarse[name], fine[name] = engrave(draw, WAIST)
        name, (surround, filigree) = f"{suit}-ace", ACES[suit]
        aces[name], coarse[name], fine[name] = engrave(surround)
        filigree(plate := Plate())
        aces[f"{suit}-filigree"] = svg.tinted(plate)
    for file, elements in {"courts": courts, "aces": aces, "coarse": coarse, "fine": fine}.items():
        (_FOLDER / f"{file}.svg").write_text(svg.document(elements), newline="\n")


if __name__ == "__main__":
    main()
