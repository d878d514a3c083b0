"""Adding many branches to a history at once, as loading a file does."""

from __future__ import annotations

from itertools import pairwise
from typing import NamedTuple, Self

from .history import Branch, History, Transition
from .moves import Move


class _Node:
    __slots__ = ("ahead", "transition")

    def __init__(self, transition: Transition) -> None:
        self.transition = transition
        self.ahead: dict[str, _Node] = {}


class _Line(NamedTuple):
    """`nodes` begins with the one at depth `after`, which lies on the line `parent`."""

    parent: int
    after: int
    nodes: list[_Node]


class Branching:
    """A tree that grows in place, so that a branch costs the same wherever it leaves its line.

    Line 0 is the history that it is given, which has no branches. Each `begin` adds a line.
    """

    def __init__(self, main: History) -> None:
        self._setup = main.setup
        trunk = [_Node(place.transition) for place in main.past()][::-1]
        for node, following in pairwise(trunk):
            node.ahead[str(following.transition.move)] = following
        self._lines = [_Line(0, 0, trunk)]
        self._added: list[_Node] = []

    def length(self, line: int) -> int:
        return self._lines[line].after + len(self._lines[line].nodes) - 1

    def begin(self, parent: int, after: int) -> None:
        """Begin a line that leaves line `parent` once the game is `after` moves old."""
        while after < self._lines[parent].after:
            parent = self._lines[parent].parent
        line = self._lines[parent]
        self._lines.append(_Line(parent, after, [line.nodes[after - line.after]]))

    def play(self, move: Move | str) -> Self:
        """Add a move to the latest line. Raises IllegalMove."""
        nodes = self._lines[-1].nodes
        new = _Node(History(self._setup, None, nodes[-1].transition).play(move).transition)
        nodes.append(nodes[-1].ahead.setdefault(str(new.transition.move), new))
        if nodes[-1] is new:
            self._added.append(new)
        return self

    def finished(self) -> History:
        """The whole tree, at the end of line 0."""
        branches: dict[_Node, Branch] = {}
        for node in reversed(self._added):
            ahead = tuple(branches[following] for following in node.ahead.values())
            branches[node] = Branch(node.transition, ahead, 0)
        history = None
        for node in self._lines[0].nodes:
            # Going back along line 0 fills in its own branches.
            ahead = tuple(
                branches.get(following) or Branch(following.transition, (), 0)
                for following in node.ahead.values()
            )
            history = History(self._setup, history, node.transition, ahead, max(0, len(ahead) - 1))
        assert history is not None
        return history
