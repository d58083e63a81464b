"""Baker's own decks: a module for each, and the parts that they share."""
