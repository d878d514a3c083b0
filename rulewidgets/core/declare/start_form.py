"""What a game's `[start]` table may hold, declared so that an editor can offer all of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal


@dataclass(frozen=True)
class Key:
    """One key of a start table, of a seat in it, or of a card.

    holds: a "card" is an id, a "target" an id or a player, and "rows" a list of tables of `parts`.
    default: what leaving it out means. For a card's number, None means as printed.
    stages, zones: where it applies, if not everywhere.
    fits: whether a card of this design can have it.
    """

    name: str
    holds: Literal["number", "flag", "player", "players", "card", "target", "rows"]
    label: str
    default: object = None
    low: int = 0
    stages: tuple[str, ...] = ()
    zones: tuple[str, ...] = ()
    fits: Callable[[Any], bool] = lambda design: True
    parts: tuple[Key, ...] = ()


@dataclass(frozen=True)
class StartForm:
    """A start table's keys, besides its zones.

    stages: those at which a game can start, with their labels. The first is the default.
    carried: further keys that a snapshot gives, each with the value that can be left out.
    """

    stages: Mapping[str, str] = field(default_factory=dict)
    game: tuple[Key, ...] = ()
    seat: tuple[Key, ...] = ()
    card: tuple[Key, ...] = ()
    carried: Mapping[str, object] = field(default_factory=dict)
