"""All that a board is set up with."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..drawing.staging import Staging
from ..search.bots import Bot


@dataclass(frozen=True, kw_only=True)
class BoardConfig:
    """By default, an open table on which every seat can be played."""

    seat: str | None = None
    """The one player whose knowledge it shows."""
    hot_seat: bool = False
    show_all: bool = False
    computer: Mapping[str, Bot] = field(default_factory=dict)
    auto_pass: bool | None = False
    """Whether it makes a person's routine moves. With None, it does so only after a click."""
    floor: int = 0
    """How many moves lie before the earliest position that it may go back to."""
    hints: bool = True
    ask: bool = True
    """Whether it takes questions about the rules."""
    coach: bool = False
    """Whether a coach explains each rule the first time that it matters."""
    tools: bool = True
    """Whether it has the menu that leads to the editor and the review."""
    staging: Staging | None = None
    """Which zones and counters it shows, if not all."""
    decisions_only: bool = False
    """Whether going back passes over the moves that are made for the person or against them."""
    watching: str = ""
    """Why no move can be made on it at first, if none can."""
