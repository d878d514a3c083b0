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
from ...search.playouts import cost_of_imagining, imagine, play_out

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

    def after(self, opening: Sequence[Move], number: int, reach: int = 1) -> float:
        """The chance after these moves in world `number`. Raises GaveUp on a very crowded table."""
        return self.in_world(self.world(number), opening, number, reach)

    def in_world(
        self, world: State[Any], opening: Sequence[Move], number: int, reach: int = 1
    ) -> float:
        tactics = self.rules.tactics
        horizon = world.clock() + reach * tactics.lookahead if tactics else inf
        meter = Meter(self.rules, world, self.budget.part(_DEAREST_PLAYOUT))
        meter.charge(3)
        end, _ = play_out(meter, world, opening, Random(number), horizon)
        return chance(self.rules, end, self.player)
