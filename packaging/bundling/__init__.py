"""Freezing Baker, and wrapping it for each system."""
