"""Type grows with the window and on request, and no text is cut at any size of either."""

import pytest
from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QScrollArea,
    QToolButton,
    QWidget,
)

from baker.engine import GAMES, Move
from baker.play.start.first_game import LaunchRequest
from baker.storage.record.results import Details
from baker.ui.theme.values import TEXT_STEPS
from tests.advice.helpers import knife_edge
from tests.positions import play_to_win
from tests.storage.made_up import add_a_history
from tests.ui.dialog_tour import every_page, show

SIZES = (1366, 768), (2560, 1440), (360, 640)


def cut_texts(holder):
    QApplication.processEvents()
    cut = []
    for part in filter(QWidget.isVisible, holder.findChildren(QWidget)):
        if isinstance(part, QLabel) and part.wordWrap():
            words = part.text().split() if "<" not in part.text() and part.text().isascii() else []
            widest = max(map(part.fontMetrics().horizontalAdvance, words), default=0)
            fits = part.height() >= part.heightForWidth(part.width()) and widest <= part.width()
        elif isinstance(part, QLabel | QAbstractButton) and part.text():
            is_icon = isinstance(part, QToolButton) and not part.toolButtonStyle().value
            wraps = part.sizePolicy().hasHeightForWidth()
            fits = is_icon or wraps or part.width() >= part.sizeHint().width()
        else:
            if isinstance(part, QScrollArea) and part.widget().width() > part.viewport().width():
                cut.append((type(holder).__name__, "a page is too wide"))
            continue
        if part.text() and not (fits and part.parentWidget().rect().contains(part.geometry())):
            cut.append((type(holder).__name__, part.text()))
    return cut


def type_sizes(player):
    window = player.window
    parts = (
        window.menuBar(),
        window.toolbar.game.name,
        window.toolbar.moves.value,
        player.area.message.label,
    )
    return [QFontInfo(part.font()).pixelSize() for part in parts]


def test_type_is_15_pixels_and_all_of_it_follows_the_window_and_the_keys(launch):
    player = launch(is_new=True, size=(1000, 680))
    usual = type_sizes(player)
    assert usual[0] == 15
    player.keys("Ctrl++")
    larger = type_sizes(player)
    player.keys("Ctrl+-")
    assert type_sizes(player) == usual
    player.window.resize(2560, 1440)
    QApplication.processEvents()
    assert all(a < b < c for a, b, c in zip(usual, larger, type_sizes(player), strict=True))
    assert QFontInfo(show(player, "help").page.font()).pixelSize() == type_sizes(player)[0]


def test_larger_says_so_when_the_window_has_no_room(launch):
    player = launch(size=(360, 640))
    player.keys(*["Ctrl++"] * 4)
    assert player.status == "The text is as large as this window allows"
    largest = type_sizes(player)[0]
    player.keys("Ctrl+-")
    assert type_sizes(player)[0] < largest


@pytest.mark.parametrize("steps", [TEXT_STEPS[0], TEXT_STEPS[-1]], ids=["smallest", "largest"])
@pytest.mark.parametrize("size", SIZES, ids=str)
def test_no_text_is_cut(launch, until, size, steps):
    player = launch(start=knife_edge(), deal=2**31 - 1, size=size, text_steps=steps, solver=True)
    add_a_history(player.session.store.log)
    player.make(Move.parse("QC>KH"))
    until(lambda: player.area.overlay)
    cut = cut_texts(player.window)
    assert player.window.menuBar().sizeHint().width() <= size[0]
    player.session.mode.undo()
    player.worker.stop()
    player.game.details = Details(9, 1, is_fewest_proved=True)
    play_to_win(lambda: player.position, player.session.mode.play)
    cut += cut_texts(player.window)
    assert player.area.rect().contains(player.area.overlay.geometry())
    for dialog in every_page(player):
        assert dialog.width() <= size[0]
        assert dialog.height() <= size[1]
        cut += cut_texts(dialog)
    assert not cut, str(cut)


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_nothing_on_the_toolbar_shifts(launch, size):
    player, places = launch(size=size), set()
    toolbar = player.window.toolbar
    for game, number in zip(GAMES, [1, 31999, 2**33 - 1] * 4, strict=True):
        player.window.receive(LaunchRequest(game, number))
        for move in player.position.legal_moves()[:1]:
            player.session.mode.play(move)
        parts = [*toolbar.buttons.values(), toolbar.time, toolbar.moves, toolbar.game]
        places.add(tuple(part.pos().toTuple() for part in parts))
        assert cut_texts(toolbar) == []
    assert len(places) == 1
