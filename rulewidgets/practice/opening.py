"""The top of a lesson: who is learning, and a few questions from earlier lessons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.live import LiveBoard
from ..board.wire import BadRequest, Reply, Request
from ..core.declare.rules import Rules
from ..course.lessons import earlier_lessons
from ..drawing import stills
from ..drawing.screen import Tool
from ..exercises.kinds.screen import ExerciseRequest, ExerciseScreen
from ..progress.learner_bar import BarController, LearnerBar, LearnerRequest, learner_bar
from ..progress.log import ProgressLog
from .recall import Recall
from .run import QuestionRun, run_of


class RecallView(TypedDict):
    question: ExerciseScreen | None  # None once it is over
    right: int
    asked: int
    of: int


class OpeningScreen(TypedDict):
    learner: LearnerBar
    recall: RecallView | None


class SkipRecall(Request, do="skip-recall"):
    pass


OpeningRequest = LearnerRequest | SkipRecall | ExerciseRequest


class OpeningController(BarController[OpeningScreen, OpeningRequest]):
    """The learner's bar, above the day's recall."""

    KIND = "opening"

    def __init__(self, most: int, log: ProgressLog) -> None:
        super().__init__(log)
        self._most = most
        self.run: QuestionRun | None = None

    def start(self) -> None:
        self._recall, self.run = Recall(*earlier_lessons(self.log.home), self._most, self.log), None
        self.run = run_of(self._recall, self.log, self.changed)
        super().start()

    def screen(self) -> OpeningScreen:
        recall, run = self._recall, self.run
        question = run.screen() if run and not (run.finished or recall.skipped) else None
        view = RecallView(question=question, right=recall.right, asked=recall.asked, of=recall.of)
        return {
            "learner": learner_bar(self.log),
            "recall": view if question or recall.asked else None,
        }

    def games(self) -> Sequence[Rules[Any]]:
        return self.run.games() if self.run else ()

    def board_for(self, tool: Tool) -> LiveBoard | None:
        return self.run.board if self.run else None

    def handle(self, request: OpeningRequest) -> Reply | None:
        if isinstance(request, SkipRecall):
            self._recall.skip()
            self.changed()
            return None
        if self.run is None or isinstance(request, LearnerRequest):
            raise BadRequest("there is no question")
        return self.run.handle(request)

    def still(self) -> str:
        more = ", and asks a few questions from earlier lessons" if self._most else ""
        return stills.line(f"Here the lesson asks who is learning{more}.")

    def __repr__(self) -> str:
        return "<Opening>"
