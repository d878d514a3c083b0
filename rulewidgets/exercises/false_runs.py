from .outcomes import Answers

__all__ = ["Answers"]
