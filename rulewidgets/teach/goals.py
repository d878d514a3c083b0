"""Exercises that are done on the board: tasks, and puzzles against an opponent."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any

from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_choice, as_text
from ..core.history import History, Transition
from ..core.moves import Move
from ..core.state import State
from ..core.words import count
from ..search.solver import BUDGET, GaveUp, Problem, Solver
from .exercise import Exercise, common
from .readings import condition

Test = Callable[[State[Any]], bool]
_BRANCHED = "branched"
_TRIES, _LONGEST_TRY = 3000, 400


def _all_of(fields: Fields, key: str, position: History) -> Test | None:
    texts = [(as_text(text, place), place) for text, place in fields.items(key)]
    tests = [
        condition(text, place, position)
        for text, place in texts
        if (key, text) != ("goal", _BRANCHED)
    ]
    return (lambda state: all(test(state) for test in tests)) if texts else None


def _goal(fields: Fields, position: History) -> Test:
    goal = _all_of(fields, "goal", position)
    if goal is None:
        raise SetupError("exercise", 'it needs a "goal", such as ["Red.flags >= 1"].')
    return goal


def _wants_branch(fields: Fields) -> bool:
    return any(text == _BRANCHED for text, _ in fields.items("goal"))


@dataclass(frozen=True, kw_only=True)
class Task(Exercise):
    reached: Test
    too_late: Test
    needs_branch: bool
    computer: tuple[str, ...]
    hint: str

    def is_done(self, history: History) -> bool:
        return self.reached(history.state) and (not self.needs_branch or _is_on_a_branch(history))

    def is_missed(self, history: History) -> bool:
        state = history.state
        return not self.is_done(history) and (not state.to_move or self.too_late(state))

    def way(self) -> History | None:
        """Some play that does the task, found by trial."""
        random, start = Random(0), self.position
        for _ in range(_TRIES):
            history = start
            for _ in range(_LONGEST_TRY):
                if self.is_done(history):
                    return history
                if self.is_missed(history):
                    break
                history = history.play(
                    random.choice(history.setup.rules.legal_moves(history.state))
                )
            start = history.at(start.depth) if self.needs_branch else start
        return None

    def check(self) -> tuple[bool, str]:
        if self.is_done(self.position):
            return False, "the task is done before any move is made."
        if self.way() is None:
            return False, f"gave up: {_TRIES:,} random tries found no way to do the task."
        return True, "The task can be done."


def _is_on_a_branch(history: History) -> bool:
    return any(
        branch.transition is not place.transition
        for place in history.past()
        if place.parent
        for branch in place.parent.ahead
    )


def read_task(fields: Fields, position: History, id: str, title: str) -> Task:
    players = position.state.players
    return Task(
        **common(fields, position, id, title),
        reached=_goal(fields, position),
        too_late=_all_of(fields, "deadline", position) or (lambda state: False),
        needs_branch=_wants_branch(fields),
        computer=tuple(as_choice(name, at, players) for name, at in fields.items("computer")),
        hint=fields.text("hint", ""),
    )


@dataclass(frozen=True, kw_only=True)
class Puzzle(Exercise):
    problem: Problem
    hint: str

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.problem)

    def solver(self, budget: int = BUDGET) -> Solver:
        """One solver, which remembers its work, with a fresh budget."""
        self._solver.budget = budget
        return self._solver

    def reply(self, history: History) -> Move | None:
        """The move that is made for the learner or against them, if one is due."""
        problem, state = self.problem, history.state
        if problem.is_decided(state):
            return None
        forced = problem.forced_move(state)
        return forced or (
            self.solver().defend(history) if state.to_move != problem.player else None
        )

    def check(self) -> tuple[bool, str]:
        if self.problem.reached(self.position.state):
            return False, "the puzzle's goal is reached before any move is made."
        try:
            line = self.solver().solve(self.position)
        except GaveUp:
            return False, f"gave up after {BUDGET:,} positions: it may or may not be solvable."
        if line is None:
            return False, "unsolvable: no line forces the goal without seeing a hidden card."
        return (
            True,
            f"Solvable in {count(len(line), 'move')}: {'; '.join(map(str, line))}.{self._others(line)}",
        )

    def _others(self, line: list[Move]) -> str:
        state = self.position.state
        if not line or state.to_move != self.problem.player or self.problem.forced_move(state):
            return ""
        try:
            others = [
                m for m in self.solver(BUDGET // 10).winning_moves(self.position) if m != line[0]
            ]
        except GaveUp:
            return " The search for other first moves gave up."
        return (
            f" It can also begin with {'; or '.join(map(str, others))}."
            if others
            else " No other first move works."
        )


def read_puzzle(fields: Fields, position: History, id: str, title: str) -> Puzzle:
    state, setup = position.state, position.setup
    if setup.rules.tactics is None or not state.to_move or _wants_branch(fields):
        raise SetupError(
            "exercise", "a puzzle needs a game still in play, and a goal on the table."
        )
    if fields.flag("open_hands"):
        position = _with_open_hands(position)
    plan = tuple(_plan_move(text, place, position) for text, place in fields.items("plan"))
    problem = Problem(
        setup,
        position.depth,
        fields.choice("player", state.players, state.to_move),
        _goal(fields, position),
        _all_of(fields, "deadline", position) or (lambda later: later.clock() > state.clock()),
        plan,
    )
    return Puzzle(
        **common(fields, position, id, title), problem=problem, hint=fields.text("hint", "")
    )


def _plan_move(text: object, place: str, position: History) -> str:
    move = as_text(text, place)
    try:
        position.play(move)
    except IllegalMove as refusal:
        if refusal.rule is None:
            raise SetupError(place, str(refusal)) from None
    return move


def _with_open_hands(position: History) -> History:
    root = position.at(0)
    history = History(
        root.setup, None, Transition(None, root.transition.before, root.state.with_open_hands())
    )
    for move in position.moves():
        history = history.play(move)
    return history
