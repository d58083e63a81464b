"""The offline help."""

from baker.ui.dialogs.help.dialog import HelpDialog

__all__ = ["HelpDialog"]
