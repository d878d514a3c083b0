"""Which false rules lead to a wrong answer, and whether one of them can be named."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import combinations

from ..core.declare.teaching import CHANGE_GIVEN, MIX_UPS, SWAPPED
from .outcomes import Answers, Outcomes, Version

_ENOUGH = 2


@dataclass(frozen=True)
class Diagnosis:
    """The false rules that lead to the whole of an answer, likeliest first."""

    fitting: tuple[Version, ...] = ()
    sure: bool = False
    """Whether there is just one, and the evidence is enough to tell the learner so."""


def diagnose(
    outcomes: Outcomes, given: Answers, suspects: Collection[str] = (), about: Collection[str] = ()
) -> Diagnosis:
    """`suspects` are false rules that fitted an earlier answer, and `about` the rules on test."""
    by_id: dict[str, Version] = {}
    for version, answers in _wrong_answers(outcomes) if given != outcomes.truth else ():
        if answers == given and version not in outcomes.strained:
            by_id.setdefault(version.false.id, version)
    fitting = [v for v in by_id.values() if v.false.id in suspects] or [*by_id.values()]
    if len(fitting) != 1 or fitting[0].false in MIX_UPS:
        return Diagnosis(tuple(fitting))
    (version,) = fitting
    evidence = _evidence(outcomes, given) + 2 * (version.change.rule in about) - version.false.rare
    # A misreading is tried on every card, so one of them often fits by chance.
    enough = evidence >= _ENOUGH and not version.change.one_card
    return Diagnosis((version,), enough or version.false.id in suspects)


def _evidence(outcomes: Outcomes, given: Answers) -> int:
    """How hard the answer is to reach by some belief that we do not know of.

    Any number of beliefs say that something did not happen, and many give a count that is one out.
    """
    total = 0
    for index in outcomes.wrong_parts(given):
        part, yours, real = outcomes.parts[index], given[index], outcomes.truth[index]
        passed = {outcomes.at_first[index], *(stop.answers[index] for stop in outcomes.working)}
        if yours not in passed:
            far = isinstance(yours, int) and isinstance(real, int) and abs(yours - real) > 1
            total += 2 if far or part.sort == "place" else 1
    return total


def likely_answers(outcomes: Outcomes) -> list[Answers]:
    """The wrong answers that false rules give: first one for each, the common ones leading."""
    first: dict[str, Answers] = {}
    every = [(v.false, answers) for v, answers in _wrong_answers(outcomes)]
    for false, answers in every:
        if false is not CHANGE_GIVEN:
            first.setdefault(false.id, answers)
    others = (answers for false, answers in every if false is not CHANGE_GIVEN)
    return list(dict.fromkeys([*first.values(), *others]))


def partly_fitting(outcomes: Outcomes, given: Answers) -> Iterator[Version]:
    """Common false rules that give some of the wrong parts, and disagree with no right part."""
    wrong = set(outcomes.wrong_parts(given))
    for version, answers in _wrong_answers(outcomes):
        changed = set(outcomes.wrong_parts(answers))
        agrees = changed <= wrong and any(answers[index] == given[index] for index in changed)
        if (
            agrees
            and version.false.rule
            and not (version.false.rare or version in outcomes.strained)
        ):
            yield version


def _wrong_answers(outcomes: Outcomes) -> Iterator[tuple[Version, Answers]]:
    false_rules = outcomes.position.setup.rules.teaching.false_rules
    for false in sorted(false_rules, key=lambda false: false.rare):
        for version in outcomes.versions(false):
            if (answers := outcomes.answers(version)) and answers != outcomes.truth:
                yield version, answers
    yield from ((Version(SWAPPED, SWAPPED), answers) for answers in _swapped(outcomes))
    changes = tuple(
        abs(now - was) if isinstance(was, int) and isinstance(now, int) else now
        for was, now in zip(outcomes.at_first, outcomes.truth, strict=True)
    )
    if changes != outcomes.truth and any(isinstance(change, int) and change for change in changes):
        yield Version(CHANGE_GIVEN, CHANGE_GIVEN), changes


def _swapped(outcomes: Outcomes) -> Iterator[Answers]:
    """The true answers with two sides' numbers changed over: with their names too, or not."""
    parts, truth, state = outcomes.parts, outcomes.truth, outcomes.position.state
    side = {card.id: place[1] for card, place in state.cards()} | {p: p for p in state.players}
    twins = [
        (one, other)
        for one, other in combinations(range(len(parts)), 2)
        if parts[one].sort == parts[other].sort and not parts[one].choices
    ]
    if len(twins) != 1:
        return
    ((one, other),) = twins
    ours, theirs = (side.get(parts[index].owner, "") for index in (one, other))
    if ours and theirs and ours != theirs and truth[one] != truth[other]:
        numbers = list(truth)
        numbers[one], numbers[other] = truth[other], truth[one]
        yield tuple(theirs if v == ours else ours if v == theirs else v for v in numbers)
        yield tuple(numbers)
