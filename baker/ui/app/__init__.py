"""What surrounds the window: launching it, and the processes beside it."""
