"""Playing many games. Each depends only on the plan and its own number."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from itertools import islice
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from ..core.moves import Move
from ..core.state import State
from ..game import Game
from . import bots

_MOST_GAMES_A_BATCH = 50
_BATCHES_IN_FLIGHT = 128


class GameSummary(NamedTuple):
    game: int
    first: str
    outcome: str
    winners: tuple[str, ...]
    moves: int
    turns: int


@dataclass(frozen=True)
class Plan:
    """Plain data and a class, so that it can be sent to another process."""

    kind: type[Game]
    players: tuple[str, ...]
    bots: Mapping[str, str]
    options: Mapping[str, Any]
    seed: int
    swap_seats: bool

    def deal(self, number: int) -> tuple[Game, Random]:
        random = Random(f"{self.seed} {number}")
        shift = number % len(self.players) if self.swap_seats else 0
        seats = self.players[shift:] + self.players[:shift]
        return self.kind(seats, seed=random.getrandbits(48), **self.options), random

    def play(self, number: int, note: Callable[[Move], object] = lambda move: None) -> GameSummary:
        """Play a game without keeping its history. `note` hears each move."""
        game, random = self.deal(number)
        setup = game.internal.history.setup
        state: State[Any] = game.internal.history.state
        first, moves = state.to_move, 0
        while state.to_move:
            move = bots.choose(self.bots[state.to_move], setup, state, random)
            note(move)
            state, moves = setup.rules.after(state, move), moves + 1
        return GameSummary(number, first, str(state.outcome), state.winners, moves, state.clock())

    def game(self, number: int) -> Game:
        game, _ = self.deal(number)
        self.play(number, lambda move: game.play(str(move)))
        return game


def _play_batch(plan: Plan, numbers: range) -> list[GameSummary]:
    return [plan.play(number) for number in numbers]


def records(plan: Plan, games: int, executor: Executor | None) -> Generator[GameSummary]:
    """Each game's record, in order. Closing the iterator cancels the work still waiting."""
    if executor is None:
        yield from map(plan.play, range(games))
        return
    size = max(1, min(_MOST_GAMES_A_BATCH, games // 40))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    waiting: deque[Future[list[GameSummary]]] = deque()
    try:
        while True:
            for numbers in islice(batches, _BATCHES_IN_FLIGHT - len(waiting)):
                waiting.append(executor.submit(_play_batch, plan, numbers))
            if not waiting:
                return
            yield from waiting[0].result()
            waiting.popleft()
    finally:
        for future in waiting:
            future.cancel()


class Rate(NamedTuple):
    """A share of the games, with its 95% Wilson interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, hits: int, games: int) -> Rate:
        if not games:
            return cls(0.0, 0.0, 1.0)
        z, rate = 1.96, hits / games
        middle = (hits + z * z / 2) / (games + z * z)
        half = z * sqrt(games * rate * (1 - rate) + z * z / 4) / (games + z * z)
        return cls(rate, max(0.0, middle - half), min(1.0, middle + half))

    def minus(self, other: Rate) -> Rate:
        """The difference of two independent rates, by Newcombe's method."""
        change = self.rate - other.rate
        down = sqrt((self.rate - self.low) ** 2 + (other.high - other.rate) ** 2)
        up = sqrt((self.high - self.rate) ** 2 + (other.rate - other.low) ** 2)
        return Rate(change, change - down, change + up)

    def __repr__(self) -> str:
        return f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})".replace("-", "−")
