"""Every colour, spacing, radius and type size of the window. No widget has a style of its own."""
