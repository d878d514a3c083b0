"""Stepping through a game or a worked example."""

from __future__ import annotations

import os
from typing import Any

from ..board.controller import BoardController
from ..board.replay import ReplayController
from ..board.seating import Seating
from ..files.disk import StrPath
from ..game import Game
from ..games import load
from . import stills
from .board import Board, checked_game


def game_or_file(game: Game | StrPath) -> Game:
    return load(game) if isinstance(game, str | os.PathLike) else checked_game(game)


class Replay(Board):
    """Steps through a game, or a worked example from a game file, one event at a time.

    The learner can take over at any step. That happens on ``replay.game``, a copy, so the game
    that was given stays as it is. With ``seat``, only what that player knew is shown.
    """

    _tour: ReplayController | None = None

    def __init__(self, game: Game | StrPath, *, seat: str | None = None, **traits: Any) -> None:
        super().__init__(game_or_file(game), seat=seat, **traits)

    def _new_controller(self, seating: Seating) -> BoardController:
        if self._tour is None or self._tour.game is not self.game:
            self._tour = ReplayController(self.game, seating, self._redraw)
            # Not by assignment, which would sit down again.
            self._trait_values["game"] = self._tour.game
        self._tour.seating, self._tour.inside = seating, 0
        return self._tour

    def _still(self) -> str:
        assert self._tour is not None
        return (
            stills.line(self.game.title, bold=True)
            + stills.board(self._drawn, log_lines=0)
            + stills.transcript("Read the whole example", self._tour.transcript())
        )
