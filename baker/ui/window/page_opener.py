"""Opens each page. The window imports this after its first frame."""

from collections.abc import Iterator
from datetime import date

from baker.engine import GAMES, Rules
from baker.play.pages.learn import learn_state
from baker.play.pages.progress import ProgressController
from baker.play.pages.today import TodayController
from baker.play.session import Session
from baker.puzzles.bank import daily_puzzle
from baker.tours import tour_of
from baker.ui.art.paint import release_svgs
from baker.ui.dialogs.deal_number import DealNumberDialog
from baker.ui.dialogs.house_rules import HouseRulesDialog
from baker.ui.pages.learn.page import LearnPage
from baker.ui.pages.play.calendar_page import CalendarPage
from baker.ui.pages.play.game_tile import EMBLEM_CARD
from baker.ui.pages.play.page import PlayLinks, PlayPage
from baker.ui.pages.play.tour_page import TourPage
from baker.ui.pages.progress.page import ProgressPage
from baker.ui.theme.current import px
from baker.ui.widgets.dialog import present
from baker.ui.widgets.emblem import emblem_of
from baker.ui.window.page_stack import PageStack
from baker.ui.window.setting_up import SetupOpener


class PageOpener:
    """What a page must keep when it is made anew, such as its chosen game, is held here."""

    def __init__(self, session: Session, stack: PageStack) -> None:
        self._session, self._stack = session, stack
        self.setup = SetupOpener(session, stack)

    def prepare(self) -> Iterator[None]:
        """Do ahead, in small steps, what would take half of a page's first opening."""
        for rules in GAMES.values():
            tour_of(rules)
            emblem_of(rules, px(EMBLEM_CARD), self._stack.devicePixelRatioF())
            yield
        learn_state(self._session, self._session.rules)
        yield
        daily_puzzle(date.today())
        release_svgs()

    def play(self, *, starts_at_games: bool = False) -> None:
        self._session.catch_up()
        links = PlayLinks(self.calendar, self.tour, self._ask_for_house_rules, self._ask_for_number)
        self._stack.open(
            lambda parent: PlayPage(parent, self._session, links, starts_at_games=starts_at_games)
        )

    def calendar(self) -> None:
        today = TodayController(self._session)
        self._stack.open(lambda parent: CalendarPage(parent, self._session, today))

    def tour(self, rules: Rules | None = None) -> None:
        self._session.catch_up()
        chosen = rules or self._session.rules

        def choose(rules: Rules) -> None:
            nonlocal chosen
            chosen = rules

        self._stack.open(lambda parent: TourPage(parent, self._session, chosen, choose))

    def learn(self) -> None:
        chosen = self._session.rules

        def choose(rules: Rules) -> None:
            nonlocal chosen
            chosen = rules
            self._stack.restyle()

        self._stack.open(lambda parent: LearnPage(parent, self._session, chosen, choose))

    def progress(self) -> None:
        progress = ProgressController(self._session)
        self._stack.open(lambda parent: ProgressPage(parent, self._session, progress, self.tour))

    def _ask_for_house_rules(self) -> None:
        dialog = HouseRulesDialog(self._session.rules, self._stack.window())
        dialog.accepted.connect(self._stack.show_table)
        dialog.accepted.connect(lambda: self._session.starter.choose_game(dialog.rules))
        present(dialog)

    def _ask_for_number(self) -> None:
        dialog = DealNumberDialog(self._session, self._stack.window())
        dialog.accepted.connect(self._stack.show_table)
        present(dialog)
