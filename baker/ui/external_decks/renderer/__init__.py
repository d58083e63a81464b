"""The process that unpacks, cleans and draws a deck. The window never parses a deck's SVG."""
