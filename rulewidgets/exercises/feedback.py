"""A prediction's marking, in words and as the page draws it."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NotRequired, TypedDict

from ..board.wire import Cited
from ..core.declare.teaching import FalseRule
from .assignment import Feedback
from .diagnosis import Diagnosis, diagnose, likely_answers, partly_fitting
from .misses import has_house_rule, misses, reminders, step_for
from .outcomes import Answers, Stop, Version
from .prediction import Prediction, shown

MOST_WORDS = 60
UNKNOWN = "?"
"""Stands for any wrong value, in a page that has no Python to mark the real one."""
_MOST_REASONS = _MOST_STATEMENTS = 2


class ComparedPart(TypedDict):
    yours: str | None
    real: str


class Statement(TypedDict):
    id: str
    name: str


class FeedbackView(TypedDict):
    right: bool | None  # None when the answer was revealed, and none was given
    again: str
    next: NotRequired[str]
    parts: NotRequired[list[ComparedPart]]
    missed: NotRequired[str]  # the first part that is wrong
    step: NotRequired[Cited]  # where that was decided
    canShowStep: NotRequired[bool]
    remark: NotRequired[str]  # the author's
    belief: NotRequired[str]  # only one that is sure
    reasons: NotRequired[list[Cited]]
    statements: NotRequired[list[Statement]]  # beliefs for the learner to choose from
    picked: NotRequired[int | None]
    culprit: NotRequired[int]


@dataclass(frozen=True)
class Marking:
    """What is made of one answer to a prediction. Making it saves nothing."""

    prediction: Prediction
    given: Answers
    diagnosis: Diagnosis
    missed: str = ""
    stop: Stop | None = None
    reasons: tuple[Cited, ...] = ()

    @property
    def right(self) -> bool:
        return self.given == self.prediction.answers

    @property
    def suspects(self) -> list[FalseRule]:
        """The false rules that lead to this answer, whether or not the learner holds them."""
        return [version.false for version in self.diagnosis.fitting]

    @property
    def false_rules(self) -> list[FalseRule]:
        """The one that the learner is known to hold, if there is one."""
        return self.suspects if self.diagnosis.sure else []

    @property
    def rules(self) -> list[str]:
        """Those that it explains, the main one first."""
        cited = [*(reason["rule"] for reason in self.reasons), self.stop and self.stop.event.rule]
        return list(dict.fromkeys(rule for rule in cited if rule))

    @property
    def rule(self) -> str:
        """The one to revisit."""
        return next(iter(self.rules), "")

    def view(self) -> FeedbackView:
        pairs = zip(self.given, self.prediction.answers, strict=True)
        view: FeedbackView = {
            "right": self.right,
            "again": "",
            "parts": [{"yours": shown(yours), "real": shown(real)} for yours, real in pairs],
            "missed": self.missed,
            "remark": self.prediction.remark_on(self.given),
            "belief": next((false.name for false in self.false_rules), ""),
            "reasons": list(self.reasons),
        }
        if self.stop:
            view["step"] = {"text": self.stop.event.text, "rule": self.stop.event.rule}
            view["canShowStep"] = True
        return view

    def statements(self) -> list[Statement]:
        """Where the evidence is thin, what to ask the learner whether they believed."""
        unsure = [] if self.diagnosis.sure else self.suspects[:_MOST_STATEMENTS]
        return [{"id": false.id, "name": false.name} for false in unsure]

    def text(self) -> str:
        view = self.view()
        words = [
            "Right!" if self.right else "Not quite.",
            self.missed,
            _cite(view["step"]) if self.stop else "",
            view["remark"],
            view["belief"] and f"You may be thinking “{view['belief']}”. In fact:",
            *map(_cite, self.reasons),
        ]
        return " ".join(filter(None, words))

    def feedback(self) -> Feedback:
        ids = [false.id for false in self.false_rules]
        return Feedback(self.right, ids, self.text(), self.rules)


def mark(
    prediction: Prediction,
    given: Answers,
    suspects: Collection[str] = (),
    believed: str | None = None,
) -> Marking:
    """`believed` is the id of the statement that the learner chose, or "" for none of them."""
    outcomes = prediction.outcomes
    diagnosis = diagnose(outcomes, given, suspects, prediction.about)
    if believed is not None:
        chosen = tuple(version for version in diagnosis.fitting if version.false.id == believed)
        diagnosis = Diagnosis(chosen, bool(chosen))
    if given == prediction.answers:
        return Marking(prediction, given, diagnosis)
    wrong = misses(outcomes, given)
    (index, stop), fitting = wrong[0], diagnosis.fitting
    own = [[*reminders(outcomes, given, *miss)] for miss in wrong]
    at_stake = [reason["rule"] or "" for each in own for reason in each]
    if diagnosis.sure:
        reasons = [*map(_truth, fitting)]
    elif common := [v for v in fitting if v.change.rule and not v.false.rare]:
        # One may fit by chance, so those that the steps bear out come first.
        common.sort(key=lambda version: version.change.rule not in at_stake)
        reasons = [*map(_truth, common), *(reason for each in own for reason in each[:1])]
    else:
        partly = map(
            _truth, [*(v for v in fitting if v.change.rule), *partly_fitting(outcomes, given)]
        )
        reasons = [r for rank in zip_longest(own[0], partly, *own[1:]) for r in rank if r]
    reasons = [r for r in reasons if not has_house_rule(outcomes, r["rule"] or "")]
    stop = step_for(outcomes, index, stop, [*(r["rule"] or "" for r in reasons[:1]), *at_stake])
    marking = Marking(prediction, given, diagnosis, _missed(prediction, given, index), stop)
    return _within_limit(marking, reasons)


def _within_limit(marking: Marking, reasons: Iterable[Cited]) -> Marking:
    """With as many of the reasons as there is room for. The first outranks a long step."""

    def fits(marking: Marking) -> bool:
        return len(marking.text().split()) <= MOST_WORDS

    for reason in reasons:
        told = [each["rule"] for each in marking.reasons]
        # The step shows its own rule, which then needs no second sentence.
        shown_by_step = told and marking.stop and marking.stop.event.rule == reason["rule"]
        repeats = any(each["text"][:30] == reason["text"][:30] for each in marking.reasons)
        if reason["rule"] in told or repeats or shown_by_step or len(told) == _MOST_REASONS:
            continue
        longer = replace(marking, reasons=(*marking.reasons, reason))
        ways = [longer] if told else [longer, replace(longer, stop=None)]
        marking = next(filter(fits, ways), marking)
    return marking if fits(marking) else replace(marking, stop=None)


def _missed(prediction: Prediction, given: Answers, index: int) -> str:
    label, real = prediction.questions[index].label, shown(prediction.answers[index])
    yours = "" if given[index] == UNKNOWN else shown(given[index])
    if label.endswith("?"):
        contrast = yours and yours not in ("yes", "no", "nobody")
        return f"{label} {real[0].upper()}{real[1:]}{f', not {yours}' if contrast else ''}."
    return f"{label.rstrip(':.')}: {real}{f', not {yours}' if yours else ''}."


def _truth(version: Version) -> Cited:
    text = version.change.truth
    if version.card and (printed := version.card.face().get("text")):
        quoting = f"{text} {version.card.name} says: “{printed}”"
        text = quoting if len(quoting.split()) <= MOST_WORDS // 2 else text
    return {"text": text, "rule": version.change.rule or None}


def _cite(cited: Cited) -> str:
    return f"{cited['text']} ({cited['rule']})" if cited["rule"] else cited["text"]


def revealed(prediction: Prediction) -> FeedbackView:
    parts: list[ComparedPart] = [{"yours": None, "real": shown(a)} for a in prediction.answers]
    return {"right": None, "again": "", "parts": parts}


def foreseen(prediction: Prediction) -> list[Answers]:
    """The answers that a page with no Python is given the marking of."""
    truth, at_first = prediction.answers, prediction.outcomes.at_first
    near = [
        (*truth[:index], value, *truth[index + 1 :])
        for index, real in enumerate(truth)
        for value in (
            (real - 1, real + 1, at_first[index])
            if isinstance(real, int)
            else prediction.questions[index].choices
        )
    ]
    remarked = [
        tuple(real if said is None else said for said, real in zip(pattern, truth, strict=True))
        for pattern, _ in prediction.remarks
    ]
    every = [truth, *likely_answers(prediction.outcomes), at_first, *near, *remarked]
    return [answers for answers in dict.fromkeys(every) if None not in answers]
