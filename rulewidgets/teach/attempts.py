"""A learner at work on a question: they commit, and only then is the answer worked out aloud."""

from __future__ import annotations

import re
from collections.abc import Callable
from random import Random
from typing import Any

from ..board.controller import BoardController
from ..board.seating import Seating
from ..board.wire import BadRequest, Reply, picked
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.rules import Rules
from ..core.teaching import FalseRule
from ..core.words import number
from ..games import game_at
from .exercise import Exercise, SpotIllegal
from .kinds.screen import (
    Again,
    Answer,
    Asked,
    ExerciseRequest,
    ExerciseScreen,
    Feedback,
    Fresh,
    Reveal,
)
from .predictions import Answers, Prediction, drill_question, fresh_question
from .progress import ProgressLog
from .readings import Reading, Value

_MOST_DIAGNOSES = 3


class Work:
    """One exercise on a board of its own. Nothing of its answer is on screen until it is due."""

    KIND = ""

    def __init__(
        self, exercise: Exercise, journal: ProgressLog, changed: Callable[[], None]
    ) -> None:
        self.exercise, self.journal, self.changed = exercise, journal, changed
        self.done_before = exercise.id in journal.read().solved()
        self.tries = 0
        self.set_up()

    def set_up(self) -> None:
        self.tries += 1
        self.feedback: Feedback | None = None
        self.controller = self.sit()
        self.controller.floor, self.controller.hints = self.exercise.position.depth, False

    def sit(self) -> BoardController:
        controller = BoardController(game_at(self.exercise.position), Seating(), self.changed)
        controller.watching = "This board is for looking at. Give your answer in the panel."
        return controller

    def question(self) -> Asked:
        return {}

    def screen(self) -> ExerciseScreen:
        exercise = self.exercise
        return {
            "board": self.controller.screen(),
            "exercise": self.KIND,
            "title": exercise.title,
            "ask": exercise.ask,
            "rulings": list(exercise.rulings),
            "tries": self.tries,
            "doneBefore": self.done_before,
            "saving": self.journal.is_saving,
            "feedback": self.feedback,
            **self.question(),
        }

    def handle(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, Again):
            self.set_up()
            self.controller.start()
        elif isinstance(request, Answer | Reveal):
            if self.feedback is not None:
                raise BadRequest("do")
            self.answer(request if isinstance(request, Answer) else None)
        elif isinstance(request, Fresh):
            raise BadRequest("there is no fresh question")
        else:
            return self.controller.handle(request)
        return None

    def answer(self, request: Answer | None) -> None:
        """Take the learner's answer or, with no request, just show the right one."""
        raise BadRequest("do")

    def play_out(self, end: History) -> None:
        with self.controller.acting():
            self.controller.go(end)
            self.controller.played_from = self.exercise.position

    def record(self, right: bool, **details: object) -> None:
        exercise = self.exercise
        practice = exercise.id == "practice"
        self.journal.add(exercise.id, exercise.title, right, practice=practice, **details)
        self.done_before |= right and not practice


class Predicting(Work):
    KIND = "predict"
    exercise: Prediction

    def __init__(
        self, exercise: Prediction, journal: ProgressLog, changed: Callable[[], None]
    ) -> None:
        self.first = exercise
        self.random = Random(exercise.id)
        self.suspect: FalseRule | None = None
        self.seen_answer = False
        super().__init__(exercise, journal, changed)

    def question(self) -> Asked:
        return {
            "questions": [
                {"label": q.label, "choices": list(q.choices)} for q in self.exercise.questions
            ]
        }

    def handle(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, Fresh) and self.feedback:
            self.exercise = self.next_question() or self.exercise
        elif isinstance(request, Again):
            self.exercise = self.first
        else:
            return super().handle(request)
        return super().handle(Again())

    def next_question(self) -> Prediction | None:
        return fresh_question(self.first.rules, self.suspect, self.random, "A fresh question")

    def next_label(self) -> str:
        return "Try a fresh question" if self.suspect else ""

    def answer(self, request: Answer | None) -> None:
        exercise = self.exercise
        given = self._given(request) if request else None
        fitting = exercise.diagnose(given) if given else []
        self.suspect = fitting[0] if fitting else None
        if given:
            self.record(
                given == exercise.answers,
                helped=self.seen_answer and exercise is self.first,
                answer=", ".join(map(str, given)),
                false_rules=tuple(rule.id for rule in fitting),
                rule=fitting[0].rule if fitting else "",
            )
        self.seen_answer = True
        rows = zip(exercise.questions, given or exercise.answers, exercise.answers, strict=True)
        self.feedback = {
            "right": given == exercise.answers if given else None,
            "rows": [
                (q.label, _shown(yours) if given else None, _shown(real)) for q, yours, real in rows
            ],
            "beliefs": [
                {"name": rule.name, "text": rule.truth, "rule": rule.rule}
                for rule in fitting[:_MOST_DIAGNOSES]
            ],
            "next": self.next_label(),
            "again": "Try again" if exercise is self.first else "Back to the first question",
        }
        self.play_out(exercise.end)

    def _given(self, request: Answer) -> Answers:
        texts = request.answers or []
        if len(texts) != len(self.exercise.questions):
            raise BadRequest("answers")
        return tuple(map(_value, self.exercise.questions, texts))


def _value(question: Reading, text: str) -> Value:
    if not text.strip():
        raise IllegalMove(f"“{question.label}” is still empty. Answer every part first.")
    if question.choices:
        if text not in question.choices:
            raise BadRequest("answers")
        return text
    digits = re.sub(r"\s|,(?=[0-9]{3})", "", re.sub("[−–]", "-", text))
    if not re.fullmatch(r"[-+]?[0-9]{1,12}", digits):
        raise IllegalMove(f"“{question.label}” needs a whole number, such as 20 or -5.")
    return int(digits)


def _shown(value: Value) -> str:
    return number(value) if isinstance(value, int) else str(value)


class Drilling(Predicting):
    def __init__(
        self,
        game: Rules[Any],
        drill: str,
        seed: int,
        journal: ProgressLog,
        changed: Callable[[], None],
    ) -> None:
        self._game, self._drill, self._stream = game, drill, Random(seed)
        self.journal = journal
        self.right = self.asked = 0
        super().__init__(self.next_question(), journal, changed)

    def next_question(self) -> Prediction:
        shown = self.journal.read().false_rules_shown()
        return drill_question(self._game, self._drill, shown, self._stream)

    def next_label(self) -> str:
        return "Next question"

    def question(self) -> Asked:
        return super().question() | {
            "score": f"{self.right} of {self.asked} right" if self.asked else ""
        }

    def record(self, right: bool, **details: object) -> None:
        self.right, self.asked = self.right + right, self.asked + 1
        super().record(right, **details)

    def play_out(self, end: History) -> None:
        assert self.feedback is not None
        self.feedback["again"] = ""
        super().play_out(end)


class Spotting(Work):
    KIND = "illegal"
    exercise: SpotIllegal

    def question(self) -> Asked:
        return {"steps": list(self.exercise.steps)}

    def answer(self, request: Answer | None) -> None:
        exercise = self.exercise
        step = picked(range(len(exercise.steps)), request.step) if request else None
        right = None if step is None else step == exercise.culprit
        if step is not None:
            rule = "" if right else exercise.refusal.rule
            self.record(bool(right), helped=self.tries > 1, answer=f"step {step + 1}", rule=rule)
        self.feedback = {
            "right": right,
            "picked": step,
            "culprit": exercise.culprit,
            "reason": {"text": str(exercise.refusal), "rule": exercise.refusal.rule},
            "again": "Try again",
        }
        self.play_out(exercise.end)
