"""Keeping a controller with whoever is learning."""

from __future__ import annotations

from collections.abc import Callable

from ..board.base import Controller, R, Response, S
from .log import ProgressLog


class LearnerController(Controller[S, R]):
    """Shows the current learner's work, and starts over with another's when the learner changes."""

    def __init__(self, log: ProgressLog, changed: Callable[[], None] = lambda: None) -> None:
        super().__init__(changed)
        self.log = log
        self._opened = False

    def start(self) -> None:
        """Come back as the current learner left it."""
        raise NotImplementedError

    def open(self) -> None:
        if self._opened:
            self.changed()
        else:
            self._opened = True
            self.start()
            self.log.on_switch(self._switched)

    def receive(self, request: R) -> Response:
        # A click that was made on another learner's screen is not this one's.
        return None if self.log.refresh() else self.handle(request)

    def _switched(self) -> None:
        with self.lock:
            self.start()
