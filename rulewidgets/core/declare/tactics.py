"""What computer players know of a game besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from ..cards import Design
from ..moves import Move
from ..state import State

S = TypeVar("S", bound=State[Any])


class Stake(NamedTuple):
    """Something that a player has more or less of, by which a review says what a mistake cost."""

    noun: str
    """In the singular, such as "flag"."""
    of: Callable[[Any, str], int]
    worth: float
    """How much one matters, beside the game's other stakes."""
    gain: str = "gained"
    loss: str = "lost"
    """The verbs for getting more and for being left with fewer, as they follow "you" and "have"."""
    place: str = ""
    """Where they are counted, such as "the field", if one can leave it and still be the player's."""


@dataclass(frozen=True, kw_only=True)
class Tactics(Generic[S]):
    """What computer players know of a game besides its rules."""

    sensible: Callable[[S, list[Move]], Move]
    """A rule of thumb. It may read only what the player to move can see."""
    gentle: Callable[[S, list[Move]], Move] | None = None
    """The same, with a beginner's mistakes. Without it, the gentle level plays sensibly."""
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
    effort: Callable[[S, list[Move]], float] = lambda state, moves: 0.1 * len(moves)
    """What `sensible` costs, counted in moves made. It keeps a search within its budget."""
    chance: Callable[[S, str], float] | None = None
    """For a review: a player's chance of winning, from a view. By default it follows `value`."""
    stakes: tuple[Stake, ...] = ()
    """For a review. By default they are a player's counters."""
    deed: Callable[[S, Move], tuple[str, str] | None] = lambda state, move: None
    """For a review: a move as it would follow "You" and "With", such as "blocked with the Spider"
    and "the Spider blocking". By default the move's text is quoted."""
