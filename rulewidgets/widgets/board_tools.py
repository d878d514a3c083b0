"""What a board's tools open. Each is imported on first use, so that a first board is quick."""

from __future__ import annotations

from ..board.base import Response
from ..board.live import LiveBoard
from ..board.replay import ReplayBoard
from ..board.wire import BadRequest
from ..drawing.screen import Tool


def use_tool(tool: Tool, board: LiveBoard | None) -> Response:
    if board is None or tool not in board.tools():
        raise BadRequest("this board has no such tool")
    if tool == "edit":
        from ..editor.controller import EditorController

        return EditorController.of_position(board.history, board.viewer)
    if isinstance(board, ReplayBoard):
        from ..publish.export import download

        return download(board.original, board.example.viewer)
    from ..play.review.controller import ReviewController

    return ReviewController(board.game, _reviewer(board))


def _reviewer(board: LiveBoard) -> str:
    """The seat's player, or else a person who lost, or else the first."""
    state = board.history.state
    people = board.seating.people(state) or state.players
    losers = (player for player in people if player not in state.winners)
    return board.config.seat or next(losers, people[0])
