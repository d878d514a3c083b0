"""Stepping through a game or a worked example."""

from __future__ import annotations

from typing import Any

import traitlets

from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..board.live import LiveBoard
from ..board.replay import ReplayBoard
from ..files.disk import StrPath
from ..game import Game
from ..games.arguments import game_or_file
from .base import SteppedWidget
from .board import Board


class Replay(SteppedWidget[BoardController], Board):
    """Steps through a game, or a worked example from a game file, one event at a time.

    ``step`` runs from 0 to ``steps``. It can be assigned, observed, or linked to a slider.

    The learner can take over at any step. That happens on ``replay.game``, a copy, so the game
    that was given stays as it is. With ``seat``, only what that player knew is shown.
    """

    steps = traitlets.Int(0, read_only=True)

    def __init__(
        self, game: Game | StrPath, *, seat: str | None = None, step: int = 0, **traits: Any
    ) -> None:
        Board.__init__(self, game_or_file(game), seat=seat, **traits)
        self.step = step
        self._join_lesson(game if isinstance(game, str) else "")

    def _first_board(self, game: Game, config: BoardConfig) -> LiveBoard:
        return ReplayBoard(game, config)

    def _next_board(self, config: BoardConfig) -> LiveBoard:
        replay = self.controller.replay
        if replay is not None and replay.game is self.game:
            replay.watch_as(config)
            return replay
        board = self._first_board(self.game, config)
        self._trait_values["game"] = board.game  # not by assignment, which would reopen it
        return board

    def _set_traits(self) -> None:
        if replay := self.controller.replay:
            self.set_trait("steps", len(replay.example.pages) - 1)
        super()._set_traits()
