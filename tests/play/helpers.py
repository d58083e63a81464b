from baker.engine import GAMES, deal
from baker.play.session import Session, new_game
from tests.positions import play_to_win

DOZEN, FREECELL = GAMES["bakers-dozen"], GAMES["freecell"]


def begin(store, rules=DOZEN, number=2, clock=None):
    return Session(store, new_game(store, deal(rules, number), number), clock)


def resume(store, rules=DOZEN, clock=None):
    return Session(store, store.game(rules), clock)


def redeal(session, rules=DOZEN, number=2, daily=""):
    session.switch_to(new_game(session.store, deal(rules, number), number, daily))


def move(session, count=1):
    for _ in range(count):
        session.play(session.position.legal_moves()[0])


def win(session, leave=0, **how):
    play_to_win(lambda: session.position, lambda move: session.play(move, **how), leave)


def outcomes(store):
    return [result.outcome for result in store.log.results()]
