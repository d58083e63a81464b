"""python -m tests.screenshots remakes the pictures in docs/pictures from the real window."""

import random
import tempfile
from datetime import timedelta

from baker.engine import Move
from baker.engine.rule_types import Level
from baker.solver import fewest
from baker.storage.files.stamps import now
from baker.storage.record.help import NO_HELP, Help, HelpUsed
from baker.storage.record.results import Details, GameResult, Outcome, new_id
from baker.tours import tour_of
from tests.benchmarks.measuring import ask_child, open_window, pause
from tests.desktop import ROOT, Desktop
from tests.play.helpers import ON_THE_BRINK
from tests.storage.made_up import result

WIDE, NARROW = (1366, 768), (360, 640)


def press(player, *keys):
    for key in keys:
        player.keys(key)
        pause(1.5)


def with_a_hint(game, deal, size, hints_played, **settings):
    player = open_window(game, deal, size)
    player.session.change_settings(**settings)
    press(player, *["H", "Return"] * hints_played, "H")
    return player, player.window


def look():
    player = open_window("freecell", 617, (1100, 700))
    player.session.scored.greeting.dismiss()
    player.session.change_settings(deck="engraved", table="walnut")
    press(player, "V")
    return player, player.window


def study():
    player = open_window("bakers-dozen", 1, WIDE)
    player.session.starter.play_board(ON_THE_BRINK)
    player.session.scored.greeting.dismiss()
    for move in ("9H>home", "8S>home"):
        player.session.mode.play(Move.parse(move))
    player.study()
    pause(4)
    return player, player.window


def win():
    player = open_window("bakers-dozen", 3, WIDE)
    player.session.scored.clock.reset(214_000)
    for move in fewest(player.position).moves:
        if not player.position.is_home(move.card):
            player.session.mode.play(move)
    pause(8)
    return player, player.window


def puzzle():
    player = open_window("freecell", 1, WIDE)
    press(player, "T")
    return player, player.window


def page(key):
    """With made-up results of a player who improves."""
    player, luck = open_window("bakers-dozen", 1, WIDE), random.Random(2)
    for number in range(70):
        is_won = luck.random() < 0.6 + number / 200
        ended = GameResult(
            id=new_id(),
            date=now() - timedelta(days=70 - number),
            game="bakers-dozen" if number % 5 else "bakers-game",
            deal=luck.randint(1, 32000),
            outcome=Outcome.WON if is_won else Outcome.LOST,
            milliseconds=round((520 - 3 * number) * luck.uniform(700, 1300)),
            moves=round(50 + (30 - number / 4) * luck.uniform(0.5, 1.3)),
            undos=0,
            help=HelpUsed.of(Help.HINT) if luck.random() < 0.2 else NO_HELP,
            daily=None,
            level=luck.choice(list(Level)).value,
            details=Details(round(16 + (20 - number / 5) * luck.uniform(0, 1.2)), 16, True),
        )
        player.session.store.log.add(ended)
    press(player, key)
    return player, player.window


def tour():
    """With made-up results for its first deals."""
    player, luck = open_window("bakers-dozen", 1, WIDE), random.Random(4)
    for place, (number, least) in enumerate(tour_of(player.game.rules)[:23]):
        details = Details(least + int(luck.uniform(0, place / 3)), least, is_fewest_proved=True)
        used = "hint" * (luck.random() < 0.15)
        player.session.store.log.add(
            result(used, game="bakers-dozen", deal=number, details=details)
        )
    press(player, "Shift+T")
    return player, player.window


SCENES = {
    "bakers-dozen": lambda: with_a_hint("bakers-dozen", 617, WIDE, 5),
    "look": look,
    "narrow": lambda: with_a_hint("bakers-dozen", 3, NARROW, 3, table="slate", deck="bold"),
    "study": study,
    "win": win,
    "puzzle": puzzle,
    "play": lambda: page("D"),
    "learn": lambda: page("L"),
    "progress": lambda: page("Ctrl+I"),
    "tour": tour,
}


def shoot(name):
    player, widget = SCENES[name]()
    widget.grab().save(str(ROOT / "docs" / "pictures" / f"{name}.png"))
    player.worker.stop()
    player.window.close()


if __name__ == "__main__":
    with Desktop() as desktop:
        for name in SCENES:
            with tempfile.TemporaryDirectory() as folder:
                # Other people's decks stay out of the pictures.
                places = dict.fromkeys(("BAKER_DATA_DIR", "XDG_DATA_DIRS"), folder)
                ask_child(desktop, "tests.screenshots", f"shoot({name!r})", places)
