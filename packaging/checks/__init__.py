"""End-to-end checks of the packages, used as a player would use them."""
