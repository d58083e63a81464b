"""Asks the X server about the keyboard's layout, which Qt does not tell."""

import ctypes

_KEY_H = 43  # Every layout has a letter there.
_GROUP_SHIFT = 13  # A key event's state has the number of its layout in the two bits from here.
# X11's keysyms from Katakana to Korean, and for Unicode from Greek up to its Latin additions.
_OTHER_SCRIPTS = range(0x400, 0xF00), range(0x1000370, 0x1001D00)


def is_non_latin(state: int) -> bool:
    """Whether the layout in which a key was pressed, with this state, is of another script."""
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:
        return False
    xlib.XOpenDisplay.restype, xlib.XkbKeycodeToKeysym.restype = ctypes.c_void_p, ctypes.c_ulong
    # A new connection, since Xlib keeps the first layout that it reads.
    display = ctypes.c_void_p(xlib.XOpenDisplay(None))
    if not display:
        return False
    keysym = xlib.XkbKeycodeToKeysym(display, _KEY_H, state >> _GROUP_SHIFT & 3, 0)
    xlib.XCloseDisplay(display)
    return any(keysym in script for script in _OTHER_SCRIPTS)
