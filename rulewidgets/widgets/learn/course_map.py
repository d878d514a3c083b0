"""The front door of the course."""

from __future__ import annotations

from typing import Any

from ...play.course_map import CourseMapController
from ...progress.log import log_here
from ..base import ScreenWidget


class CourseMap(ScreenWidget[CourseMapController]):
    """The front door: each game, to play now or to learn in depth, and where you stopped.

    Below are the lessons in this folder, how much of each is done, and which rules are shaky.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(CourseMapController(log_here()), **traits)
