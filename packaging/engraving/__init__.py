"""The source of the engraved deck's courts and Aces, and the tools that engrave them."""
