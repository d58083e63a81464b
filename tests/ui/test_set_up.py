"""Setting up a position, through real input."""

import shutil

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from baker.engine import GAMES, Card, deal, format_board
from baker.engine.piles import Pile, PileKind
from baker.engine.rules import with_house_rules
from baker.play.setup.draft import Draft, DraftSpot
from baker.storage.record.help import Help
from baker.ui.art.style import DeckStyle
from baker.ui.dialogs.setup import dialog
from baker.ui.dialogs.setup.layout import lay_out_setup
from baker.ui.table.layout import Rect
from tests.positions import cards
from tests.ui.conftest import board
from tests.ui.player import LEFT, NO_KEYS, RIGHT

FREECELL = GAMES["freecell"]


def column(number, depth=0):
    return DraftSpot(Pile(PileKind.COLUMN, number), depth)


class Hands:
    """On the open dialog. A card is meant in the tray, and a spot on the table."""

    def __init__(self, player, key="Ctrl+E"):
        player.keys(key)
        player.keys("Shift")  # which brings the dialog to the front
        self.dialog = player.dialog
        self.editor, self.handle = self.dialog._controller.editor, self.dialog.windowHandle()

    @property
    def columns(self):
        return self.editor.draft.columns

    def on(self, subject):
        subject = Card.parse(subject) if isinstance(subject, str) else subject
        return self.dialog.board.mapTo(self.dialog, self.dialog.board.area_of(subject).center())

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


def test_a_deal_is_typed_and_studied_by_keyboard_alone(launch):
    player, start = launch("freecell", 1), deal(FREECELL, 1)
    hands = Hands(player)
    hands.type("".join(" ".join(map(str, each)).lower() + "\n" for each in start.columns))
    assert player.dialog is hands.dialog
    assert hands.dialog.report.plain.endswith("it counts as help.")
    assert not player.game.help
    player.keys("Return")
    assert player.session.mode is not player.session.scored
    assert (player.dialog, player.session.mode.cursor.tree.start) == (None, start)
    assert Help.STUDY in player.game.help


@pytest.mark.parametrize("size", [(360, 640), (1000, 680)])
def test_an_ending_is_clicked_and_played(launch, size):
    player = launch("freecell", 1, size=size)
    hands = Hands(player)
    hands.click("JH", "KH")
    player.click(hands.dialog, "Next Column")
    QTest.mouseDClick(hands.handle, LEFT, NO_KEYS, hands.on("KS"))
    hands.click(DraftSpot(Pile(PileKind.CELL, 0), 0), "QH")
    assert hands.dialog.report.plain.startswith("The 48 cards left over can be home.")
    player.click(hands.dialog, "Send Rest Home")
    player.click(hands.dialog, "Play")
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
    assert player.dialog is hands.dialog
    player.keys("Escape")
    assert player.dialog is None
    hands = Hands(player)
    hands.type("qd")
    assert hands.columns[0] == cards("7H TS QD")


def test_the_table_is_copied_and_changed_with_the_arrows(launch):
    hands = Hands(player := launch("bakers-dozen", 2, automatic_moves=False))
    player.click(hands.dialog, "Copy the Table")
    assert hands.editor.position == player.position
    first, second = hands.columns[:2]
    player.keys("Shift+Tab", "Shift+Tab", "Up", "Delete", "Right")
    hands.type(str(first[-1]))
    assert hands.editor.position.columns[:2] == (first[:-1], (*second, first[-1]))


def test_the_game_and_house_rules_can_be_chosen(launch):
    hands = Hands(player := launch("bakers-dozen", 2))
    hands.dialog.game.setFocus()
    player.keys("Down")
    assert hands.editor.draft.rules == list(GAMES.values())[1]
    player.keys("End")
    player.click(player.dialog, "Two-cell FreeCell")
    player.click(player.dialog, "OK")
    assert hands.editor.draft.rules == with_house_rules(FREECELL, cells=2)
    assert hands.dialog.game.currentText() == "FreeCell, 2 cells"


def test_a_screen_reader_hears_each_card_and_can_press_any(launch, monkeypatch):
    heard = []
    monkeypatch.setattr(dialog, "announce", lambda _widget, text: heard.append(text))
    hands = Hands(player := launch("freecell", 1))
    player.keys("Tab", "Right", "Down", "Space")
    assert heard[-1].startswith("Column 1, after the 2 of Hearts. Still to place: 51 cards.")
    player.keys("Shift+Tab")
    hands.type("\n2h")
    assert "On the table twice: 2 of Hearts." in heard[-1]
    face = QAccessible.queryAccessibleInterface(hands.dialog.board)
    parts = {
        part.text(QAccessible.Text.Name): part
        for part in map(face.child, range(face.childCount()))
        if not part.state().invisible
    }
    assert {"Cell 1, empty", "2 of Hearts, placed", "Column 2, after the 2 of Hearts"} < set(parts)
    parts["2 of Hearts, on the table twice: Column 1, card 1"].object().click()
    parts["King of Clubs"].object().click()
    assert hands.columns[:2] == (cards("KC"), cards("2H"))
    hands.click(DraftSpot(Pile(PileKind.CELL, 0), 0), "5D")
    assert heard[-1] == "5 of Diamonds. Cell 2, empty"


def test_each_input_is_drawn_once_and_only_by_the_open_dialog(launch, monkeypatch):
    drawn_by = []
    monkeypatch.setattr(dialog, "announce", lambda widget, _text: drawn_by.append(widget))
    Hands(player := launch("freecell", 1))
    player.keys("Escape")
    drawn_by.clear()
    hands = Hands(player)
    hands.type("7h\n")
    hands.click("KS")
    hands.drag("9C", column(4))
    player.keys("Ctrl+Z")
    player.click(hands.dialog, "Next Column")
    assert drawn_by == [hands.dialog] * 8  # on opening, and for each of the seven inputs


def test_it_does_not_open_over_a_paused_game(launch):
    player = launch("freecell", 1)
    player.keys("P", "Ctrl+E")
    assert player.dialog is None


@pytest.mark.parametrize("size", [(324, 410), (1240, 600)])
@pytest.mark.parametrize("cells", [None, 8])
def test_every_game_fits_beside_the_tray(size, cells):
    for game in GAMES.values():
        draft = Draft.of(deal(with_house_rules(game, cells=cells), 1))
        gap = column(0, len(draft.columns[0]))._replace(is_gap=True)
        places, tray = lay_out_setup(draft, gap, *size, DeckStyle())
        for rect in [*places.cards.values(), *places.slots.values(), *tray.tiles.values()]:
            assert rect.overlap(Rect(0, 0, *size)) == rect.width * rect.height, game.id
        assert not any(rect.overlap(tray.rect) for rect in places.cards.values()), game.id
        assert places.card_width >= 22, game.id


def test_a_faulty_board_is_pasted_mended_and_played(launch):
    player, start = launch("freecell", 1), deal(FREECELL, 2)
    Hands(player).type("7h")
    player.keys("Escape")
    QApplication.clipboard().setText(format_board(start).replace("9H", "6H"))
    hands = Hands(player, "Ctrl+V")
    assert hands.dialog.report.plain.startswith("On the table twice: 6♥. Still to place: 9♥.")
    player.keys("Ctrl+Z")
    assert hands.columns[0] == cards("7H")
    player.keys("Ctrl+Y")
    hands.click(Draft.of(start).places_of(Card.parse("6H"))[0])
    player.click(hands.dialog, "The Other 6♥")
    player.click(hands.dialog, "Make It 9♥")
    player.keys("Return")
    assert player.session.mode is player.session.scored
    assert (player.dialog, player.game.tree.start) == (None, start)


def test_a_card_that_is_home_as_well_is_taken_off_either_pile(launch):
    player, start = launch("freecell", 1), board("freecell", "QH KH", "KS")
    QApplication.clipboard().setText(format_board(start).replace("H-J", "H-K"))
    hands = Hands(player, "Ctrl+V")
    player.click(hands.dialog, "The Other Q♥")
    player.click(hands.dialog, "Take It Off")
    assert hands.editor.position == start


def test_board_text_is_pasted_into_the_dialog_and_enter_on_a_list_opens_nothing(launch):
    hands = Hands(player := launch("bakers-dozen", 1))
    QApplication.clipboard().setText("<b>Hello</b>")
    player.keys("Ctrl+V")
    assert "not a board" in hands.dialog.report.plain
    QApplication.clipboard().setText(format_board(start := deal(GAMES["eight-off"], 1)))
    player.keys("Ctrl+V")
    assert hands.editor.position == start
    assert "Check that the game is Eight Off." in hands.dialog.report.plain
    hands.dialog.order.setFocus()
    player.keys("Return")
    assert player.dialog is hands.dialog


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
    assert (hands.editor.draft.rules, hands.dialog.other.isVisible()) == (FREECELL, False)


def test_a_draft_that_a_faulty_board_put_aside_is_one_click_away_after_a_relaunch(launch):
    player = launch("freecell", 1)
    Hands(player).type("7h 8s")
    player.keys("Esc")
    QApplication.clipboard().setText(format_board(deal(FREECELL, 1)).replace("JD", "KD"))
    Hands(player, "Ctrl+V")
    hands = Hands(player := launch())
    assert hands.editor.draft.duplicates == [Card.parse("KD")]
    player.click(hands.dialog, "Other Position")
    assert hands.columns[0] == cards("7H 8S")
