"""Setting up a position, through real input."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QPushButton, QWidget

from baker.engine import GAMES, Card, deal, format_board
from baker.engine.cards import DECK
from baker.engine.piles import Pile, PileKind
from baker.engine.rules import with_house_rules
from baker.play.setup.draft import Draft, DraftSpot
from baker.play.setup.order import EntryOrder
from baker.storage.record.help import Help
from baker.ui.art.style import Edge, index_strip, least_index_strip
from baker.ui.pages.setup import page as setup_page
from baker.ui.pages.setup.layout import lay_out_setup
from baker.ui.table.arrangement import Size, shape_for
from baker.ui.table.layout import Rect
from baker.ui.theme.current import px
from tests.positions import cards, games, positions
from tests.ui.conftest import board
from tests.ui.player import LEFT, NO_KEYS, RIGHT
from tests.ui.test_contrast import too_faint
from tests.ui.test_layout import styles
from tests.ui.test_type import cut_texts

FREECELL = GAMES["freecell"]


def column(number, depth=0):
    return DraftSpot(Pile(PileKind.COLUMN, number), depth)


class Hands:
    """On the open page. A card is meant in the tray, and a spot on the table."""

    def __init__(self, player, key="Ctrl+E"):
        player.keys(key)
        self._player, self.handle = player, player.handle
        self.editor = self.page._controller.editor

    @property
    def page(self):
        return self._player.window.stack.page

    @property
    def plate(self):
        return self.page.plate

    @property
    def columns(self):
        return self.editor.draft.columns

    def on(self, subject):
        subject = Card.parse(subject) if isinstance(subject, str) else subject
        return self.page.board.mapTo(self._player.window, self.page.board.area_of(subject).center())

    def click(self, *subjects, button=LEFT):
        for subject in subjects:
            QTest.mouseClick(self.handle, button, NO_KEYS, self.on(subject))

    def lift(self, subject):
        QTest.mousePress(self.handle, LEFT, NO_KEYS, self.on(subject))
        QTest.mouseMove(self.handle, self.on(subject) + QPoint(-30, 30))

    def drag(self, subject, onto):
        self.lift(subject)
        QTest.mouseRelease(self.handle, LEFT, NO_KEYS, self.on(onto))

    def type(self, text):
        for key in text:
            QTest.keyClick(self.handle, Qt.Key.Key_Return if key == "\n" else key)


def tab_to(player, control):
    for _ in range(30):
        if control.hasFocus():
            return
        player.keys("Tab")
    pytest.fail(f"Tab does not reach {control.accessibleName() or control.text()}")


def faulty_board():
    return format_board(deal(FREECELL, 2)).replace("9H", "6H")


def test_a_deal_is_typed_and_studied_by_keyboard_alone(launch):
    player, start = launch("freecell", 1), deal(FREECELL, 1)
    hands = Hands(player)
    hands.type("".join(" ".join(map(str, each)).lower() + "\n" for each in start.columns))
    assert hands.page is not None
    assert hands.plate.report.plain.endswith("it counts as help.")
    assert not player.game.help
    player.keys("Return")
    assert player.session.mode is not player.session.scored
    assert (hands.page, player.session.mode.cursor.tree.start) == (None, start)
    assert Help.STUDY in player.game.help


@pytest.mark.parametrize("size", [(360, 640), (1000, 680)])
def test_an_ending_is_clicked_and_played(launch, size):
    player = launch("freecell", 1, size=size)
    hands = Hands(player)
    hands.click("JH", "KH")
    player.click(hands.page, "Next Column")
    QTest.mouseDClick(hands.handle, LEFT, NO_KEYS, hands.on("KS"))
    hands.click(DraftSpot(Pile(PileKind.CELL, 0), 0), "QH")
    assert hands.plate.report.plain.startswith(
        "The 48 cards that are left can all go on the home piles."
    )
    player.click(hands.page, "Send Rest Home")
    player.click(hands.page, "Play")
    assert player.game.tree.start == board("freecell", "JH KH", "KS", cells="QH")


@pytest.mark.parametrize("game", ["freecell", "streets-and-alleys"])
def test_cards_are_dragged_in_about_and_off(launch, game):
    hands = Hands(player := launch(game, 1))
    for card in ("9C", "5D", "2S"):
        hands.drag(card, column(4, 9))
    hands.drag(column(4, 2), column(4, 0))
    assert hands.columns[4] == cards("2S 9C 5D")
    hands.drag(column(4, 1), column(1))
    hands.drag(column(4, 0), "KD")
    hands.drag("3H", DraftSpot(Pile(PileKind.FOUNDATION, 0), 0))
    assert (hands.columns[1], hands.columns[4]) == (cards("9C"), cards("5D"))
    assert hands.editor.draft.unchecked_position().foundations == (0, 0, 3, 0)
    hands.click(column(1), button=RIGHT)
    assert hands.columns[1] == ()
    player.keys("Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert hands.columns[1] == cards("9C")


def test_escape_loses_nothing(launch):
    hands = Hands(player := launch("freecell", 1))
    hands.type("7h 10s q")
    player.keys("Escape")  # takes back the Queen
    hands.lift(column(0))
    player.keys("Escape")  # puts down the 7
    QTest.mouseRelease(hands.handle, LEFT, NO_KEYS, hands.on("KD"))
    assert hands.page is not None
    player.keys("Escape")
    assert hands.page is None
    hands = Hands(player)
    hands.type("qd")
    assert hands.columns[0] == cards("7H TS QD")


def test_the_table_is_copied_and_changed_with_the_arrows(launch):
    hands = Hands(player := launch("bakers-dozen", 2, automatic_moves=False))
    player.click(hands.page, "Start from My Game")
    assert hands.editor.position == player.position
    first, second = hands.columns[:2]
    tab_to(player, hands.page.board.marker)
    player.keys("Up", "Delete", "Right")
    hands.type(str(first[-1]))
    assert hands.editor.position.columns[:2] == (first[:-1], (*second, first[-1]))


def test_the_game_and_house_rules_can_be_chosen(launch):
    hands = Hands(player := launch("bakers-dozen", 2))
    hands.plate.game.setFocus()
    player.keys("Down")
    assert hands.editor.draft.rules == list(GAMES.values())[1]
    player.keys("End")
    player.click(player.dialog, "Two-cell FreeCell")
    player.click(player.dialog, "OK")
    assert hands.editor.draft.rules == with_house_rules(FREECELL, cells=2)
    assert hands.plate.game.currentText() == "FreeCell, 2 cells"


def test_a_screen_reader_hears_each_card_and_can_press_any(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(setup_page, "announce", lambda _widget, text: heard.append(text))
    hands = Hands(player := launch("freecell", 1))
    player.keys("Tab", "Right", "Space")
    assert heard[-1].startswith("Column 1, after the 2 of Spades. Still to place: 51 cards.")
    player.keys("Shift+Tab")
    hands.type("\n2s")
    assert "On the table twice: 2 of Spades." in heard[-1]
    face = QAccessible.queryAccessibleInterface(hands.page.board)
    parts = {
        part.text(QAccessible.Text.Name): part
        for part in map(face.child, range(face.childCount()))
        if not part.state().invisible
    }
    assert {"Cell 1, empty", "2 of Spades, placed", "Column 2, after the 2 of Spades"} < set(parts)
    parts["2 of Spades, on the table twice: Column 1, card 1"].object().click()
    parts["King of Clubs"].object().click()
    assert hands.columns[:2] == (cards("KC"), cards("2S"))
    hands.click(DraftSpot(Pile(PileKind.CELL, 0), 0), "5D")
    assert heard[-1] == "5 of Diamonds. Cell 2, empty"


def test_each_input_is_drawn_once_and_only_by_the_open_page(launch, monkeypatch):
    drawn_by = []
    monkeypatch.setattr(setup_page, "announce", lambda widget, _text: drawn_by.append(widget))
    Hands(player := launch("freecell", 1))
    player.keys("Escape")
    drawn_by.clear()
    hands = Hands(player)
    hands.type("7h\n")
    hands.click("KS")
    hands.drag("9C", column(4))
    player.keys("Ctrl+Z")
    player.click(hands.page, "Next Column")
    assert drawn_by == [hands.page] * 8  # on opening, and for each of the seven inputs


def test_it_does_not_open_over_a_paused_game(launch):
    player = launch("freecell", 1)
    player.keys("P", "Ctrl+E")
    assert player.window.stack.page is None


def is_inside(rect, whole):
    return rect.overlap(whole) == rect.width * rect.height


@settings(max_examples=80, derandomize=True)
@given(
    positions(st.builds(with_house_rules, games, cells=st.sampled_from([None, 8]))),
    st.sampled_from([(360, 390), (400, 550), (700, 600), (1000, 550), (1366, 630), (1920, 910)]),
    st.sampled_from([1, 1.5]),
    styles,
    st.booleans(),
)
def test_every_index_shows_and_no_card_changes_size(position, size, ratio, style, is_left):
    whole, draft = Rect(0, 0, *(int(side * ratio) for side in size)), Draft.of(position)
    gap = column(0, len(draft.columns[0]))._replace(is_gap=True)
    room = shape_for(draft.rules, *size, style, left_handed=is_left), Size(*whole[2:]), ratio
    table, tray = lay_out_setup(draft, gap, *room)
    blank, first_tray = lay_out_setup(Draft.blank(draft.rules), None, *room)
    assert (table.card_width, tray) == (blank.card_width, first_tray)
    assert is_inside(tray.rect, whole)
    for rect in table.indexes(style):
        assert is_inside(rect, whole)
        assert not rect.overlap(tray.rect)
    strip = int(least_index_strip(style, table.edge) * table.card_width)
    assert all(min(table.visible_part(spot)[2:]) >= strip for spot in table.cards)
    for card, part in tray.parts.items():
        rect = tray.cards[card]
        strip = int(index_strip(style, Edge.SIDES) * rect.width)
        assert abs(rect.height - rect.width * style.aspect) <= 0.5
        assert is_inside(part, tray.rect)
        assert part.width >= strip
        assert part.height >= min(2.2 * strip, rect.height - 1)
        assert tray.card_at(*part.centre) == card


@pytest.mark.parametrize(("size", "share"), [((1366, 768), 0.97), ((400, 800), 0.8)], ids=str)
@pytest.mark.parametrize("game", ["bakers-dozen", "freecell"])
def test_the_piles_lie_as_in_play_and_keep_their_size_while_a_deal_is_typed(
    launch, game, size, share
):
    def rows(layout):
        tops = sorted({rect.y for rect in layout.slots.values()})
        return {pile: tops.index(rect.y) for pile, rect in layout.slots.items()}

    player, start, seen = launch(game, 1, size=size), deal(GAMES[game], 1), set()
    in_play, hands = player.layout, Hands(player)
    for held in start.columns:
        hands.type(" ".join(map(str, held)) + "\n")
        seen.add((hands.page.board.table_layout.card_width, hands.plate.geometry().getRect()))
    assert hands.editor.position == start
    ((card_width, _),) = seen
    assert card_width >= share * in_play.card_width
    assert rows(hands.page.board.table_layout) == rows(in_play)


def test_no_typed_or_editing_key_reaches_the_game_wherever_the_focus_is(launch):
    player, run = launch("freecell", 1, size=(1366, 768)), []
    player.tap("6S")
    for command in player.window.commands.all:
        command.triggered.connect(lambda _=False, each=command: run.append(each.text()))
    hands = Hands(player)
    QApplication.clipboard().setText("Not a board")
    hands.type("2c3c")
    player.keys("Ctrl+Z")  # Now every control can be used.
    run.clear()
    toolbar = player.window.toolbar.findChildren(QAbstractButton)
    stops = [*filter(QWidget.isVisible, hands.plate.controls), hands.page.board.marker]
    for stop in [*stops, next(filter(QWidget.isVisible, toolbar))]:
        for key in [*"HDCTNGLMPRB", "Shift+H", "Shift+N", "Ctrl+C", "K", "H", "Backspace"]:
            stop.setFocus()
            player.keys(key)
        for key, expected in [("Ctrl+Z", "2C KH"), ("Ctrl+Y", "2C"), ("Ctrl+V", "2C")]:
            stop.setFocus()
            player.keys(key)
            assert hands.columns[0] == cards(expected), (stop, key)
        hands.type("3c")
        player.keys("Ctrl+Z")
    assert (run, hands.editor.draft.rules, hands.editor.order) == ([], FREECELL, "under_way")
    assert (len(player.played()), bool(player.game.help)) == (1, False)
    player.keys("Escape", "Ctrl+Z")
    assert player.played() == []


def test_an_access_key_that_a_menu_has_too_presses_the_button_and_the_board_is_copied(launch):
    hands = Hands(player := launch("freecell", 1))
    hands.type("kh")
    player.keys("Alt+H", "Ctrl+C")
    assert QApplication.clipboard().text() == format_board(board("freecell", "KH"))


def test_a_deal_that_was_being_looked_for_does_not_take_the_table_back(launch):
    player = launch("freecell", 1, winnable_only=True)
    player.keys("N")
    assert player.session.pending.is_finding_deal
    Hands(player)
    assert not player.session.pending.is_finding_deal


@pytest.mark.parametrize("size", [(400, 800), (1366, 768)], ids=str)
def test_tab_reaches_every_control_and_each_has_a_name(launch, size):
    hands = Hands(player := launch("freecell", 1, size=size))
    hands.type("2c3c")
    player.keys("Ctrl+Z")
    controls = hands.page.findChildren(QPushButton) + hands.page.findChildren(QComboBox)
    shown = [control for control in controls if control.isVisible()]
    assert len(shown) >= 6
    for control in [*shown, hands.page.board.marker]:
        tab_to(player, control)
        assert control.accessibleName()


def test_the_cursor_shows_which_card_has_the_keys_until_the_mouse_is_used(launch):
    hands = Hands(player := launch("freecell", 1))
    hands.type("7h8s")
    cursor, places = hands.page.board.scene.cursor, []
    for key in ("Up", "Up", "Tab", "Right"):
        player.keys(key)
        assert cursor.isVisible()
        places.append(cursor.path().boundingRect().getRect())
    assert len(set(places)) == len(places)
    hands.click("KD")
    assert not cursor.isVisible()


def test_a_narrow_plate_has_its_other_choices_in_a_menu(launch):
    hands = Hands(player := launch("freecell", 1, size=(400, 800)))
    player.choose(hands.plate.more, "New deal, by rows")
    hands.type("7h8h")
    assert (hands.editor.order, hands.columns[1]) == (EntryOrder.DEAL_BY_ROWS, cards("8H"))
    player.choose(hands.plate.more, "Clear the table")
    assert hands.editor.draft.is_blank


@pytest.mark.parametrize("table", ["green", "dark"])
def test_its_text_has_contrast(launch, table):
    player = launch("freecell", 1, table=table, four_colour=True)
    QApplication.clipboard().setText(faulty_board().replace("2C", "3D").replace("4S", "5S"))
    assert too_faint(Hands(player, "Ctrl+V").page) == []


@pytest.mark.parametrize(
    ("size", "steps"),
    [((360, 640), 3), ((400, 800), 0), ((800, 600), 3), ((1366, 768), 3)],
    ids=str,
)
def test_no_text_is_cut_in_german(launch, speak, size, steps):
    speak("de")
    rules = with_house_rules(GAMES["portuguese"], cells=2)
    hands = Hands(player := launch(start=deal(rules, 1), size=size, text_steps=steps))
    cut = cut_texts(hands.page)
    hands.type("".join(map(str, DECK[:-6] + DECK[:6])))  # six cards twice, and six missing
    player.keys("Up")
    cut += cut_texts(hands.page)
    for text in (format_board(deal(FREECELL, 1)), faulty_board(), "What is this?"):
        QApplication.clipboard().setText(text)
        player.keys("Ctrl+V")
        cut += cut_texts(hands.page)
        for box in filter(QWidget.isVisible, hands.page.findChildren(QComboBox)):
            assert box.fontMetrics().horizontalAdvance(box.currentText()) < box.width() - px(40)
    assert cut == []
    assert hands.page.rect().contains(hands.plate.geometry())


def test_a_dragged_card_leaves_no_trace(launch):
    hands = Hands(player := launch("freecell", 1))
    hands.type("7h8s")
    for card, onto in ((column(0, 1), column(5)), ("KD", column(2)), (column(0), "AS")):
        hands.lift(card)
        for point in (hands.on(column(7)) + QPoint(0, 200), hands.on(onto)):
            QTest.qWait(1)
            QTest.mouseMove(hands.handle, point)
        QTest.qWait(1)
        QTest.mouseRelease(hands.handle, LEFT, NO_KEYS, point)
    for _ in range(3):  # The scene reports its changes, and then the page is painted.
        QApplication.processEvents()
    on_screen = player.window.screen().grabWindow(player.window.winId()).toImage()
    afresh = player.window.grab().toImage()
    assert on_screen.convertToFormat(afresh.format()) == afresh


def test_cards_glide_to_their_places_and_a_change_of_theme_loses_nothing(launch, until):
    hands = Hands(player := launch("freecell", 1, animation="fast"))
    hands.type("7h8s")
    hands.drag(column(0, 0), column(3))
    table, scene = hands.page.board.table_layout, hands.page.board.scene
    assert scene.animator.is_busy
    until(lambda: not scene.animator.is_busy)
    assert {spot: (item.x(), item.y()) for spot, item in scene.at.items() if not spot.is_gap} == {
        spot: table.cards[spot][:2] for spot in (column(0), column(3))
    }
    hands.type("q")
    player.session.change_settings(table="dark")
    assert hands.page.board.scene is not scene
    hands.type("d")
    assert hands.columns[3] == cards("7H QD")


def test_a_faulty_board_is_pasted_mended_and_played(launch):
    player, start = launch("freecell", 1), deal(FREECELL, 2)
    Hands(player).type("7h")
    player.keys("Escape")
    QApplication.clipboard().setText(faulty_board())
    hands = Hands(player, "Ctrl+V")
    assert hands.plate.report.plain.startswith("On the table twice: 6♥. Still to place: 9♥.")
    player.keys("Ctrl+Z")
    assert hands.columns[0] == cards("7H")
    player.keys("Ctrl+Y")
    hands.click(Draft.of(start).places_of(Card.parse("6H"))[0])
    player.click(hands.page, "The Other 6♥")
    player.click(hands.page, "Make It 9♥")
    player.keys("Return")
    assert player.session.mode is player.session.scored
    assert (hands.page, player.game.tree.start) == (None, start)


def test_a_card_that_is_home_as_well_is_taken_off_either_pile(launch):
    player, start = launch("freecell", 1), board("freecell", "QH KH", "KS")
    QApplication.clipboard().setText(format_board(start).replace("H-J", "H-K"))
    hands = Hands(player, "Ctrl+V")
    player.click(hands.page, "The Other Q♥")
    player.click(hands.page, "Take It Off")
    assert hands.editor.position == start


def test_board_text_is_pasted_in_and_enter_on_a_list_opens_nothing(launch):
    hands = Hands(player := launch("bakers-dozen", 1))
    QApplication.clipboard().setText("<b>Hello</b>")
    player.keys("Ctrl+V")
    assert "not a board" in hands.plate.report.plain
    QApplication.clipboard().setText(format_board(start := deal(GAMES["eight-off"], 1)))
    player.keys("Ctrl+V")
    assert hands.editor.position == start
    assert "Check that the game is Eight Off." in hands.plate.report.plain
    hands.plate.game.setFocus()
    player.keys("Return")
    assert hands.page is not None


def test_typed_cards_wait_through_a_kill_and_typing_goes_on_after_them(launch, data_dir, tmp_path):
    player = launch("freecell", 1)
    Hands(player).type("jd kd 2s 4c 3s 6d 6s\n2d kc ks")
    assert player.session.store.writer.flush()
    shutil.copytree(data_dir, killed := tmp_path / "as a kill leaves it")
    player.session.store.close()
    shutil.rmtree(data_dir)
    killed.rename(data_dir)
    hands = Hands(launch("bakers-dozen", 1))
    hands.type("5c")
    assert hands.columns[:3] == (cards("JD KD 2S 4C 3S 6D 6S"), cards("2D KC KS 5C"), ())
    assert (hands.editor.draft.rules, hands.plate.other.isVisible()) == (FREECELL, False)


def test_a_draft_that_a_faulty_board_put_aside_is_one_click_away_after_a_relaunch(launch):
    player = launch("freecell", 1)
    Hands(player).type("7h 8s")
    player.keys("Esc")
    QApplication.clipboard().setText(format_board(deal(FREECELL, 1)).replace("JD", "KD"))
    Hands(player, "Ctrl+V")
    hands = Hands(player := launch(size=(1366, 768)))
    assert hands.editor.draft.duplicates == [Card.parse("KD")]
    player.click(hands.page, "Other Position")
    assert hands.columns[0] == cards("7H 8S")
