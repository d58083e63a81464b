"""Cards and Table: the one place where the deck, its back and the table are chosen."""
