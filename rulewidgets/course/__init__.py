"""The course: what it holds, a learner's copy of it, and what makes its lessons live in Jupyter."""

from .contents import COURSE_MAP, FIRST_LESSON, course_files, landing_page
from .copying import copy_course

__all__ = ["COURSE_MAP", "FIRST_LESSON", "copy_course", "course_files", "landing_page"]
