"""A player's chance of winning: at a glance, and after a move that is played out."""

from __future__ import annotations

from collections.abc import Sequence
from math import inf, sqrt, tanh
from random import Random
from typing import Any, NamedTuple

from ...core.declare.rules import Rules
from ...core.history import History
from ...core.moves import Move
from ...core.state import State
from ...search.budget import CLICK, Budget, Meter
from ...search.playouts import LONGEST_PLAYOUT, cost_of_imagining, imagine, roll, rule_of_thumb

Plan = tuple[Move, ...]
"""A move, and others that its player makes in the same turn if they can."""

_DEAREST_PLAYOUT = CLICK / 4
_USUAL_LEAD = 8  # in a game's own value: a lead that wins about seven games in eight


def chance(rules: Rules[Any], state: State[Any], player: str) -> float:
    """From 0 to 1. A draw is a share of a win."""
    if state.outcome in ("win", "draw"):
        return (player in state.winners) / max(1, len(state.winners))
    if rules.tactics is None:
        return 1 / len(state.players)
    if rules.tactics.chance:
        return rules.tactics.chance(state, player)
    return 0.5 + tanh(rules.tactics.value(state, player) / _USUAL_LEAD) / 2


class Gap(NamedTuple):
    """How much better one move does than another in the same worlds, with its standard error."""

    mean: float
    error: float

    @classmethod
    def between(cls, better: Sequence[float], worse: Sequence[float]) -> Gap:
        gaps = [a - b for a, b in zip(better, worse, strict=False)]
        mean = sum(gaps) / len(gaps)
        # One more world of the usual spread, so that two or three that agree prove little.
        squares = sum((gap - mean) ** 2 for gap in gaps) + 0.15**2
        return cls(mean, sqrt(squares) / len(gaps))


class Estimator:
    """Plays moves out from one position, in numbered worlds that fit what `player` saw there."""

    def __init__(self, place: History, player: str, budget: Budget) -> None:
        self.place, self.player, self.budget = place, player, budget
        self.rules = place.setup.rules
        self.seen = place.state.veiled(player)
        self._world: tuple[int, State[Any]] | None = None

    def world(self, number: int) -> State[Any]:
        if self._world is None or self._world[0] != number:
            self.budget.charge(cost_of_imagining(self.seen))
            random = Random(f"{self.place.depth} {number}")
            self._world = number, imagine(self.place.setup, self.seen, random)
        return self._world[1]

    def after(self, plan: Plan, number: int, reach: int = 1) -> tuple[float, Plan]:
        """The chance after a plan in world `number`, and the player's moves in that turn.

        Raises GaveUp on a very crowded table.
        """
        rules, world, random = self.rules, self.world(number), Random(number)
        now = world.clock()
        horizon = now + reach * rules.tactics.lookahead if rules.tactics else inf
        meter = Meter(rules, world, self.budget.part(_DEAREST_PLAYOUT))
        meter.charge(3)
        state, made, wanted = meter.after(world, plan[0]), [plan[0]], list(plan[1:])
        for _ in range(LONGEST_PLAYOUT):
            if not state.to_move or state.clock() >= horizon:
                break
            meter.budget.check()
            if not (move := roll(rules, state, random)):
                moves = meter.legal_moves(state)
                own = now and state.clock() == now and state.to_move == self.player
                move = take(wanted, moves) if own else None
                move = move or rule_of_thumb(meter, state, moves, random)
                if own and not move.form.passes:
                    made.append(move)
            meter.charge(1)
            rules.apply(state, move)
        return chance(rules, state, self.player), tuple(made)


def take(wanted: list[Move], legal: Sequence[Move]) -> Move | None:
    """Remove and return the first wanted move that is legal."""
    for index, move in enumerate(wanted):
        if any(move.form is other.form and move.args == other.args for other in legal):
            return wanted.pop(index)
    return None
