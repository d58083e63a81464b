"""The plate at the foot of Set Up, with the report and all of its controls."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product, starmap

from PySide6.QtCore import QPoint, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from baker.engine import Rules
from baker.engine.rules import rules_from_key, rules_key
from baker.engine.text import Text
from baker.play.setup.controller import SetupController
from baker.play.setup.editor import DraftEditor
from baker.play.setup.order import EntryOrder
from baker.play.setup.view_state import SetupViewState
from baker.play.setup.wording import offer_labels, order_names
from baker.play.wording import paragraph
from baker.ui import words
from baker.ui.art.icons import icon
from baker.ui.dialogs.house_rules import HouseRulesDialog
from baker.ui.theme.current import felt_theme, font_of, px, theme
from baker.ui.theme.values import GAP, ICON_SIZE, LEAST_TYPE, SMALL, WIDE_GAP
from baker.ui.widgets.basics import ButtonSpec, button_for, compact_button, named, sized, styled
from baker.ui.widgets.controls import DropDown
from baker.ui.widgets.dialog import game_box, present
from baker.ui.widgets.sentences import SentenceLabel
from baker.ui.words import tr

_Rows = list[list[QWidget]]

_REPORT_CHARACTERS = 130  # It has room for this many in small type, and for two lines of the usual.
_LEAST_REPORT_WIDTH = 18  # in type sizes
_BOX_TRIM = 46  # the width of a drop-down list's padding and arrow


class SetupPlate(QFrame):
    """Its height depends on the game and the width, and not on the draft, so no card shifts."""

    offer_chosen = Signal(int)

    def __init__(self, state: SetupViewState, controller: SetupController, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "plate")
        self._state, self._edit = state, controller.edit
        self.game = named(game_box(state.draft.rules), tr("Game"))
        self.game.addItem(tr("House Rules…"))
        self.order = named(DropDown(), tr("How the cards are entered"))
        for order in EntryOrder:
            self.order.addItem("", order.value)
        self.order.setToolTip(self.order.accessibleName())
        self._undo = _tool("undo", tr("Undo"), controller.undo)
        self._redo = _tool("redo", tr("Redo"), partial(self._edit, DraftEditor.redo))
        self._clear = _tool("clear", tr("Clear the table"), partial(self._edit, DraftEditor.clear))
        self.more = named(button_for(ButtonSpec("…", self._offer_more), "flat"), tr("More choices"))
        self.more.setToolTip(self.more.accessibleName())
        self._tools = [self._undo, self._redo, self._clear, self.more]
        self.report = SentenceLabel()
        self.other = compact_button(ButtonSpec(tr("Other Position"), controller.open_other_draft))
        self._offers = [
            button_for(ButtonSpec("", partial(self.offer_chosen.emit, index))) for index in (0, 1)
        ]
        self.controls = [self.game, self.order, *self._tools, self.other, *self._offers]
        for part in (self.report, *self.controls):
            part.setParent(self)
        for control in self.controls:
            control.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # After a click, Enter ends a column.
        for box in (self.game, self.order):
            box.setMinimumWidth(1)
        self._has_other = False
        self._fitted_for: object = None
        self._type_size = theme().type_size
        self.game.activated.connect(self._choose_game)
        self.order.activated.connect(self._choose_order)

    @property
    def primary(self) -> QPushButton:
        return self._offers[self._state.offers[1].is_primary]

    def draw(self, state: SetupViewState, width: int) -> None:
        """Show the state, and take the height that this width needs."""
        self._state, rules = state, state.draft.rules
        self._has_other |= state.has_other_draft  # Its button stays, so the plate keeps its shape.
        self._show_game(rules)
        for index, name in enumerate(order_names(has_rows=state.has_rows)):
            self.order.setItemText(index, words.shown(name))
        self.order.setCurrentIndex(self.order.findData(state.order.value))
        self._undo.setEnabled(state.can_undo)
        self._redo.setEnabled(state.can_redo)
        self._clear.setEnabled(not state.draft.is_blank)
        self.other.setEnabled(state.has_other_draft)
        for button, offer in zip(self._offers, state.offers, strict=True):
            styled(button, "compact-primary" if offer.is_primary else "compact")
            button.setText(words.shown(offer.label))
            named(button, words.bare_label(words.spoken(offer.label))).setEnabled(offer.is_enabled)
        if (shape := (width, rules, self._has_other)) != self._fitted_for:
            self._fitted_for = shape
            self._fit(width)
        self._say(state.report)

    def _say(self, sentences: Sequence[Text]) -> None:
        """Set the report in the largest type that fits its place, or else shorten it too."""
        report, whole = self.report, paragraph(*sentences)
        shorter = [[sentences[0], *sentences[start:]] for start in range(2, len(sentences) + 1)]
        for text, size in product(
            [whole, *starmap(paragraph, shorter)], _sizes_from(self._type_size)
        ):
            report.say(text)
            sized(report, size / theme().type_size)
            if report.heightForWidth(report.width()) <= report.height():
                break
        report.setAccessibleName(words.spoken(whole))

    def _fit(self, width: int) -> None:
        """Lay the parts out in the fewest rows that hold them, in smaller type if need be."""
        game, report, offers = self.game, self.report, self._offers
        undoing, other = [self._undo, self._redo], [self.other] if self._has_other else []
        # Where room is short, what is seldom wanted goes into a menu.
        tools = [*undoing, self.more]
        one_row: list[_Rows] = [
            [[game, self.order, *undoing, self._clear, report, *other, *offers]],
            [[game, *undoing, self._clear, self.more, report, *offers]],
            [[game, *tools, report, *offers]],
        ]
        more_rows: list[_Rows] = [
            [[report, *tools], [game, *offers]],
            [[report], [game, *tools], [*offers]],
            [[report, *tools], [game], [*offers]],
        ]
        body, room = theme().type_size, width - 2 * px(WIDE_GAP)
        small = max(round(body * SMALL), LEAST_TYPE)
        tries = [(size, rows) for rows in (*one_row, more_rows[0]) for size in (body, small)]
        tries += [(size, rows) for size in _sizes_from(small) for rows in more_rows[1:]]
        widths: dict[int, dict[QWidget, int]] = {}
        for size, rows in tries:
            needs = widths[size] = widths.get(size) or self._widths(size)
            if all(sum(needs[part] + px(GAP) for part in row) - px(GAP) <= room for row in rows):
                break
        self._type_size = size
        for control in self.controls:
            sized(control, size / body).setVisible(any(control in row for row in rows))
        self._place(rows, needs, width)

    def _widths(self, size: int) -> dict[QWidget, int]:
        """The width that each part needs in type of this size, whatever it may come to say."""
        scale = size / theme().type_size
        plain, bold = (QFontMetrics(font_of(scale, bold=is_bold)) for is_bold in (False, True))

        def widest(metrics: QFontMetrics, texts: Sequence[str]) -> int:
            return max(metrics.size(Qt.TextFlag.TextShowMnemonic, text).width() for text in texts)

        has_rows, other = self._state.has_rows, self.other
        trim = other.sizeHint().width() - widest(other.fontMetrics(), [other.text()])
        orders = [words.shown(name) for name in order_names(has_rows=has_rows)]
        needs: dict[QWidget, int] = {
            self.game: widest(bold, [self.game.currentText()]) + px(_BOX_TRIM),
            self.order: widest(bold, orders) + px(_BOX_TRIM),
            other: widest(plain, [other.text()]) + trim,
            self.report: size * _LEAST_REPORT_WIDTH,
        }
        for button, labels in zip(self._offers, offer_labels(has_rows=has_rows), strict=True):
            needs[button] = widest(bold, [words.shown(label) for label in labels]) + trim + 1
        return needs | dict.fromkeys(self._tools, _control_height(size))

    def _place(self, rows: _Rows, needs: dict[QWidget, int], width: int) -> None:
        gap, margin, line = px(GAP), px(WIDE_GAP), _control_height(self._type_size)
        y = gap + 1
        for row in rows:
            spare = width - 2 * margin + gap - sum(needs[part] + gap for part in row)
            # The report takes a row's spare room, or else the parts with words share it.
            takers = [self.report] if self.report in row else set(row) - set(self._tools)
            widths = {
                part: needs[part] + spare // max(len(takers), 1) * (part in takers) for part in row
            }
            height = self._report_height(widths[self.report]) if self.report in row else line
            x = margin
            for part in row:
                tall = height if part is self.report else line
                part.setGeometry(x, y + (height - tall) // 2, widths[part], tall)
                x += widths[part] + gap
            y += height + gap
        self.resize(width, y + 1)
        for box in (self.game, self.order):  # Its list is as wide as the longest entry.
            box.view().setMinimumWidth(box.view().sizeHintForColumn(0) + px(2 * WIDE_GAP))

    def _report_height(self, width: int) -> int:
        size, body = self._type_size, theme().type_size
        usual = QFontMetrics(font_of(size / body))
        least = QFontMetrics(font_of(max(size * 0.8, LEAST_TYPE) / body))
        lines = -(-_REPORT_CHARACTERS * least.averageCharWidth() // max(width, 1))
        return max(2 * usual.lineSpacing(), lines * least.lineSpacing()) + GAP

    def _show_game(self, rules: Rules) -> None:
        if self.game.findData(rules_key(rules)) < 0:
            # A narrow plate has no room to spell out house rules.
            short = tr("{game}, house rules", game=Text(rules.name))
            name = short if self._state.is_narrow else words.game_name(rules)
            self.game.insertItem(self.game.count() - 1, name, rules_key(rules))
        self.game.setToolTip(words.game_name(rules))
        self.game.setCurrentIndex(self.game.findData(rules_key(rules)))

    def _offer_more(self) -> None:
        """Open a menu of the controls that the plate has no room for."""
        menu = QMenu(self.window())
        menu.aboutToHide.connect(menu.deleteLater)
        for index in range(self.order.count()):
            action = menu.addAction(self.order.itemText(index), partial(self._choose_order, index))
            action.setCheckable(True)
            action.setChecked(index == self.order.currentIndex())
        menu.addSeparator()
        for button in (self._clear, self.other) if self._has_other else (self._clear,):
            action = menu.addAction(button.text() or button.accessibleName(), button.click)
            action.setEnabled(button.isEnabled())
        corner = self.more.mapToGlobal(self.more.rect().topRight())
        menu.popup(corner - QPoint(menu.sizeHint().width(), menu.sizeHint().height()))

    def _choose_order(self, index: int) -> None:
        self._edit(DraftEditor.choose_order, EntryOrder(self.order.itemData(index)))

    def _choose_game(self) -> None:
        edit, current = self._edit, self._state.draft.rules
        if (rules := rules_from_key(self.game.currentData() or "")) is not None:
            edit(DraftEditor.choose_game, rules)
            return
        self._show_game(current)
        # It belongs to the window: it is on paper, and outlives a page that is made anew.
        dialog = HouseRulesDialog(current, self.window(), tr("OK"))
        dialog.accepted.connect(lambda: edit(DraftEditor.choose_game, dialog.rules))
        present(dialog)


def _tool(sign: str, name: str, action: Callable[[], None]) -> QPushButton:
    button = named(button_for(ButtonSpec("", action), "flat"), name)
    button.setIcon(icon(sign, felt_theme().text, px(ICON_SIZE)))
    button.setIconSize(QSize(px(ICON_SIZE), px(ICON_SIZE)))
    button.setToolTip(name)
    return button


def _control_height(type_size: int) -> int:
    return QFontMetrics(font_of(type_size / theme().type_size)).height() + px(2 * GAP + 4)


def _sizes_from(largest: int) -> range:
    return range(max(largest, LEAST_TYPE), LEAST_TYPE - 1, -1)
