"""The front door of the course."""

from __future__ import annotations

from typing import Any

from ..board.base import Controller
from ..game import Game
from ..practice.course_map import CourseMapController, Way
from ..progress.log import ProgressLog, log_here
from .base import ScreenWidget


class CourseMap(ScreenWidget[CourseMapController]):
    """The front door: each game, to play now or to learn in depth, and where you stopped.

    Below are the lessons in this folder, how much of each is done, and which rules are shaky.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(CourseMapController(log_here(), _open), **traits)


def _open(game: type[Game], way: Way, log: ProgressLog) -> Controller[Any, Any]:
    """Each is imported on first use, so that the door is quick."""
    from ..play.free_play import Lobby

    return Lobby(log)
