"""The map of the course."""

from __future__ import annotations

from typing import Any

from ..practice.course_map import CourseMapController
from ..progress.log import log_here
from .base import ScreenWidget


class CourseMap(ScreenWidget[CourseMapController]):
    """The lessons in this folder, how much of each is done, and which rules are known or shaky."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(CourseMapController(log_here()), **traits)
