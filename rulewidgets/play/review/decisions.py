"""One decision of the reviewed player: the other moves that were open, and how each fares."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any, Literal

from ...core.history import History
from ...core.moves import Move
from ...core.state import State
from ...search.budget import CLICK, Budget, GaveUp, Meter
from ...search.playouts import rule_of_thumb
from ...search.solver import Problem, Solver
from .estimates import Estimator, Gap, Plan, chance

CLEAR = 0.10
"""A mistake costs at least this much of a win, or half as much of a sure one."""
NEAR = 0.04
"""A move within this much of the best is about as good."""

Work = Iterator[None]
"""Yields often, so that it can be done a slice at a time."""

_MOST_RIVALS = 9
_MOST_GLANCED = 60
_FRESH = 10_000  # where the worlds begin that had no part in picking the better move
_FAR = 2  # a verdict looks this many times as far ahead as a survey
_PROOF = CLICK / 5


class Decision:
    """`rivals` are surveyed and thinned out. The best is then weighed against the move played."""

    def __init__(self, place: History, run: Plan, budget: Budget, *, quick: bool = False) -> None:
        """`run` is the move that was played, and the player's own moves straight after it.

        In a quick look, the only rival is what a sensible computer would have played.
        """
        self.place, self.played, self.budget = place, run[0], budget
        self.player = place.state.to_move
        self._estimator = Estimator(place, self.player, budget)
        self._own: dict[Plan, list[float]] = {run[:1]: [], run: []}
        self.rivals: dict[Move, list[float]] = {move: [] for move in self._rivals(quick)}
        # The move played is judged by its kindest follow-up. None stands for the better line's.
        self._weighed: dict[Plan | None, list[float]] = {run[:1]: [], run: [], None: []}
        self._best: list[float] = []
        self._best_plans: list[Plan] = []
        self._forced: Move | None = None
        self._solver: Solver | None = None

    def _rivals(self, quick: bool) -> list[Move]:
        rules, seen = self.place.setup.rules, self._estimator.seen
        meter = Meter(rules, seen, self.budget)
        moves = meter.legal_moves(self.place.state)
        others = meter.distinct(seen, [self.played, *moves])[1:]
        if len(others) <= (0 if quick else _MOST_RIVALS):
            return others
        world, random = self._estimator.world(0), Random(0)
        usual = rule_of_thumb(meter, world, moves, random)
        if quick:
            return meter.distinct(seen, [self.played, usual])[1:]
        glanced = random.sample(others, min(len(others), _MOST_GLANCED))
        glanced.sort(key=lambda move: -chance(rules, meter.after(world, move), self.player))
        # The best-looking move with each card comes before a second with any.
        with_each = {
            (m.form, m.args and m.args[-1 if m.form.last_first else 0]): m for m in glanced[::-1]
        }
        firsts = [move for move in glanced if move in with_each.values()]
        ranked = [usual, others[-1], *firsts, *glanced]
        return meter.distinct(seen, [self.played, *ranked])[1 : _MOST_RIVALS + 1]

    # The survey

    @property
    def surveyed(self) -> int:
        return len(self._own[self.played,])

    def survey(self, worlds: int) -> Work:
        """Try each rival in more worlds."""
        for number in range(self.surveyed, self.surveyed + worlds):
            tried = [*self._own.items(), *(((m,), found) for m, found in self.rivals.items())]
            for plan, found in tried:
                found.append(self._estimator.after(plan, number)[0])
                yield

    def thin_out(self) -> None:
        """Drop the rivals that are plainly not the best, or plainly not much better."""
        leader = self.rivals[self.better]
        self.rivals = {
            move: found
            for move, found in self.rivals.items()
            if found is leader
            or (self._hope(move) >= CLEAR and _high(Gap.between(found, leader)) > 0)
        }

    def _gap(self, move: Move) -> Gap:
        return Gap.between(self.rivals[move], max(self._own.values(), key=sum))

    def _hope(self, move: Move) -> float:
        """The most that a rival may well gain. A few worlds can all miss what matters."""
        return _high(self._gap(move)) + 0.2 / self.surveyed

    @property
    def better(self) -> Move:
        return self._forced or max(self.rivals, key=lambda move: sum(self.rivals[move]))

    @property
    def suspicion(self) -> float:
        """The most that the move played may well have cost."""
        return max(map(self._hope, self.rivals))

    @property
    def likely_cost(self) -> float:
        return self._gap(self.better).mean if not self._forced else 1 - self._own_chance

    @property
    def _own_chance(self) -> float:
        return max(map(sum, self._own.values())) / self.surveyed

    # The proof

    @property
    def proved(self) -> bool:
        """Whether the solver has shown that the better move forces a win."""
        return self._forced is not None

    def prove(self) -> None:
        """Look for a win that could be forced here, whatever was hidden and with no luck."""
        state, player = self.place.state, self.player
        if self.place.setup.rules.tactics is None or self._own_chance > 1 - CLEAR:
            return

        def won(later: State[Any]) -> bool:
            return later.outcome == "win" and player in later.winners

        deadline = state.clock() + len(state.players)
        problem = Problem(
            self.place.setup, self.place.depth, player, won, lambda s: s.clock() > deadline
        )
        solver = Solver(problem)
        try:
            line = solver.solve(self.place, self.budget.part(_PROOF))
        except GaveUp:
            return
        if line and not solver.assumed_luck:
            self._solver = solver
            if self._forces(self.played, self.budget.part(_PROOF)):
                self.rivals = {}
            else:
                self._forced = line[0]

    def _forces(self, move: Move, budget: Budget) -> bool:
        try:
            solver = self._solver
            return solver is not None and solver.solve(self.place.play(move), budget) is not None
        except GaveUp:
            return False

    # The verdict

    @property
    def weighed(self) -> int:
        return len(self._best)

    def allow(self, plan: Plan) -> None:
        """Add a way to follow up the move played. Call it before `weigh`."""
        self._weighed[plan] = []

    def weigh(self, worlds: int) -> Work:
        """Set the better move against the one played, in fresh worlds, and further ahead."""
        for number in range(_FRESH + self.weighed, _FRESH + self.weighed + worlds):
            best, best_plan = self._estimator.after((self.better,), number, _FAR)
            for plan, found in self._weighed.items():
                yield
                tried = plan or (self.played, *best_plan)
                found.append(self._estimator.after(tried, number, _FAR)[0])
            self._best.append(1.0 if self.proved else best)
            self._best_plans.append(best_plan)
        kindest = max(self._weighed.values(), key=sum)
        self._weighed = {
            plan: found
            for plan, found in self._weighed.items()
            if found is kindest or (found != kindest and _high(Gap.between(found, kindest)) > NEAR)
        }

    @property
    def cost(self) -> Gap:
        return Gap.between(self._best, max(self._weighed.values(), key=sum))

    @property
    def _least_cost(self) -> float:
        return CLEAR / 2 if min(self._best) == 1 else CLEAR

    @property
    def is_mistake(self) -> bool:
        mean, error = self.cost
        return mean >= self._least_cost and mean - 2 * error > NEAR

    @property
    def is_in_doubt(self) -> bool:
        mean, error = self.cost
        return abs(mean - self._least_cost) < 2.5 * error

    def is_like(self, move: Move, other: Move) -> bool:
        seen = self._estimator.seen
        return len(Meter(self.place.setup.rules, seen, Budget()).distinct(seen, [move, other])) == 1

    def judge(self, move: Move) -> Literal["good", "improved", "poor"]:
        """A second try is good if it does about as well as the better move, alone or with that
        move's line after it, and improved if it only beats the move played. It takes a click at most."""
        budget = Budget(CLICK * 0.75)
        if self._forces(move, budget.part(CLICK / 3)):
            return "good"
        estimator, alone, followed = Estimator(self.place, self.player, budget), [], []
        with suppress(GaveUp):
            for number, plan in enumerate(self._best_plans, _FRESH):
                alone.append(estimator.after((move,), number, _FAR)[0])
                followed.append(estimator.after((move, *plan), number, _FAR)[0])
        tries = [found for found in (alone, followed) if found]
        gaps = (Gap.between(self._best, found) for found in tries)
        if any(mean <= min(NEAR + error, self.cost.mean / 2) for mean, error in gaps):
            return "good"
        gains = (Gap.between(found, max(self._weighed.values(), key=sum)) for found in tries)
        return "improved" if any(mean > 2 * error for mean, error in gains) else "poor"


def _high(gap: Gap) -> float:
    return gap.mean + 1.5 * gap.error
