"""What an exercise shows, and what a click on it can ask for."""

from __future__ import annotations

from typing import Literal, TypedDict

from ...board.requests import BoardRequest
from ...board.wire import Request
from ...drawing.screen import BoardScreen
from ..feedback import FeedbackView
from ..vote import BallotView


class QuestionView(TypedDict):
    label: str
    choices: list[str]
    key: str  # the card, plate or zone that it is about, or ""
    subject: str  # that thing's name
    aspect: str  # what is asked of it, in a word or two
    counted: bool  # whether it asks how many cards a zone holds
    short: dict[str, str]  # for a choice that can be said in fewer words beside its card


class PracticeScore(TypedDict):
    right: int
    asked: int
    streak: int
    best: int


class Asked(TypedDict, total=False):
    """The part of the screen that depends on the kind of exercise."""

    questions: list[QuestionView]
    submit: str  # the name of the button that takes the answer, if it is not "Check"
    score: PracticeScore
    canVote: bool
    vote: BallotView
    hasLastVote: bool  # whether this blank vote stands in place of a finished one
    steps: list[str]
    terms: list[str]
    hasPlan: bool  # whether the terms tell what the opponent will do
    canHint: bool
    hint: str
    canStepBack: bool


class ExerciseScreen(Asked):
    board: BoardScreen
    exercise: str
    label: str
    title: str
    ask: str
    rulings: list[str]
    tries: int  # changes whenever the page should forget what was typed
    doneBefore: bool
    saving: bool
    tried: bool  # whether it shows work that the projector must not open on
    setAside: bool  # whether that work has been put away for the projector
    canReveal: bool
    feedback: FeedbackView | None


class Answer(Request, do="answer"):
    answers: list[str] | None = None
    step: int = -1


class Reveal(Request, do="reveal"):
    pass


class Again(Request, do="again"):
    pass


class Fresh(Request, do="fresh"):
    pass


class ShowStep(Request, do="show-step"):
    """Put the board at the step where the true working leaves the answer."""


class Believed(Request, do="believed"):
    """The statement that the learner believed, by its id, or "" for none of them."""

    statement: str


class StartVote(Request, do="start-vote"):
    pass


class CountHands(Request, do="count-hands"):
    hands: list[int]
    step: Literal[1, 0, -1]
    round: int | None = None  # the one on show when they were typed


class EndVote(Request, do="end-vote"):
    pass


class ShowLastVote(Request, do="last-vote"):
    pass


class SetAside(Request, do="set-aside"):
    """Show the exercise blank, for the projector, or bring back what was done on it."""

    aside: bool


VoteRequest = StartVote | CountHands | EndVote | ShowLastVote
AnswerRequest = Answer | Reveal | Again | Fresh | ShowStep | Believed
ExerciseRequest = AnswerRequest | SetAside | VoteRequest | BoardRequest
