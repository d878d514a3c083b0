"""Which of a game's rules a learner has not met, is shaky on, or knows."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Any, Literal

from ..core.declare.rules import Rules
from ..core.declare.teaching import FalseRule
from .entries import Attempt
from .records import LearnerRecord

Grasp = Literal["not met", "shaky", "known"]


@dataclass
class RuleProgress:
    """One learner's dealings with one rule."""

    grasp: Grasp = "not met"
    beliefs: Mapping[str, FalseRule] = field(default_factory=dict)
    """The false rules that they have shown in its place, and not yet put right."""
    misses: int = 0
    missed_in: Attempt | None = None
    met: Attempt | None = None
    """The latest try that had to do with it."""


_latest: dict[str, tuple[object, tuple[Attempt, ...], dict[str, RuleProgress]]] = {}
"""For each game, what was last worked out, so that one more try costs one more step."""


def standings(
    record: LearnerRecord, rules: Rules[Any], askable: Collection[str]
) -> dict[str, RuleProgress]:
    """A wrong answer makes a rule shaky. A right one, unaided, that goes against it mends it.

    Where no fresh question is `askable`, getting the old one right has to do.
    """
    terms = (id(rules), tuple(askable))
    known_terms, done, known = _latest.get(rules.name, (None, (), {}))
    if known_terms != terms or record.attempts[: len(done)] != done:
        done, known = (), {id: RuleProgress() for id in rules.rulebook}
    by_rule = {id: replace(standing) for id, standing in known.items()}
    false_rules = {false.id: false for false in rules.teaching.false_rules}
    for attempt in _misses_last(record.attempts[len(done) :]):
        if attempt.game in ("", rules.name):
            _apply(attempt, by_rule, false_rules, askable)
    _latest[rules.name] = terms, record.attempts, by_rule
    return by_rule


def blamed(attempt: Attempt, false_rules: Mapping[str, FalseRule]) -> list[str]:
    """The rules that a wrong try makes shaky, the main one first."""
    shown = (false_rules[id].rule for id in attempt.false_rules if id in false_rules)
    return [] if attempt.right else list(filter(None, dict.fromkeys([attempt.rule, *shown])))


def _misses_last(attempts: Iterable[Attempt]) -> Iterator[Attempt]:
    """A quiz teaches nothing until its end, so no answer in it mends what another has missed."""
    for _, run in groupby(attempts, lambda attempt: attempt.quiz):
        yield from sorted(run, key=lambda attempt: bool(attempt.quiz) and not attempt.right)


def _apply(
    attempt: Attempt,
    by_rule: dict[str, RuleProgress],
    false_rules: Mapping[str, FalseRule],
    askable: Collection[str],
) -> None:
    missed = blamed(attempt, false_rules)
    refuted = (false_rules[id].rule for id in attempt.refutes if id in false_rules)
    for id in {*attempt.rules, *missed, *refuted} & by_rule.keys():
        standing = by_rule[id]
        standing.met = attempt
        if id in missed:
            standing.grasp, standing.misses = "shaky", standing.misses + 1
            standing.missed_in = attempt if attempt.exercise else standing.missed_in
            shown = (false_rules[held] for held in attempt.false_rules if held in false_rules)
            standing.beliefs = {**standing.beliefs, **{f.id: f for f in shown if f.rule == id}}
        elif attempt.right and id not in askable:
            standing.grasp, standing.beliefs = "known", {}
        elif attempt.unaided:
            _put_right(standing, attempt, tested=id in attempt.rules)


def _put_right(standing: RuleProgress, attempt: Attempt, *, tested: bool) -> None:
    held = standing.beliefs
    standing.beliefs = {id: false for id, false in held.items() if id not in attempt.refutes}
    if not standing.beliefs and (tested or held):
        standing.grasp = "known"
