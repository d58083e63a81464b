"""The main window: its actions, toolbar, messages and overlays."""
