"""python -m tests.benchmarks [TOPIC [ARGUMENTS]] runs one benchmark, or else all."""

import importlib
import sys

TOPICS = (
    "solver",
    "launch",
    "window",
    "storage",
    "art",
    "decks",
    "sound",
    "advice",
    "study",
    "reasons",
    "pages",
    "puzzles",
    "bank",
    "difficulty",
)

if __name__ == "__main__":
    for topic in sys.argv[1:2] or TOPICS:
        if topic not in TOPICS:
            sys.exit(f"No benchmark is called {topic}. The topics are {', '.join(TOPICS)}.")
        print(f"\n# {topic}\n", flush=True)
        importlib.import_module(f"tests.benchmarks.{topic}").main(sys.argv[2:])
