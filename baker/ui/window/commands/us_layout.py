"""Which key of a US keyboard a key of a non-Latin layout stands for."""

import sys
from string import ascii_uppercase, digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent

from baker.ui.window.commands.x11_layout import is_non_latin

# The character on each key, by the system's number for that key.
_XKB_KEYS = {
    code: character
    for first, row in (
        (10, "1234567890-="),
        (24, "QWERTYUIOP"),
        (38, "ASDFGHJKL"),
        (52, "ZXCVBNM,"),
    )
    for code, character in enumerate(row, first)
}
_MAC_KEYS = {
    code: character
    for code, character in enumerate("ASDFHGZXCV BQWERYT123465=97-80 OU IP LJ K  , NM")
    if character != " "
}
_WINDOWS_KEYS = {ord(character): character for character in ascii_uppercase + digits} | {
    0xBB: "=",
    0xBC: ",",
    0xBD: "-",
}
# Unicode from Greek onwards, without its block of Latin additions and symbols.
_OTHER_SCRIPTS = range(0x370, 0x1D00), range(0x2D00, sys.maxunicode + 1)


def character_in_place(event: QKeyEvent, platform: str = sys.platform) -> str | None:
    """The character that a US keyboard has where the key was pressed."""
    if platform == "darwin":
        return _MAC_KEYS.get(event.nativeVirtualKey())
    if platform == "win32":
        return _WINDOWS_KEYS.get(event.nativeVirtualKey())
    return _XKB_KEYS.get(event.nativeScanCode())


def us_key(event: QKeyEvent, platform: str = sys.platform) -> str | None:
    """The character of the US key in the pressed key's place, or None if the press is as meant."""
    character = character_in_place(event, platform)
    if character is None:
        return None
    key, is_shifted = event.key(), bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
    if key == ord(character):
        # With Shift, Hebrew and Georgian give Latin capitals, and Qt takes Shift+H for H.
        return character if is_shifted and character.isalpha() and platform != "darwin" else None
    if any(key in script for script in _OTHER_SCRIPTS):
        return character
    if is_shifted and not character.isalpha():
        return None  # such as the + of Ctrl++
    return character if _is_sign_of_non_latin_layout(event, character, platform) else None


def _is_sign_of_non_latin_layout(event: QKeyEvent, character: str, platform: str) -> bool:
    """Whether a non-Latin layout gave this sign. Greek has ; on Q, but so has one Dvorak."""
    key = event.key()
    if not Qt.Key.Key_Space < key <= sys.maxunicode or chr(key).isalnum():
        return False
    if platform == "win32":
        # A Latin layout gives the number of a letter only to the key that has that letter.
        return character.isalpha() and not event.modifiers() & Qt.KeyboardModifier.AltModifier
    if key <= Qt.Key.Key_ydiaeresis and key != event.nativeVirtualKey():
        return False  # Qt has taken the sign from a Latin layout that is installed too.
    return QGuiApplication.platformName() == "xcb" and is_non_latin(event.nativeModifiers())
