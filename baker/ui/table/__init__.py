"""The table: where cards lie, how they move, and how the player handles them."""
