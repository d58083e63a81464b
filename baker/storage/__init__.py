"""What a player keeps: settings, unfinished games and results. See docs/data.md."""
