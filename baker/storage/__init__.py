"""What a player keeps: settings, unfinished games, the archive and results."""
