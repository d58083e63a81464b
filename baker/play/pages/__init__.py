"""The view states of the tour, of today's round and of the player's progress."""
