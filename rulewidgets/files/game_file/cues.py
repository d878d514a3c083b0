"""Naming one event by its rule and card, as in `T18 on Warbird #2`.

A cue says nothing of an event's wording or place, so it outlasts changes to both.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from ...core.cards import Card, short_name
from ...core.errors import SetupError
from ...core.events import Event
from ...core.text.words import fold, quoted

_CUE = re.compile(r"(\S+)(?: (.+?))??(?: #([1-9]\d{0,5}|last))?")


@dataclass(frozen=True)
class Cue:
    rule: str
    about: str = ""
    """A card's id or name, or a player. After "by" it is what acts, and after "on" the target."""
    number: int = 1
    """Which of the events that fit, counted from 1. The last is 0."""

    def __str__(self) -> str:
        which = {0: "#last", 1: ""}.get(self.number, f"#{self.number}")
        return " ".join(filter(None, (self.rule, self.about, which)))

    def find(self, events: Sequence[Event]) -> int | None:
        fitting = self.fitting(events)
        return fitting[self.number - 1] if fitting and self.number <= len(fitting) else None

    def fitting(self, events: Sequence[Event]) -> list[int]:
        return [
            n for n, event in enumerate(events) if event.rule == self.rule and self._fits(event)
        ]

    def _fits(self, event: Event) -> bool:
        about = fold(self.about)
        if not about or _names(about, _things(event)):
            return True
        role, _, name = about.partition(" ")
        roles = {"by": (event.source, event.player), "on": (event.target,)}
        return _names(name, roles.get(role, ()))


def read_cue(text: str, place: str, rule_ids: Collection[str]) -> Cue:
    parts = _CUE.fullmatch(" ".join(text[:300].split()))
    if not parts or parts[1] not in rule_ids:
        rule = next(iter(rule_ids))
        cause = f"{quoted(text)} names no event. Begin with the id of its rule, such as {rule},"
        raise SetupError(place, f'{cause} and perhaps add a card: "{rule} on CARD".')
    rule, about, which = parts.groups("")
    return Cue(rule, about, 0 if which == "last" else int(which or 1))


def cue_for(events: Sequence[Event], index: int) -> Cue:
    """The shortest cue that fits `events[index]` alone, or else one that counts."""
    event = events[index]
    cards = [thing for thing in _things(event) if isinstance(thing, Card)]
    roles = (("on", event.target), ("by", event.source), ("by", event.player))
    abouts = [
        "",
        *(card.design.name for card in cards),
        *(f"{role} {thing}" for role, thing in roles if thing and not isinstance(thing, tuple)),
        *(card.id for card in cards),
        *(f"{role} {thing.id}" for role, thing in roles if isinstance(thing, Card)),
    ]
    for about in abouts:
        cue = Cue(event.rule, about)
        if "#" not in about and cue.fitting(events) == [index]:
            return cue
    return Cue(event.rule, "", 1 + sum(other.rule == event.rule for other in events[:index]))


def is_called(card: Card[Any], folded: str) -> bool:
    name = fold(card.design.name)
    return folded in (fold(card.id), name, short_name(name))


def _things(event: Event) -> Iterator[object]:
    yield from (event.source, event.target, *event.cards, event.player)
    for value in event.values.values():
        yield from value if isinstance(value, list | tuple) else (value,)


def _names(folded: str, things: Iterable[object]) -> bool:
    return any(
        is_called(thing, folded) if isinstance(thing, Card) else fold(thing) == folded
        for thing in things
        if thing and isinstance(thing, Card | str)
    )
