"""A coach's words, read from a game's `coach.toml`."""

from __future__ import annotations

import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

Facts = Mapping[str, Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class Tip:
    """Something to say `after` an event, or else `when` a move is due, if the facts fit."""

    say: str
    rule: str | None = None
    after: Facts | None = None
    when: Facts = field(default_factory=dict)
    learnt: str = ""
    """The same in a few words, for the end of a first game."""
    marks: Sequence[str] = ()
    goal: bool = False
    """It opens every new game, since settings may change it."""

    def fits(self, facts: Facts) -> bool:
        wanted = {**self.when, **(self.after or {})}
        return all(name in facts and _fits(facts[name], value) for name, value in wanted.items())


def _fits(fact: Any, wanted: Any) -> bool:
    if isinstance(wanted, list):
        return any(_fits(fact, one) for one in wanted)
    if isinstance(wanted, dict):
        return fact is not None and wanted.get("above", fact - 1) < fact < wanted.get(
            "below", fact + 1
        )
    return bool(wanted in fact if isinstance(fact, set) else fact == wanted)


@dataclass(frozen=True)
class Coaching:
    """All that the coach of one game can say. With none of it, the coach only suggests moves."""

    tips: Sequence[Tip] = ()
    """Each is said once."""
    steps: Sequence[Tip] = ()
    """The first that fits words the suggested move."""
    guided_moves: int = 12
    """From the turn after the learner has made this many moves, the coach waits to be asked."""


@cache
def coaching_in(folder: Path) -> Coaching:
    path = folder / "coach.toml"
    data = tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}
    lists = {name: [Tip(**tip) for tip in data.get(name, ())] for name in ("tips", "steps")}
    return Coaching(**{**data, **lists})
