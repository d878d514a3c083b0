"""The map of the course."""

from __future__ import annotations

from typing import TypedDict

from ..course import overview
from ..course.overview import LessonLink, MapSection
from ..drawing import stills
from ..progress.learner_bar import LearnerBar, learner_bar
from ..progress.records import LearnerRecord
from .overviews import Overview, OverviewRequest


class CourseMapScreen(TypedDict):
    learner: LearnerBar
    sections: list[MapSection]
    next: LessonLink | None


class CourseMapController(Overview[CourseMapScreen, OverviewRequest]):
    """Every lesson in the folder, and every rule."""

    KIND = "course-map"

    def screen_for(self, record: LearnerRecord) -> CourseMapScreen:
        lesson = overview.lesson_to_continue(record, self.lessons)
        return {
            "learner": learner_bar(self.log),
            "sections": overview.course_sections(record, self.lessons),
            "next": overview.link_to(lesson) if lesson else None,
        }

    def still(self) -> str:
        return stills.line("The lessons will be listed here, with how much of each you have done.")

    def __repr__(self) -> str:
        return "<CourseMap>"
