"""Translation catalogues: their source, their checks, and their compiled form."""
