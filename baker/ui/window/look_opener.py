"""Opens Cards and Table. Few launches need it, so it is imported only then."""

from baker.play.session import Session
from baker.ui.pages.look.chooser import Chooser
from baker.ui.pages.look.own_picture import OwnPicture
from baker.ui.pages.look.page import LookPage
from baker.ui.window.deck_keeper import DeckKeeper
from baker.ui.window.page_stack import PageStack


class LookOpener:
    def __init__(
        self, session: Session, stack: PageStack, decks: DeckKeeper, picture: OwnPicture
    ) -> None:
        self._stack = stack
        self.chooser = Chooser(session, decks.library, picture, stack.window())

    def open(self) -> None:
        self.chooser.begin()
        self._stack.open(lambda parent: LookPage(parent, self.chooser))
