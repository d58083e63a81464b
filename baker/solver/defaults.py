"""Default limits. They are apart from `Budget` so that reading them does not load the kernel."""

MEMORY_LIMIT = 256 * 2**20
SHORT_POSITIONS = 60_000  # What `solve(short=True)` spends after its first win.
