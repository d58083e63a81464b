"""Finding wins with few table moves, and proving that none has fewer."""
