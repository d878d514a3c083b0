"""What lessons know of one game: its false rules, and how to make up fresh questions."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from .cards import Json
from .moves import Move

Situation = Callable[[Random], Json]
"""Makes up a prediction: the tables of a game file, less its format and game."""


@dataclass(frozen=True)
class FalseRule:
    """A rule that learners believe in. It is run as a change round the true engine."""

    id: str
    name: str
    rule: str
    truth: str
    settings: Mapping[str, object] = field(default_factory=dict)
    redesign: Callable[[Any], Any] | None = None
    before: Callable[[Any, Move], None] | None = None
    """Alters a fork of the position, just before a move."""
    after: Callable[[Any, Move, Any], None] | None = None
    """Given the position before a move, alters the one after it."""


@dataclass(frozen=True)
class Teaching:
    """A game's false rules, its made-up questions, and what exercises may ask about it."""

    false_rules: Sequence[FalseRule] = ()
    situations: Sequence[Situation] = ()
    drills: Mapping[str, Sequence[Situation]] = field(default_factory=dict)
    numbers: Mapping[str, Callable[[Any, str], int | None]] = field(default_factory=dict)
    """More that can be asked of a player, such as `Red.score`."""
    winners: Mapping[str, tuple[str, Callable[[Any], str]]] = field(default_factory=dict)
    """More questions that a player's name answers, each with its wording."""
    totals: Mapping[str, tuple[str, Callable[[Any], int | None]]] = field(default_factory=dict)
    """More questions that a number answers, each with its wording."""
    puzzle_terms: tuple[str, ...] = ()
    """What every puzzle takes for granted, to tell the learner."""
    in_play: tuple[str, ...] = ()
    zone_names: Mapping[str, str] = field(default_factory=dict)

    def place_name(self, zone: str, owner: str) -> str:
        if zone in self.in_play:
            return "in play"
        name = self.zone_names.get(zone, zone)
        return f"{owner}'s {name}" if owner else f"the {name}"


def prediction(
    ask: str,
    seats: Json,
    moves: list[str],
    questions: list[str],
    *,
    first: Sequence[str] = (),
    **start: object,
) -> Json:
    """A situation. The moves `first` are made before the question is put."""
    return {
        "players": list(seats),
        "start": {**start, "players": seats},
        "steps": [{"moves": list(first)}],
        "exercise": {"kind": "predict", "ask": ask, "moves": moves, "questions": questions},
    }


def card(id: str, name: object, **state: object) -> Json:
    return {"id": id, "card": getattr(name, "name", name), **state}
