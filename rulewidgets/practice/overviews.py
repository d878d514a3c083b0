"""A learner's progress as a page: what a lesson's summary and the course's map share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, TypeVar

from ..board.base import Response
from ..board.wire import BadRequest, Request
from ..core.declare.rules import Rules
from ..course import overview
from ..course.lessons import Call, Lesson, lessons_in, on_track, open_lesson
from ..course.overview import LessonItem, LessonLink, RuleStanding
from ..drawing import stills
from ..exercises.kinds import controller_of
from ..exercises.questions import askable_rules
from ..games import every_game, known_games, open_file
from ..progress.identity import Identity
from ..progress.learner_bar import BarController, CatchUp, LearnerBar, LearnerRequest, learner_bar
from ..progress.log import ProgressLog
from ..progress.records import LearnerRecord
from .drill import DrillController, maker_for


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
    nextIsOptional: bool


OverviewRequest = LearnerRequest | PracticeRule
S = TypeVar("S", bound=Mapping[str, object])
R = TypeVar("R", bound=Request)


class Overview(BarController[S, R]):
    """Follows the learner's progress, and opens practice on a rule in its own place."""

    def __init__(self, log: ProgressLog) -> None:
        super().__init__(log)
        self.lessons = lessons_in(log.home)

    def screen_for(self, record: LearnerRecord) -> S:
        raise NotImplementedError

    def screen(self) -> S:
        return self.screen_for(self.log.read())

    def games(self) -> Sequence[Rules[Any]]:
        return every_game()

    def receive(self, request: R) -> Response:
        if isinstance(request, CatchUp):
            self.lessons = lessons_in(self.log.home)
        return super().receive(request)

    def handle(self, request: R) -> Response:
        return self._practice(request) if isinstance(request, PracticeRule) else None

    def _practice(self, request: PracticeRule) -> Response:
        kind = known_games().get(request.game)
        if kind is None or request.rule not in kind.rulebook:
            raise BadRequest("there is no such rule")
        if request.rule in askable_rules(kind.rules):
            return DrillController(maker_for("", request.rule, kind), request.rule, None, self.log)
        standing = overview.standings_in(self.log.read(), kind.rules)[request.rule]
        if path := overview.missed_file(standing):
            return controller_of(open_file(path), self.log)
        raise BadRequest("there is no practice on this rule")


class LessonSummary(Overview[ProgressScreen, OverviewRequest]):
    """One lesson's exercises and the rules to revisit."""

    KIND = "progress"

    def screen_for(self, record: LearnerRecord) -> ProgressScreen:
        lesson = open_lesson(self.lessons, self.log.shown.values())
        work = overview.work_in(record, lesson) if lesson else []
        listed = {identity.key for identity in lesson.exercises} if lesson else set()
        others = [identity for key, identity in self.log.shown.items() if key not in listed]
        own = {(g, call.questions) for call, g in lesson.games_of("Quiz").items()} if lesson else ()
        quizzes = [quiz for quiz in self.log.shown_quizzes if quiz not in own]
        others = others if work or others or quizzes else _tried(record)
        work += [overview.exercise_work(record, identity) for identity in others]
        work += [overview.quiz_work(record, game, Call("Quiz", "", n)) for game, n in quizzes]
        only = lesson.track if lesson and lesson.track in known_games() else None
        following = self._after(lesson)
        return {
            "learner": learner_bar(self.log),
            "lesson": overview.link_to(lesson) if lesson else None,
            "items": [one.item for one in work],
            "done": sum(one.is_done for one in work),
            "revisit": [
                standing
                for rules in every_game()
                if only in (None, rules.name)
                for standing in overview.shaky_rules(record, rules, self.lessons)
            ],
            "next": overview.link_to(following) if following else None,
            "nextIsOptional": bool(following and following.optional),
        }

    def _after(self, lesson: Lesson | None) -> Lesson | None:
        """The next on its own path. Notebooks with no number stand by themselves."""
        if lesson is None:
            return None
        path = [one for one in on_track(self.lessons, lesson.track) if one.number or one == lesson]
        return next(iter(path[path.index(lesson) + 1 :]), None)

    def still(self) -> str:
        return stills.line("Your progress will be listed here, with a button to download it.")

    def __repr__(self) -> str:
        return "<Progress>"


def _tried(record: LearnerRecord) -> list[Identity]:
    tries = (attempt for attempt in record.attempts if not attempt.practice)
    every = [Identity(a.exercise, a.place or "", a.title) for a in tries]
    placed = {identity.id for identity in every if identity.place}
    return list({i.key: i for i in every if i.place or i.id not in placed}.values())
