"""Stepping through a game or a worked example."""

from __future__ import annotations

import os
from typing import Any

import anywidget
import traitlets

from ..board.controller import BoardController
from ..board.recording import Example
from ..board.replay import ReplayController, ReplayScreen
from ..drawing.screen import BoardScreen
from ..board.seating import Seating
from ..files.disk import StrPath
from ..game import Game
from ..games import load
from ..drawing import stills
from .board import Board, checked_game


def game_or_file(game: Game | StrPath) -> Game:
    return load(game) if isinstance(game, str | os.PathLike) else checked_game(game)


class Replay(Board):
    """Steps through a game, or a worked example from a game file, one event at a time.

    ``step`` runs from 0 to ``steps``. It can be assigned, observed, or linked to a slider.

    The learner can take over at any step. That happens on ``replay.game``, a copy, so the game
    that was given stays as it is. With ``seat``, only what that player knew is shown.
    """

    step = traitlets.Int(0).tag(sync=True)
    steps = traitlets.Int(0, read_only=True)

    _example: ReplayController | None = None

    def __init__(
        self, game: Game | StrPath, *, seat: str | None = None, step: int = 0, **traits: Any
    ) -> None:
        super().__init__(game_or_file(game), seat=seat, **traits)
        self.step = step

    @property
    def _replaying(self) -> ReplayController:
        assert self._example is not None
        return self._example

    def _new_controller(self, seating: Seating) -> BoardController:
        if self._example is None or self._example.game is not self.game:
            self._example = ReplayController(self.game, seating)
            # Not by assignment, which would sit down again.
            self._trait_values["game"] = self._example.game
        else:
            self._example.changed = lambda: None
            self._example.watch_as(seating)
        self._example.changed = self._redraw
        return self._example

    @traitlets.validate("step")
    def _validate_step(self, proposal: Any) -> int:
        return max(0, min(int(proposal.value), self.steps))  # as a slider does

    @traitlets.observe("step")
    def _show_step(self, change: Any) -> None:
        if change.new != self._replaying.step:
            self._replaying.show_step(change.new)

    def _next_screen(self) -> BoardScreen | ReplayScreen:
        replaying = self._replaying
        self.set_trait("steps", len(replaying.example.pages) - 1)
        self.step = replaying.step
        return super()._next_screen() if replaying.taken_over else replaying.replay_screen()

    def set_state(self, sync_data: object) -> None:
        """The page tells us its step, and nothing else."""
        if isinstance(sync_data, dict) and type(step := sync_data.get("step")) is int:
            anywidget.AnyWidget.set_state(self, {"step": step})

    def _still(self) -> str:
        replaying = self._replaying
        screen = self._live_screen()
        if "recording" in self._drawn and not replaying.step:
            screen["frame"]["layout"] = self._drawn["recording"]["steps"][0]["layout"]
        return (
            stills.line(self.game.title, bold=True)
            + stills.board(screen, log_lines=0)
            + stills.transcript("Read the whole example", replaying.example.transcript())
        )


def replay_at(game: Game | StrPath, depth: int, event: int | None = None) -> Replay:
    """A replay that opens at an event of a move or, with no event, just after the move."""
    played = game_or_file(game).internal
    return Replay(game, step=Example(played.history, played.script, None).step_at(depth, event))
