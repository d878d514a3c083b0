"""One game's moves under two settings, event by event."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from typing import Any, Never, TypedDict

from ..board.base import Controller
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.errors import IllegalMove, SetupError
from ..core.history import History
from ..core.result import result_of
from ..core.setup import Setup, varied
from ..drawing import stills
from ..drawing.frames import FrameDrawer, Moment
from ..drawing.packing import PackedFrame, packed
from ..drawing.screen import Frame
from ..drawing.staging import staging_for


class WhatIfSide(TypedDict):
    label: str
    steps: list[PackedFrame]
    ending: str  # how this game ends, if its moves end it


class WhatIfScreen(TypedDict):
    """It holds every event, so the page steps through them without asking Python."""

    look: str
    players: list[str]
    sides: list[WhatIfSide]
    faces: dict[str, Face]
    parting: int | None


class WhatIfGame:
    """One of the two games: a place for the opening and for each move that stayed legal."""

    def __init__(self, setup: Setup, moves: list[str]) -> None:
        self.line = [History.begin(setup)]
        self.stopped: IllegalMove | None = None
        try:
            for move in moves:
                self.line.append(self.line[-1].play(move))
        except IllegalMove as refusal:
            self.stopped = refusal

    def events(self, depth: int) -> int:
        return len(self.line[depth].state.events) if depth < len(self.line) else 0

    def snapshot(self, drawer: FrameDrawer, depth: int, number: int) -> object:
        if depth >= len(self.line):
            return None
        return drawer.position(self.line[depth], number).snapshot()

    def text(self, depth: int, number: int) -> str:
        return self.line[depth].state.events[number].text if number < self.events(depth) else ""

    def frame(self, drawer: FrameDrawer, depth: int, number: int) -> Frame:
        place = self.line[min(depth, len(self.line) - 1)]
        if 0 <= number < self.events(depth):
            return drawer.frame(place, Moment(number, place.state.events[number]))
        frame = drawer.frame(place)
        if number >= 0 and place.state.to_move:
            frame["prompt"] = {"text": "Nothing more happens in this move.", "rule": None}
            if self.stopped and depth >= len(self.line):
                text = f"The next move is now illegal. {self.stopped}"
                frame["prompt"] = {"text": text, "rule": self.stopped.rule}
        return frame


class SideBySide(Controller[WhatIfScreen, Never]):
    """A game's moves under its own settings and under others, in step move by move."""

    KIND = "what-if"

    def __init__(self, played: History, settings: Mapping[str, object]) -> None:
        super().__init__()
        if not settings:
            raise SetupError("settings", 'name the setting to change, as in dies_at="zero".')
        self.setup, moves = played.setup, [str(move) for move in played.moves()]
        setups = (self.setup, varied(self.setup, settings))
        changed = [setting for setting in self.setup.rules.settings if setting.name in settings]
        self.labels = [
            ", ".join(setting.told(setup.arranged.settings[setting.name]) for setting in changed)
            for setup in setups
        ]
        self.sides = [WhatIfGame(setup, moves) for setup in setups]
        self.moments = [(0, -1)] + [
            (depth, number)
            for depth in range(len(moves) + 1)
            for number in range(max(game.events(depth) for game in self.sides))
        ]
        self.parting = self._parting()
        drawer = FrameDrawer(None, previews=False)
        layouts = (drawer.layout(p, p.state) for game in self.sides for p in game.line)
        self.staging = staging_for(layouts)

    def _parting(self) -> int | None:
        """The first event that differs, in the first move that leaves the tables different."""
        drawer, (one, other) = FrameDrawer(None), self.sides

        def differ(depth: int, number: int) -> bool:
            return one.snapshot(drawer, depth, number) != other.snapshot(drawer, depth, number)

        depths = dict.fromkeys(depth for depth, _ in self.moments)
        parted = next((depth for depth in depths if differ(depth, sys.maxsize)), None)
        steps = enumerate(self.moments)
        return next(
            (
                n
                for n, at in steps
                if at[0] == parted
                and at[1] >= 0
                and (differ(*at) or one.text(*at) != other.text(*at))
            ),
            None,
        )

    def games(self) -> Sequence[Rules[Any]]:
        return [self.setup.rules]

    def _said(self) -> list[list[str]]:
        drawer, at = FrameDrawer(None, previews=False), self.moments[self.parting or 0]
        pairs = zip(self.labels, self.sides, strict=True)
        return [[label, game.frame(drawer, *at)["prompt"]["text"]] for label, game in pairs]

    def still(self) -> str:
        heading = "The games never part" if self.parting is None else "Where the games part"
        return stills.table(["Setting", heading], self._said())

    def __repr__(self) -> str:
        return f"<WhatIf. {' '.join(map(': '.join, self._said()))}>"

    def screen(self) -> WhatIfScreen:
        drawer = FrameDrawer(None, previews=False, staging=self.staging)
        return {
            "look": self.setup.rules.look,
            "players": list(self.setup.arranged.players),
            "sides": [
                {
                    "label": label,
                    "steps": [*packed(game.frame(drawer, *at) for at in self.moments)],
                    "ending": str(result_of(game.line[-1].state) or ""),
                }
                for label, game in zip(self.labels, self.sides, strict=True)
            ],
            "faces": drawer.faces,
            "parting": self.parting,
        }
