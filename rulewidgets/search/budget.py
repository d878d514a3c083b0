"""Limits on a search. They count positions and never time, so an answer is the same everywhere."""

from __future__ import annotations

from collections.abc import Collection, Hashable
from typing import Any

from ..core.cards import Card
from ..core.declare.rules import Rules
from ..core.moves import Move
from ..core.state import State

CLICK = 30_000
"""What one click may cost: about half a second, as docs/computer-players.md measures."""

_OVERDRAFT = CLICK // 3
_LISTED = 0.13  # the cost of listing one move, where making one costs 1
_OPEN_CARD, _HIDDEN_CARD = 1 / 24, 1 / 400


class GaveUp(Exception):
    """A search reached its limit, and proves nothing either way."""

    def __str__(self) -> str:
        return "The search was cut short. Ask again, and it goes on from where it stopped."


class Budget:
    """How many positions may still be looked at. Searches that share one share the limit."""

    def __init__(self, positions: float = CLICK, whole: Budget | None = None) -> None:
        self.left = positions
        self._whole = whole

    def part(self, most: float) -> Budget:
        """A smaller budget, whose spending counts against this one too."""
        return Budget(min(most, self.left), self)

    def charge(self, positions: float) -> None:
        self.left -= positions
        if self._whole:
            self._whole.charge(positions)

    def check(self) -> None:
        if self.left <= 0:
            raise GaveUp

    @property
    def spent(self) -> bool:
        return self.left <= 0

    @property
    def overdrawn(self) -> bool:
        """Whether the moves that had to be made, with no search, have gone well past the limit."""
        return self.left < -_OVERDRAFT


class Meter:
    """Lists and makes moves near one position, and charges each by how crowded that position is."""

    def __init__(self, rules: Rules[Any], near: State[Any], budget: Budget) -> None:
        self.rules, self.budget = rules, budget
        face_up = {zone.name for zone in near.ZONES if zone.seen_by == "all"}
        self.weight = 1 + sum(
            len(cards) * (_OPEN_CARD if zone in face_up else _HIDDEN_CARD)
            for (zone, _), cards in near.zones.items()
        )

    def charge(self, positions: float) -> None:
        self.budget.charge(positions * self.weight)

    def legal_moves(self, state: State[Any]) -> list[Move]:
        moves = self.rules.legal_moves(state)
        self.charge(_LISTED * len(moves))
        return moves

    def after(self, state: State[Any], move: Move) -> State[Any]:
        self.charge(1)
        following: State[Any] = self.rules.after(state, move)
        return following

    def distinct(
        self, state: State[Any], moves: list[Move], apart: Collection[str] = ()
    ) -> list[Move]:
        """The first of each group of moves that differ only in which of some like cards they name.

        A card whose id is in `apart` is like no other, since a goal or a plan names it.
        """
        if len(moves) == 1:
            return moves
        self.charge(_LISTED * len(moves))
        numbers: dict[Hashable, int] = {}
        known: dict[object, int] = {}

        def number(arg: object) -> int:
            if arg not in known:
                kind = arg
                if isinstance(arg, Card) and arg.id not in apart:
                    kind = (arg.design.name, state.place_of(arg), state.likeness(arg))
                known[arg] = numbers.setdefault(kind, len(numbers))
            return known[arg]

        firsts: dict[Hashable, Move] = {}
        for move in moves:
            args = move.args
            kinds = [number(arg) for arg in args]
            if move.form.any_order:
                kinds[1:] = sorted(kinds[1:])
            firsts.setdefault((move.form, *kinds, bool(args) and args[0] in args[1:]), move)
        return list(firsts.values())


def state_key(state: State[Any]) -> Hashable:
    """Equal for two positions that differ only in the order of a hand or an unordered zone."""
    loose = {
        z.name for z in state.ZONES if z.name == "hand" or (z.seen_by == "all" and not z.ordered)
    }
    zones = [
        frozenset(cards) if zone in loose else cards for (zone, _), cards in state.zones.items()
    ]
    rest = [
        (name, frozenset(value.items()) if isinstance(value, dict) else value)
        for name, value in vars(state).items()
        if name not in ("zones", "events", "settings")
    ]
    return tuple(zones), frozenset(rest)
