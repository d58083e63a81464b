"""A page of the help, put together as HTML in the theme's colours and sizes."""

from html import escape

from PySide6.QtGui import QFont, QPixmap

from baker.engine.text import Text
from baker.ui.theme.current import px, theme
from baker.ui.theme.values import GAP, LEAD, MARGIN, WIDE_GAP
from baker.ui.widgets.sentences import coloured

_LEAST_KEY_WIDTH = 150  # for the longest name of a key, in German
_LEAST_TEXT_WIDTH = 280  # beside a picture


class HelpPage:
    """Collects a page's HTML and pictures. It takes translated strings, or a `Text` with cards."""

    def __init__(self, width: int, pixel_ratio: float) -> None:
        self.width, self.pixel_ratio = width, pixel_ratio
        self.html = ""
        self.pictures: dict[str, QPixmap] = {}  # by their address in the HTML

    def heading(self, text: str) -> None:
        font = f"font-size:{QFont().pointSizeF() * LEAD:.1f}pt; font-weight:bold"
        look = f"{font}; color:{theme().primary}"
        self.html += _paragraph(f'<span style="{look}">{_to_html(text)}</span>', MARGIN)

    def paragraphs(self, *texts: Text | str) -> None:
        self.html += "".join(_paragraph(_to_html(text)) for text in texts)

    def bullets(self, *texts: Text | str) -> None:
        items = (f'<li style="margin-top:{GAP}px">{_to_html(text)}</li>' for text in texts)
        look = f"margin:0 0 0 {MARGIN}px; -qt-list-indent:0"
        self.html += f'<ul style="{look}">{"".join(items)}</ul>'

    def picture(self, picture: QPixmap) -> None:
        self.html += _paragraph(self._image(picture), WIDE_GAP)

    def point(self, lead: str, *texts: Text | str, picture: QPixmap | None = None) -> None:
        """Add a paragraph under a bold line. Its picture goes beside it, or below if it must."""
        html = _paragraph(f"<b>{_to_html(lead)}</b>", WIDE_GAP)
        html += "".join(_paragraph(_to_html(text), GAP // 2) for text in texts)
        if picture is None:
            self.html += html
            return
        text_width = self.width - round(picture.deviceIndependentSize().width())
        if text_width < px(_LEAST_TEXT_WIDTH):
            self.html += html + _paragraph(self._image(picture))
        else:
            self.html += (
                f'<table cellspacing="0" style="margin-top:{WIDE_GAP}px"><tr>'
                f'<td width="{text_width}" style="padding-right:{WIDE_GAP}px">{html}</td>'
                f"<td>{self._image(picture)}</td></tr></table>"
            )

    def keys(self, rows: list[tuple[str, str]]) -> None:
        """Add a list of keys and what they do."""
        width = max(self.width * 3 // 10, px(_LEAST_KEY_WIDTH))
        cells = (
            f'<tr><td width="{width}"><b>{escape(key)}</b></td><td>{escape(use)}</td></tr>'
            for key, use in rows
        )
        self.html += f'<table width="100%" cellpadding="{GAP // 2}">{"".join(cells)}</table>'

    def _image(self, picture: QPixmap) -> str:
        address, size = f"picture:{picture.cacheKey()}", picture.deviceIndependentSize().toSize()
        self.pictures[address] = picture
        return f'<img src="{address}" width="{size.width()}" height="{size.height()}">'


def _to_html(text: Text | str) -> str:
    return escape(text) if isinstance(text, str) else coloured(text, theme())


def _paragraph(html: str, above: int = GAP) -> str:
    return f'<p style="margin:{above}px 0 0 0">{html}</p>'
