"""One game under two settings, side by side."""

from __future__ import annotations

from ..board.wire import Request
from ..files.disk import StrPath
from ..game import Game
from ..play.what_if import SideBySide, WhatIfScreen
from ..drawing import stills
from .base import ScreenWidget
from .replay import game_or_file


class StepBy(Request, do="step"):
    by: int


class GoToEvent(Request, do="jump"):
    index: int


class WhatIf(ScreenWidget[WhatIfScreen, StepBy | GoToEvent]):
    """Plays a game's moves again under another setting: ``WhatIf(game, dies_at="zero")``.

    It opens at the first event where the two games part.
    """

    KIND = "what-if"

    def __init__(self, game: Game | StrPath, **settings: object) -> None:
        traits = self.widget_keywords(settings)
        played = game_or_file(game)
        self._pair = SideBySide(played.internal.history, settings)
        super().__init__(**traits)
        self._draw(self._pair.screen(self._pair.parting or 0), played.rules)

    def _handle(self, request: StepBy | GoToEvent) -> None:
        index = self._drawn["index"] + request.by if isinstance(request, StepBy) else request.index
        self._draw(self._pair.screen(max(0, min(index, self._drawn["length"] - 1))))

    def _said(self) -> list[list[str]]:
        return [[side["label"], side["frame"]["prompt"]["text"]] for side in self._drawn["sides"]]

    def _still(self) -> str:
        heading = "The games never part" if self._pair.parting is None else "Where the games part"
        return stills.table(["Setting", heading], self._said())

    def __repr__(self) -> str:
        return f"<WhatIf. {' '.join(map(': '.join, self._said()))}>"
