"""Where the true working leaves a wrong answer, and which rules are at stake there."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..board.wire import Cited
from ..core.declare.teaching import Miss
from .outcomes import Answers, Outcomes, Stop

_SHORT = 25  # words, for a rule's own first sentence to do as a reminder


def misses(outcomes: Outcomes, given: Answers) -> list[tuple[int, Stop | None]]:
    """Each wrong part with the step that decides it, if one does. Early, telling steps lead."""
    found = [(index, _decided_at(outcomes, index, given)) for index in outcomes.wrong_parts(given)]

    def rank(stop: Stop | None) -> tuple[int, ...]:
        return (not (stop.event.pause or stop.event.kind), *stop[:2]) if stop else (2,)

    return sorted(found, key=lambda miss: rank(miss[1]))


def _decided_at(outcomes: Outcomes, index: int, given: Answers) -> Stop | None:
    stops, yours, real = outcomes.working, given[index], outcomes.truth[index]
    before = [outcomes.at_first[index], *(stop.answers[index] for stop in stops)]
    changes = [(was, s) for was, s in zip(before, stops, strict=False) if was != s.answers[index]]
    if not changes:
        return None

    def is_the_gap(was: object, now: object) -> bool:
        if isinstance(was, int) and isinstance(now, int) and isinstance(real, int):
            return real - (now - was) == yours
        return False

    left_out = [stop for was, stop in changes if is_the_gap(was, stop.answers[index])]
    leaving = [stop for was, stop in changes if was == yours]
    return _cause(outcomes, (leaving or left_out or [changes[0][1]])[-1])


def _cause(outcomes: Outcomes, stop: Stop) -> Stop:
    """One card's toss or payment explains nothing. The step that called for it does."""
    moves = outcomes.end.moves()

    def is_one_of_many(stop: Stop) -> bool:
        return stop.number == 1 and moves[stop.depth - 1].form.blind

    if not is_one_of_many(stop):
        return stop
    earlier = reversed(outcomes.working[: outcomes.working.index(stop)])
    demands = (s for s in earlier if s.event.amount and s.event.kind != "draw")
    return next((s for s in demands if not is_one_of_many(s)), stop)


def reminders(outcomes: Outcomes, given: Answers, index: int, stop: Stop | None) -> Iterator[Cited]:
    """A sentence on each rule that a learner who gets this part wrong may need, best first."""
    part, start = outcomes.parts[index], outcomes.position.state
    rules = outcomes.position.setup.rules
    miss = Miss(
        part.owner,
        part.sort,
        given[index],
        outcomes.truth[index],
        stop.event.rule if stop else "",
        [s.event for s in outcomes.working],
        start,
        outcomes.end.state,
    )
    for key in filter(None, rules.teaching.at_stake(miss)):
        id = key.split()[0]
        if id in rules.rulebook and not has_house_rule(outcomes, id):
            rule = rules.rulebook[id]
            own = rules.teaching.reminders.get(key, "").format_map(start.settings)
            text = own or re.split(r"(?<=\.)\s", rule.written or rule.ruling)[0]
            if len(text.split()) <= _SHORT:
                yield {"text": text if rule.written else f"Our ruling: {text}", "rule": id}


def has_house_rule(outcomes: Outcomes, rule: str) -> bool:
    """Whether a setting has changed what this rule says, beyond a number."""
    chosen = outcomes.position.state.settings
    return any(
        s.rule == rule and type(s.default) is not int and chosen[s.name] != s.default
        for s in outcomes.position.setup.rules.settings
    )


def step_for(outcomes: Outcomes, index: int, stop: Stop | None, rules: list[str]) -> Stop | None:
    """The step to show: `stop`, unless the same move says more on the main rule.

    For a part that nothing changes, it is the last step at which something might have.
    """
    owner, stops = outcomes.parts[index].owner, outcomes.working[::-1]
    on_card = [s for s in stops if any(card.id == owner for card in s.event.cards)]
    if stop:
        same = (s for s in on_card if s.depth == stop.depth and s.event.rule in rules[:1])
        return stop if stop.event.rule in rules[:1] or stop.event.pause else next(same, stop)
    near = on_card or [s for s in stops if s.event.source]
    on_rule = (s for rule in rules for s in near if s.event.rule == rule)
    return next(on_rule, None) or next((s for s in on_card if s.event.pause), None)
