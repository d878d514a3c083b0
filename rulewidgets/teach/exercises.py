"""Old names, until their users have moved to `kinds`."""

from .kinds import assignment_of as exercise_of
from .kinds import check_exercise

__all__ = ["check_exercise", "exercise_of"]
