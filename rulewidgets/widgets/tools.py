"""What a board's tools open. Each is imported on first use, so that a first board is quick."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..board.controller import BoardController, ToolWanted
from ..board.replay import ReplayController
from ..board.wire import Reply

if TYPE_CHECKING:
    from .base import ScreenWidget


def use_tool(widget: ScreenWidget[Any, Any], wanted: ToolWanted) -> Reply:
    controller = wanted.controller
    if wanted.tool == "edit":
        from .editor import Editor

        widget.show_guest(Editor.of_position(controller.history, controller.viewer))
    elif wanted.tool == "review":
        from .review import Review

        widget.show_guest(Review(controller.game, _reviewer(controller)))
    elif isinstance(controller, ReplayController):
        from ..publish.export import download

        return download(controller.original, controller.example.viewer)
    return {}


def _reviewer(controller: BoardController) -> str:
    """The seat's player, or else a person who lost, or else the first."""
    state = controller.history.state
    people = controller.seating.people(state) or state.players
    losers = (player for player in people if player not in state.winners)
    return controller.seating.seat or next(losers, people[0])
