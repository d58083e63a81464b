"""The worker's jobs: one method for each thing that the window can ask."""

import random
from collections.abc import Callable
from datetime import date
from functools import partial

from baker.advice.answers import Hint, Level
from baker.advice.daily import daily_deal
from baker.advice.difficulty import rate
from baker.advice.jobs import Checkpoint, Job, Urgency, carry_on, in_turn
from baker.advice.knowledge import Knowledge
from baker.advice.layouts import layout_of, position_of
from baker.advice.lookahead import look_ahead
from baker.advice.messages import Message, pack_hint, pack_review
from baker.advice.plans import Plan
from baker.advice.recent import Recent
from baker.advice.reviews import review
from baker.engine import GAMES, MAX_DEAL, Position, deal
from baker.engine.steps import take_step
from baker.solver import Verdict

# Seconds of search. Each one starts afresh, so each is much longer than the one before.
_GLANCE = 0.04
_SEARCH = 1.0
_LONG_SEARCH = 10.0
# A hard position must be solved again before it can be shortened. Others finish far sooner.
_SHORTENING = 1.5
# Long enough to settle nearly every deal, so that hard ones come up as often as they should.
_CANDIDATE_SEARCH = 3.0

_GUESSES = 4


class Service:
    """Each job yields any early answers, and returns its last."""

    def __init__(self, checkpoint: Checkpoint = carry_on) -> None:
        self._checkpoint = checkpoint
        self._knowledge = Knowledge(checkpoint)
        self._levels: Recent[tuple[str, str], Level] = Recent(1000)

    def start(self, request: Message) -> Job[Message]:
        jobs: dict[str, Callable[[Message], Job[Message]]] = {
            "watch": self._watch,
            "review": self._review,
            "assess": self._assess,
            "deal": self._deal,
            "daily": self._daily,
        }
        return (yield from jobs[request["ask"]](request))

    def _watch(self, request: Message) -> Job[Message]:
        knowledge, rules, auto = self._knowledge, GAMES[request["game"]], request["auto"]
        position = position_of(rules, request["layout"])
        previous = request["previous"] and position_of(rules, request["previous"])
        yield from in_turn(Urgency.FIRST_ADVICE, knowledge.borrow, position, previous)
        verdict = yield from in_turn(Urgency.FIRST_ADVICE, knowledge.decide, position, _GLANCE)
        if verdict is Verdict.UNKNOWN:
            guess = yield from self._guess(position, auto)
            verdict = yield from self._think(position, Urgency.BETTER_ADVICE)
            if verdict is Verdict.UNKNOWN:
                return {"verdict": verdict, "hint": pack_hint(guess)}
        if verdict is Verdict.UNWINNABLE:
            knowledge.mark_lost(position)
            return {"verdict": verdict, "hint": None}
        plan = yield from in_turn(Urgency.FIRST_ADVICE, knowledge.plan, position, auto=auto)
        if not knowledge.is_settled(position, auto=auto):
            yield _describe(plan)
            plan = yield from in_turn(
                Urgency.BETTER_ADVICE, knowledge.shorten, plan, _SHORTENING, auto=auto
            )
        return _describe(plan)

    def _review(self, request: Message) -> Job[Message]:
        line = [position_of(GAMES[request["game"]], layout) for layout in request["line"]]
        found = yield from review(self._knowledge, line, auto=request["auto"])
        return {"review": pack_review(found)}

    def _assess(self, request: Message) -> Job[Message]:
        start = _opened(position_of(GAMES[request["game"]], request["layout"]))
        verdict = yield from self._think(start, Urgency.ASSESSMENT)
        if verdict is Verdict.UNWINNABLE:
            return {"verdict": verdict, "level": None}
        level = yield from in_turn(Urgency.ASSESSMENT, self._rate, start)
        return {"verdict": verdict, "level": level}

    def _deal(self, request: Message) -> Job[Message]:
        """Draw deals until one is winnable and of the level. The others rated are sent too."""
        rules, urgency = GAMES[request["game"]], Urgency(request["urgency"])
        while True:
            number = random.randint(1, MAX_DEAL)
            start = _opened(deal(rules, number))
            verdict = yield from in_turn(urgency, self._knowledge.decide, start, _CANDIDATE_SEARCH)
            if verdict is not Verdict.WINNABLE:
                continue
            level = None
            if request["level"] is not None:
                level = yield from in_turn(urgency, self._rate, start)
            if level == request["level"]:
                return {"number": number, "level": level}
            yield {"number": number, "level": level}

    def _daily(self, request: Message) -> Job[Message]:
        rules, day = GAMES[request["game"]], date.fromisoformat(request["day"])
        number = yield from in_turn(Urgency.PLAYER_WAITS, daily_deal, rules, day, self._checkpoint)
        return {"number": number}

    def _think(self, position: Position, urgency: Urgency) -> Job[Verdict]:
        decide = self._knowledge.decide
        verdict = yield from in_turn(urgency, decide, position, _SEARCH)
        if verdict is Verdict.UNKNOWN:
            yield from in_turn(urgency, self._knowledge.try_playing, position)
            verdict = yield from in_turn(Urgency.LONG_SEARCH, decide, position, _LONG_SEARCH)
        return verdict

    def _guess(self, position: Position, auto: bool) -> Job[Hint | None]:
        """Offer an unproven hint at once, and take it back if a glance shows that it loses."""
        knowledge, urgency = self._knowledge, Urgency.FIRST_ADVICE
        is_lost = partial(knowledge.is_lost, position.rules.id)
        for _ in range(_GUESSES):
            guess = yield from in_turn(
                urgency,
                look_ahead,
                position,
                auto=auto,
                is_lost=is_lost,
                checkpoint=self._checkpoint,
            )
            yield {"verdict": None, "hint": pack_hint(guess)}
            if guess is None:
                return None
            urgency = Urgency.BETTER_ADVICE
            after = take_step(position, guess.move, auto=auto).position
            verdict = yield from in_turn(urgency, knowledge.decide, after, _GLANCE)
            if verdict is Verdict.WINNABLE:
                yield from in_turn(urgency, knowledge.borrow, position)
            if verdict is not Verdict.UNWINNABLE:
                return guess
        yield {"verdict": None, "hint": None}
        return None

    def _rate(self, start: Position) -> Level:
        key = start.rules.id, layout_of(start)
        if key not in self._levels:
            self._levels[key] = rate(start, self._checkpoint)
        return self._levels[key]


def _opened(start: Position) -> Position:
    """After the deal's automatic moves, which change neither the verdict nor the rating."""
    return take_step(start, None, auto=True).position


def _describe(plan: Plan) -> Message:
    return {
        "verdict": Verdict.WINNABLE,
        "layouts": [layout_of(position) for position in plan.positions()],
        "hints": [pack_hint(hint) for hint in plan.hints()],
    }
