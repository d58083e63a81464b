"""Which language the window speaks. It is chosen once, before any text is made."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from baker.resource_files import resource_path
from baker.ui.words import LANGUAGES

ENGLISH = "en"
_CODES = {code.partition("_")[0]: code for code in LANGUAGES}
# Baker's Chinese is Simplified, which these readers did not ask for.
_TRADITIONAL_CHINESE = ("zh-Hant", "zh-TW", "zh-HK", "zh-MO")


def choose_language(setting: str, preferred: Iterable[str]) -> str:
    """The setting, or else the first that Baker has of the system's tags, such as `de-AT`."""
    if setting in LANGUAGES:
        return setting
    reads_traditional = False
    for tag in preferred:
        if tag.startswith(_TRADITIONAL_CHINESE):
            reads_traditional = True
        elif tag == "zh" and reads_traditional:
            continue  # Qt adds this after them.
        elif code := _CODES.get(tag.partition("-")[0]):
            return code
    return ENGLISH


def locale_for(code: str, system: QLocale) -> QLocale:
    """The system's own dates and numbers, unless they would be in another language."""
    own, names = QLocale(code), _calendar_names(system)
    if names == _calendar_names(own):
        return system
    # Its name is no guide: on Linux that follows LANGUAGE, and its formats follow LC_TIME.
    regions = QLocale.matchingLocales(own.language(), own.script(), QLocale.Country.AnyTerritory)
    return system if names in map(_calendar_names, regions) else own


def _calendar_names(locale: QLocale) -> str:
    """Every month and weekday, since languages share some: "juli" is German and Dutch."""
    months = map(locale.standaloneMonthName, range(1, 13))
    return " ".join([*months, *map(locale.standaloneDayName, range(1, 8))]).casefold()


def install_language(application: QCoreApplication, setting: str) -> None:
    system = QLocale.system()
    code = choose_language(setting, system.uiLanguages())
    if code != ENGLISH and _install(application, f"baker_{code}", resource_path("translations")):
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        _install(application, f"qtbase_{code}", qt_folder)
    else:
        code = ENGLISH
    QLocale.setDefault(locale_for(code, system))


def _install(application: QCoreApplication, name: str, folder: object) -> bool:
    translator = QTranslator(application)
    return translator.load(name, str(folder)) and application.installTranslator(translator)
