"""Telling boards that what they show has changed."""

from __future__ import annotations

import weakref
from collections.abc import Callable


class Watchers:
    """Methods to call after a change. Watching does not keep their objects alive."""

    def __init__(self) -> None:
        self._methods: list[weakref.WeakMethod[Callable[[], None]]] = []

    def add(self, method: Callable[[], None]) -> None:
        self.remove(method)
        self._methods.append(weakref.WeakMethod(method))

    def remove(self, method: Callable[[], None]) -> None:
        self._methods = [ref for ref in self._methods if ref() not in (None, method)]

    def notify(self) -> None:
        if not self._methods:
            return
        try:
            self._call_each()
        except KeyboardInterrupt:
            self._call_each()  # or a board would be left showing an old position
            raise

    def _call_each(self) -> None:
        for reference in tuple(self._methods):
            if method := reference():
                method()
