"""A board or a worked example on its own, and not as part of an exercise or of free play."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Literal

from ..core.declare.rules import Rules
from ..drawing import stills
from ..drawing.screen import BoardScreen, Tool
from ..game import Game
from .base import Controller, Response
from .config import BoardConfig
from .live import LiveBoard
from .replay import ReplayBoard, ReplayScreen
from .requests import BoardRequest


class BoardController(Controller[BoardScreen | ReplayScreen, BoardRequest]):
    KIND = "board"

    def __init__(self, board: LiveBoard, pace: float = 1.0) -> None:
        super().__init__()
        self.board, self.pace, self.lock = board, pace, board.game.internal.lock
        self.view: Literal["all", "seat", "hot-seat"] | None = None
        """What its menu of views has chosen, if it has that menu."""
        self.offers_rematch = False

    @property
    def replay(self) -> ReplayBoard | None:
        return self.board if isinstance(self.board, ReplayBoard) else None

    def open(self) -> None:
        self.board.changed = self.changed
        self.board.start()

    def close(self) -> None:
        self.board.stop()
        self.board.changed = lambda: None

    def handle(self, request: BoardRequest) -> Response:
        return self.board.handle(request)

    def screen(self) -> BoardScreen | ReplayScreen:
        screen: BoardScreen | ReplayScreen
        if self.replay and not self.replay.taken_over:
            screen = self.replay.replay_screen().copy()
        else:
            screen = self.board.screen(played_back=self.pace > 0)
            history = self.board.history
            if self.offers_rematch and not (history.state.to_move or self.board.inside):
                screen["rematch"] = "New game" if history.setup.dealt_from else "Play again"
        screen["pace"] = self.pace
        if self.view:
            screen["view"] = self.view
        return screen

    def games(self) -> Sequence[Rules[Any]]:
        return [self.board.game.rules]

    def board_for(self, tool: Tool) -> LiveBoard:
        return self.board

    def still(self) -> str:
        screen, replay = self.board.screen(played_back=False), self.replay
        if replay is None:
            return stills.board(screen)
        if not (replay.taken_over or replay.step):
            screen["frame"]["layout"] = replay.replay_screen()["recording"]["steps"][0]["layout"]
        return (
            stills.line(replay.game.title, bold=True)
            + stills.board(screen, log_lines=0)
            + stills.transcript("Read the whole example", replay.example.transcript())
        )

    def __repr__(self) -> str:
        screen = self.board.screen(played_back=False)
        name, frame = "Replay" if self.replay else "Board", screen["frame"]
        return f"<{name} of {screen['title']}, move {frame['moves']}. {frame['prompt']['text']}>"


def replay_of(game: Game, seat: str | None = None) -> BoardController:
    return BoardController(ReplayBoard(game, BoardConfig(seat=seat)))


def replay_at(game: Game, depth: int, event: int | None = None) -> BoardController:
    """A replay that opens at an event of a move or, with no event, just after the move."""
    replay = ReplayBoard(game, BoardConfig())
    replay.show_step(replay.example.step_at(depth, event))
    return BoardController(replay)
