"""Encounter math (R5 to R8), for games and for the calculator alike."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from ...core import limits
from ...core.declare.rules import Rules
from ...core.fields import as_number
from ...core.start import Start
from ...core.text.words import number
from .cards import RidiculousDesign

Scoring = Callable[[RidiculousDesign, RidiculousDesign], int]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class RidiculousRules(Rules[Any]):
    score: Scoring | None = None
    """A house rule: what a card scores against another, in place of attack less defense."""

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "arrange", partial(_arranged, self.arrange, self.score))


def _arranged(arrange: Callable[[Start], Any], scoring: Scoring | None, start: Start) -> Any:
    """The position carries the scoring, so that computer players and hints go by it too."""
    state = arrange(start)
    state.scoring = scoring
    return state


class Score(NamedTuple):
    attack: int
    defense: int
    value: int
    by_house_rule: bool = False

    def __str__(self) -> str:
        if self.by_house_rule:
            return f"{number(self.value)} by the house rule"
        difference = self.attack - self.defense
        raised = ", so 0" if difference != self.value else ""
        return f"{self.attack} − {self.defense} = {number(difference)}{raised}"


class Verdict(NamedTuple):
    scores: tuple[Score, Score]
    winner: int | None
    """0 or 1, or None for a tie."""
    rule: str
    """The rule that decided."""


def score(own: RidiculousDesign, other: RidiculousDesign, negatives: str) -> Score:
    difference = own.attack - other.defense
    return Score(
        own.attack, other.defense, max(difference, 0) if negatives == "zero" else difference
    )


def _house_score(
    own: RidiculousDesign, other: RidiculousDesign, negatives: str, scoring: Scoring
) -> Score:
    value = as_number(scoring(own, other), "the house rule's score", -limits.COUNTER)
    return Score(own.attack, other.defense, max(value, 0) if negatives == "zero" else value, True)


def judge(
    first: RidiculousDesign,
    second: RidiculousDesign,
    negatives: str,
    succeeded: tuple[bool, bool] = (True, True),
    scoring: Scoring | None = None,
) -> Verdict:
    if scoring:
        ours = _house_score(first, second, negatives, scoring)
        theirs = _house_score(second, first, negatives, scoring)
    else:
        ours, theirs = score(first, second, negatives), score(second, first, negatives)
    scores = ours, theirs
    if not any(succeeded):
        return Verdict(scores, None, "R8")
    if not all(succeeded):
        return Verdict(scores, succeeded.index(True), "R7")
    winner = None if ours.value == theirs.value else int(theirs.value > ours.value)
    below_zero = not scoring and (first.attack < second.defense or second.attack < first.defense)
    return Verdict(
        scores, winner, "R6" if below_zero and max(ours.value, theirs.value) <= 0 else "R5"
    )
