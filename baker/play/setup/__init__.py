"""Setting up a position card by card: the draft, its editor, and the view state."""
