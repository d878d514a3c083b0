"""Proving that a goal can be forced, without looking at any hidden card.

Every card that the solver may not know is replaced by a blank. It may never play a blank, and if
the opponent could, the goal is not forced. So a proof holds whatever the hidden cards are.
Positions that differ only by a face-down choice are solved together, with one move for all.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from random import Random
from typing import Any

from ..core.cards import Card
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.move_text import distinct, read_move
from ..core.moves import Move
from ..core.rules import Rules
from ..core.setup import Setup
from ..core.state import State
from . import bots

BUDGET = 150_000
_LONGEST_LINE = 60
_LONGEST_REPLY = 200

Belief = tuple[State[Any], ...]
"""Positions that one player cannot tell apart."""


class GaveUp(Exception):
    """The search reached its limit, and proves nothing either way."""


@dataclass(frozen=True)
class Problem:
    setup: Setup
    start: int
    """How many moves set the puzzle up."""
    player: str
    reached: Callable[[State[Any]], bool]
    too_late: Callable[[State[Any]], bool]
    plan: tuple[str, ...] = ()
    """The opponent makes the first of these moves that is legal. With none, it defends."""

    def is_decided(self, state: State[Any]) -> bool:
        return not state.to_move or self.reached(state) or self.too_late(state)

    def forced_move(self, state: State[Any]) -> Move | None:
        """A move that nobody chooses: a stunt, which succeeds, or the opponent's plan."""
        if odds := self.setup.rules.odds(state):
            return next(iter(odds))
        for text in self.plan if state.to_move != self.player else ():
            try:
                return read_move(self.setup, state, text)
            except IllegalMove:
                continue
        return None


class Solver:
    def __init__(self, problem: Problem, budget: int = BUDGET) -> None:
        self.problem, self.budget = problem, budget
        self.rules: Rules[State[Any]] = problem.setup.rules
        assert self.rules.tactics is not None
        self._blank = self.rules.tactics.blank
        self._blanks: dict[str, Card[Any]] = {}
        self._fewest: dict[Hashable, float] = {}
        self._best: dict[Hashable, Move] = {}

    def solve(self, history: History) -> list[Move] | None:
        """The player's moves in a shortest forced line, against the longest defense, or None."""
        groups = self._outcomes(self._belief(history, self.problem.player))
        if groups is None or self._length(groups) == inf:
            return None
        line = []
        while groups:
            belief = max(groups, key=lambda group: self._length([group]))
            line.append(move := self._best[_key(belief)])
            groups = self._after(belief, move)
        return line

    def winning_moves(self, history: History) -> list[Move]:
        belief = self._belief(history, self.problem.player)
        return [m for m in self._own_moves(belief[0]) if self._length(self._after(belief, m)) < inf]

    def defend(self, history: History) -> Move:
        """The opponent's best move, chosen from what the opponent can see."""
        state = history.state
        usual = bots.choose("sensible", history.setup, state, Random(0))
        moves = distinct(state, [usual, *self.rules.legal_moves(state)])
        if len(moves) == 1:
            return usual
        worlds = self._belief(history, state.to_move)

        def danger(move: Move) -> tuple[int, float]:
            try:
                lengths = [self._length(self._after((world,), move)) for world in worlds]
            except GaveUp:
                return len(worlds) + 1, 0
            return sum(length < inf for length in lengths), -min(lengths, default=inf)

        return min(moves, key=danger)

    def _belief(self, history: History, viewer: str) -> Belief:
        root, own = history, []
        while root.parent and _same_secret_phase(root.parent.state, history.state):
            if root.transition.move and root.parent.state.to_move == viewer:
                own.append(root.transition.move)
            root = root.parent
        worlds = [self._blanked(root, viewer)]
        if root is not history:
            for move in reversed(own):
                reached = (end for world in worlds for end in self._secret_lines(world, viewer))
                worlds = [self._play(world, move) for world in reached]
            worlds = [end for world in worlds for end in self._secret_lines(world, viewer)]
            seen = _public(history.state, viewer)
            worlds = [world for world in worlds if _public(world, viewer) == seen]
        return tuple(worlds)

    def _secret_lines(self, state: State[Any], viewer: str) -> Iterator[State[Any]]:
        if state.to_move == viewer or not state.choosing_unseen():
            yield state
            return
        for move in self._replies(state):
            # To the solver, an unknown card played unseen stays a danger. To a defender it is noise.
            if viewer == self.problem.player or not self._reveals(move):
                yield from self._secret_lines(self._play(state, move), viewer)

    def _blanked(self, history: History, viewer: str) -> State[Any]:
        """A card seen since the puzzle began stays known, even once it is back in a hand."""
        since = islice(history.past(), max(history.depth - self.problem.start, 0) + 1)
        visible = {card for place in since for card, _ in place.state.veiled(viewer).cards()}
        state = history.state
        hidden = (card for card, _ in state.cards() if card not in visible)
        blanks = self._blanks
        return state.swapped({c: blanks.setdefault(c.id, Card(c.id, self._blank)) for c in hidden})

    def _reveals(self, move: Move) -> bool:
        unknown = (isinstance(arg, Card) and arg.design is self._blank for arg in move.args)
        return not move.form.blind and any(unknown)

    def _play(self, state: State[Any], move: Move) -> State[Any]:
        self.budget -= 1
        if self.budget < 0:
            raise GaveUp
        return self.rules.after(state, move)

    def _replies(self, state: State[Any]) -> list[Move]:
        forced = self.problem.forced_move(state)
        return [forced] if forced else distinct(state, self.rules.legal_moves(state))

    def _own_moves(self, state: State[Any]) -> list[Move]:
        return [move for move in self._replies(state) if not self._reveals(move)]

    def _after(self, belief: Belief, move: Move) -> list[Belief] | None:
        return self._outcomes(tuple(self._play(state, move) for state in belief))

    def _outcomes(self, states: Belief) -> list[Belief] | None:
        """Every way to the player's next decision, grouped by how it looks. None if one loses."""
        problem, player = self.problem, self.problem.player
        waiting, visited = [(state, 0) for state in states], set()
        groups: dict[Hashable, list[State[Any]]] = {}
        while waiting:
            state, steps = waiting.pop()
            if (key := _state_key(state)) in visited or problem.reached(state):
                continue
            visited.add(key)
            if problem.is_decided(state) or self._blank_in_play(state):
                return None
            if steps > _LONGEST_REPLY:
                raise GaveUp
            if state.to_move == player and not self.rules.odds(state):
                groups.setdefault(_state_key(state.veiled(player)), []).append(state)
                continue
            replies = self._replies(state)
            if any(map(self._reveals, replies)):
                return None
            waiting += [(self._play(state, move), steps + 1) for move in replies]
        return [tuple(group) for group in groups.values()]

    def _blank_in_play(self, state: State[Any]) -> bool:
        """Whether the opponent has already laid an unknown card face down."""
        if not state.choosing_unseen():
            return False
        seen = state.veiled(self.problem.player).zones
        return any(
            card.design is self._blank and card not in seen[zone.name, owner]
            for zone in state.ZONES
            if zone.seen_by == "all" and not zone.shared
            for owner in state.players
            for card in state.zones[zone.name, owner]
        )

    def _length(self, groups: list[Belief] | None) -> float:
        """How many moves it takes to force the goal from the worst of these. Infinite if never."""
        if groups is None:
            return inf
        for limit in range(_LONGEST_LINE):
            needed = self._needs(groups, limit)
            if needed <= limit or needed == inf:
                return needed
        raise GaveUp

    def _needs(self, groups: list[Belief], limit: int) -> float:
        """Exact if it is `limit` or less, and otherwise a lower bound."""
        worst = 0.0
        for belief in groups:
            worst = max(worst, self._search(belief, limit))
            if worst > limit:
                break
        return worst

    def _search(self, belief: Belief, limit: int) -> float:
        key = _key(belief)
        while key not in self._best and (bound := self._fewest.get(key, 1)) <= limit:
            fewest = inf
            for move in self._own_moves(belief[0]):
                groups = self._after(belief, move)
                fewest = min(
                    fewest, inf if groups is None else 1 + self._needs(groups, int(bound) - 1)
                )
                if fewest <= bound:
                    self._best[key] = move
                    break
            self._fewest[key] = fewest
        return self._fewest.get(key, 1)


def _same_secret_phase(earlier: State[Any], later: State[Any]) -> bool:
    return (
        earlier.choosing_unseen()
        and later.choosing_unseen()
        and earlier.stage == later.stage
        and earlier.clock() == later.clock()
    )


def _key(belief: Belief) -> Hashable:
    return frozenset(map(_state_key, belief))


def _public(state: State[Any], viewer: str) -> Hashable:
    """How a position looks to `viewer`. Ids stand for cards, since some may be blanks."""
    return tuple(tuple(card.id for card in cards) for cards in state.veiled(viewer).zones.values())


def _state_key(state: State[Any]) -> Hashable:
    loose = {
        z.name for z in state.ZONES if z.name == "hand" or (z.seen_by == "all" and not z.ordered)
    }
    zones = (
        frozenset(cards) if zone in loose else cards for (zone, _), cards in state.zones.items()
    )
    rest = (
        (name, frozenset(value.items()) if isinstance(value, dict) else value)
        for name, value in vars(state).items()
        if name not in ("zones", "events", "settings")
    )
    return tuple(zones), frozenset(rest)
