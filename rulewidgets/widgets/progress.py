"""A learner's progress: the summary of a lesson, and the map of the course."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypedDict, TypeVar

from ..board.wire import BadRequest, Reply, Request
from ..core.declare.rules import Rules
from ..games import known_games
from ..course import overview
from ..progress.identity import Identity
from ..progress.learner_bar import LearnerBar, LearnerRequest, answer_bar, learner_bar
from ..course.lessons import Lesson, lessons_in, open_lesson
from ..course.overview import LessonItem, LessonLink, MapSection, RuleStanding
from ..progress.log import log_here
from ..exercises.questions import askable_rules
from ..progress.records import LearnerRecord
from ..drawing import stills
from .base import ScreenWidget
from .exercise import Drill, Exercise


def every_game() -> list[Rules[Any]]:
    return [game.rules for game in known_games().values()]


class PracticeRule(Request, do="practice"):
    game: str
    rule: str


class ProgressScreen(TypedDict):
    learner: LearnerBar
    lesson: LessonLink | None
    items: list[LessonItem]
    done: int
    revisit: list[RuleStanding]
    next: LessonLink | None


class CourseMapScreen(TypedDict):
    learner: LearnerBar
    sections: list[MapSection]
    next: LessonLink | None


OverviewRequest = LearnerRequest | PracticeRule
S = TypeVar("S", bound=Mapping[str, object])
R = TypeVar("R", bound=OverviewRequest)


class _Overview(ScreenWidget[S, R]):
    """Follows the learner's progress, and opens practice on a rule in its own place."""

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self._log = log_here()
        self._lessons = lessons_in(self._log.home)
        self._log.watch(self._redraw)
        self._redraw()

    def _screen_for(self, record: LearnerRecord) -> S:
        raise NotImplementedError

    def _redraw(self) -> None:
        if self.comm is not None:
            self._draw(self._screen_for(self._log.read()), *every_game())

    def _handle(self, request: OverviewRequest) -> Reply | None:
        if isinstance(request, PracticeRule):
            self.show_guest(self._practice(request))
            return None
        self._lessons = lessons_in(self._log.home)
        reply = answer_bar(self._log, request)
        self._redraw()
        return reply

    def _practice(self, request: PracticeRule) -> Drill | Exercise:
        kind = known_games().get(request.game)
        if kind is None or request.rule not in kind.rulebook:
            raise BadRequest("there is no such rule")
        if request.rule in askable_rules(kind.rules):
            return Drill(rule=request.rule, game=kind)
        standing = overview.standings_in(self._log.read(), kind.rules)[request.rule]
        if path := overview.missed_file(standing):
            return Exercise(Path(path))
        raise BadRequest("there is no practice on this rule")

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"


class Progress(_Overview[ProgressScreen, OverviewRequest]):
    """This lesson's exercises, done or not, the rules to revisit, and a button to download it all.

    In a notebook with no exercises, it lists all that the learner has tried.
    """

    KIND = "progress"

    def _screen_for(self, record: LearnerRecord) -> ProgressScreen:
        lesson = open_lesson(self._lessons, self._log.shown.values())
        listed = {identity.key: identity for identity in (lesson.exercises if lesson else ())}
        exercises = list((listed | self._log.shown).values())
        quizzes = dict.fromkeys([*(lesson.quizzes if lesson else ()), *self._log.quizzes_shown])
        items = overview.items_of(record, exercises or ([] if quizzes else _tried(record)), quizzes)
        following = self._after(lesson)
        return {
            "learner": learner_bar(self._log),
            "lesson": overview.link_to(lesson) if lesson else None,
            "items": items,
            "done": overview.count_done(items),
            "revisit": [
                standing
                for rules in every_game()
                if not lesson or lesson.game in ("", rules.name)
                for standing in overview.shaky_rules(record, rules, self._lessons)
            ],
            "next": overview.link_to(following) if following else None,
        }

    def _after(self, lesson: Lesson | None) -> Lesson | None:
        later = self._lessons[self._lessons.index(lesson) + 1 :] if lesson else []
        return next((other for other in later if not other.is_extra), None)

    def _still(self) -> str:
        return stills.line("Your progress will be listed here, with a button to download it.")


def _tried(record: LearnerRecord) -> list[Identity]:
    tries = (attempt for attempt in record.attempts if not attempt.practice)
    every = [Identity(a.exercise, a.place or "", a.title) for a in tries]
    placed = {identity.id for identity in every if identity.place}
    return list({i.key: i for i in every if i.place or i.id not in placed}.values())


class CourseMap(_Overview[CourseMapScreen, OverviewRequest]):
    """The lessons in this folder, how much of each is done, and which rules are known or shaky."""

    KIND = "course-map"

    def _screen_for(self, record: LearnerRecord) -> CourseMapScreen:
        lesson = overview.lesson_to_continue(record, self._lessons)
        return {
            "learner": learner_bar(self._log),
            "sections": overview.course_sections(record, self._lessons),
            "next": overview.link_to(lesson) if lesson else None,
        }

    def _still(self) -> str:
        return stills.line("The lessons will be listed here, with how much of each you have done.")
