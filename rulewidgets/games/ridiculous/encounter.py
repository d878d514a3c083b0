"""Encounter math (R5 to R8), for games and for the calculator alike."""

from __future__ import annotations

from typing import NamedTuple

from ...core.text.words import number
from .cards import RidiculousDesign


class Score(NamedTuple):
    attack: int
    defense: int
    value: int

    def __str__(self) -> str:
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


def judge(
    first: RidiculousDesign,
    second: RidiculousDesign,
    negatives: str,
    succeeded: tuple[bool, bool] = (True, True),
) -> Verdict:
    scores = ours, theirs = score(first, second, negatives), score(second, first, negatives)
    if not any(succeeded):
        return Verdict(scores, None, "R8")
    if not all(succeeded):
        return Verdict(scores, succeeded.index(True), "R7")
    winner = None if ours.value == theirs.value else int(theirs.value > ours.value)
    below_zero = first.attack < second.defense or second.attack < first.defense
    return Verdict(
        scores, winner, "R6" if below_zero and max(ours.value, theirs.value) <= 0 else "R5"
    )
