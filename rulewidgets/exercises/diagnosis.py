"""Why a wrong answer was given: the simplest explanation that leads to exactly that answer."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice

from ..core.declare.teaching import MIX_UPS, FalseRule
from .outcomes import Answers, Outcomes, Stop, Version

Explanation = tuple[Version, ...]
"""One false rule, or two that are held at once."""

MOST_EXPLANATIONS = 3
_MOVES_FOR_PAIRS = 2000  # keeps a click quick, however long the question
_SWAPPED, _STOPPED_EARLY, _CHANGE_GIVEN, _OVERLOOKED = (Version(false, false) for false in MIX_UPS)


@dataclass(frozen=True)
class Diagnosis:
    """Every equally simple explanation, likeliest first. With none, it may be a slip."""

    explanations: tuple[Explanation, ...] = ()
    slip: bool = False

    @property
    def false_rules(self) -> list[FalseRule]:
        ways = (way for explanation in self.explanations for way in explanation)
        return list({way.false.id: way.false for way in ways}.values())


def diagnose(outcomes: Outcomes, given: Answers, suspects: Collection[str] = ()) -> Diagnosis:
    """`suspects` are the ids of false rules that this question was chosen to test."""
    if given == outcomes.truth:
        return Diagnosis()
    fitting: list[Explanation] = [(way,) for way, answers in _singles(outcomes) if answers == given]
    found = (
        [ways for ways in fitting if ways[0].false.id in suspects]
        or [ways for ways in fitting if not _is_unusual(ways[0])]
        or fitting
    )
    if not found and _is_slip(outcomes.truth, given):
        return Diagnosis(slip=True)
    found = found or _pairs_for(outcomes, given)
    if not found and given == outcomes.at_first:
        found = [(_STOPPED_EARLY,)]
    elif not found and given in _all_but_one_change(outcomes):
        found = [(_OVERLOOKED,)]
    by_ids: dict[tuple[str, ...], Explanation] = {}
    for ways in found:
        by_ids.setdefault(tuple(way.false.id for way in ways), ways)
    return Diagnosis(tuple(by_ids.values())[:MOST_EXPLANATIONS])


def likely_answers(outcomes: Outcomes, *, pairs: bool = False) -> list[Answers]:
    """The wrong answers that false rules give: first one for each, the common ones leading."""
    singles = list(_singles(outcomes))
    first_ways = {way.false.id: way for way, _ in reversed(singles)}.values()
    singles.sort(key=lambda single: (single[0] not in first_ways, _is_unusual(single[0])))
    every: list[Answers | None] = [answers for _, answers in singles]
    if pairs:
        firsts = [way for way, _ in singles]
        every += [outcomes.answers(*ways) for ways in _pairs(outcomes, firsts)]
        every += [outcomes.at_first, *_all_but_one_change(outcomes)]
    wrong = (a for a in every if a and a != outcomes.truth and None not in a)
    return list(dict.fromkeys(wrong))


def _all_but_one_change(outcomes: Outcomes) -> list[Answers]:
    truth = outcomes.truth
    return [(*truth[:at], was, *truth[at + 1 :]) for at, was in enumerate(outcomes.at_first)]


def _is_unusual(way: Version) -> bool:
    return way.false.rare or way.false in MIX_UPS


def _every_way(outcomes: Outcomes) -> list[Version]:
    false_rules = outcomes.position.setup.rules.teaching.false_rules
    return [way for false in false_rules for way in outcomes.ways(false)]


def _singles(outcomes: Outcomes) -> Iterator[tuple[Version, Answers]]:
    yield from ((_SWAPPED, answers) for answers in _swapped(outcomes))
    for way in _every_way(outcomes):
        if (answers := outcomes.answers(way)) and answers != outcomes.truth:
            yield way, answers
    for stop in outcomes.working:
        if stop.answers != outcomes.at_first:
            yield _STOPPED_EARLY, stop.answers
    changes = tuple(
        abs(now - was) if isinstance(was, int) and isinstance(now, int) else now
        for was, now in zip(outcomes.at_first, outcomes.truth, strict=True)
    )
    if any(isinstance(change, int) and change for change in changes):
        yield _CHANGE_GIVEN, changes


def _pairs_for(outcomes: Outcomes, given: Answers) -> list[Explanation]:
    """Running every pair is slow, so one of the two must account for some of what is wrong."""
    truth = outcomes.truth
    wrong = {index for index, value in enumerate(given) if value != truth[index]}

    def accounts(answers: Answers) -> bool:
        changed = {index for index, value in enumerate(answers) if value != truth[index]}
        agrees = any(answers[index] == given[index] for index in wrong)
        # A fate can follow from another false rule's, but a stray number cannot.
        return agrees or (changed <= wrong and all(isinstance(given[i], str) for i in changed))

    firsts = [way for way, answers in _singles(outcomes) if accounts(answers)]
    moves = outcomes.end.depth - outcomes.position.depth
    pairs = islice(_pairs(outcomes, firsts), _MOVES_FOR_PAIRS // moves)
    found = [ways for ways in pairs if outcomes.answers(*ways) == given]
    return [ways for ways in found if not any(way.false.rare for way in ways)] or found


def _pairs(outcomes: Outcomes, firsts: Sequence[Version]) -> Iterator[Explanation]:
    # Some pair or other would give almost any answer to a question with one part.
    for one, other in combinations(_every_way(outcomes) if len(outcomes.parts) > 1 else (), 2):
        plausible = one.false is not other.false and not (one.false.rare and other.false.rare)
        if plausible and (one in firsts or other in firsts):
            yield one, other


def _swapped(outcomes: Outcomes) -> Iterable[Answers]:
    """The true answers with two sides' numbers changed over: with their names too, or not."""
    parts, truth, state = outcomes.parts, outcomes.truth, outcomes.position.state
    side = {card.id: place[1] for card, place in state.cards()} | {p: p for p in state.players}
    twins = [
        (one, other)
        for one, other in combinations(range(len(parts)), 2)
        if parts[one].sort == parts[other].sort and not parts[one].choices
    ]
    if len(twins) != 1:
        return ()
    ((one, other),) = twins
    names = [side.get(parts[index].owner, "") for index in (one, other)]
    if names[0] == names[1] or "" in names or truth[one] == truth[other]:
        return ()
    numbers = list(truth)
    numbers[one], numbers[other] = truth[other], truth[one]
    either = re.compile(rf"^({'|'.join(map(re.escape, names))})$")
    renamed = [
        either.sub(lambda name: names[name[0] == names[0]], value)
        if isinstance(value, str)
        else value
        for value in numbers
    ]
    return tuple(renamed), tuple(numbers)


def _is_slip(truth: Answers, given: Answers) -> bool:
    """Minus signs left off, or one number out by one, by ten or by a nought."""
    wrong = [(real, yours) for real, yours in zip(truth, given, strict=True) if real != yours]
    numbers = [(a, b) for a, b in wrong if isinstance(a, int) and isinstance(b, int)]
    if len(numbers) < len(wrong):
        return False
    if all(real < 0 and yours == -real for real, yours in numbers):
        return True
    (real, yours), *others = numbers
    large = abs(real) >= 10 and (
        abs(real - yours) == 10 or real == 10 * yours or yours == 10 * real
    )
    return not others and (large or (abs(real - yours) == 1 and (yours >= 0 or real <= 0)))


def departure(outcomes: Outcomes, given: Answers) -> tuple[int, Stop | None]:
    """The first wrong part that the true working settles, and the event that settles it."""
    wrong = [index for index, value in enumerate(given) if value != outcomes.truth[index]]
    found = [(index, _settled_at(outcomes, index, given)) for index in wrong]
    return min(found, key=lambda entry: entry[1][:2] if entry[1] else (float("inf"), 0))


def _settled_at(outcomes: Outcomes, index: int, given: Answers) -> Stop | None:
    stops, owner = outcomes.working, outcomes.parts[index].owner
    before = [outcomes.at_first, *(stop.answers for stop in stops)]
    changes = [(was[index], stop) for was, stop in zip(before, stops, strict=False)]
    changes = [(was, stop) for was, stop in changes if was != stop.answers[index]]
    leaving = [stop for was, stop in changes if was == given[index]]
    if changes:
        return leaving[-1] if leaving else changes[0][1]
    # Nothing changes it, so the event to look at is one that might have.
    return next((s for s in reversed(stops) if getattr(s.event.target, "id", 0) == owner), None)
