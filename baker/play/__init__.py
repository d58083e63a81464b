"""The game in progress: history, clock, counting and saving, without Qt."""
