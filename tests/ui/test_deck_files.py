"""Finding and reading other people's decks. The renderer's code runs in this process."""

import base64
import gzip
import io
import os
import sys
import tarfile
import zipfile
import zlib

import pytest
import shiboken6
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QBuffer, QByteArray, QLoggingCategory
from PySide6.QtGui import QColor, QImage
from PySide6.QtSvg import QSvgRenderer

from baker.engine import Card
from baker.engine.cards import DECK
from baker.ui.art.paint import blank_image, image_painter
from baker.ui.external_decks.deck_files import file_of, installed_folders, source_of
from baker.ui.external_decks.desktop_entry import read_entry
from baker.ui.external_decks.drawing import Order, Refusal, load_drawing, save_drawing
from baker.ui.external_decks.faults import LARGEST_FILE, LARGEST_UNPACKED, Cause, DeckError
from baker.ui.external_decks.library import DeckLibrary
from baker.ui.external_decks.renderer.process import answer_to
from tests.decks import colour_of, deck_svg, write_deck

ACE, SECRET = Card.parse("AS"), "#ff00ff"
INDEX = b"[KDE Backdeck]\nName=Packed\nSVG=cards.svgz\n"
needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, pipes or old atimes")


@pytest.fixture(autouse=True)
def quiet_svg(qapp):
    """As in the renderer's process."""
    QLoggingCategory.setFilterRules("qt.svg*=false\nqt.gui.imageio*=false")
    yield
    QLoggingCategory.setFilterRules("")


def draw(source, width=40):
    """The drawing, or else the error."""
    try:
        file = file_of(source)
    except DeckError as error:
        return error
    answer = answer_to(Order(os.fsencode(file.path), file.edition, width, "de_AT", 20))
    return answer.error() if isinstance(answer, Refusal) else answer


def draw_file(folder, content, name="cards.svg"):
    (folder / name).write_bytes(content)
    return draw(folder / name)


def middle(image):
    return image.pixelColor(image.rect().center()).name()


def picture(kind="PNG", colour=SECRET):
    image, buffer = QImage(8, 8, QImage.Format.Format_RGB32), QBuffer()
    image.fill(QColor(colour))
    image.save(buffer, kind)
    return buffer.data().data()


def embedded(content, kind="png"):
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def image(address, key="xlink:href", tag="image"):
    return f'<{tag} width="100" height="150" {key}="{address}"/>'


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(files):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:gz") as archive:
        for name, data in files.items():
            member = tarfile.TarInfo(name)
            if isinstance(data, bytes):
                member.size = len(data)
                archive.addfile(member, io.BytesIO(data))
            else:
                member.type, member.linkname = tarfile.SYMTYPE, str(data)
                archive.addfile(member)
    return content.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_index_is_read_however_it_was_saved(encoding, ending):
    lines = [
        "[KDE Backdeck]",
        "# Name=A comment",
        "Name=An earlier name",
        "  SVG = two words.svgz  ",
        "a line that means nothing",
        "[Other]",
        "SVG=other.svg",
        "[KDE Backdeck][$i] ",
        "Name = Café = 100%",
        "Back=Classic Blue",
    ]
    assert read_entry(ending.join(lines).encode(encoding), "en_GB") == (
        "Café = 100%",
        "two words.svgz",
    )


@pytest.mark.parametrize(
    ("locale", "name"),
    [("pt_BR", "Brasil"), ("pt_PT", "Portugal"), ("sr_RS", "Plain"), ("de_DE", "Plain")],
)
def test_the_name_is_in_the_nearest_language(locale, name):
    names = "Name[pt_BR.UTF-8]=Brasil\nName[pt]=Portugal\nName[sr@latin]=Latin\nName[de]=\n"
    assert read_entry(f"[KDE Backdeck]\n{names}Name=Plain".encode(), locale).name == name


def test_escapes_are_undone_and_no_variable_is_expanded():
    entry = read_entry(
        rb"[KDE Backdeck]|Name=A\sB\nC\\s\xc3\xa9|SVG[$e]=$HOME".replace(b"|", b"\n"), ""
    )
    assert entry == ("A B C\\sé", "$HOME")


@given(st.text(max_size=200).map(str.encode) | st.binary(max_size=200))
def test_any_name_is_one_short_visible_line(value):
    name = read_entry(b"[KDE Backdeck]\nName=" + value, "en_US").name
    assert name.isprintable()
    assert len(name) <= 60


@pytest.mark.skipif(sys.platform != "linux", reason="Only there do the XDG variables count.")
def test_the_players_own_deck_hides_the_systems(carddecks, tmp_path):
    write_deck(carddecks / "both")
    system, own = write_deck(carddecks / "one"), write_deck(tmp_path / "own/carddecks/both")
    (carddecks / "not a deck").mkdir()
    assert installed_folders() == {"both": own, "one": system}


def test_a_decks_files_stand_for_its_folder(tmp_path):
    folder = write_deck(tmp_path / "deck")
    (other := folder / "other.svg").write_bytes(deck_svg())
    assert source_of(folder / "index.desktop") == source_of(folder / "cards.svgz") == folder
    assert source_of(other) == other


@pytest.mark.parametrize(("aspect", "kept"), [(1.56, 1.56), (0.73, 0.73), (1.9, 1.8)])
def test_each_card_gets_its_own_picture_in_the_decks_shape(tmp_path, aspect, kept):
    drawing = draw(write_deck(tmp_path, aspect=aspect, paper="#f0e0c0"), 100)
    assert [middle(drawing.face(card)) for card in DECK] == list(map(colour_of, DECK))
    assert drawing.face(ACE).size().toTuple() == (100, round(100 * kept))
    assert drawing.papers == ("#f0e0c0",) * 4


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_opens_and_names_its_deck(tmp_path, pack):
    files = {
        "./a/index.desktop": INDEX + b"Name[de]=Gepackt",
        "a/cards.svgz": gzip.compress(deck_svg()),
    }
    drawing = draw_file(tmp_path, pack(files), "download.zip")
    assert (drawing.name, middle(drawing.face(ACE))) == ("Gepackt", colour_of(ACE))
    bare = draw_file(tmp_path, pack({"logo.svg": b"<svg/>", "all.svg": deck_svg()}), "bare.tgz")
    assert middle(bare.face(ACE)) == colour_of(ACE)
    assert {path.name for path in tmp_path.iterdir()} == {"download.zip", "bare.tgz"}


@pytest.mark.parametrize("encoding", ["utf-16", "iso-8859-1"])
def test_what_drawing_programs_write_is_drawn(tmp_path, encoding):
    prolog = (
        f'<?xml version="1.0" encoding="{encoding}"?><!-- é -->'
        '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st0 "fill:url(#g)">]>'
    )
    extra = (
        '<style><![CDATA[g > .a {fill:#00ff00}]]></style><i:pgf xmlns:i="i:"><i:x/></i:pgf>'
        '<linearGradient id="g"><stop stop-color="#0000ff"/></linearGradient>'
        '<rect id="r" width="100" height="30" style="&st0;"/>' + image("traced.png")
    )
    on_ace = '<use xlink:href="#r"/><rect class="a" y="60" width="100" height="30"/>'
    svg = deck_svg(prolog=prolog, extra=extra, on_ace=on_ace).decode().encode(encoding)
    face = draw_file(tmp_path, svg).face(ACE)
    assert (face.pixelColor(20, 5).name(), middle(face)) == ("#0000ff", "#00ff00")


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_inside_the_file_is_drawn(tmp_path, kind):
    address = embedded(picture(kind, "#000000"), "jpg")
    svg = deck_svg(on_ace=image(address[:40] + "\n" + address[40:]))
    assert middle(draw_file(tmp_path, svg).face(ACE)) == "#000000"


def vast_png():
    """Only the start of one, which says that it has 81 megapixels."""
    header = b"IHDR" + (9000).to_bytes(4) * 2 + picture()[24:29]
    return picture()[:12] + header + zlib.crc32(header).to_bytes(4) + picture()[33:]


def laughs():
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return deck_svg(prolog=f'<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>', extra="<g id='&e9;'/>")


def many_entities():
    prolog = f'<!DOCTYPE svg [<!ENTITY e "{"a" * 4000}">]>'
    return deck_svg(prolog=prolog, extra=f"<g id='{'&e;' * 100_000}'/>")


def swelling():
    return gzip.compress(b" " * 1_000_000) * (LARGEST_UNPACKED // 1_000_000 + 1)


FAULTS = {
    "empty": (lambda: b"", "is damaged: its file cannot be read"),
    "cut short": (lambda: deck_svg()[:-9], "is damaged: its file cannot be read"),
    "cut short, packed": (lambda: gzip.compress(deck_svg())[:-30], "cannot be unpacked"),
    "packed twice": (lambda: gzip.compress(gzip.compress(deck_svg())), "is damaged"),
    "half a zip": (lambda: zipped({"a.svg": deck_svg()})[:500], "cannot be unpacked"),
    "a web page": (lambda: b"<html><body/></html>", "is not a deck"),
    "another picture": (lambda: b'<svg><rect width="9" height="9"/></svg>', "is not a deck"),
    "another archive": (lambda: zipped({"notes.txt": b""}), "is not a deck"),
    "no picture": (lambda: zipped({"index.desktop": INDEX}), "“cards.svgz” is missing"),
    "one short": (lambda: deck_svg(without=["queen_heart"]), "it lacks the QH"),
    "two short": (lambda: deck_svg(without=["2_club", "3_club"]), "lacks 2 cards, such as the 2C"),
    "a blank": (lambda: deck_svg().replace(b'"7_club"', b'"7_club" opacity="0"'), "lacks the 7C"),
    "a strip": (lambda: deck_svg(aspect=5), "too narrow or too wide"),
    "swelling": (swelling, "unpacked, it has more than 64 MB"),
    "swelling in a zip": (lambda: zipped({"a.svgz": swelling()}), "more than 64 MB"),
    "vast": (lambda: deck_svg(extra=image(embedded(vast_png()))), "more than 64 megapixels"),
    "half a PNG": (lambda: deck_svg(on_ace=image(embedded(picture()[:40]))), "that are damaged"),
    "nested entities": (laughs, "is damaged"),
    "many entities": (many_entities, "is damaged"),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_is_named(tmp_path, name):
    content, words = FAULTS[name]
    assert words in str(draw_file(tmp_path, content()).named("Old").text)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    os.truncate(write_deck(tmp_path) / "cards.svgz", LARGEST_FILE + 1)
    with pytest.raises(DeckError) as refusal:
        file_of(tmp_path)
    assert "its file has more than 32 MB" in str(refusal.value.named("Old").text)


@needs_unix
@pytest.mark.parametrize(
    "name", ["../out.svg", "a/../../out.svg", "{root}/out.svg", "link.svg", "up/out.svg"]
)
def test_an_index_never_leads_out_of_its_folder(tmp_path, name):
    folder = write_deck(tmp_path / "deck")
    (tmp_path / "out.svg").write_bytes(deck_svg())
    (folder / "link.svg").symlink_to(tmp_path / "out.svg")
    (folder / "up").symlink_to(tmp_path)
    index = f"[KDE Backdeck]\nSVG={name.format(root=tmp_path)}".encode()
    (folder / "index.desktop").write_bytes(index)
    assert draw(folder).cause is Cause.NEEDS_OTHER_FILES
    archive = tarred({"index.desktop": index, "link.svg": tmp_path / "out.svg", "up": tmp_path})
    assert draw_file(folder, archive, "deck.tgz").cause is Cause.NO_PICTURE


@needs_unix
@pytest.mark.parametrize("name", ["index.desktop", "cards.svgz"])
def test_a_pipe_is_not_waited_for(tmp_path, name):
    (write_deck(tmp_path) / name).unlink()
    os.mkfifo(tmp_path / name)
    assert draw(tmp_path).cause is Cause.NOT_A_DECK


def nested(path):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="100" height="150">{image(path)}</svg>'.encode()


def on_ace(markup, prolog=""):
    return deck_svg(on_ace=markup, prolog=prolog)


# Each names the file `f`. A stock QSvgRenderer of Qt 6.9 or 6.12 reads it for those in FOLLOWED.
FOLLOWED = {
    "an image": lambda f: on_ace(image(f)),
    "a plain href": lambda f: on_ace(image(f, "href")),
    "a relative path": lambda f: on_ace(image(f.name)),
    "an entity": lambda f: on_ace(image("&e;"), f'<!DOCTYPE svg [<!ENTITY e "{f}">]>'),
    "another namespace": lambda f: on_ace(image(f, 'xmlns:x="x:" xlink:href', "x:image")),
    "an SVG inside": lambda f: on_ace(image(embedded(nested(f), "svg+xml"))),
    "an SVG called a PNG": lambda f: on_ace(image(embedded(nested(f)))),
    "a packed SVG inside": lambda f: on_ace(image(embedded(gzip.compress(nested(f))))),
    "UTF-16": lambda f: on_ace(image(f)).decode().encode("utf-16"),
    "packed": lambda f: gzip.compress(on_ace(image(f))),
    "a style sheet": lambda f: on_ace("", f'<?xml-stylesheet type="text/css" href="{f}"?>'),
}
OTHERS = {
    "a file URL": lambda f: on_ace(image(f.as_uri())),
    "two hrefs": lambda f: on_ace(
        image(embedded(picture("PNG", "#000")), f'xlink:href="{f}" href')
    ),
    "a default": lambda f: on_ace(
        image("", "a"), f'<!DOCTYPE svg [<!ATTLIST image href CDATA "{f}">]>'
    ),
    "an SVG after a PNG": lambda f: on_ace(image(embedded(picture("PNG", "#000") + nested(f)))),
    "two base64s": lambda f: on_ace(image(embedded(picture("PNG", "#000")) + embedded(nested(f)))),
    "markup as text": lambda f: on_ace(f"<text><![CDATA[</text>{image(f)}<text>]]></text>"),
    "a use": lambda f: on_ace(f'<use xlink:href="{f}#a"/>'),
    "a DTD": lambda f: on_ace("", f'<!DOCTYPE svg SYSTEM "{f}">'),
    "an external entity": lambda f: on_ace("&e;", f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{f}">]>'),
    "an import": lambda f: on_ace(f"<style>@import url({f});</style>"),
    "a font": lambda f: on_ace(f"<style>@font-face {{font-family:a; src:url({f})}}</style>"),
    "an SVG font": lambda f: on_ace(f'<font><font-face-uri xlink:href="{f}"/></font>'),
    "a filter": lambda f: on_ace(f'<filter id="f"><feImage xlink:href="{f}"/></filter>'),
    "packed twice": lambda f: gzip.compress(gzip.compress(on_ace(image(f)))),
}


@pytest.fixture
def secret(tmp_path, monkeypatch):
    """A picture beside the deck, and a function that tells whether it was read since last asked."""
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "secret.png").write_bytes(picture())

    def was_read():
        has_moved = path.stat().st_atime > 1
        os.utime(path, (1, 2))
        return has_moved

    was_read()
    path.read_bytes()
    if not was_read():
        pytest.skip("This drive does not note when a file is read.")
    return path, was_read


@needs_unix
@pytest.mark.parametrize("way", [*FOLLOWED, *OTHERS])
def test_a_deck_never_has_another_file_read(tmp_path, secret, way):
    path, was_read = secret
    answer = draw_file(tmp_path, (FOLLOWED | OTHERS)[way](path))
    assert not was_read()
    assert isinstance(answer, DeckError) or middle(answer.face(ACE)) != SECRET


@needs_unix
def test_qt_by_itself_would_read_it(secret):
    path, was_read = secret
    renderer = QSvgRenderer(QByteArray(FOLLOWED["an image"](path)))
    with image_painter(card := blank_image(40, 60)) as painter:
        renderer.render(painter, "1_spade")
    assert (was_read(), middle(card)) == (True, SECRET)


def test_a_card_that_needs_another_file_is_not_shown_without_it(tmp_path):
    assert draw_file(tmp_path, on_ace(image("ace.png"))).cause is Cause.NEEDS_OTHER_FILES


@pytest.fixture(scope="module")
def stored(qapp, tmp_path_factory):
    folder = write_deck(tmp_path_factory.mktemp("stored"))
    save_drawing(folder / "whole", drawing := draw(folder, 8))
    return folder, drawing


@given(st.data())
def test_a_damaged_cache_is_never_shown(stored, data):
    folder, drawing = stored
    content = bytearray((folder / "whole").read_bytes())
    assert load_drawing(folder / "whole", drawing.edition) == drawing
    assert load_drawing(folder / "whole", "another") is None
    at = data.draw(st.integers(0, len(content) - 1))
    content[at : at + data.draw(st.integers(1, 3000))] = data.draw(st.binary(max_size=3))
    (folder / "damaged").write_bytes(content)
    assert load_drawing(folder / "damaged", drawing.edition) in (None, drawing)


def test_a_folder_is_opened_and_drawn_on_any_system(qtbot, tmp_path):
    write_deck(tmp_path / "old")
    library = DeckLibrary(tmp_path / "local", None, seconds=60)
    deck = library.open(tmp_path / "old")
    with qtbot.waitSignal(library.ready, timeout=60_000):
        library.prepare(deck.id, is_for_table=True)
    assert library.is_ready(deck.id)
    shiboken6.delete(library)  # Until then its decks would serve the next test.
