"""The Set Up dialog: the draft on a table, beside a tray with a tile for each card."""
