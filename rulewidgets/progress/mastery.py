"""Which of a game's rules a learner has not met, is shaky on, or knows."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, Literal

from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from .records import Attempt, LearnerRecord

Grasp = Literal["not met", "shaky", "known"]


@dataclass
class RuleProgress:
    """One learner's dealings with one rule."""

    grasp: Grasp = "not met"
    beliefs: dict[str, FalseRule] = field(default_factory=dict)
    """The false rules that they have shown in its place, and not yet put right."""
    misses: int = 0
    missed_in: Attempt | None = None
    met: Attempt | None = None
    """The latest try that had to do with it."""


def standings(
    record: LearnerRecord, rules: Rules[Any], askable: Collection[str]
) -> dict[str, RuleProgress]:
    """A wrong answer makes a rule shaky. A right one, unaided, that goes against it mends it.

    Where no fresh question is `askable`, getting the old one right has to do.
    """
    by_rule = {id: RuleProgress() for id in rules.rulebook}
    false_rules = {false.id: false for false in rules.teaching.false_rules}
    for attempt in record.attempts:
        if attempt.game not in ("", rules.name):
            continue
        shown = [false_rules[id] for id in attempt.false_rules if id in false_rules]
        refuted = [false_rules[id] for id in attempt.refutes if id in false_rules]
        blamed = {attempt.rule, *(false.rule for false in shown)}
        for id in {*attempt.rules, *blamed, *(false.rule for false in refuted)} & by_rule.keys():
            standing = by_rule[id]
            standing.met = attempt
            if not attempt.right and id in blamed:
                standing.grasp, standing.misses = "shaky", standing.misses + 1
                standing.missed_in = attempt if attempt.exercise else standing.missed_in
                standing.beliefs |= {false.id: false for false in shown if false.rule == id}
            elif attempt.right and id not in askable:
                standing.grasp, standing.beliefs = "known", {}
            elif attempt.unaided:
                _put_right(standing, attempt, tested=id in attempt.rules)
    return by_rule


def _put_right(standing: RuleProgress, attempt: Attempt, *, tested: bool) -> None:
    held = standing.beliefs
    standing.beliefs = {id: false for id, false in held.items() if id not in attempt.refutes}
    if not standing.beliefs and (tested or held):
        standing.grasp = "known"
