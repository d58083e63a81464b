"""What can be proved about a lost position: its trapped cards, and dead ends."""
