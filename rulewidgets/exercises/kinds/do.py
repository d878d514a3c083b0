"""Do it: the learner carries out a task on the board."""

from __future__ import annotations

from ...board.requests import AskHint
from ...board.wire import Reply
from ...core.fields import Fields
from ...core.history import History
from ..assignment import common
from ..tasks import Task, read_task
from .base import Kind
from .on_board import WORDS, Challenge, ChallengeController, words
from .screen import Asked, ExerciseRequest


def read(fields: Fields, position: History, id: str, title: str) -> Challenge[Task]:
    parts = common(fields, position, id, title) | words(fields)
    return Challenge(**parts, referee=read_task(fields, position))


class TaskController(ChallengeController[Task]):
    NAME, LABEL, SUCCESS = "do", "Do it", "Done!"

    def asked(self) -> Asked:
        return {**super().asked(), "canHint": bool(self.assignment.hint), "terms": []}

    def can_reveal(self) -> bool:
        return False

    def is_dead_end(self, history: History) -> bool:
        """A task that needs a branch is never lost, but it can be played to its end without one."""
        task, state = self.assignment.referee, history.state
        ended = not state.to_move or task.goal.too_late(state) or task.goal.reached(state)
        return task.needs_branch and ended

    def perform(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, AskHint) and self.assignment.hint:
            self.hint, self.helped = self.assignment.hint, True
            return self.board.advice(f"Hint: {self.hint}")
        return super().perform(request)


KIND = Kind(("goal", "deadline", "computer", *WORDS), read, TaskController)
