"""Set Up: the draft on the table, the tray of cards that are still to place, and one plate."""
