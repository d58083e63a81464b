"""The Statistics dialog and its pages."""
