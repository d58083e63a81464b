"""Sound. The window chooses what to play, and a small process of its own plays it."""
