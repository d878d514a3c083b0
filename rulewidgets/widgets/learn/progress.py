"""The summary of a lesson."""

from __future__ import annotations

from typing import Any

from ...practice.overviews import LessonSummary
from ...progress.log import log_here
from ..base import ScreenWidget


class Progress(ScreenWidget[LessonSummary]):
    """This lesson's exercises, done or not, the rules to revisit, and a button to download it all.

    In a notebook with no exercises, it lists all that the learner has tried.
    """

    def __init__(self, **traits: Any) -> None:
        super().__init__(LessonSummary(log_here()), **traits)
