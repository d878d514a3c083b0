"""What an exercise shows, and what a click on it can ask for."""

from __future__ import annotations

from typing import NotRequired, TypedDict

from ...board.requests import BoardRequest
from ...board.screen import BoardScreen
from ...board.wire import Cited, Request


class Belief(Cited):
    name: str


class Feedback(TypedDict):
    right: bool | None  # None when the answer was revealed, and none was given
    again: str
    next: NotRequired[str]
    rows: NotRequired[list[tuple[str, str | None, str]]]  # a label, the learner's, the real one
    beliefs: NotRequired[list[Belief]]
    picked: NotRequired[int | None]
    culprit: NotRequired[int]
    reason: NotRequired[Cited]


class QuestionView(TypedDict):
    label: str
    choices: list[str]


class Asked(TypedDict, total=False):
    score: str
    questions: list[QuestionView]
    steps: list[str]
    terms: list[str]
    canHint: bool


class ExerciseScreen(Asked):
    board: BoardScreen
    exercise: str
    title: str
    ask: str
    rulings: list[str]
    tries: int
    doneBefore: bool
    saving: bool
    feedback: Feedback | None


class Answer(Request, do="answer"):
    answers: list[str] | None = None
    step: int = -1


class Reveal(Request, do="reveal"):
    pass


class Again(Request, do="again"):
    pass


class Fresh(Request, do="fresh"):
    pass


ExerciseRequest = Answer | Reveal | Again | Fresh | BoardRequest
