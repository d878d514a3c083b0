"""Old names, until goals.py has gone."""

from .assignment import Assignment as Exercise
from .assignment import common

__all__ = ["Exercise", "common"]
