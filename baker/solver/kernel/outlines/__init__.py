"""The search for a verdict over outlines, each of which stands for many positions."""
