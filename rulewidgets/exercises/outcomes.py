"""A prediction's moves, played by the true rules and by someone who believes false ones."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, NamedTuple

from ..core.cards import Design
from ..core.declare.teaching import FalseRule
from ..core.errors import IllegalMove, SetupError
from ..core.events import Event
from ..core.history import History, film
from ..core.setup import Setup, varied
from ..core.state import State
from ..core.text.move_text import read_move
from .readings import Reading, Value

Answers = tuple[Value, ...]


@dataclass(frozen=True)
class Part:
    """One question of a prediction. `owner.sort` is its reading, such as `Red.flags`."""

    owner: str
    sort: str
    label: str
    reading: Reading

    @property
    def choices(self) -> tuple[str, ...]:
        return self.reading.choices


@dataclass(frozen=True, eq=False)
class Version:
    """One way of acting on a false rule: `change` is run, on the one `card` if it names one."""

    false: FalseRule
    change: FalseRule
    card: Design | None = None

    def redesigned(self, design: Design) -> Design:
        redesign = self.change.redesign
        applies = redesign and (self.card is None or self.card.name == design.name)
        return redesign(design) if redesign and applies else design


class Stop(NamedTuple):
    """One event of the true working, and the answers as they stand after it."""

    depth: int
    number: int
    event: Event
    answers: Answers


class Outcomes:
    """Works out one prediction's answers. Each run is made once."""

    def __init__(self, position: History, end: History, parts: Sequence[Part]) -> None:
        self.position, self.end, self.parts = position, end, parts
        self._moves = end.moves()
        self._answers: dict[tuple[Version, ...], Answers | None] = {}
        self._varied_starts: dict[tuple[Version, ...], tuple[Setup, list[State[Any]]]] = {}
        self._ways: dict[str, list[Version]] = {}

    @cached_property
    def truth(self) -> Answers:
        return self.play(())

    @cached_property
    def at_first(self) -> Answers:
        return tuple(part.reading.at_end(self._true_lead_up) for part in self.parts)

    @cached_property
    def working(self) -> list[Stop]:
        places = [place for place in self.end.past() if place.depth > self.position.depth]
        stops, answers = [], self.at_first
        for place in reversed(places):
            filmed = zip(place.state.events, place.positions(), strict=True)
            for number, (event, state) in enumerate(filmed, 1):
                read = (part.reading.of(state) for part in self.parts)
                answers = tuple(b if a is None else a for a, b in zip(read, answers, strict=True))
                stops.append(Stop(place.depth, number, event, answers))
        return stops

    def ways(self, false: FalseRule) -> list[Version]:
        """Those that could matter here, which a change to cards that are not here cannot."""
        if false.id not in self._ways:
            asked = not false.explains or any(part.sort in false.explains for part in self.parts)
            changes = (false, *false.other_ways) if asked else ()
            self._ways[false.id] = [way for change in changes for way in self._of(false, change)]
        return self._ways[false.id]

    def _of(self, false: FalseRule, change: FalseRule) -> Iterator[Version]:
        redesign = change.redesign
        changed = [d for d in self._designs if redesign and _differ(redesign(d), d)]
        if change.one_card:
            yield from (Version(false, change, design) for design in changed)
        elif changed or not redesign:
            yield Version(false, change)

    @cached_property
    def _designs(self) -> list[Design]:
        """Those of the cards that take part: all but the ones that never leave a deck."""
        unseen = {zone.name for zone in self.position.state.ZONES if zone.seen_by == "nobody"}
        states = (self.position.at(0).state, self.position.state, self.end.state)
        cards = (card for state in states for card, at in state.cards() if at[0] not in unseen)
        return list({card.design.name: card.design for card in cards}.values())

    def answers(self, *ways: Version) -> Answers | None:
        """What a believer in all of these would answer. None if they could not."""
        if ways not in self._answers:
            try:
                answers = self.play(ways)
            except (IllegalMove, SetupError, LookupError, ValueError):
                # False rules can lead to positions that no true game reaches.
                answers = (None,)
            self._answers[ways] = None if None in answers else answers
        return self._answers[ways]

    def play(self, ways: Sequence[Version]) -> Answers:
        setup, changes = self.position.setup, [way.change for way in ways]
        if varying := tuple(way for way in ways if way.change.settings or way.change.redesign):
            if varying not in self._varied_starts:
                setup = self._varied(varying)
                self._varied_starts[varying] = setup, self._lead_up(setup)
            setup, positions = self._varied_starts[varying]
            positions = positions.copy()
        else:
            positions = self._true_lead_up.copy()
        for move in self._moves[self.position.depth :]:
            state = positions[-1].fork()
            if setup is not self.position.setup or setup.rules.judge(state, move):
                try:
                    move = read_move(setup, state, str(move))
                except IllegalMove:
                    continue  # such as a toss that a believer would not be asked for
            for change in changes:
                if change.before:
                    change.before(state, move)
            positions += film(setup, state, move)
            for change in changes:
                if change.after:
                    change.after(state, move, positions[-1])
        return tuple(_reported(part, positions, changes) for part in self.parts)

    def _varied(self, ways: Sequence[Version]) -> Setup:
        names = {design.name for design in self._designs}

        def redesign(design: Design) -> Design:
            for way in ways if design.name in names else ():
                design = way.redesigned(design)
            return design

        settings = {name: value for way in ways for name, value in way.change.settings.items()}
        return varied(self.position.setup, settings, redesign)

    @cached_property
    def _true_lead_up(self) -> list[State[Any]]:
        return [state for place in [*self.position.past()][::-1] for state in place.positions()]

    def _lead_up(self, setup: Setup) -> list[State[Any]]:
        positions = film(setup, setup.arranged, None)
        for move in self._moves[: self.position.depth]:
            positions += film(setup, positions[-1], read_move(setup, positions[-1], str(move)))
        return positions


def _differ(one: Design, other: Design) -> bool:
    """Unlike `!=`, it sees the fields that follow from a card's text."""
    return any(getattr(one, f.name) != getattr(other, f.name) for f in fields(one))


def _reported(part: Part, positions: list[State[Any]], changes: list[FalseRule]) -> Value:
    value = part.reading.at_end(positions)
    for change in changes:
        if value is not None and part.sort in change.reports:
            value = change.reports[part.sort](value)
    return value
