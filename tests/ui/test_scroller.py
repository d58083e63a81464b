"""A scroll bar shows only where the text needs one."""

from PySide6.QtWidgets import QApplication

from baker.engine.text import Text
from baker.ui.widgets.basics import stack
from baker.ui.widgets.scroller import Scroller
from baker.ui.widgets.sentences import SentenceLabel


def test_a_bar_goes_again_although_the_text_fits_only_without_it(qtbot):
    for width in range(100, 400, 3):
        label = SentenceLabel()
        label.say(Text("Sending a card home is free, so it is not counted."))
        qtbot.addWidget(scroller := Scroller(stack(label), width))
        scroller.show()
        for lacking in (5, 0):
            scroller.setFixedSize(width, scroller.sizeHint().height() - lacking)
            QApplication.processEvents()
            QApplication.processEvents()
            assert scroller.verticalScrollBar().isVisible() == bool(lacking), width
