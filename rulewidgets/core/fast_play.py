"""Playing on without keeping each position, while nobody is looking at them.

Copying and keeping positions is a quarter of the cost of playing a game out. The moves and their
events become a `History` when one is asked for, and its positions are found by replay if wanted.
"""

from __future__ import annotations

from functools import cached_property
from typing import Any

from .declare.rules import Rules
from .events import Event
from .history import History, Transition
from .moves import Move
from .state import State


class FastPlay:
    """Moves made from `start` on one position, which changes in place and so must not be shared."""

    __slots__ = ("events", "moves", "setup", "start", "state")

    def __init__(self, start: History) -> None:
        self.start, self.setup = start, start.setup
        self.moves: list[Move] = []
        self.events: list[list[Event]] = []
        self.state: State[Any] | None = start.state.fork()
        """None after a move that broke off, and so spoilt it."""

    def play(self, move: Move) -> list[Event]:
        """Make a legal move, and return what it caused."""
        state, self.state = self.state, None
        assert state is not None
        state.events = []
        self.setup.rules.apply(state, move)
        self.events.append(state.events)
        self.moves.append(move)
        self.state = state
        return state.events

    def finished(self) -> History:
        """Where the moves lead. It takes the position over, so the run must not go on."""
        history, setup = self.start, self.setup
        for move, events in zip(self.moves, self.events, strict=False):
            step = _Replayed(move, events, history.transition, setup.rules)
            history = History(setup, history, step)
        if self.moves and self.state is not None:
            history.transition.after = self.state
        return history


class _Replayed(Transition):
    """A transition whose positions are found when they are first wanted, and then kept."""

    def __init__(
        self, move: Move, events: list[Event], previous: Transition, rules: Rules[Any]
    ) -> None:
        self.move, self._events, self.previous, self._rules = move, events, previous, rules

    def events(self) -> list[Event]:
        return self._events

    @cached_property
    def before(self) -> State[Any]:  # type: ignore[override]
        return self.previous.after

    @cached_property
    def after(self) -> State[Any]:  # type: ignore[override]
        lost: list[Transition] = [self]  # a loop, since a run may be too long for recursion
        while isinstance(last := lost[-1], _Replayed) and "after" not in vars(last):
            lost.append(last.previous)
        state = lost.pop().after
        for step in reversed(lost):
            assert step.move is not None
            state = step.after = self._rules.after(state, step.move)
        return state
