"""An old name, until its users have moved."""

from .prediction import Prediction

__all__ = ["Prediction"]
