"""One game's deal of the chosen day: its level until it is played, and then its result."""

from datetime import date

from baker.advice.answers import Assessment
from baker.advice.client import Task
from baker.engine import Rules, deal
from baker.play.session import Session
from baker.storage.record.days import mark_of
from baker.storage.record.results import GameResult
from baker.ui import words
from baker.ui.dialogs.activity_tile import ActivityTile
from baker.ui.dialogs.medals import MEDALS_OF_DAYS, Medal
from baker.ui.dialogs.result_words import effort_text, join_with_dots, outcome_text
from baker.ui.words import tr


class DealTile(ActivityTile):
    def __init__(self, session: Session, rules: Rules) -> None:
        super().__init__(words.game_name(rules))
        self.rules, self._session = rules, session
        self.result: GameResult | None = None
        self._task, self._invitation = Task(), ""

    def show_day(self, day: date, results: list[GameResult]) -> None:
        """Show that day's deal. `results` are those of all the day's deals."""
        self.stop()
        own = (result for result in results if result.game == self.rules.id)
        self.result = best = max(
            own, key=lambda each: (each.is_perfect, mark_of(each)), default=None
        )
        games = self._session.store.games(self.rules)
        is_waiting = any(game.daily == day and game.is_under_way for game in games)
        self._invitation = tr("Resume") if is_waiting else tr("Play")
        if best is not None and not is_waiting:
            medal = Medal.PERFECT if best.is_perfect else MEDALS_OF_DAYS[mark_of(best)]
            note = join_with_dots(outcome_text(best), effort_text(best))
            self.show_status(note, self._invitation, medal if best.is_finish else None)
        else:
            self.show_status("…", self._invitation)
            self._task = self._session.advice.daily(self.rules, day, self._rate)

    def stop(self) -> None:
        self._task.cancel()

    def _rate(self, number: int | None) -> None:
        def heard(found: Assessment) -> None:
            if found.level is not None:
                self.stop()
                self.show_status(words.level_names()[found.level], self._invitation)

        if number is not None:
            self._task = self._session.advice.assess(deal(self.rules, number), heard)
