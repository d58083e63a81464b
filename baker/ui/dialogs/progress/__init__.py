"""The Progress dialog and its parts."""
