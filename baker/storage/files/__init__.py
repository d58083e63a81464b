"""The data folder: versioned JSON files that are written once, so that copies of it merge."""
