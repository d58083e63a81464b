"""Freezes Baker with PyInstaller, and packages it for each system."""
