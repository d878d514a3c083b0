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
from ..core.moves import Form, Move
from ..core.setup import Setup, varied
from ..core.state import State
from ..core.text.move_text import read_move
from .readings import Reading, Value

Answers = tuple[Value, ...]
_MOST_POSITIONS = 100_000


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
        self._answers: dict[Version, Answers | None] = {}
        self.strained: set[Version] = set()
        """Those under which a card that the moves name was not there to be used."""
        self._versions: dict[str, list[Version]] = {}

    @cached_property
    def truth(self) -> Answers:
        positions = [state for place in [*self.end.past()][::-1] for state in place.positions()]
        return tuple(part.reading.at_end(positions) for part in self.parts)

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

    def wrong_parts(self, given: Answers) -> list[int]:
        return [index for index, value in enumerate(given) if value != self.truth[index]]

    def versions(self, false: FalseRule) -> list[Version]:
        """Those that could matter here, which a change to cards that are not here cannot."""
        if false.id not in self._versions:
            asked = not false.explains or any(part.sort in false.explains for part in self.parts)
            changes = (false, *false.other_ways) if asked else ()
            self._versions[false.id] = [
                version for change in changes for version in self._of(false, change)
            ]
        return self._versions[false.id]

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

    def answers(self, version: Version) -> Answers | None:
        """What a believer would answer. None if the moves could not be made in their game."""
        if version not in self._answers:
            try:
                answers = self.play(version)
            except (IllegalMove, SetupError, LookupError, ValueError):
                # False rules can lead to positions that no true game reaches.
                answers = (None,)
            self._answers[version] = None if None in answers else answers
        return self._answers[version]

    def play(self, version: Version) -> Answers:
        """A believer may owe more tosses or payments than the moves hold, or fewer.

        Any other move that they cannot make raises IllegalMove: the question says that it is
        made, so whatever stands when the moves stall is nobody's answer.
        """
        setup, change = self.position.setup, version.change
        if change.settings or change.redesign:
            setup = self._varied(version)
            positions = self._lead_up(setup)
        else:
            positions = self._true_lead_up.copy()
        rules, asked = setup.rules, {part.owner for part in self.parts}

        def make(move: Move) -> None:
            state = positions[-1].fork()
            if change.before:
                change.before(state, move)
            positions.extend(film(setup, state, move))
            if change.after:
                change.after(state, move, positions[-1])

        def chore() -> Move | None:
            """The one that is due, on a card that the question leaves alone if there is one."""
            state = positions[-1]
            legal = rules.legal_moves(state) if rules.teaching.chores and state.to_move else []
            due = [move for move in legal if move.form.verb in rules.teaching.chores]
            return min(due, key=lambda move: move.args[0].id in asked, default=None)

        def catch_up(form: Form | None) -> None:
            while (due := chore()) and due.form is not form and len(positions) < _MOST_POSITIONS:
                make(due)

        for move in self._moves[self.position.depth :]:
            is_chore = move.form.verb in rules.teaching.chores
            if not is_chore:
                catch_up(None)
            state = positions[-1]
            if not state.to_move or (change.ignores and change.ignores(state, move)):
                continue
            try:
                same = setup is self.position.setup and not rules.judge(state, move)
                own = move if same else read_move(setup, state, str(move))
            except IllegalMove:
                if not is_chore:
                    raise
                if (due := chore()) and due.form is move.form:
                    self.strained.add(version)
                    make(due)
                elif not rules.legal_moves(state):
                    raise
            else:
                make(own)
        true_end = self.end.state
        catch_up(
            next((m.form for m in rules.legal_moves(true_end)), None) if true_end.to_move else None
        )
        return tuple(_reported(part, positions, change) for part in self.parts)

    def _varied(self, version: Version) -> Setup:
        names = {design.name for design in self._designs}
        return varied(
            self.position.setup,
            version.change.settings,
            lambda design: version.redesigned(design) if design.name in names else design,
        )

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


def _reported(part: Part, positions: list[State[Any]], change: FalseRule) -> Value:
    value = part.reading.at_end(positions)
    return (
        change.reports[part.sort](value)
        if value is not None and part.sort in change.reports
        else value
    )
