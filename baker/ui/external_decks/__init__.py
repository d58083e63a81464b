"""Other people's decks, in KPatience's format. See docs/developers/decks.md."""
