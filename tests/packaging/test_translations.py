import ast
import json
import subprocess

import pytest
from PySide6.QtCore import QCoreApplication, QDate, QLocale, QTranslator

import translations
from baker.engine.text import Text
from baker.ui import words
from baker.ui.app import languages
from catalogues import source
from catalogues.faults import fault_in, fault_in_card_names
from catalogues.plurals import PLURALS
from catalogues.source import MessageKey, Translation

CODE = """
WINS = QT_TRANSLATE_NOOP("Baker", "{card} wins in %n move(s)")
class Menu:
    def fill(self):
        #: A verb.
        tr("&Deal…")
        tr("Clubs", "the suit")
        tr("Clubs")
"""
RUSSIAN = ["{card}: %n ход", "{card}: %n хода", "{card}: %n ходов"]


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "code.py").write_text(CODE, "utf-8")
    monkeypatch.setattr(translations, "CODE_FOLDER", tmp_path)
    monkeypatch.setattr(translations, "FOLDER", tmp_path)
    return tmp_path


def translate(project, code):
    items = translations.export(code)
    for item in items:
        count = len(item.get("plural_forms", ()))
        item["translation"] = RUSSIAN[:count] or f"<{len(item['source'])}> & 牌"
    (project / "done.json").write_text(json.dumps(items))
    translations.main(["import", code, str(project / "done.json")])
    translations.main(["build"])


def test_every_language_has_its_plurals():
    assert {"en", *PLURALS} == set(words.LANGUAGES)


def test_lupdate_finds_every_marked_string_in_baker():
    marked = set()
    for path in translations.CODE_FOLDER.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call):
                name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
                at = {"tr": 0, "QT_TRANSLATE_NOOP": 1}.get(name, len(call.args))
                marked |= {a.value for a in call.args[at : at + 1] if isinstance(a, ast.Constant)}
    found = {key.source for key in source.extract(translations.CODE_FOLDER)}
    assert {text for text in marked if isinstance(text, str)} == found


@pytest.mark.parametrize("code", PLURALS)
def test_a_catalogue_is_compiled_exactly_as_qt_would(project, code):
    translate(project, code)
    files = project / f"baker_{code}.ts", "-qm", project / "qt.qm"
    subprocess.run([source.qt_tool("lrelease"), "-silent", *files], check=True)
    assert (project / f"baker_{code}.qm").read_bytes() == (project / "qt.qm").read_bytes()


def test_the_check_follows_the_code_and_an_update_keeps_what_is_translated(project):
    assert [item["note"] for item in translations.export("ru") if "note" in item] == ["A verb."]
    translate(project, "ru")
    translations.main(["check", "ru"])
    (project / "code.py").write_text(CODE.replace("Menu", "Bar").replace("wins", "won"), "utf-8")
    with pytest.raises(SystemExit, match=r"(?s)is not translated.*no longer in the code"):
        translations.main(["check", "ru"])
    translations.main(["update", "ru"])
    with pytest.raises(SystemExit, match=r"^ru: Baker: '{card} won in [^']*' is not translated$"):
        translations.main(["check", "ru"])


def test_a_faulty_import_is_named_and_left_out(project):
    items = [
        {"context": "Baker", "source": "{card} wins in %n move(s)", "translation": "%n {card}"},
        {"context": "Baker", "source": "Gone", "translation": "Weg"},
        {"context": "Baker", "source": "&Deal…", "translation": "&Geben…"},
        "Geben",
    ]
    assert len(translations.import_translations("de", items)) == 3
    assert [item["source"][:5] for item in translations.export("de")] == ["Clubs", "Clubs", "{card"]


@pytest.mark.parametrize(
    ("english", "forms", "fault"),
    [
        ("{a} on {b}", ["{b} unter {a}"], None),
        ("{a} on {b}", ["{a} auf {c}"], "placeholders"),
        ("{a} on {b}", ["{a} auf {b"], "brace"),
        ("<b>Won</b>", ["<b>Sieg"], "tags"),
        ("Won", [" "], "not translated"),
        ("%n move(s)", ["%n Zug", "%n Züge"], None),
        ("%n move(s)", ["ein Zug", "%n Züge"], "placeholders"),
        ("%n move(s)", ["%n Züge"], "needs 2"),
        ("%n move(s)", ["%n coup(s)"] * 2, "only English"),
    ],
)
def test_what_is_a_fault(english, forms, fault):
    found = fault_in(MessageKey("Baker", english), tuple(forms), 2)
    assert found is None if fault is None else fault in found


@pytest.mark.parametrize(
    ("setting", "preferred", "code"),
    [
        ("", "en-GB en de-DE", "en"),
        ("", "it-IT it de-AT en", "de"),
        ("", "pt-PT", "pt_BR"),
        ("", "zh-Hans-SG", "zh_CN"),
        ("", "zh-Hant-TW zh-TW zh fr", "fr"),
        ("", "zh-Hant-HK zh-HK zh-Hant zh-Hans-CN zh-CN zh-Hans zh", "zh_CN"),
        ("", "zh-Hant-HK zh-HK zh-Hant zh", "en"),
        ("", "zh", "zh_CN"),
        ("", "C", "en"),
        ("en", "ru", "en"),
        ("klingon", "es-419", "es"),
    ],
)
def test_the_language_is_the_setting_or_the_first_that_baker_has(setting, preferred, code):
    assert languages.choose_language(setting, preferred.split()) == code


@pytest.mark.parametrize(
    ("code", "system", "name"),
    [
        *[("de", system, system) for system in ("de_CH", "de_AT")],
        *[("de", system, "de_DE") for system in ("nl_NL", "sv_SE", "nb_NO")],
        *[("zh_CN", system, "zh_CN") for system in ("ja_JP", "zh_HK")],
        ("ru", "ky_KG", "ru_RU"),
        ("es", "es_PE", "es_PE"),
        ("en", "it_IT", "en_US"),
        ("en", "C", "C"),
        ("fr", "C", "fr_FR"),
    ],
)
def test_dates_and_numbers_follow_the_language(code, system, name):
    assert languages.locale_for(code, QLocale(system)).name() == name


@pytest.mark.parametrize(
    ("label", "bare"), [("&Undo", "Undo"), ("撤销(&U)", "撤销"), ("设置(&S)…", "设置")]
)
def test_a_toolbar_label_shows_no_access_key(label, bare):
    assert words.bare_label(label) == bare


def test_a_language_brings_its_plurals_its_dates_and_qt_s_own_words(qapp, project, monkeypatch):
    translate(project, "ru")
    monkeypatch.setattr(languages, "resource_path", lambda _name: project)
    before = QLocale()
    try:
        languages.install_language(qapp, "de")  # which has no catalogue here
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel"
        languages.install_language(qapp, "ru")
        said = [words.shown(Text("{card} wins in %n move(s)", card="K", n=n)) for n in (21, 3, 11)]
        assert said == ["K: 21 ход", "K: 3 хода", "K: 11 ходов"]
        assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Отмена"
        assert "января" in QLocale().toString(QDate(2026, 1, 2))
    finally:
        QLocale.setDefault(before)
        for translator in qapp.findChildren(QTranslator):
            qapp.removeTranslator(translator)


@pytest.mark.parametrize(
    ("jack", "fault"),
    [
        ("{suit}-Bube|acc=den [{suit}-Buben]", ""),
        ("{suit}-Bube", "lacks"),
        ("B|acc=den", "not like"),
    ],
)
def test_every_rank_needs_each_form_that_a_sentence_asks_for(jack, fault):
    texts = {"Jack of {suit}": jack, "Move the {card}": "Ziehe {card:acc}"}
    found = fault_in_card_names(
        {MessageKey("Baker", key): Translation((text,)) for key, text in texts.items()}
    )
    assert fault in found if fault else found is None
