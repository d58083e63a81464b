from pathlib import Path

from baker.engine import GAMES, Move, deal, parse_board
from baker.play.game.scoring import new_game
from baker.play.session import Session
from baker.play.start.first_game import LaunchRequest
from tests.positions import play_to_win

DOZEN, FREECELL = GAMES["bakers-dozen"], GAMES["freecell"]
# After the blunder, the 2C lies under a 7C that has no 8 left to go to.
ON_THE_BRINK = parse_board(Path(__file__).with_name("one-move-from-lost.txt").read_bytes(), DOZEN)
BLUNDER = Move.parse("8S>home")


def begin(store, rules=DOZEN, number=2, clock=None):
    return Session(store, LaunchRequest(rules.id, number), clock)


def begin_at(store, start, number=1):
    """A session on this position, as if it were that deal."""
    store.put_in_place(new_game(store, start, number))
    return resume(store, start.rules)


def resume(store, rules=DOZEN, clock=None):
    return Session(store, LaunchRequest(rules.id), clock)


def redeal(session, rules=DOZEN, number=2, daily=None):
    """Without asking."""
    session.starter.resume(new_game(session.store, deal(rules, number), number, daily))


def move(session, count=1):
    for _ in range(count):
        session.mode.play(session.mode.position.legal_moves()[0])


def go_to(session, depth):
    session.mode.go_to(session.mode.cursor.line()[depth])


def win(session, leave=0, *, by_solver=False):
    play = session.scored.play_for_solver if by_solver else session.mode.play
    play_to_win(lambda: session.mode.position, play, leave)


def outcomes(store):
    """Of the games that count."""
    return [result.outcome for result in store.log.results() if result.deal]


def contents(game):
    """Everything about a game, in a form that can be compared."""
    numbers = {None: None} | {node: number for number, node in enumerate(game.tree)}
    taken = game.cursor.last_taken
    nodes = [(numbers[n.parent], n.moves, n.author, numbers[taken.get(n)]) for n in game.tree]
    places = {"cursor": numbers[game.cursor.node], "end": numbers[game.end]}
    facts = {name: value for name, value in vars(game).items() if name != "files"}
    return facts | places | {"start": game.tree.start, "nodes": nodes, "place": game.place}


def solve_puzzle(solving, play=None):
    """By its own answer."""
    for each in solving.puzzle.answer:
        if not (solving.position.is_home(each.card) or solving.is_over):
            (play or solving.play)(each)


def a_miss(solving, wait, play=None):
    """Play first moves until one misses, and return it. `wait` takes a condition."""
    for each in solving.position.legal_moves():
        (play or solving.play)(each)
        wait(lambda: solving.judgement)
        if solving.miss:
            return each
        solving.undo()
    raise AssertionError("every move passes")
