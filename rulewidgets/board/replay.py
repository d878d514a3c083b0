"""A board that shows a worked example's recording, until the learner takes over."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import final

from ..drawing.frames import FrameDrawer, moments
from ..drawing.screen import BoardScreen, TableScreen, Tool
from ..game import Game
from . import requests as asked
from .config import BoardConfig
from .live import LiveBoard
from .recording import Example, Recording
from .seating import Seating
from .wire import picked

STEPS_SENT = 240
_MARGIN = 40  # so near to the end of what was sent, the next stretch is sent


@final
class ReplayScreen(TableScreen):
    recording: Recording


class ReplayBoard(LiveBoard):
    """Goes through a copy of `game`, and keeps that copy at the step on show."""

    def __init__(
        self, game: Game, config: BoardConfig, changed: Callable[[], None] = lambda: None
    ) -> None:
        self.original = game.copy()
        self.step = 0
        self.taken_over = False
        super().__init__(game.copy(), config, changed)
        self.watch_as(config)

    def watch_as(self, config: BoardConfig) -> None:
        """Record the example for these seats, and stay as near as may be to the same moment."""
        end, depth = self.original.internal, self.history.depth if self.step else None
        self.config = replace(config, hints=False)
        self.seating, self.inside = Seating(self.config), 0
        self.example = Example(end.history, end.script, self.viewer)
        self._sent: ReplayScreen | None = None
        self.step = 0 if depth is None else self.example.step_at(depth)
        if not self.taken_over:
            self.show_step(self.step)

    def start(self) -> None:
        self.game.internal.watchers.add(self._follow)
        self.changed()

    def _follow(self) -> None:
        if not self._acting and self.history is not self._followed:
            self.taken_over = True  # by a move in Python
        super()._follow()

    def show_step(self, step: int) -> None:
        page = self.example.pages[step]
        with self.acting():
            self.step, self.taken_over = step, False
            shown = moments(page.place.transition, self.example.viewer)
            events = shown.index(page.moment) + 1 if page.moment else 0
            self.go(self.history.towards(page.place), events)

    def tools(self) -> list[Tool]:
        return ["edit", "export"]

    def recorded(self, stretch: range | None = None) -> ReplayScreen:
        """The screen that carries these steps, or all."""
        drawer = FrameDrawer(self.example.viewer, previews=False)
        recording = self.example.recording(
            self.game.title, drawer, stretch or range(len(self.example.pages))
        )
        return {**self.table(drawer), "recording": recording}

    def send_whole(self) -> None:
        self._sent = self.recorded()

    def replay_screen(self) -> ReplayScreen:
        if self._sent:
            sent = self._sent["recording"]
            first, end = sent["first"], sent["first"] + len(sent["steps"])
            low, high = first and first + _MARGIN, end if end > sent["last"] else end - _MARGIN
            if low <= self.step < high:
                return self._sent
        first = max(0, min(self.step - STEPS_SENT // 2, len(self.example.pages) - STEPS_SENT))
        self._sent = self.recorded(range(first, first + STEPS_SENT))
        return self._sent

    def screen(self, *, played_back: bool = True) -> BoardScreen:
        return {**super().screen(played_back=played_back), "takenOver": self._remark()}

    def _remark(self) -> str:
        line, depth = self.example.line, self.example.decision(self.step).depth
        if not self.example.pages[self.step].asks or depth + 1 >= len(line):
            return "You have taken over. Play on, and see what changes."
        if self.history.depth <= depth:
            return "Make the move that you would."
        if self.history.at(depth + 1).transition is line[depth + 1].transition:
            return "That is the example's move too. Go back to see why, or play on."
        return "The example plays something else. See where yours leads, then go back."

    def perform(self, request: asked.BoardRequest) -> None:
        match request:
            case asked.TakeOver(step):
                self.step, self.taken_over = picked(range(len(self.example.pages)), step), True
                self.go(self.history.towards(self.example.decision(step)))
            case asked.Resume():
                self.show_step(self.step)
            case _:
                self.taken_over = True
                super().perform(request)
