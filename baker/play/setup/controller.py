"""Takes Set Up's input, saves each change to the draft, and gives the view state."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

from baker.engine import InputError, Position, Rules, format_board
from baker.engine.notation.board_text import WrongCardsError, parse_any_board
from baker.engine.piles import PileKind
from baker.engine.text import QT_TRANSLATE_NOOP, Text
from baker.engine.tree import GameTree, TreeCursor
from baker.listeners import Listeners
from baker.play.session import Session
from baker.play.setup import wording
from baker.play.setup.draft import Draft
from baker.play.setup.draft_store import DraftStore
from baker.play.setup.editor import DraftEditor
from baker.play.setup.faults import column_warning, faults
from baker.play.setup.order import EntryOrder
from baker.play.setup.view_state import SetupOffer, SetupViewState

P = ParamSpec("P")

_BEGIN = QT_TRANSLATE_NOOP(
    "Baker", "To set up a position, click or drag the cards, or type them: 7H, 10S, QD."
)
_READY = QT_TRANSLATE_NOOP("Baker", "Every card is in place.")
_READY_IF = QT_TRANSLATE_NOOP("Baker", "Every card is in place. Check that the game is {game}.")
_IS_HELP = QT_TRANSLATE_NOOP("Baker", "Study shows which moves win, so it counts as help.")
_ENTER = QT_TRANSLATE_NOOP("Baker", "Enter starts the next column.")
_ENTER_ROW = QT_TRANSLATE_NOOP("Baker", "Enter starts the next row.")
_WHICH = QT_TRANSLATE_NOOP("Baker", "Which {card} is the wrong one?")
_REPLACES = QT_TRANSLATE_NOOP("Baker", "The next card replaces this {card}.")


class SetupController:
    """Controls setting up. Each input saves the draft if need be, and calls `changed` once."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.editor = DraftEditor(session.mode.position.rules)
        self._drafts = DraftStore(session.store.unfinished)
        self.changed: Listeners[[SetupViewState]] = Listeners()
        self.is_narrow = False  # A narrow table stands the wings' rows upright, as columns.
        self._steps_before_mending = 0
        self._is_mending = False  # a board that was pasted or opened in order to be played
        self._guessed_game: Rules | None = None  # A board's text does not name its game.

    @property
    def can_undo(self) -> bool:
        """Whether Undo is allowed. A pause hides the game, so Undo must not reach a copy of it."""
        hidden = self._steps_before_mending if self._session.mode.is_paused else 0
        return self.editor.steps_to_undo > hidden

    @property
    def _has_rows(self) -> bool:
        return self.editor.draft.rules.wings and not self.is_narrow

    def view_state(self) -> SetupViewState:
        editor, is_complete = self.editor, self.editor.position is not None
        return SetupViewState(
            draft=editor.draft,
            order=editor.order,
            spot=editor.spot,
            gap=editor.visible_gap,
            typed_rank=editor.typed_rank,
            missing=tuple(editor.missing),
            is_complete=is_complete,
            is_on_duplicate=editor.is_on_duplicate,
            report=tuple(self._report()),
            is_refusal=editor.refusal is not None,
            offers=self._final_offers() if is_complete else self._editing_offers(),
            can_undo=self.can_undo,
            can_redo=editor.can_redo,
            has_other_draft=bool(self._drafts.others(editor.draft)),
            is_narrow=self.is_narrow,
            has_rows=self._has_rows,
            is_left_handed=self._session.settings.left_handed,
            animation=self._session.settings.animation,
        )

    def board_text(self) -> str | None:
        """The position as text, or None while the draft is not one."""
        return None if (position := self.editor.position) is None else format_board(position)

    def resume(self) -> None:
        """Go on with the current draft, or the latest stored. A blank one has the table's rules."""
        editor, self._is_mending = self.editor, False
        self._session.pending.cancel()  # A deal that was found now would take the table back.
        is_unused = editor.draft.is_blank and not (editor.steps_to_undo or editor.can_redo)
        if is_unused or self._drafts.has_changed_elsewhere:
            self._drafts.switch_to()
            self.editor = DraftEditor(self._session.mode.position.rules)
            self._open_drafts(list(self._drafts.others(self.editor.draft))[-1:])
        self._publish()

    def edit(
        self,
        change: Callable[Concatenate[DraftEditor, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Call one of the editor's methods, as in `edit(DraftEditor.put, card)`."""
        change(self.editor, *args, **kwargs)
        self._publish()

    def end_pile(self) -> bool:
        """Go to the next pile, as Enter does. Returns whether the primary action is due."""
        editor = self.editor
        if editor.position is not None or editor.is_on_duplicate:
            return True
        was_last = not editor.next_pile()
        self._publish()
        return was_last and not editor.draft.is_blank and not editor.draft.blocked_from_home

    def open_other_draft(self) -> None:
        """Open the next stored draft. The current one stays stored."""
        keys = sorted(self._drafts.others(self.editor.draft))
        self._open_drafts([key for key in keys if key > self._drafts.key][:1] or keys[:1])
        self._publish()

    def mend(self, piles: Position) -> None:
        """Open a faulty board. The earlier draft stays stored, and Undo brings it back."""
        self._drafts.switch_to()
        self._load_board(piles, self._session.mode.position.rules)
        self._steps_before_mending, self._is_mending = self.editor.steps_to_undo, True
        self._publish()

    def paste(self, text: str) -> None:
        """Replace the draft with the board in `text`, whether it is whole or faulty."""
        chosen = self.editor.draft.rules
        try:
            offered = parse_any_board(text, chosen)
        except WrongCardsError as fault:
            self._load_board(fault.piles, chosen)
        except InputError as fault:
            self.editor.refusal = fault.text
        else:
            boards = {rules: each for rules, each in offered.items() if isinstance(each, Position)}
            self._load_board(boards.get(chosen) or next(iter(boards.values())), chosen)
        self._publish()

    def copy_table(self) -> None:
        if self._session.mode.is_in_play:
            self._guessed_game = None
            self.editor.start_from(Draft.of(self._session.mode.position))
            self._publish()

    def undo(self) -> None:
        if self.can_undo:
            self.edit(DraftEditor.undo)

    def play(self) -> None:
        if (position := self.editor.position) is not None:
            self._session.starter.play_board(position)
            if self._is_mending and self._session.game.tree.start == position:
                self._drafts.drop()  # It was only here on its way to the table.

    def study(self) -> None:
        if (position := self.editor.position) is not None:
            tree = GameTree.begin(position, auto=self._session.settings.automatic_moves)
            self._session.learning.study_line(TreeCursor(tree), None)

    def _publish(self) -> None:
        self._drafts.save(self.editor.draft, self.editor.order)
        self.changed.notify(self.view_state())

    def _final_offers(self) -> tuple[SetupOffer, SetupOffer]:
        study = SetupOffer(Text(wording.STUDY), self.study, is_primary=not self._is_mending)
        return study, SetupOffer(Text(wording.PLAY), self.play, is_primary=self._is_mending)

    def _editing_offers(self) -> tuple[SetupOffer, SetupOffer]:
        """Two edits. Only the second can complete a draft, so no double click lands on Study."""
        editor, draft = self.editor, self.editor.draft
        if editor.is_on_duplicate:
            mark_other = partial(self.edit, DraftEditor.point_at_other_copy)
            return SetupOffer(
                Text(wording.THE_OTHER, card=editor.card), mark_other
            ), self._fix_duplicate()
        if draft.is_blank:
            can_copy = self._session.mode.is_in_play
            second = SetupOffer(
                Text(wording.COPY_GAME), self.copy_table, can_copy, is_enabled=can_copy
            )
        else:
            has_rest = bool(draft.unplaced)
            send_home = partial(self.edit, DraftEditor.send_rest_home)
            is_primary = has_rest and not draft.blocked_from_home
            second = SetupOffer(
                Text(wording.SEND_REST_HOME), send_home, is_primary, is_enabled=has_rest
            )
        next_pile = partial(self.edit, DraftEditor.next_pile)
        return SetupOffer(
            wording.next_pile_label(has_rows=self._has_rows),
            next_pile,
            is_primary=not second.is_primary,
        ), second

    def _fix_duplicate(self) -> SetupOffer:
        # A card that is there twice was most likely misread for the one that is missing.
        missing = self.editor.missing
        if len(missing) == 1 and self.editor.spot.pile.kind is not PileKind.FOUNDATION:
            replace = partial(self.edit, DraftEditor.put, missing[0])
            return SetupOffer(Text(wording.MAKE_IT, card=missing[0]), replace, is_primary=True)
        return SetupOffer(
            Text(wording.TAKE_OFF), partial(self.edit, DraftEditor.delete), is_primary=True
        )

    def _report(self) -> list[Text]:
        """What is still wrong, or that nothing is."""
        editor, draft = self.editor, self.editor.draft
        if editor.refusal is not None:
            return [editor.refusal]
        if draft.is_blank:
            return [Text(_BEGIN)]
        warning = column_warning(draft, has_rows=self._has_rows)
        if not (found := faults(draft)):
            is_guess = draft.rules == self._guessed_game
            ready = Text(_READY_IF, game=Text(draft.rules.name)) if is_guess else Text(_READY)
            return [warning or ready, Text(_IS_HELP)]
        if editor.is_on_duplicate:
            found.append(Text(_WHICH, card=editor.card))
        elif editor.card is not None and editor.spot.pile.kind is not PileKind.FOUNDATION:
            found.append(Text(_REPLACES, card=editor.card))
        elif warning is not None:
            found.append(warning)
        elif editor.order is EntryOrder.UNDER_WAY and () in draft.columns and not editor.missing:
            found.append(Text(_ENTER_ROW if self._has_rows else _ENTER))
        return found

    def _open_drafts(self, keys: list[str]) -> None:
        for key in keys:
            draft, order = self._drafts.others(self.editor.draft)[key]
            self._drafts.switch_to(key)
            self.editor.open(draft, order)
            self._steps_before_mending, self._guessed_game = 0, None

    def _load_board(self, board: Position, expected: Rules) -> None:
        self.editor.start_from(Draft.of(board))
        self._guessed_game = None if board.rules == expected else board.rules
