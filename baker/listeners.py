"""A list of functions to call when something happens, for the code that has no Qt signals."""

from collections.abc import Callable
from typing import Generic, ParamSpec

P = ParamSpec("P")


class Listeners(Generic[P]):
    def __init__(self) -> None:
        self._listeners: list[Callable[P, object]] = []

    def add(self, listener: Callable[P, object]) -> None:
        self._listeners.append(listener)

    def remove(self, listener: Callable[P, object]) -> None:
        self._listeners.remove(listener)

    def notify(self, *arguments: P.args, **options: P.kwargs) -> None:
        """Call each listener, in the order that they were added."""
        for listener in tuple(self._listeners):
            listener(*arguments, **options)
