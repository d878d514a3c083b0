"""Proving that a goal can be forced, without looking at any hidden card.

Every card that the solver may not know is replaced by a blank. It may never play a blank, and if
the opponent could, the goal is not forced. So a proof holds whatever the hidden cards are.
Positions that differ only by a face-down choice are solved together, with one move for all.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from math import inf
from random import Random
from typing import Any, Literal

from ..core.cards import Card
from ..core.errors import IllegalMove
from ..core.history import History
from ..core.moves import Move
from ..core.setup import Setup
from ..core.state import State
from ..core.text.move_text import read_move
from . import bots
from .budget import Budget, GaveUp, Meter, state_key
from .playouts import cost_of_imagining

_LONGEST_LINE = 60
_LONGEST_REPLY = 200
_MOST_KEPT = 10_000  # moves whose positions stay in memory
_FILING = 2.4  # the cost of telling whether a position has been met before

Belief = tuple[State[Any], ...]
"""Positions that one player cannot tell apart."""

Option = tuple[Move, list[Belief] | None]

Sight = Literal["fair", "cards", "choices"]
"""What a solver may peek at, to find why a fair one failed: hidden cards, or choices as well."""


class TooLong(GaveUp):
    """No budget would help."""

    def __str__(self) -> str:
        return f"The search was cut short: no line of under {_LONGEST_LINE} moves forces the goal."


@dataclass(frozen=True)
class Problem:
    """A goal that one player must force before a deadline."""

    setup: Setup
    start: int
    """How many moves set the puzzle up."""
    player: str
    reached: Callable[[State[Any]], bool]
    too_late: Callable[[State[Any]], bool]
    plan: tuple[str, ...] = ()
    """The opponent makes the first of these moves that is legal. With none, it defends."""
    named: frozenset[str] = frozenset()
    """The ids of the cards that the goal, the deadline or the plan singles out."""

    def is_decided(self, state: State[Any]) -> bool:
        return not state.to_move or self.reached(state) or self.too_late(state)

    def forced_move(self, state: State[Any]) -> Move | None:
        """A move that nobody chooses: a stunt, which succeeds, or the opponent's plan."""
        if odds := self.setup.rules.odds(state):
            return next(iter(odds))
        for text in self.plan if state.to_move != self.player else ():
            if plain := self.plain_move(text):
                if self.setup.rules.judge(state, plain) is None:
                    return plain
                continue
            try:
                return read_move(self.setup, state, text)
            except IllegalMove:
                continue
        return None

    def plain_move(self, text: str) -> Move | None:
        """The move that `text` means in any position, if it names no card."""
        forms = self.setup.rules.forms
        return next((form() for form in forms if not form.slots and form.pattern == text), None)


class Solver:
    """Searches one problem, and remembers its work. Each search may raise GaveUp."""

    def __init__(self, problem: Problem, sight: Sight = "fair") -> None:
        self.problem, self.sight = problem, sight
        self.rules = problem.setup.rules
        assert self.rules.tactics is not None
        self._blank = self.rules.tactics.blank
        self._blanks: dict[Card[Any], Card[Any]] = {}
        self._real: dict[Card[Any], Card[Any]] = {}
        self._steps_to_read = sum(not problem.plain_move(text) for text in problem.plan)
        self._fewest: dict[Hashable, float] = {}
        self._best: dict[Hashable, Move] = {}
        self._open: dict[Hashable, list[Option]] = {}
        self._kept = 0
        # Whole decks make each position dearer to file, and to keep in memory.
        self._bulk = min(3, max(0, sum(map(len, problem.setup.arranged.zones.values())) - 30) / 12)
        self._meter = Meter(self.rules, problem.setup.arranged, Budget(0))
        self.assumed_luck = False
        """Whether a search has taken a stunt to succeed."""

    def solve(self, history: History, budget: Budget) -> list[Move] | None:
        """The player's moves in a shortest forced line, against the longest defense, or None."""
        self._meter = Meter(self.rules, history.state, budget)
        return self._line(self._outcomes(self._belief(history, self.problem.player)))

    def winning_lines(self, history: History, budget: Budget) -> list[list[Move]]:
        """A shortest line for each first move that forces the goal."""
        self._meter = Meter(self.rules, history.state, budget)
        belief = self._belief(history, self.problem.player)
        lines = ((m, self._line(self._after(belief, m))) for m in self._own_moves(belief[0]))
        return [[move, *rest] for move, rest in lines if rest is not None]

    def defend(self, history: History, budget: Budget) -> Move:
        """The opponent's best move from what it can see, or the best so far if the budget ends.

        It can be wrong, so reaching the goal against it proves nothing: ask `is_forced`.
        """
        state = history.state
        self._meter = meter = Meter(self.rules, state, budget)
        usual = bots.choose("sensible", history.setup, state, Random(0), budget)
        if budget.spent:
            return usual
        moves = meter.distinct(state, [usual, *meter.legal_moves(state)], self.problem.named)
        if len(moves) == 1:
            return usual
        dangers: list[tuple[int, float]] = []
        worlds: Belief = ()
        try:
            worlds = self._belief(history, state.to_move)
            for move in moves:
                lengths = [self._length(self._after((world,), move)) for world in worlds]
                dangers.append((sum(n < inf for n in lengths), -min(lengths, default=inf)))
                if not dangers[-1][0]:
                    break
        except GaveUp:
            if all(lost == len(worlds) for lost, _ in dangers):
                return moves[len(dangers)]  # each move before this one is known to stop nothing
        return moves[dangers.index(min(dangers))]

    def is_forced(self, history: History, budget: Budget) -> bool:
        """Whether the goal could still be forced after each of the player's moves so far."""
        self._meter = Meter(self.rules, history.state, budget)
        player = self.problem.player
        # From the end back: those searches are the smallest, and the others use their results.
        for place in islice(history.past(), max(history.depth - self.problem.start, 0)):
            before, move = place.parent, place.transition.move
            assert before is not None and move is not None
            chosen = before.state.to_move == player and not self.rules.odds(before.state)
            if chosen and self._length(self._after(self._belief(before, player), move)) == inf:
                return False
        return True

    def _line(self, groups: list[Belief] | None) -> list[Move] | None:
        if groups is None or self._length(groups) == inf:
            return None
        line = []
        while groups:
            belief = max(groups, key=lambda group: self._length([group]))
            line.append(move := self._best[_key(belief)])
            groups = self._after(belief, move)
        return line

    def _belief(self, history: History, viewer: str) -> Belief:
        if self.sight == "choices":
            return (history.state,)
        root, own, by_plan = history, [], True
        while root.parent and _same_secret_phase(root.parent.state, history.state):
            before, move = root.parent.state, root.transition.move
            if move and before.to_move == viewer:
                own.append(move)
            elif before.to_move != self.problem.player:
                # The moves that set a puzzle up need not have followed its plan.
                by_plan &= self.problem.forced_move(before) in (None, move)
            root = root.parent
        worlds = [self._blanked(root, viewer)]
        if root is not history:
            for move in reversed(own):
                reached = (end for w in worlds for end in self._secret_lines(w, viewer, by_plan))
                worlds = [self._play(world, move) for world in reached]
            worlds = [end for w in worlds for end in self._secret_lines(w, viewer, by_plan)]
            seen = _public(history.state, viewer)
            worlds = [world for world in worlds if _public(world, viewer) == seen]
        # An open hand can show that the second of two like cards was laid, and so match no world.
        return tuple(worlds) or (self._blanked(history, viewer),)

    def _secret_lines(self, state: State[Any], viewer: str, by_plan: bool) -> Iterator[State[Any]]:
        if state.to_move == viewer or not state.choosing_unseen():
            yield state
            return
        state, moves = self._replies(state) if by_plan else (state, self._choices(state))
        for move in moves:
            # To the solver, an unknown card played unseen stays a danger. To a defender it is noise.
            if viewer == self.problem.player or not self._reveals(move):
                yield from self._secret_lines(self._play(state, move), viewer, by_plan)

    def _blanked(self, history: History, viewer: str) -> State[Any]:
        """A card seen since the puzzle began stays known, even once it is back in a hand."""
        if self.sight != "fair":
            return history.state
        since = islice(history.past(), max(history.depth - self.problem.start, 0) + 1)
        visible = {card for place in since for card, _ in place.state.veiled(viewer).cards()}
        state = history.state
        moves = max(history.depth - self.problem.start, 0) + 1
        self._meter.budget.charge(moves * cost_of_imagining(state) / 2)
        hidden = [card for card, _ in state.cards() if card not in visible]
        for card in hidden:
            if card not in self._blanks:
                self._blanks[card] = blank = Card(card.id, self._blank)
                self._real[blank] = card
        return state.swapped({card: self._blanks[card] for card in hidden})

    def _reveals(self, move: Move) -> bool:
        unknown = (isinstance(arg, Card) and arg.design is self._blank for arg in move.args)
        return not move.form.blind and any(unknown)

    def _play(self, state: State[Any], move: Move) -> State[Any]:
        self._meter.budget.check()
        self._meter.charge(_FILING + self._bulk)
        return self._meter.after(state, move)

    def _choices(self, state: State[Any]) -> list[Move]:
        return self._meter.distinct(state, self._meter.legal_moves(state), self.problem.named)

    def _replies(self, state: State[Any]) -> tuple[State[Any], list[Move]]:
        """What may be played, and the position to play it in.

        The plan is read against the true cards, as on the board. It is told to the learner, so a
        hidden card that it plays is no secret, and takes the place of its blank.
        """
        true = state
        if self._steps_to_read and state.to_move != self.problem.player:
            self._meter.charge(self._steps_to_read * cost_of_imagining(state) * 2)
            true = state.swapped(self._real)
        forced = self.problem.forced_move(true)
        if forced is None:
            return state, self._choices(state)
        self.assumed_luck |= bool(self.rules.odds(state))
        shown = {self._blanks[arg]: arg for arg in forced.args if arg in self._blanks}
        return state.swapped(shown) if shown else state, [forced]

    def _own_moves(self, state: State[Any]) -> list[Move]:
        """Those aimed at the player's own cards come last, so a line uses one only if it must."""
        moves = [move for move in self._choices(state) if not self._reveals(move)]
        return sorted(moves, key=lambda move: bool(own_targets(state, move)))

    def _after(self, belief: Belief, move: Move) -> list[Belief] | None:
        return self._outcomes(tuple(self._play(state, move) for state in belief))

    def _outcomes(self, states: Belief) -> list[Belief] | None:
        """Every way to the player's next decision, grouped by how it looks. None if one loses."""
        problem, player = self.problem, self.problem.player
        waiting, visited = [(state, 0) for state in states], set()
        groups: dict[Hashable, list[State[Any]]] = {}
        while waiting:
            state, steps = waiting.pop()
            if (key := state_key(state)) in visited or problem.reached(state):
                continue
            visited.add(key)
            if problem.is_decided(state) or self._blank_in_play(state):
                return None
            if steps > _LONGEST_REPLY:
                raise TooLong
            if state.to_move == player and not self.rules.odds(state):
                looks = key if self.sight == "choices" else state_key(state.veiled(player))
                groups.setdefault(looks, []).append(state)
                self._meter.charge(_FILING)
                continue
            state, replies = self._replies(state)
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
        raise TooLong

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
        self._meter.budget.check()
        self._meter.charge(len(belief) * _FILING / 2)
        while key not in self._best and (bound := self._fewest.get(key, 1)) <= limit:
            fewest, still_open = inf, []
            for move, groups in self._options(key, belief):
                needs = inf if groups is None else 1 + self._needs(groups, int(bound) - 1)
                fewest = min(fewest, needs)
                if fewest <= bound:
                    self._best[key] = move
                    break
                if needs < inf:
                    still_open.append((move, groups))
            self._fewest[key] = fewest
            self._kept -= len(self._open.pop(key, ()))
            if bound < fewest < inf and self._kept < _MOST_KEPT:
                self._open[key] = still_open
                self._kept += len(still_open)
        return self._fewest.get(key, 1)

    def _options(self, key: Hashable, belief: Belief) -> Iterable[Option]:
        """Each move with where it leads. A deeper pass need not make them again."""
        if key in self._open:
            return self._open[key]
        return ((move, self._after(belief, move)) for move in self._own_moves(belief[0]))


def own_targets(state: State[Any], move: Move) -> list[Card[Any]]:
    """The cards of its own player that a move is aimed at."""
    aimed = (arg for slot, arg in zip(move.form.slots, move.args, strict=True) if slot == "target")
    return [
        card
        for card in aimed
        if isinstance(card, Card) and (state.place_of(card) or ("", ""))[1] == state.to_move
    ]


def _same_secret_phase(earlier: State[Any], later: State[Any]) -> bool:
    return (
        earlier.choosing_unseen()
        and later.choosing_unseen()
        and earlier.stage == later.stage
        and earlier.clock() == later.clock()
    )


def _key(belief: Belief) -> Hashable:
    return frozenset(map(state_key, belief))


def _public(state: State[Any], viewer: str) -> Hashable:
    """How a position looks to `viewer`. Ids stand for cards, since some may be blanks."""
    return tuple(tuple(card.id for card in cards) for cards in state.veiled(viewer).zones.values())
