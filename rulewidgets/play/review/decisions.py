"""One decision of the reviewed player: the other moves that were open, and how each fares."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import Any

from ...core.history import History
from ...core.moves import Move
from ...core.state import State
from ...search.budget import CLICK, Budget, GaveUp, Meter
from ...search.playouts import rule_of_thumb
from ...search.solver import Problem, Solver
from .estimates import Estimator, Gap, chance

CLEAR = 0.10
"""A mistake costs at least this much of a win."""
NEAR = 0.04
"""A move within this much of the best is about as good."""

Opening = tuple[Move, ...]
Work = Iterator[None]
"""Yields often, so that it can be done a slice at a time."""

_MOST_RIVALS = 9
_MOST_GLANCED = 60
_FRESH = 10_000  # where the worlds begin that had no part in picking the better move
_FAR = 2  # a verdict looks this many times as far ahead as a survey
_PROOF = CLICK / 5


class Decision:
    """`rivals` are surveyed and thinned out. The best is then weighed against the move played."""

    def __init__(self, place: History, run: Opening, budget: Budget) -> None:
        """`run` is the move that was played, and the player's own moves straight after it."""
        self.place, self.played, self.budget = place, run[0], budget
        self.player = place.state.to_move
        self._estimator = Estimator(place, self.player, budget)
        # A move is judged both alone and with its follow-up, and gets the kinder of the two.
        self._own: dict[Opening, list[float]] = {run[:1]: [], run: []}
        self.rivals: dict[Move, list[float]] = {move: [] for move in self._rivals()}
        self._weighed: dict[Opening, list[float]] = {opening: [] for opening in self._own}
        self._best: list[float] = []
        self._forced: Move | None = None
        self._solver: Solver | None = None

    def _rivals(self) -> list[Move]:
        rules, seen = self.place.setup.rules, self._estimator.seen
        meter = Meter(rules, seen, self.budget)
        moves = meter.legal_moves(self.place.state)
        others = meter.distinct(seen, [self.played, *moves])[1:]
        if len(others) <= _MOST_RIVALS:
            return others
        world, random = self._estimator.world(0), Random(0)
        usual = rule_of_thumb(meter, world, moves, random)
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
            for opening, found in tried:
                found.append(self._estimator.after(opening, number))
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

    def weigh(self, worlds: int) -> Work:
        """Set the better move against the one played, in fresh worlds, and further ahead."""
        for number in range(_FRESH + self.weighed, _FRESH + self.weighed + worlds):
            for opening, found in self._weighed.items():
                found.append(self._estimator.after(opening, number, _FAR))
                yield
            best = 1.0 if self.proved else self._estimator.after((self.better,), number, _FAR)
            self._best.append(best)
        if self.weighed >= 8:
            kinder = max(self._weighed.values(), key=sum)
            self._weighed = {
                opening: found
                for opening, found in self._weighed.items()
                if found is kinder or _high(Gap.between(found, kinder)) > NEAR
            }

    @property
    def cost(self) -> Gap:
        return Gap.between(self._best, max(self._weighed.values(), key=sum))

    @property
    def chances(self) -> tuple[float, float]:
        """The chance of winning with the better move, and with the move played."""
        best = sum(self._best) / self.weighed
        return best, best - self.cost.mean

    @property
    def is_mistake(self) -> bool:
        mean, error = self.cost
        return mean >= CLEAR and mean - 2 * error > NEAR

    @property
    def is_in_doubt(self) -> bool:
        mean, error = self.cost
        return abs(mean - CLEAR) < 2.5 * error

    def is_like(self, move: Move, other: Move) -> bool:
        seen = self._estimator.seen
        return len(Meter(self.place.setup.rules, seen, Budget()).distinct(seen, [move, other])) == 1

    def accepts(self, move: Move) -> bool:
        """Whether a second try is about as good as the better move. It takes a click at most."""
        budget = Budget(CLICK * 0.75)
        if self.is_like(move, self.better) or self.is_like(move, self.played):
            return self.is_like(move, self.better)
        if self._forces(move, budget.part(CLICK / 3)):
            return True
        estimator, found = Estimator(self.place, self.player, budget), []
        try:
            for number in range(_FRESH, _FRESH + self.weighed):
                found.append(estimator.after((move,), number, _FAR))
        except GaveUp:
            if not found:
                return False
        mean, error = Gap.between(self._best, found)
        return mean <= min(NEAR + error, self.cost.mean / 2)


def _high(gap: Gap) -> float:
    return gap.mean + 1.5 * gap.error
