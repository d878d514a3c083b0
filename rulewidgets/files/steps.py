"""The `[[steps]]` of a game file: moves, with narration and claims about them."""

from __future__ import annotations

from dataclasses import dataclass, field

from ..core.cards import Json
from ..core.fields import Fields, as_choice, as_items, as_text
from ..core.history import History, Transition
from .expect import validate


@dataclass(frozen=True)
class Refusal:
    move: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Step:
    say: str = ""
    moves: tuple[str, ...] = ()
    expect: Json = field(default_factory=dict)
    refused: tuple[Refusal, ...] = ()


Script = tuple[tuple[Step, Transition], ...]
"""The steps that were loaded, each with the turn on which it ends."""


def read_step(data: object, place: str, opening: History) -> Step:
    fields = Fields(data, place, ("say", "moves", "expect", "refused"))
    return Step(
        fields.text("say", ""),
        tuple(as_text(move, at) for move, at in fields.items("moves")),
        validate(fields.get("expect", {}), fields.at("expect"), opening),
        tuple(_refusal(entry, at, opening) for entry, at in fields.items("refused")),
    )


def _refusal(data: object, place: str, opening: History) -> Refusal:
    fields = Fields(data, place, ("move", "rule"))
    given = fields.get("rule", ())
    ids = as_items([given] if isinstance(given, str) else given, fields.at("rule"))
    known = opening.setup.rules.rulebook
    return Refusal(fields.text("move"), tuple(as_choice(id, at, list(known)) for id, at in ids))
