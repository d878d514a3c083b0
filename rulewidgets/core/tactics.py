"""What computer players know of a game besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from .cards import Design
from .moves import Move
from .state import State

S = TypeVar("S", bound=State[Any])


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[S]):
    """What computer players know of a game besides its rules."""

    sensible: Callable[[S, list[Move]], Move]
    """A rule of thumb. It may read only what the player to move can see."""
    value: Callable[[S, str], float]
    """How well a player stands in a game that is not over."""
    lookahead: int
    """How many ticks of the state's clock a search plays on for."""
    budget: int
    """How many moves a search may try for one decision."""
    blank: Design
    """Stands in for an unknown card. It can be played whenever any card could."""
    guess_secrets: Callable[[S], None] = lambda state: None
    """Makes up the moves that other players have made unseen."""
    purpose: Callable[[S, Move], str] = lambda state, move: ""
    """For a hint: what a move is for, where its own events do not say."""
