import sys
from pathlib import Path

# The folder shares its name with a library, so its scripts import each other by their own names.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
