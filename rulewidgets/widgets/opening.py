"""The top of a lesson."""

from __future__ import annotations

from typing import Any, TypedDict

from ..board.wire import BadRequest, Reply, Request
from ..core.fields import as_number
from ..exercises.kinds.screen import ExerciseRequest
from ..progress.learner_bar import LearnerBar, LearnerRequest, answer_bar, learner_bar
from ..course.lessons import earlier_lessons
from ..progress.log import log_here
from ..practice.recall import Recall, RecallView
from ..drawing import stills
from .base import ScreenWidget

_MOST_QUESTIONS = 20


class OpeningScreen(TypedDict):
    learner: LearnerBar
    recall: RecallView | None


class SkipRecall(Request, do="skip-recall"):
    pass


OpeningRequest = LearnerRequest | SkipRecall | ExerciseRequest


class Opening(ScreenWidget[OpeningScreen, OpeningRequest]):
    """Asks who is learning, and then up to ``recall`` questions from earlier lessons.

    They are chosen by the learner's own mistakes, and by how long ago each rule was met.
    """

    KIND = "opening"

    def __init__(self, recall: int = 3, **traits: Any) -> None:
        self._most = as_number(recall, "recall", high=_MOST_QUESTIONS)
        super().__init__(**traits)
        self._log = log_here()
        self._begin()
        self._log.watch(self._redraw)
        self._log.on_switch(self._begin)

    def _begin(self) -> None:
        lesson, earlier = earlier_lessons(self._log.home)
        self._recall = Recall(lesson, earlier, self._most, self._log, self._redraw)
        self._recall.start()
        self._redraw()

    def _redraw(self) -> None:
        if self.comm is not None:
            board = self._recall.controller
            screen: OpeningScreen = {
                "learner": learner_bar(self._log),
                "recall": self._recall.view(),
            }
            self._draw(screen, *([board.assignment.rules] if board else []))

    def _handle(self, request: OpeningRequest) -> Reply | None:
        reply = None
        if isinstance(request, LearnerRequest):
            reply = answer_bar(self._log, request)
        elif self._log.refresh():
            return None
        elif isinstance(request, SkipRecall):
            self._recall.skip()
        elif self._recall.controller:
            return self._recall.controller.handle(request)
        else:
            raise BadRequest("there is no question")
        self._redraw()
        return reply

    def _still(self) -> str:
        more = ", and asks a few questions from earlier lessons" if self._most else ""
        return stills.line(f"Here the lesson asks who is learning{more}.")

    def __repr__(self) -> str:
        return "<Opening>"
