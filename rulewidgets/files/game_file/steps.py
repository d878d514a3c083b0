"""The `[[steps]]` of a game file: moves, with narration and claims about them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from ...core.cards import Json
from ...core.fields import Fields, as_choice, as_items, as_text
from ...core.history import History, Transition
from .cues import Cue, read_cue
from .expect import validate


@dataclass(frozen=True)
class Refusal:
    move: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class Remark:
    """A sentence that is tied to one event of a step."""

    cue: Cue
    say: str
    mark: tuple[str, ...] = ()


@dataclass(frozen=True)
class Step:
    """Some moves of a game file, with what is said and claimed about them."""

    say: str = ""
    moves: tuple[str, ...] = ()
    expect: Json = field(default_factory=dict)
    refused: tuple[Refusal, ...] = ()
    ask: str = ""
    """Before the moves, a replay stops and asks this."""
    mark: tuple[str, ...] = ()
    """The ids or names of the cards that `say` is about."""
    at: tuple[Remark, ...] = ()


Script = tuple[tuple[Step, Transition], ...]
"""The steps that were loaded, each with the transition on which it ends."""


def read_step(data: object, place: str, opening: History) -> Step:
    fields = Fields(data, place, ("ask", "say", "mark", "moves", "at", "expect", "refused"))
    return Step(
        fields.text("say", ""),
        tuple(as_text(move, at) for move, at in fields.items("moves")),
        validate(fields.get("expect", {}), fields.at("expect"), opening),
        tuple(_refusal(entry, at, opening) for entry, at in fields.items("refused")),
        fields.text("ask", ""),
        _one_or_more(fields, "mark"),
        tuple(_remarks(fields.get("at", {}), fields.at("at"), opening)),
    )


def _one_or_more(fields: Fields, key: str) -> tuple[str, ...]:
    given = fields.get(key, ())
    items = as_items([given] if isinstance(given, str) else given, fields.at(key))
    return tuple(as_text(item, at) for item, at in items)


def _remarks(data: object, place: str, opening: History) -> Iterator[Remark]:
    table = Fields(data, place, data if isinstance(data, Mapping) else ())
    for key, said in table.data.items():
        cue = read_cue(as_text(key, place), place, opening.setup.rules.rulebook)
        entry = said if isinstance(said, Mapping) else {"say": said}
        fields = Fields(entry, table.at(key), ("say", "mark"))
        yield Remark(cue, fields.text("say"), _one_or_more(fields, "mark"))


def _refusal(data: object, place: str, opening: History) -> Refusal:
    fields = Fields(data, place, ("move", "rule"))
    given = fields.get("rule", ())
    ids = as_items([given] if isinstance(given, str) else given, fields.at("rule"))
    known = opening.setup.rules.rulebook
    return Refusal(fields.text("move"), tuple(as_choice(id, at, list(known)) for id, at in ids))
