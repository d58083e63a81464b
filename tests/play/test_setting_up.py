from itertools import zip_longest

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from baker.engine import GAMES, Card, Fill, Position, deal, format_board, parse_board
from baker.engine.cards import DECK, with_symbol
from baker.engine.piles import Pile, PileKind
from baker.engine.rules import MOST_CELLS, with_house_rules
from baker.play.questions import FaultyBoard
from baker.play.setup.controller import SetupController
from baker.play.setup.draft import Draft, DraftSpot
from baker.play.setup.editor import DraftEditor, end_of
from baker.play.setup.faults import column_warning, faults
from baker.play.setup.order import EntryOrder, entry_piles
from baker.storage.record.help import Help
from tests.play.helpers import DOZEN, FREECELL, move, redeal, win
from tests.positions import cards, deal_numbers, games, positions

CASTLE = GAMES["beleaguered-castle"]
quickly = settings(max_examples=30)


@st.composite
def any_rules(draw):
    game = draw(games)
    cells = draw(st.none() | st.integers(game.dealt_to_cells, MOST_CELLS))
    return with_house_rules(game, cells=cells, fill=draw(st.none() | st.sampled_from(Fill)))


unfinished = positions(any_rules()).filter(lambda position: not position.is_won)


def column(number):
    return Pile(PileKind.COLUMN, number)


def type_in(editor, text):
    for key in text:
        editor.next_pile() if key == "\n" else editor.type_key(key)
    return editor


def said(texts):
    return " ".join(map(str, texts))


@quickly
@given(unfinished, st.sampled_from([str, with_symbol, lambda card: f"{card}, ".lower()]))
def test_any_position_can_be_typed(position, spell):
    editor, wanted = DraftEditor(position.rules), Draft.of(position)
    for pile in entry_piles(wanted):
        if editor.spot.pile != pile:
            editor.next_pile()
        type_in(editor, "".join(map(spell, wanted.piles[pile])))
    editor.send_rest_home()
    assert editor.position == position
    assert column_warning(editor.draft) is None


@quickly
@given(unfinished)
def test_any_position_can_be_clicked(position):
    editor = DraftEditor(position.rules)
    for pile, held in Draft.of(position).piles.items():
        editor.choose(end_of(editor.draft, pile))
        for card in held:
            editor.choose_card(card)
    assert editor.position == position


@quickly
@given(unfinished, st.permutations(DECK))
def test_any_position_can_be_dragged_in_any_order_and_undone(position, order):
    editor, wanted = DraftEditor(position.rules), Draft.of(position)
    for card in order:
        ((pile, depth, _),) = wanted.places_of(card)
        if not editor.draft.counts[card]:
            under = sum(editor.draft.counts[each] for each in wanted.piles[pile][:depth])
            editor.drop(card, None, pile, under)
    assert editor.position == position
    while editor.steps_to_undo:
        editor.undo()
    assert editor.draft.is_blank
    while editor.can_redo:
        editor.redo()
    assert editor.position == position


@quickly
@given(any_rules(), deal_numbers, st.sampled_from(["columns", "columns and Enter", "rows"]))
def test_a_deal_needs_only_its_cards(rules, number, way):
    assume(not rules.home_as_dealt)  # Its columns have no fixed length.
    start, editor = deal(rules, number), DraftEditor(rules)
    editor.order = EntryOrder.DEAL_BY_ROWS if way == "rows" else EntryOrder.DEAL_BY_COLUMNS
    lines = zip_longest(*start.columns) if way == "rows" else start.columns
    end = "\n" if "Enter" in way else " "
    type_in(
        editor, end.join(" ".join(map(str, filter(None, line))) for line in [*lines, start.cells])
    )
    editor.send_rest_home()
    assert editor.position == start


@quickly
@given(positions(any_rules()), st.randoms(use_true_random=False))
def test_nothing_illegal_is_accepted_whatever_is_done(start, random):
    editor = DraftEditor(start.rules)
    editor.start_from(Draft.of(start))
    for _ in range(25):
        draft, card = editor.draft, random.choice(DECK)
        pile = random.choice(list(draft.piles))
        source = next(iter(draft.places_of(card)), None)
        editor.order = random.choice(list(EntryOrder))
        action, *values = random.choice(
            [
                (editor.put, card),
                (editor.choose_card, card),
                (editor.drop, card, source, pile, random.randrange(9)),
                (editor.choose, end_of(draft, pile)),
                (editor.choose_game, random.choice(list(GAMES.values()))),
                (editor.type_key, random.choice("A7hsx ")),
                *((each,) for each in (editor.delete, editor.backspace, editor.open_gap)),
                *((each,) for each in (editor.undo, editor.undo, editor.redo)),
                *(
                    (each,)
                    for each in (
                        editor.next_pile,
                        editor.send_rest_home,
                        editor.point_at_other_copy,
                    )
                ),
            ]
        )
        action(*values)
        assert editor.spot.depth < len(editor.draft.piles[editor.spot.pile]) + editor.spot.is_gap
        if (position := editor.position) is not None:
            assert Draft.of(position) == editor.draft
            assert parse_board(format_board(position), position.rules) == position


@pytest.mark.parametrize(
    ("rules", "typed", "message"),
    [
        (
            FREECELL,
            "KH KH",
            "On the table twice: KH. The 51 cards that are left can all go on the home piles.",
        ),
        (FREECELL, "QH", "Still to place: 51 cards."),
        (
            CASTLE,
            "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H 1H",
            "The 36 cards that are left can all go on the home piles.",
        ),
    ],
)
def test_it_says_what_is_still_wrong(rules, typed, message):
    assert said(faults(type_in(DraftEditor(rules), typed).draft)) == message


def test_only_cards_that_can_be_home_are_sent_there():
    editor = type_in(DraftEditor(FREECELL), "JH KH")
    editor.send_rest_home()
    assert (editor.position, editor.missing) == (None, [Card.parse("QH")])
    assert str(editor.refusal) == "The QH cannot be home while the JH is on the table."


def test_a_won_game_and_a_castle_with_a_buried_ace_are_refused():
    editor = DraftEditor(FREECELL)
    editor.send_rest_home()
    assert said(faults(editor.draft)) == "Every card is home, so there is nothing to play."
    editor.start_from(Draft.of(deal(FREECELL, 1)))
    editor.choose_game(CASTLE)
    assert said(faults(editor.draft)) == "Beleaguered Castle starts with 4 Aces home."


def test_two_columns_typed_as_one_are_doubted():
    editor = type_in(DraftEditor(DOZEN), "KH 2C 9D 5S 4H JC")
    assert str(column_warning(editor.draft)).startswith(
        "Check column 1: no deal of this game leads to the JC"
    )


def test_a_misread_card_is_replaced_and_a_forgotten_one_slipped_in():
    editor = type_in(DraftEditor(FREECELL), "6H 2C\n6H")
    editor.choose_card(Card.parse("6H"))
    type_in(editor, "9H")
    editor.choose(DraftSpot(column(0), 1))
    editor.open_gap()
    type_in(editor, "KS QS")
    assert editor.draft.columns[:2] == (cards("9H KS QS 2C"), cards("6H"))


@pytest.mark.parametrize("order", EntryOrder)
def test_backspace_takes_the_cards_back_in_the_order_that_they_came(order):
    editor, drafts = DraftEditor(GAMES["forecell"]), []
    editor.order = order
    for card in DECK:
        drafts.append(editor.draft)
        editor.put(card)
    while drafts:
        editor.backspace()
        assert editor.draft == drafts.pop()


def test_a_click_on_a_columns_last_card_marks_its_end_only_while_cards_are_to_come():
    editor, last = DraftEditor(FREECELL), DraftSpot(column(0), 6)
    editor.start_from(Draft.of(deal(FREECELL, 1)))
    editor.choose(last)
    assert editor.spot == last
    editor.take_off(DraftSpot(column(1), 0))
    editor.choose(last)
    assert editor.spot == end_of(editor.draft, column(0))


def test_passing_through_a_smaller_game_loses_no_card():
    editor = DraftEditor(FREECELL)
    editor.start_from(Draft.of(start := deal(DOZEN, 1)))
    editor.choose_game(FREECELL)
    assert len(editor.draft.unplaced) == 20
    editor.choose_game(GAMES["portuguese"])
    assert editor.position.columns == start.columns


@pytest.mark.parametrize("way", ["pasted", "set up"])
def test_a_hint_on_a_copy_of_the_game_is_help_with_the_game(session, way):
    move(session, 2)
    game, position = session.game, session.mode.position
    if way == "pasted":
        session.opener.open_text(format_board(position), rules=position.rules)
    else:
        (controller := SetupController(session)).copy_table()
        controller.play()
    assert (session.game.deal, session.game.tree.start) == (None, position)
    assert not game.help
    session.learning.study_game(session.game)
    assert Help.STUDY in game.help


def test_studying_a_deal_that_was_typed_in_is_help_with_it(session):
    controller = SetupController(session)
    type_in(
        controller.editor, "\n".join(" ".join(map(str, c)) for c in deal(DOZEN, 2).columns[::-1])
    )
    controller.study()
    assert session.mode is not session.scored
    session.return_to_game()
    win(session)
    assert Help.STUDY in session.game.result.help


def test_a_paused_game_is_neither_copied_nor_brought_back_by_undo(session):
    controller = SetupController(session)
    controller.copy_table()
    session.scored.pause(True)
    controller.mend(Position(FREECELL, (cards("KH"),) * 8, (None,) * 4, (0,) * 4))
    faulty = controller.editor.draft
    controller.copy_table()
    controller.undo()
    assert controller.editor.draft == faulty
    session.scored.pause(False)
    controller.undo()
    assert controller.editor.position == session.mode.position


def columns_alone(position):
    return "".join(line for line in format_board(position).splitlines(True) if line[0] == ":")


def test_house_rules_are_offered_beside_the_usual_ones_and_no_game_with_buried_aces(session):
    redeal(session, two_cells := with_house_rules(FREECELL, cells=2))
    session.opener.open_text(columns_alone(deal(FREECELL, 1)))
    question = session.pending.question
    assert question.likely == two_cells
    assert {FREECELL, two_cells, GAMES["streets-and-alleys"]} < set(question.games)
    assert not any(rules.aces_set_aside for rules in question.games)


@pytest.mark.parametrize("on_table", [FREECELL, CASTLE, DOZEN], ids=lambda rules: rules.id)
def test_a_board_that_lacks_an_ace_is_not_taken_for_a_castle(session, on_table):
    redeal(session, on_table)
    session.opener.open_text(columns_alone(deal(FREECELL, 1)).replace(" AS", ""))
    faulty = session.pending.question
    assert isinstance(faulty, FaultyBoard)
    (controller := SetupController(session)).mend(faulty.piles)
    assert said(controller.view_state().report) == "The AS is left, and can go on its home pile."
    assert controller.editor.missing == [Card.parse("AS")]
    controller.editor.send_rest_home()
    assert ("Check that the game is" in said(controller.view_state().report)) == (
        on_table != FREECELL
    )


def test_a_faulty_castle_is_still_a_castle(session):
    session.opener.open_text(columns_alone(deal(CASTLE, 1)).replace("9H", "6H"))
    faulty = session.pending.question
    assert isinstance(faulty, FaultyBoard)
    assert (faulty.piles.rules, faulty.piles.foundations) == (CASTLE, (1, 1, 1, 1))


def test_each_input_saves_the_draft_and_gives_one_new_view_state(session):
    controller, states = SetupController(session), []
    controller.changed.add(states.append)
    controller.edit(DraftEditor.type_key, "k")
    controller.edit(DraftEditor.type_key, "h")
    states[-1].offers[1].run()
    typed, placed, complete = states
    assert (typed.typed_rank, typed.draft.is_blank) == (13, True)
    assert (placed.draft.columns[0], placed.is_complete) == (cards("KH"), False)
    assert [offer.run for offer in complete.offers] == [controller.study, controller.play]
    (reopened := SetupController(session)).resume()
    assert reopened.view_state().draft == complete.draft
