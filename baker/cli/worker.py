"""`baker --worker`: how a frozen build, which has no `python -m`, starts the solver's process."""

from baker.advice.worker.process import main


def run(_arguments: list[str]) -> int:
    main()
