"""What the cells of a teacher's lesson show."""

from __future__ import annotations

from ...core.errors import FileError, SetupError
from ...course.lessons import part_name
from ...exercises.kinds.base import ExerciseController
from ...lesson.data import PROSE, LessonData, unpack
from ...progress.log import log_here
from ..base import Guest
from .opening import Opening
from .progress import Progress


class Message(str):
    """A sentence that a notebook shows with no quotes round it."""

    __repr__ = str.__str__


class Lesson:
    """A lesson that was made in the editor. Its notebook's cells call this, so you need not.

    ``data`` holds all of it. If that is damaged or too new, ``opening`` says so.
    """

    def __init__(self, data: str) -> None:
        self._problem = ""
        try:
            self._lesson = unpack(data)
        except SetupError as error:
            self._lesson, self._problem = LessonData(), str(error)

    def opening(self) -> Opening | Message:
        """Asks who is learning."""
        return Message(self._problem) if self._problem else Opening(recall=0)

    def part(self, number: int) -> Guest | Message | None:
        """An example or an exercise. The parts count from 1, headings and paragraphs too."""
        if self._problem:
            return None
        part = dict(enumerate(self._lesson.parts, 1)).get(number)
        if part is None or part.kind in PROSE:
            return Message(f"This lesson has no example or exercise as its part {number}.")
        try:
            controller = self._lesson.controller(part, log_here())
        except FileError as error:
            return Message(error)
        if isinstance(controller, ExerciseController) and controller.identity:
            controller.log.show(controller.identity)
        return Guest(controller, part_name(self._lesson.title, number))

    def summary(self) -> Progress | None:
        """What has been done, with the button that downloads it for the teacher."""
        return None if self._problem else Progress()

    def __repr__(self) -> str:
        return f"<Lesson: {self._lesson.title!r}>"
