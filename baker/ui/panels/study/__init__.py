"""Study's panel: one page, with the report over the list of moves."""
