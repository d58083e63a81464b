"""python -m tests.screenshots remakes the pictures in docs/pictures from the real window."""

import tempfile

from tests.benchmarks.measuring import ask_child, open_window, pause
from tests.desktop import ROOT, Desktop

WIDE, NARROW = (1240, 720), (360, 640)
# The file's name, the game, its deal, the window's size, the hints played, and the settings.
SCENES = [
    ("bakers-dozen", "bakers-dozen", 617, WIDE, 5, {}),
    ("bakers-game", "bakers-game", 617, (1000, 640), 7, {"table": "blue", "four_colour": True}),
    ("narrow", "portuguese", 1, NARROW, 3, {"table": "dark", "large_print": True}),
]


def shoot(index):
    name, game, deal, size, hints, settings = SCENES[index]
    player = open_window(game, deal, size)
    player.session.change_settings(**settings)
    for key in [*["H", "Return"] * hints, "H"]:
        player.keys(key)
        pause(1.5)
    player.window.grab().save(str(ROOT / "docs" / "pictures" / f"{name}.png"))
    player.window.close()


if __name__ == "__main__":
    with Desktop() as desktop:
        for index in range(len(SCENES)):
            with tempfile.TemporaryDirectory() as folder:
                ask_child(
                    desktop, "tests.screenshots", f"shoot({index})", {"BAKER_DATA_DIR": folder}
                )
