"""A task: a goal to reach on the board, alone or against a sensible computer."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from ..core.fields import Fields, as_choice
from ..core.history import History
from ..core.moves import Move
from ..core.state import State
from ..core.text.words import listing
from ..search import bots
from ..search.budget import CLICK, Budget, GaveUp
from .goals import BRANCH_WANTED, PROOF, Goal, GoalSearch, Verdict, is_on_a_branch


@dataclass(frozen=True, kw_only=True)
class Task:
    """The learner plays every seat but the computer's. `check` and the board share `reply`."""

    position: History
    goal: Goal
    computer: tuple[str, ...]

    @property
    def needs_branch(self) -> bool:
        return self.goal.needs_branch

    def outcome(self, history: History) -> bool | None:
        """True if it is done, False if it is too late, and None while it is open."""
        state = history.state
        if self.goal.reached(state) and (not self.needs_branch or is_on_a_branch(history)):
            return True
        # A task that needs a branch is meant to be gone back on.
        missed = not self.needs_branch and (not state.to_move or self.goal.too_late(state))
        return False if missed else None

    def unmet(self, history: History) -> list[str]:
        """A sentence for each part of the goal that does not hold."""
        unmet = self.goal.unmet(history.state)
        if self.needs_branch and not is_on_a_branch(history):
            unmet.append(BRANCH_WANTED)
        return unmet

    def reply(self, history: History, budget: Budget | None = None) -> Move | None:
        """The computer's move, if one is due. It depends on the position alone, luck included."""
        state, rules = history.state, history.setup.rules
        if state.to_move not in self.computer or self.outcome(history) is not None:
            return None
        if overdue := bots.overdue_pass(history):
            return overdue
        by_chance = rules.tactics is None or rules.odds(state)
        random = Random(_outline(state) if by_chance else 0)
        return bots.choose(bots.USUAL_LEVEL, history.setup, state, random, budget)

    @cached_property
    def trials(self) -> GoalSearch:
        return GoalSearch(self.position, self.goal, self.outcome, self.reply, self.goal.named)

    def way(self, budget: Budget | None = None) -> History | None:
        """Where some play ends that does the task, or None if none can. Raises GaveUp."""
        return self.trials.way(budget or Budget(PROOF))

    def is_open(self, history: History, budget: Budget) -> bool:
        """Whether some play from here is found that still does the task."""
        try:
            return self.needs_branch or replace(self, position=history).way(budget) is not None
        except GaveUp:
            return False

    def check(self) -> tuple[bool, str]:
        return self.verdict(Budget(PROOF))[:2]

    def verdict(self, budget: Budget) -> Verdict:
        if self.outcome(self.position) is False:
            return Verdict(
                False, "the game is over, or the deadline holds, before any move is made."
            )
        trials = self.trials
        try:
            end = self.way(budget)
        except GaveUp:
            text = f"gave up: it is too big to search. In the play that was tried, {trials.obstacle()}."
            return Verdict(False, text + trials.advice(), cut_short=True)
        if end is None:
            return Verdict(False, f"it cannot be done: {self._why_not(budget)}")
        line = [
            place.transition.move
            for place in end.past()
            if place.depth > self.position.depth
            and place.transition.move
            and place.transition.before.to_move not in self.computer
        ]
        if not line:
            return Verdict(False, "the computer does the task before the learner has a move.")
        return Verdict(True, "The task can be done.", line=tuple(line[::-1]))

    def _why_not(self, budget: Budget) -> str:
        reason = f"whatever the learner plays, {self.trials.obstacle()}."
        try:
            if self.computer and replace(self, computer=()).way(budget.part(2 * CLICK)):
                return f"{reason} It needs help from {listing(self.computer)}, and the computer gives none."
        except GaveUp:
            pass
        return reason + self.trials.advice()


def _outline(state: State[Any]) -> str:
    """A seed that rests on nothing that a later release might add to a position."""
    seen = state.veiled(state.to_move)
    cards = sorted((*place, card.id, card.design.name) for card, place in seen.cards())
    return repr((state.stage, state.to_move, cards))


def read_task(fields: Fields, position: History) -> Task:
    players = position.state.players
    return Task(
        position=position,
        goal=Goal.read(fields, position),
        computer=tuple(as_choice(name, at, players) for name, at in fields.items("computer")),
    )
