"""A puzzle: a goal to force against a plan or the best defense, with its proof."""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_text
from ..core.history import History, Transition
from ..core.moves import Move
from ..core.state import State
from ..core.text.words import count, fold, listing
from ..search.bots import overdue_pass
from ..search.budget import CLICK, Budget, GaveUp
from ..search.solver import Problem, Solver, TooLong, own_targets
from .goals import PROOF, Goal, GoalSearch, Verdict

_ASIDE = 2 * CLICK  # for each question that a verdict asks beyond yes or no


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """The learner plays one seat. `check` and the board share `reply`.

    A search that is given no budget gets a click's worth. Its work is kept for the next.
    """

    position: History
    goal: Goal
    problem: Problem

    @property
    def player(self) -> str:
        return self.problem.player

    @property
    def plan(self) -> tuple[str, ...]:
        return self.problem.plan

    @property
    def computer(self) -> tuple[str, ...]:
        return self.position.state.seats_after(self.player)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.problem)

    def outcome(self, history: History) -> bool | None:
        """True if the goal is reached, False if it is too late, and None while it is open."""
        state = history.state
        return self.problem.reached(state) if self.problem.is_decided(state) else None

    def is_forced(self, history: History, budget: Budget | None = None) -> bool:
        """Whether the line so far owes nothing to luck or to a poor defense. Raises GaveUp."""
        return self._solver.is_forced(history, budget or Budget(PROOF))

    def is_open(self, history: History, budget: Budget) -> bool:
        """Whether the goal is found to be still forced."""
        try:
            return self.is_forced(history, budget)
        except GaveUp:
            return False

    def unmet(self, history: History) -> list[str]:
        """A sentence for each part of the goal that does not hold."""
        return self.goal.unmet(history.state)

    def reply(self, history: History, budget: Budget | None = None) -> Move | None:
        """The move that is made for the learner or against them, if one is due."""
        state = history.state
        if self.problem.is_decided(state):
            return None
        if state.to_move != self.player and (overdue := overdue_pass(history)):
            return overdue
        forced = self.problem.forced_move(state)
        if forced or state.to_move == self.player:
            return forced
        return self._solver.defend(history, budget or Budget())

    def line(self, history: History, budget: Budget | None = None) -> list[Move] | None:
        """The learner's moves in a shortest line that forces the goal, or None. Raises GaveUp."""
        return self._solver.solve(history, budget or Budget())

    def solution(self, budget: Budget | None = None) -> History | None:
        """Where the forced line ends, played against `reply`, or None. Raises GaveUp."""
        budget, history = budget or Budget(), self.position
        if self.line(history, budget) is None:
            return None
        while self.outcome(history := self._answered(history, budget)) is None:
            if not (line := self.line(history, budget)):
                return None
            history = history.play(str(line[0]))
        return history if self.outcome(history) else None

    def _answered(self, history: History, budget: Budget) -> History:
        # Any defense loses to a forced line, so the search for the best one gets little.
        defense = budget.part(CLICK / 10)
        while move := self.reply(history, defense):
            history = history.play(move)
        return history

    def check(self) -> tuple[bool, str]:
        return self.verdict(Budget(PROOF))[:2]

    def verdict(self, budget: Budget) -> Verdict:
        if self.outcome(self.position) is not None:
            return Verdict(False, "unsolvable: the deadline holds before any move is made.")
        try:
            line = self.line(self.position, budget)
            if line is None:
                return Verdict(False, f"unsolvable: {self._why_not(budget)}")
            if not line:
                return Verdict(False, "the goal is reached before the learner has a move.")
            if self.solution(budget) is None:
                return Verdict(False, "unsolvable: its line fails once the hidden cards are known.")
        except GaveUp as stop:
            text = (
                "gave up: it is too big to prove. Use fewer cards, a plan or an earlier deadline."
            )
            return Verdict(False, text, cut_short=not isinstance(stop, TooLong))
        text = f"Solvable in {count(len(line), 'move')}: {'; '.join(map(self._plain, line))}."
        return Verdict(True, text + self._others(line, budget.part(_ASIDE)), line=tuple(line))

    def _plain(self, move: Move) -> str:
        """A card keeps its id only if another has its name."""
        cards, text = [card for card, _ in self.position.state.cards()], str(move)
        names = Counter(card.design.name for card in cards)
        for card in cards:
            if names[card.design.name] == 1:
                text = text.replace(f" [{card.id}]", "")
        return text

    def _others(self, line: list[Move], budget: Budget) -> str:
        state = self.position.state
        if state.to_move != self.player or self.problem.forced_move(state):
            return ""
        try:
            lines = self._solver.winning_lines(self.position, budget)
        except GaveUp:
            return " The search for other first moves was cut short."
        others = [other for other in lines if other[0] != line[0]]
        useful = [
            self._plain(first)
            for first, *rest in others
            if first in line or not (self._hurts_own_side(first) or self._wins(rest, budget))
        ]
        if useful:
            return f" It can also begin with {'; or '.join(useful)}."
        if others:
            return " Any other first move fails, is wasted, or hurts the learner's own side."
        return " No other first move works."

    def _hurts_own_side(self, move: Move) -> bool:
        state = self.position.state
        targets = own_targets(state, move)
        if not targets:
            return False
        after = self.position.play(str(move)).state

        def total(state: State[Any]) -> int:
            details = [state.card_details(c, at) for c in targets if (at := state.place_of(c))]
            return sum(d.get(key) or 0 for d in details for key in state.CARD_NUMBERS)

        return total(after) < total(state)

    def _wins(self, moves: list[Move], budget: Budget) -> bool:
        history = self.position
        for move in moves:
            if self.outcome(history) is not None:
                break
            try:
                history = self._answered(history.play(str(move)), budget)
            except IllegalMove:
                return False
        return bool(self.outcome(history))

    def _why_not(self, budget: Budget) -> str:
        problem, foes = self.problem, listing(self.computer)
        trials = GoalSearch(
            self.position,
            self.goal,
            self.outcome,
            lambda history, _: problem.forced_move(history.state),
            problem.named,
        )
        try:
            if trials.way(budget.part(min(_ASIDE, budget.left / 2))) is None:
                return (
                    f"whatever is played before the deadline, {trials.obstacle()}.{trials.advice()}"
                )
            possible = True
        except GaveUp:
            possible = False
        try:
            if Solver(problem, "cards").solve(self.position, budget.part(_ASIDE)) is not None:
                return (
                    "the goal can be forced only by someone who knows a hidden card. "
                    f"Set open_hands, give {foes} a plan, or take the card out of the deck."
                )
            if Solver(problem, "choices").solve(self.position, budget.part(_ASIDE)) is not None:
                return (
                    f"the goal can be forced only by someone who sees what {foes} lays face down."
                )
        except GaveUp:
            return "no line forces the goal. The search for the reason was cut short."
        if possible:
            return f"the goal can be reached, but {foes} can always stop it."
        return (
            f"no line forces the goal. In the play that was tried, {trials.obstacle()}."
            + trials.advice()
        )


def read_puzzle(fields: Fields, position: History) -> Puzzle:
    state, setup = position.state, position.setup
    if setup.rules.tactics is None:
        raise SetupError("exercise", 'this game has no tactics, so it has no puzzles. Use "do".')
    goal = Goal.read(fields, position)
    if not state.to_move or goal.needs_branch:
        raise SetupError(
            "exercise", "a puzzle needs a game still in play, and a goal on the table."
        )
    if fields.flag("open_hands"):
        position = _with_open_hands(position)
    plan = tuple(_plan_move(text, place, position) for text, place in fields.items("plan"))
    words = fold(" ".join(plan))
    planned = {
        card.id
        for card, _ in (state.cards() if plan else ())
        if re.search(rf"(?<!\w){re.escape(fold(card.id))}(?!\w)", words)
    }
    problem = Problem(
        setup,
        position.depth,
        fields.choice("player", state.players, state.to_move),
        goal.reached,
        goal.too_late if goal.deadline else lambda later: later.clock() > state.clock(),
        plan,
        goal.named | planned,
    )
    return Puzzle(position=position, goal=goal, problem=problem)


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
