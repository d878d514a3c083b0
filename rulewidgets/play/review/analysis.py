"""The review of one game for one player, worked out a slice at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import islice, takewhile
from math import inf
from random import Random

from ...core.history import History
from ...core.moves import Move
from ...search.budget import CLICK, Budget, GaveUp, Meter
from ...search.playouts import roll
from .contrast import Contrast, contrast
from .decisions import CLEAR, Decision, Work
from .estimates import Estimator, chance
from .luck import Luck, bad_luck

MOST_MISTAKES = 3
_MOST_LUCK = 2
_SLICE = CLICK / 2
_WHOLE = 10 * CLICK
_LEAST_LEFT = 5 * CLICK  # after the first look at every decision, however long the game
_SURVEY_SHARE = 0.45
_CURVE = 2 * CLICK
_FIRST_WORLDS = 2
_MOST_SURVEYED, _MOST_WEIGHED = 120, 400
_MOST_SUSPECTS = 7
_LAST_DECISIONS_PROVED = 6
_LONGEST_RUN = 12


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
        """The player's chance of winning after each number of moves."""
        self.findings: list[Finding] = []
        self.luck: list[Luck] = []
        self.judged = self.too_crowded = 0
        """How many decisions were judged, and how many cost too much to play out."""
        self.clear_mistakes = 0
        """How many there were, of which only the worst are findings."""
        self.progress, self.done = 0.0, False
        self._budget = Budget(inf)
        self._spent = 0.0
        self._work = self._analyse()

    def advance(self) -> None:
        """Do a part of the work that fits in a click."""
        stop = self._spent + _SLICE
        while not self.done and self._spent < stop:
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
        self.curve, self.findings, self.luck = [], [], []
        self.judged = self.too_crowded = 0
        self.progress, self._spent, self._work = 0.0, 0.0, self._analyse()

    def _analyse(self) -> Work:
        yield from self._draw_curve()
        decisions: list[Decision] = []
        for place in self.line[:-1]:
            self.progress = 0.3 * place.depth / len(self.line)
            if place.state.to_move == self.player and not self.rules.odds(place.state):
                decision = Decision(place, self._run(place), self._budget)
                yield
                if decision.rivals:
                    self.judged += 1
                    decisions.append(decision)
                    yield from self._guarded(decision.survey(_FIRST_WORLDS), decision, decisions)
        left = max(_WHOLE - self._spent, _LEAST_LEFT)
        yield from self._survey(decisions, left * _SURVEY_SHARE)
        for decision in decisions[-_LAST_DECISIONS_PROVED:]:
            decision.prove()
            yield
        suspects = [d for d in decisions if d.proved or (d.rivals and d.suspicion >= CLEAR)]
        suspects = _spread(sorted(suspects, key=lambda d: -d.likely_cost), 2)[:_MOST_SUSPECTS]
        yield from self._weigh(suspects, left * (1 - _SURVEY_SHARE))
        findings = []
        clear = [decision for decision in suspects if decision.weighed and decision.is_mistake]
        # Of the mistakes in one stage, the first often led to the rest, so it has a head start.
        ranked = sorted(clear, key=lambda d: -d.cost.mean * (0.7 if _follows(d, clear) else 1))
        clear = sorted(_spread(ranked, 1), key=lambda d: -d.cost.mean)
        self.clear_mistakes = len(clear)
        for decision in sorted(clear[:MOST_MISTAKES], key=lambda d: d.place.depth):
            lines = yield from contrast(
                self.line, decision.place.depth, decision.better, self._budget
            )
            findings.append(Finding(decision, lines))
        self.progress = 0.95
        luck = yield from bad_luck(self.line, self.player, self.curve, self._budget)
        self.luck = sorted(sorted(luck, key=lambda moment: -moment.cost)[:_MOST_LUCK])
        for finding in findings:
            if finding.decision.proved:
                self.curve[finding.decision.place.depth] = 1.0
        self.findings, self.progress = findings, 1.0

    def _draw_curve(self) -> Work:
        curve = []
        for place in self.line:
            self._budget.charge(3)
            curve.append(self._at_a_glance(place))
            yield
        self.curve = curve

    def _at_a_glance(self, place: History) -> float:
        state = place.state
        if self.rules.tactics or not state.to_move:
            return chance(self.rules, state.veiled(self.player), self.player)
        # With no tactics to value a position, a few random games from it must do.
        estimator, found = Estimator(place, self.player, self._budget), []
        try:
            for number in range(12):
                world, random = estimator.world(number), Random(number)
                moves = Meter(self.rules, world, self._budget).legal_moves(world)
                move = roll(self.rules, world, random) or random.choice(moves)
                found.append(estimator.after((move,), number))
                if CLICK - self._budget.left > min(_CURVE / len(self.line), _SLICE / 2):
                    break
        except GaveUp:
            found.append(chance(self.rules, state, self.player))
        return sum(found) / len(found)

    def _run(self, place: History) -> tuple[Move, ...]:
        """The player's moves from here, until another's move or a roll."""

        def own(later: History) -> bool:
            before = later.transition.before
            return before.to_move == self.player and not self.rules.odds(before)

        ahead = islice(self.line, place.depth + 1, place.depth + 1 + _LONGEST_RUN)
        return tuple(p.transition.move for p in takewhile(own, ahead) if p.transition.move)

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
            open_ = [
                d
                for d in suspects
                if d.weighed < 16 or (d.weighed < _MOST_WEIGHED and d.is_in_doubt)
            ]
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


def _follows(decision: Decision, others: list[Decision]) -> bool:
    depth = decision.place.depth
    return any(_stage(other) == _stage(decision) and other.place.depth < depth for other in others)


def _spread(decisions: list[Decision], most: int) -> list[Decision]:
    """The first few of each stage, so that one bad idea does not crowd out the rest of the game."""
    taken, kept = Counter[Hashable](), []
    for decision in decisions:
        taken[_stage(decision)] += 1
        if taken[_stage(decision)] <= most:
            kept.append(decision)
    return kept
