"""What the tables are made of. Sizes are in device pixels."""
