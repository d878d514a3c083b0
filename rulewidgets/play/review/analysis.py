"""The review of one game for one player, worked out a slice at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile
from math import inf
from typing import Any

from ...board.auto_moves import routine_move
from ...core.history import History
from ...core.moves import Move
from ...core.state import State
from ...search.budget import CLICK, Budget, GaveUp
from .contrast import Contrast, contrast
from .decisions import CLEAR, Decision, Work
from .estimates import Plan, chance
from .luck import Luck, bad_luck

MOST_MISTAKES = 3
_SLICE = CLICK / 2
_WHOLE = 11 * CLICK
_LEAST_LEFT = 5 * CLICK  # after the first look at every decision, however long the game
_SURVEY_SHARE = 0.45
_FIRST_WORLDS = 2
_MOST_SURVEYED, _LEAST_WEIGHED, _MOST_WEIGHED = 120, 16, 400
_MOST_SUSPECTS = 7
_LAST_DECISIONS_PROVED = 6
_LONGEST_RUN = 12
_QUICK_DECISIONS, _QUICK_SUSPECTS, _QUICK_WEIGHED = 12, 4, 48
_PLAIN = 1.5 * CLEAR  # the first finding cannot be taken back, so it must not be a close call
_FALL_MOVES = 20  # how long a mistake may take to show on the curve


@dataclass(frozen=True)
class Mistake:
    """A decision that clearly cost its player.

    after: how many moves came before it.
    played, better: the move that was made, and the best that was found.
    cost: an estimate of the chance of winning that it gave away, from 0 to 1.
    proved: whether the solver has shown that ``better`` forces a win.
    text: what it led to, and what the better move leads to.
    """

    after: int
    played: Move
    better: Move
    cost: float
    proved: bool
    text: str = field(repr=False)


@dataclass(frozen=True)
class Finding:
    """A mistake, with what it takes to try it again and to show both lines."""

    decision: Decision
    contrast: Contrast

    @property
    def mistake(self) -> Mistake:
        decision, told = self.decision, (self.contrast.of_played, self.contrast.of_better)
        text = " ".join(f"{text[:-1]} ({rule})." if rule else text for text, rule in told)
        cost = round(decision.cost.mean, 2)
        return Mistake(
            decision.place.depth, decision.played, decision.better, cost, decision.proved, text
        )


class Analysis:
    """Call `advance` until it is `done`. How the work is sliced makes no difference to the result."""

    def __init__(self, end: History, player: str) -> None:
        self.line = list(end.past())[::-1]
        self.player, self.rules = player, end.setup.rules
        self.curve: list[float] = []
        """The player's chance of winning after each number of moves. Empty with no tactics."""
        self.findings: list[Finding] = []
        """In the order found. One that is here stays, so a page may show it at once."""
        self.luck: list[Luck] = []
        self.judged = self.too_crowded = 0
        """How many decisions were judged, and how many cost too much to play out."""
        self.progress, self.done = 0.0, False
        self._budget = Budget(inf)
        self._spent = 0.0
        self._work = self._analyse()

    @property
    def mistakes(self) -> list[Mistake]:
        """Those found so far, in the order of play."""
        return sorted((found.mistake for found in self.findings), key=lambda m: m.after)

    def advance(self) -> None:
        """Do a part of the work that fits in a click, and stop early at a new finding."""
        stop, found = self._spent + _SLICE, len(self.findings)
        while not self.done and self._spent < stop and len(self.findings) == found:
            # No playout may run out because a slice does, so the count starts afresh each time.
            self._budget.left = CLICK
            try:
                self.done = next(self._work, True) is True
            except BaseException:
                self._begin_again()
                raise
            self._spent += 0.2 + CLICK - self._budget.left

    def _begin_again(self) -> None:
        """An interrupt kills the generator, which would then pass for finished."""
        self.judged = self.too_crowded = 0
        self.progress, self._spent, self._work = 0.0, 0.0, self._analyse()

    def _analyse(self) -> Work:
        if self.rules.tactics:
            seen = (place.state.veiled(self.player) for place in self.line)
            self.curve = [chance(self.rules, state, self.player) for state in seen]
        places = [place for place in self.line[:-1] if self._is_decision(place)]
        first: list[Decision] = []
        yield from self._look_quickly(places, first)
        decisions: list[Decision] = []
        for place in places:
            self.progress = 0.1 + 0.2 * place.depth / len(self.line)
            decision = Decision(place, self._run(place), self._budget)
            yield
            if decision.rivals:
                self.judged += 1
                decisions.append(decision)
                yield from self._guarded(decision.survey(_FIRST_WORLDS), decision, decisions)
        left = max(_WHOLE - self._spent, _LEAST_LEFT)
        yield from self._survey(decisions, left * _SURVEY_SHARE)
        told = {_stage(decision) for decision in first}
        untold = [decision for decision in decisions if _stage(decision) not in told]
        for decision in untold[-_LAST_DECISIONS_PROVED:]:
            decision.prove()
            yield
        suspects = _spread(_suspects(untold), 2)[:_MOST_SUSPECTS]
        for decision in suspects:
            self._allow_repairs(decision, decisions)
        yield from self._weigh(suspects, left * (1 - _SURVEY_SHARE))
        clear = [decision for decision in suspects if decision.weighed and decision.is_mistake]
        worst = _spread(sorted(clear, key=lambda d: -d.cost.mean), 1)[: MOST_MISTAKES - len(first)]
        for decision in sorted(worst, key=lambda d: d.place.depth):
            self._report(decision)
        self.luck = yield from bad_luck(self.line, self.player, self._budget)
        self.progress = 1.0

    def _look_quickly(self, places: list[History], found: list[Decision]) -> Work:
        """Seek one plain mistake where the curve falls most, to show while the rest is done."""
        curve, decisions = self.curve, list[Decision]()

        def fall(place: History) -> float:
            return curve[place.depth] - min(curve[place.depth : place.depth + _FALL_MOVES])

        for place in sorted(places, key=fall, reverse=True) if curve else ():
            decision = Decision(place, self._run(place), self._budget, quick=True)
            yield
            # What a payment costs depends on later decisions, which only the full look weighs.
            if decision.rivals and not decision.played.form.blind:
                with suppress(GaveUp):
                    yield from decision.survey(_FIRST_WORLDS)
                    decisions.append(decision)
            if len(decisions) >= _QUICK_DECISIONS and self._spent > CLICK * 0.7:
                break
        with suppress(GaveUp):
            for most in (2 * _QUICK_SUSPECTS, _QUICK_SUSPECTS):
                decisions = _suspects(decisions)[:most]
                for decision in decisions:
                    yield from decision.survey(decision.surveyed)
            for decision in _suspects(decisions):
                if decision.place in places[-_LAST_DECISIONS_PROVED:]:
                    decision.prove()
                while decision.rivals and _needs_weighing(decision, _QUICK_WEIGHED):
                    yield from decision.weigh(8)
                    plain = decision.is_mistake and decision.cost.mean >= _PLAIN
                    if plain and decision.weighed >= _LEAST_WEIGHED:
                        found.append(decision)
                        self._report(decision)
                        return

    def _report(self, decision: Decision) -> None:
        depth = decision.place.depth
        if decision.proved:
            self.curve[depth] = 1.0
        if all(found.decision.place.depth != depth for found in self.findings):
            self.findings.append(Finding(decision, contrast(self.line, depth, (decision.better,))))

    def _allow_repairs(self, decision: Decision, decisions: list[Decision]) -> None:
        """A move is not to blame for what a later decision of the same turn could have saved."""
        start, now = decision.place.depth, decision.place.state.clock()
        same_turn = [d for d in decisions if d.place.depth > start and d.place.state.clock() == now]
        for later in _suspects(same_turn)[:2] if now else ():
            steps = (place.transition for place in self.line[start + 1 : later.place.depth + 1])
            between = (step.move for step in steps if step.move and self._is_own(step.before))
            decision.allow((*between, later.better))

    def _is_decision(self, place: History) -> bool:
        """A move that a board may have made unasked is nobody's decision."""
        state, played = place.state, self.line[place.depth + 1].transition.move
        if played is None or not self._is_own(state):
            return False
        moves = self.rules.legal_moves(state) if played.form.routine else []
        return routine_move(self.rules, state, moves, alone=True, stopping=False) != played

    def _is_own(self, state: State[Any]) -> bool:
        return state.to_move == self.player and not self.rules.odds(state)

    def _run(self, place: History) -> Plan:
        """The player's moves from here, until another's move or a roll."""
        ahead = self.line[place.depth + 1 : place.depth + 1 + _LONGEST_RUN]
        own = takewhile(lambda later: self._is_own(later.transition.before), ahead)
        return tuple(later.transition.move for later in own if later.transition.move)

    def _guarded(self, work: Work, decision: Decision, among: list[Decision]) -> Work:
        try:
            yield from work
        except GaveUp:
            among.remove(decision)
            self.judged, self.too_crowded = self.judged - 1, self.too_crowded + 1

    def _survey(self, decisions: list[Decision], allowance: float) -> Work:
        """Look at all alike, and then at whichever may have cost most and has been seen least."""
        progress = self._share(allowance / 3, 0.3, 0.4)
        while decisions and progress():
            next_ = min(decisions, key=lambda d: d.surveyed)
            if next_.surveyed >= _MOST_SURVEYED // 3:
                break
            yield from self._guarded(next_.survey(1), next_, decisions)
        progress = self._share(allowance * 2 / 3, 0.4, 0.6)
        while progress():
            open_ = [d for d in decisions if d.surveyed < _MOST_SURVEYED and d.suspicion >= CLEAR]
            if not open_:
                return
            next_ = max(open_, key=lambda d: min(d.suspicion, 0.3) / d.surveyed**0.5)
            next_.thin_out()
            yield from self._guarded(next_.survey(1 + next_.surveyed // 2), next_, decisions)

    def _weigh(self, suspects: list[Decision], allowance: float) -> Work:
        """Give each suspect a hearing, and the rest of the budget to those still in doubt."""
        progress = self._share(allowance, 0.6, 0.92)
        while progress():
            open_ = [d for d in suspects if _needs_weighing(d, _MOST_WEIGHED)]
            if not open_:
                return
            next_ = min(open_, key=lambda d: d.weighed and d.weighed / max(d.cost.mean, 0.04))
            yield from self._guarded(next_.weigh(8), next_, suspects)

    def _share(self, allowance: float, start: float, end: float) -> Callable[[], bool]:
        """A test of whether any of an allowance is left, which also moves the progress bar."""
        began = self._spent

        def remains() -> bool:
            used = (self._spent - began) / allowance
            self.progress = start + (end - start) * min(used, 1)
            return used < 1

        return remains


def _stage(decision: Decision) -> Hashable:
    state = decision.place.state
    return (state.clock(), state.stage) if state.clock() else decision.place.depth


def _suspects(decisions: list[Decision]) -> list[Decision]:
    """Those that may be mistakes, with the costliest first."""
    found = (d for d in decisions if d.proved or (d.rivals and d.suspicion >= CLEAR / 2))
    return sorted(found, key=lambda d: -d.likely_cost)


def _needs_weighing(decision: Decision, most: int) -> bool:
    return decision.weighed < _LEAST_WEIGHED or (decision.weighed < most and decision.is_in_doubt)


def _spread(decisions: list[Decision], most: int) -> list[Decision]:
    """The first few of each stage, so that one bad idea does not crowd out the rest of the game."""
    taken, kept = Counter[Hashable](), []
    for decision in decisions:
        taken[_stage(decision)] += 1
        if taken[_stage(decision)] <= most:
            kept.append(decision)
    return kept
