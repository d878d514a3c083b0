"""The tree of moves, and a place in it.

A `History` never changes: each step returns a new one that shares the rest. So a copy of a game
costs nothing, and a move is either wholly made or not at all.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from .errors import IllegalMove
from .events import Event
from .moves import Move
from .setup import Setup
from .state import State
from .text.move_text import read_move
from .text.words import quoted


class Transition:
    """One move with the positions on either side. The opening, before any move, has no `move`."""

    __slots__ = ("after", "before", "move")

    def __init__(self, move: Move | None, before: State[Any], after: State[Any]) -> None:
        self.move = move
        self.before = before
        self.after = after

    def events(self) -> list[Event]:
        return self.after.events


class Branch:
    """A transition that lies ahead, what follows it, and which of those was last taken."""

    __slots__ = ("ahead", "chosen", "transition")

    def __init__(self, transition: Transition, ahead: tuple[Branch, ...], chosen: int) -> None:
        self.transition, self.ahead, self.chosen = transition, ahead, chosen


class History:
    """One place in a game's tree of moves, with what led to it and the branches that lie ahead."""

    __slots__ = ("ahead", "chosen", "depth", "parent", "setup", "transition")

    def __init__(
        self,
        setup: Setup,
        parent: History | None,
        transition: Transition,
        ahead: tuple[Branch, ...] = (),
        chosen: int = 0,
    ) -> None:
        self.setup = setup
        self.parent = parent
        self.transition = transition
        self.ahead = ahead
        self.chosen = chosen
        self.depth: int = 0 if parent is None else parent.depth + 1

    @classmethod
    def begin(cls, setup: Setup) -> History:
        state = setup.arranged.fork()
        setup.rules.begin(state)
        return cls(setup, None, Transition(None, setup.arranged, state))

    @property
    def state(self) -> State[Any]:
        return self.transition.after

    def play(self, move: Move | str) -> History:
        """Make a move. One that was made here before follows its old branch."""
        rules, state = self.setup.rules, self.transition.after
        if not isinstance(move, (Move, str)):
            raise IllegalMove(f"{quoted(move)} is not a move. Give a move, or its text in quotes.")
        if isinstance(move, str) or move.form not in rules.forms or rules.judge(state, move):
            # Its text also serves for a move from a reloaded twin of this game.
            move = read_move(self.setup, state, str(move))
        return self.play_legal(move)

    def play_legal(self, move: Move) -> History:
        """Make a move that `legal_moves` listed for this very position."""
        for branch in self.ahead:
            if branch.transition.move == move:
                return self.forward(self.ahead.index(branch))
        setup, before = self.setup, self.transition.after
        after = before.fork()
        setup.rules.apply(after, move)
        return History(setup, self, Transition(move, before, after))

    def back(self) -> History:
        parent = self.parent
        assert parent is not None
        transitions = [branch.transition for branch in parent.ahead]
        index = (
            transitions.index(self.transition)
            if self.transition in transitions
            else len(transitions)
        )
        mine = Branch(self.transition, self.ahead, self.chosen)
        ahead = (*parent.ahead[:index], mine, *parent.ahead[index + 1 :])
        return History(self.setup, parent.parent, parent.transition, ahead, index)

    def forward(self, index: int | None = None) -> History:
        branch = self.ahead[self.chosen if index is None else index]
        return History(self.setup, self, branch.transition, branch.ahead, branch.chosen)

    def at(self, depth: int) -> History:
        """The place after `depth` moves of the current line, or its end."""
        history = self
        while history.depth > depth:
            history = history.back()
        while history.depth < depth and history.ahead:
            history = history.forward()
        return history

    def towards(self, other: History) -> History:
        """The place of `other`, an earlier version of this tree, with all that was added since."""
        history, path = self, []
        while history.transition is not other.transition:
            if history.depth > other.depth:
                history = history.back()
            else:
                assert other.parent is not None
                path.append(other.transition)
                other = other.parent
        for transition in reversed(path):
            history = history.forward(
                [branch.transition for branch in history.ahead].index(transition)
            )
        return history

    def past(self) -> Iterator[History]:
        """This place and each before it, latest first."""
        history: History | None = self
        while history is not None:
            yield history
            history = history.parent

    def future(self) -> Iterator[Branch]:
        """The rest of the current line."""
        place: History | Branch = self
        while place.ahead:
            place = place.ahead[place.chosen]
            yield place

    def moves(self) -> list[Move]:
        return [
            place.transition.move for place in self.past() if place.transition.move is not None
        ][::-1]

    def positions(self) -> list[State[Any]]:
        """The position after each event of the last transition, found by playing it again."""
        return [*film(self.setup, self.transition.before, self.transition.move)[:-1], self.state]


def film(setup: Setup, before: State[Any], move: Move | None) -> list[State[Any]]:
    """The position after each event of a move or of the opening. The last is where it ends."""
    state = before.fork()
    state.events = drawer = _Camera(state)
    if move is None:
        setup.rules.begin(state)
    else:
        setup.rules.apply(state, move)
    return [*drawer.positions[:-1], state]


class _Camera(list[Event]):
    def __init__(self, state: State[Any]) -> None:
        super().__init__()
        self.state = state
        self.positions: list[State[Any]] = []

    def append(self, event: Event) -> None:
        super().append(event)
        self.positions.append(self.state.fork())
