"""Asking made-up questions one after another: what a drill, recall and a quiz share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..board.config import BoardConfig
from ..board.wire import BadRequest, Reply
from ..core.declare.teaching import FalseRule
from ..core.errors import IllegalMove
from ..core.fields import Fields
from ..exercises.feedback import Marking, mark
from ..exercises.kinds.predict import PredictionBoard
from ..exercises.kinds.screen import Again, ExerciseRequest, ExerciseScreen, Fresh, Reveal
from ..exercises.prediction import Prediction
from ..progress.log import ProgressLog


class Questions:
    """Where a run's questions come from, and what becomes of its answers."""

    label = ""
    next_label = "Next question"
    """On the button that follows the feedback."""
    withheld = False
    """No answer is shown or recorded, and the next question follows at once."""

    def next(self, suspects: Sequence[FalseRule]) -> Prediction | None:
        """None when there are no more. The last answer may have come from one of `suspects`."""
        return None

    def take(self, marking: Marking | None) -> None:
        """The question has been answered or, with None, revealed."""


class QuestionRun(PredictionBoard):
    """Asks `first`, and then each of `questions`. An answer is recorded as practice."""

    def __init__(
        self, first: Prediction, questions: Questions, log: ProgressLog, changed: Callable[[], None]
    ) -> None:
        super().__init__(first, None, log, changed)
        self.questions, self.finished = questions, False

    def restore(self, kept: Fields) -> None:
        self.pose(self.assignment)

    def screen(self) -> ExerciseScreen:
        screen: ExerciseScreen = {**super().screen(), "label": self.questions.label}
        if feedback := screen["feedback"]:
            screen["feedback"] = {**feedback, "next": self.questions.next_label}
        if self.questions.withheld:
            screen["submit"] = self.questions.next_label
        return screen

    def board_config(self) -> BoardConfig:
        may_look = not self.questions.withheld  # the editor, or the rules, would give the answer
        return replace(super().board_config(), tools=may_look, ask=may_look)

    def can_reveal(self) -> bool:
        return not self.questions.withheld and super().can_reveal()

    def perform(self, request: ExerciseRequest) -> Reply | None:
        match request:
            case Again():
                raise BadRequest("a made-up question is asked once")
            case Fresh() if self.feedback:
                self._go_on()
            case Reveal() if self.can_reveal():
                self.show(None)
                self.questions.take(None)
            case _:
                return super().perform(request)
        return None

    def answer(self, values: Sequence[object]) -> None:
        if self.feedback or self.finished:
            raise IllegalMove("This question has been answered. Go on to the next one first.")
        if self.questions.withheld:
            self.questions.take(mark(self.assignment, self.assignment.read(values)))
            self._go_on()
        else:
            super().answer(values)
            self.questions.take(self.marking)

    def _go_on(self) -> None:
        suspects = self.next_suspects()
        question = self.questions.next(suspects)
        self.finished = question is None
        if question:
            self.pose(question, suspects)


def run_of(
    questions: Questions, log: ProgressLog, changed: Callable[[], None]
) -> QuestionRun | None:
    """A run that has started, inside another controller. None if there is no question."""
    if first := questions.next(()):
        run = QuestionRun(first, questions, log, changed)
        run.start()
        return run
    return None


def kept_count(value: object) -> int:
    """A number from a kept state, which may have been tampered with."""
    return value if type(value) is int and value > 0 else 0
