"""The top of a lesson: who is learning, and a few questions from earlier lessons."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.base import Response
from ..board.controller import BoardController
from ..board.wire import BadRequest, Reply, Request
from ..core.declare.rules import Rules
from ..course.lessons import earlier_lessons
from ..drawing import stills
from ..drawing.screen import Tool
from ..exercises.kinds.screen import ExerciseRequest
from ..progress.following import LearnerController
from ..progress.learner_bar import LearnerBar, LearnerRequest, answer_bar, learner_bar
from ..progress.log import ProgressLog
from .recall import Recall, RecallView


class OpeningScreen(TypedDict):
    learner: LearnerBar
    recall: RecallView | None


class SkipRecall(Request, do="skip-recall"):
    pass


OpeningRequest = LearnerRequest | SkipRecall | ExerciseRequest


class OpeningController(LearnerController[OpeningScreen, OpeningRequest]):
    """The learner's bar, above the day's recall."""

    KIND = "opening"

    def __init__(self, most: int, log: ProgressLog) -> None:
        super().__init__(log)
        self._most = most

    def start(self) -> None:
        lesson, earlier = earlier_lessons(self.log.home)
        self._recall = Recall(lesson, earlier, self._most, self.log, self.changed)
        self._recall.start()
        self.log.watch(self._log_changed)
        self.changed()

    def _log_changed(self) -> None:
        self.changed()

    def screen(self) -> OpeningScreen:
        return {"learner": learner_bar(self.log), "recall": self._recall.view()}

    def games(self) -> Sequence[Rules[Any]]:
        return self._recall.controller.games() if self._recall.controller else ()

    def board_for(self, tool: Tool) -> BoardController | None:
        return self._recall.controller.board if self._recall.controller else None

    def receive(self, request: OpeningRequest) -> Response:
        is_for_bar = isinstance(request, LearnerRequest)
        return self.handle(request) if is_for_bar else super().receive(request)

    def handle(self, request: OpeningRequest) -> Reply | None:
        reply = None
        if isinstance(request, LearnerRequest):
            reply = answer_bar(self.log, request)
        elif isinstance(request, SkipRecall):
            self._recall.skip()
        elif self._recall.controller:
            return self._recall.controller.handle(request)
        else:
            raise BadRequest("there is no question")
        self.changed()
        return reply

    def still(self) -> str:
        more = ", and asks a few questions from earlier lessons" if self._most else ""
        return stills.line(f"Here the lesson asks who is learning{more}.")

    def __repr__(self) -> str:
        return "<Opening>"
