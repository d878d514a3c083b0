"""One game under two settings, side by side."""

from __future__ import annotations

from ..board.requests import BadRequest, Request
from ..core.cards import Json
from ..files.disk import StrPath
from ..game import Game
from ..teach.what_if import Fork
from . import stills
from .base import ScreenWidget
from .replay import game_or_file


class WhatIf(ScreenWidget):
    """Plays a game's moves again under another setting: ``WhatIf(game, dies_at="zero")``.

    It opens at the first event where the two games part.
    """

    _KIND = "what-if"

    def __init__(self, game: Game | StrPath, **settings: object) -> None:
        played = game_or_file(game)
        self._fork = Fork(played.internal.history, settings)
        super().__init__()
        self._draw(self._fork.screen(self._fork.parting or 0), played.rulebook)

    def _handle(self, request: Request) -> Json | None:
        if request.action == "step":
            index = self._drawn["index"] + request.get("by", int)
        elif request.action == "jump":
            index = request.get("index", int)
        else:
            raise BadRequest("do")
        self._draw(self._fork.screen(max(0, min(index, self._fork.length - 1))))
        return None

    def _said(self) -> list[list[str]]:
        return [[side["label"], side["frame"]["prompt"]["text"]] for side in self._drawn["sides"]]

    def _still(self) -> str:
        heading = "The games never part" if self._fork.parting is None else "Where the games part"
        return stills.table(["Setting", heading], self._said())

    def __repr__(self) -> str:
        return f"<WhatIf. {' '.join(map(': '.join, self._said()))}>"
