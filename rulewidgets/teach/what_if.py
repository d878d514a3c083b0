"""One game's moves under two settings, event by event."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypedDict

from ..board.frames import Camera
from ..board.screen import Frame
from ..core.errors import IllegalMove, SetupError
from ..core.faces import Face
from ..core.history import History
from ..core.setup import varied


class WhatIfSide(TypedDict):
    label: str
    frame: Frame


class WhatIfScreen(TypedDict):
    look: str
    players: list[str]
    sides: list[WhatIfSide]
    faces: dict[str, Face]
    index: int
    length: int
    parting: int | None


@dataclass(frozen=True)
class Telling:
    """A game as a list of moments: each a turn and an event's index, or -1 for the opening."""

    moments: list[tuple[History, int]]
    stopped: IllegalMove | None = None

    def says(self, index: int) -> str | None:
        if index >= len(self.moments):
            return None
        history, number = self.moments[index]
        return history.state.events[number].text if number >= 0 else ""

    def side(self, index: int, camera: Camera) -> Frame:
        history, number = self.moments[min(index, len(self.moments) - 1)]
        if number < 0:
            frame = camera.frame(history, history.state)
        else:
            frame = camera.frame(history, history.positions()[number], history.state.events[number])
        if index >= len(self.moments):
            text = (
                f"The next move is now illegal. {self.stopped}"
                if self.stopped
                else "Nothing more happens."
            )
            frame["prompt"] = {"text": text, "rule": self.stopped.rule if self.stopped else None}
        return frame


def _tell(history: History, moves: list[str]) -> Telling:
    moments = [(history, -1), *((history, n) for n in range(len(history.state.events)))]
    for move in moves:
        try:
            history = history.play(move)
        except IllegalMove as refusal:
            return Telling(moments, refusal)
        moments += ((history, number) for number in range(len(history.state.events)))
    return Telling(moments)


class Fork:
    def __init__(self, played: History, settings: Mapping[str, object]) -> None:
        if not settings:
            raise SetupError("settings", 'name the setting to change, as in dies_at="zero".')
        self.setup, moves = played.setup, [str(move) for move in played.moves()]
        setups = (self.setup, varied(self.setup, settings))
        self.labels = [
            ", ".join(f"{name} = {setup.arranged.settings[name]!r}" for name in settings)
            for setup in setups
        ]
        self.tellings = one, other = [_tell(History.begin(setup), moves) for setup in setups]
        self.length = max(len(telling.moments) for telling in self.tellings)
        self.parting = next((i for i in range(self.length) if one.says(i) != other.says(i)), None)

    def screen(self, index: int) -> WhatIfScreen:
        camera = Camera(None, previews=False)
        frames = [telling.side(index, camera) for telling in self.tellings]
        return {
            "look": self.setup.rules.look,
            "players": list(self.setup.arranged.players),
            "sides": [{"label": a, "frame": b} for a, b in zip(self.labels, frames, strict=True)],
            "faces": camera.faces,
            "index": index,
            "length": self.length,
            "parting": self.parting,
        }
