"""A prediction's marking, in words and as the page draws it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from typing import NotRequired, TypedDict

from ..board.wire import Cited
from ..core.declare.teaching import FalseRule
from .assignment import Feedback
from .diagnosis import Diagnosis, departure, likely_answers
from .outcomes import Answers, Stop, Version
from .prediction import Prediction, shown


class Belief(Cited):
    """A false rule's name, and the truth."""

    name: str
    id: str


class ComparedPart(TypedDict):
    yours: str | None
    real: str


class FeedbackView(TypedDict):
    right: bool | None  # None when the answer was revealed, and none was given
    again: str
    next: NotRequired[str]
    parts: NotRequired[list[ComparedPart]]
    remark: NotRequired[str]  # the author's
    explanations: NotRequired[list[list[Belief]]]  # each alone would do; two beliefs act together
    slip: NotRequired[bool]
    departure: NotRequired[Cited]  # where the true working leaves the answer
    canShowStep: NotRequired[bool]
    picked: NotRequired[int | None]
    culprit: NotRequired[int]
    reasons: NotRequired[list[Cited]]


class FeedbackTable(TypedDict):
    """For a page with no Python. `known` is looked up by the `yours` of its parts."""

    known: list[FeedbackView]
    otherwise: list[FeedbackView]  # by the first part that is wrong


@dataclass(frozen=True)
class Marking:
    """What is made of one answer to a prediction. Making it saves nothing."""

    prediction: Prediction
    given: Answers
    diagnosis: Diagnosis
    departure: Cited | None = None
    stop: Stop | None = None

    @property
    def right(self) -> bool:
        return self.given == self.prediction.answers

    @property
    def false_rules(self) -> list[FalseRule]:
        return self.diagnosis.false_rules

    @property
    def suspects(self) -> list[FalseRule]:
        return self.diagnosis.false_rules

    @property
    def rule(self) -> str:
        """The one to revisit. A slip has none."""
        cited = (false.rule for false in self.false_rules if false.rule)
        unexplained = self.stop and not self.diagnosis.slip
        return next(cited, self.stop.event.rule if self.stop and unexplained else "")

    def view(self) -> FeedbackView:
        pairs = zip(self.given, self.prediction.answers, strict=True)
        view: FeedbackView = {
            "right": self.right,
            "again": "",
            "parts": [{"yours": shown(yours), "real": shown(real)} for yours, real in pairs],
            "remark": self.prediction.remark_on(self.given),
            "explanations": [[*map(_belief, ways)] for ways in self.diagnosis.explanations],
            "slip": self.diagnosis.slip,
        }
        if self.departure:
            view["departure"], view["canShowStep"] = self.departure, self.stop is not None
        return view

    def feedback(self) -> Feedback:
        view = self.view()
        named = " or ".join(
            " with ".join(f"“{belief['name']}”" for belief in beliefs)
            for beliefs in view["explanations"]
        )
        words = [
            "Right!" if self.right else "Not quite.",
            view["remark"],
            named and f"{'Perhaps' if len(view['explanations']) > 1 else 'It fits'} {named}.",
            *dict.fromkeys(b["text"] for beliefs in view["explanations"] for b in beliefs),
            "It looks like a slip." * view["slip"],
            self.departure["text"] if self.departure else "",
        ]
        ids = [false.id for false in self.false_rules]
        return Feedback(self.right, ids, " ".join(filter(None, words)))


def mark(prediction: Prediction, given: Answers, suspects: Collection[str] = ()) -> Marking:
    diagnosis = prediction.diagnose(given, suspects)
    if given == prediction.answers or any(false.rule for false in diagnosis.false_rules):
        return Marking(prediction, given, diagnosis)
    index, stop = departure(prediction.outcomes, given)
    if stop:
        return Marking(
            prediction, given, diagnosis, {"text": stop.event.text, "rule": stop.event.rule}, stop
        )
    part, real = prediction.questions[index], shown(prediction.answers[index])
    text = f"Nothing in these moves changes “{part.label}”. It is still: {real}."
    return Marking(prediction, given, diagnosis, {"text": text, "rule": None})


def revealed(prediction: Prediction) -> FeedbackView:
    parts: list[ComparedPart] = [{"yours": None, "real": shown(a)} for a in prediction.answers]
    return {"right": None, "again": "", "parts": parts}


def feedback_table(prediction: Prediction) -> FeedbackTable:
    truth = prediction.answers

    def but(index: int, value: int | str) -> Answers:
        return (*truth[:index], value, *truth[index + 1 :])

    near = [
        but(index, value)
        for index, real in enumerate(truth)
        for value in (
            (real - 1, real + 1, real - 10, real + 10, -real)
            if isinstance(real, int)
            else prediction.questions[index].choices
        )
    ]
    remarked = [
        tuple(
            real if wanted is None else wanted for wanted, real in zip(pattern, truth, strict=True)
        )
        for pattern, _ in prediction.remarks
    ]
    every = dict.fromkeys(
        [truth, *likely_answers(prediction.outcomes, pairs=True), *near, *remarked]
    )
    unknown = [mark(prediction, but(index, "?")).view() for index in range(len(truth))]
    return {
        "known": [mark(prediction, given).view() for given in every],
        "otherwise": [{**view, "remark": ""} for view in unknown],
    }


def _belief(way: Version) -> Belief:
    false, text = way.change, way.change.truth
    if way.card and (printed := way.card.face().get("text")):
        text = f"{text} {way.card.name} says: “{printed}”"
    return {"id": false.id, "name": false.name, "text": text, "rule": false.rule or None}
