"""What the solver's benchmarks share: CPU time, and Markdown tables."""

import time


def timed(function, *arguments, limit, **options):
    """The function's answer and its CPU time, which is cut short at `limit` seconds."""
    start = time.process_time()
    answer = function(*arguments, cancelled=lambda: time.process_time() - start > limit, **options)
    return answer, time.process_time() - start


def table(title, *headings):
    print(f"\n{title}\n")
    row("Game", *headings)
    row(*["---"] * (len(headings) + 1))


def row(*cells):
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def share(flags):
    flags = list(flags)
    return f"{sum(flags) / len(flags):.1%}"
