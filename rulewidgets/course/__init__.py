"""The course: what it holds, a learner's copy of it, and what makes its lessons live in Jupyter."""

from .contents import BASICS, COURSE_MAP, FIRST_LESSON, course_files
from .copying import copy_course

__all__ = ["BASICS", "COURSE_MAP", "FIRST_LESSON", "copy_course", "course_files"]
