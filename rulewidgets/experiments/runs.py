"""Playing many games. Each depends only on the plan and its own number."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Generator, Mapping
from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt
from random import Random
from statistics import median
from typing import Any, NamedTuple

from ..core.state import State
from ..core.text.words import count, for_terminal, listing
from ..game import Game
from ..search import bots
from ..search.budget import CLICK, Budget

_MOST_GAMES_A_BATCH = 50
_BATCHES_IN_FLIGHT = 128
_BINS = 12


class GameSummary(NamedTuple):
    game: int
    first: str
    outcome: str
    winners: tuple[str, ...]
    moves: int
    turns: int
    line: str = ""
    """Its moves, one a line, if a user's bot played, since that may not play the same twice."""


@dataclass(frozen=True)
class Plan:
    """Plain data and a class, so that it can be sent to another process."""

    kind: type[Game]
    players: tuple[str, ...]
    bots: Mapping[str, bots.Bot]
    options: Mapping[str, Any]
    seed: int
    swap_seats: bool
    deck_names: Mapping[str, str]

    def deal(self, number: int) -> tuple[Game, Random]:
        random = Random(f"{self.seed} {number}")
        shift = number % len(self.players) if self.swap_seats else 0
        seats = self.players[shift:] + self.players[:shift]
        return self.kind(seats, seed=random.getrandbits(48), **self.options), random

    def steps(self, number: int, noted: bool = False) -> Generator[float, None, GameSummary]:
        """Play a game without keeping its history, and yield what each move cost."""
        game, random = self.deal(number)
        setup = game.internal.history.setup
        state: State[Any] = game.internal.history.state
        noted = noted or any(map(callable, self.bots.values()))
        first, moves, line = state.to_move, 0, []
        stage, began = (state.stage, state.clock()), 0
        while state.to_move:
            budget = Budget()
            if (state.stage, state.clock()) != stage:
                stage, began = (state.stage, state.clock()), moves
            overdue = moves - began >= bots.LONGEST_STAGE and bots.passing_move(setup.rules, state)
            move = overdue or bots.choose(self.bots[state.to_move], setup, state, random, budget)
            if noted:
                line.append(str(move))
            state, moves = setup.rules.after(state, move), moves + 1
            yield CLICK - budget.left
        outcome, turns = str(state.outcome), state.clock()
        return GameSummary(number, first, outcome, state.winners, moves, turns, "\n".join(line))

    def play(self, number: int, noted: bool = False) -> GameSummary:
        steps = self.steps(number, noted)
        try:
            while True:
                next(steps)
        except StopIteration as end:
            summary: GameSummary = end.value
            return summary

    def game(self, summary: GameSummary) -> Game:
        game, _ = self.deal(summary.game)
        for move in (summary.line or self.play(summary.game, noted=True).line).splitlines():
            game.play(move)
        return game


def _play_batch(plan: Plan, numbers: range) -> tuple[list[GameSummary], bots.BotError | None]:
    played: list[GameSummary] = []
    try:
        for number in numbers:
            played.append(plan.play(number))
    except bots.BotError as failure:
        return played, failure
    return played, None


def records(plan: Plan, games: int, executor: Executor | None) -> Generator[GameSummary]:
    """Each game's record, in order. Closing the iterator cancels the work still waiting."""
    if executor is None:
        yield from map(plan.play, range(games))
        return
    size = max(1, min(_MOST_GAMES_A_BATCH, games // 40))
    batches = (range(start, min(start + size, games)) for start in range(0, games, size))
    waiting: deque[Future[tuple[list[GameSummary], bots.BotError | None]]] = deque()
    try:
        while True:
            for numbers in islice(batches, _BATCHES_IN_FLIGHT - len(waiting)):
                waiting.append(executor.submit(_play_batch, plan, numbers))
            if not waiting:
                return
            played, failure = waiting[0].result()
            yield from played
            if failure:
                raise failure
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
        text = f"{self.rate:.1%} ({self.low:.1%} to {self.high:.1%})"
        return for_terminal(text.replace("-", "−"))


@dataclass
class Run:
    """A plan's games so far, and what they show."""

    plan: Plan
    asked: int
    records: list[GameSummary] = field(default_factory=list)
    failure: str = ""
    """What a user's bot did, if that ended the run."""

    @property
    def unfinished(self) -> int:
        return sum(record.outcome == "unfinished" for record in self.records)

    def win_rate(self, player: str | None) -> Rate:
        won = (r.outcome == "win" and (player or r.first) in r.winners for r in self.records)
        return Rate.of(sum(won), len(self.records) - self.unfinished)

    def rates(self) -> dict[str, Rate]:
        rates = {f"{player} wins": self.win_rate(player) for player in self.plan.players}
        if self.plan.swap_seats:
            rates["The first to move wins"] = self.win_rate(None)
        draws = sum(record.outcome == "draw" for record in self.records)
        return {**rates, "Draws": Rate.of(draws, len(self.records) - self.unfinished)}

    def median_moves(self) -> str:
        return f"{median(record.moves for record in self.records):,.0f}" if self.records else "–"

    def terms(self, *, plainly: bool = False) -> list[str]:
        """The seats and the settings: as they were typed or, `plainly`, as a menu words them."""
        plan = self.plan
        known = {setting.name: setting for setting in plan.kind.rules.settings if plainly}
        settings = [
            known[name].told(value) if name in known else f"{name}={value!r}"
            for name, value in plan.options.items()
            if name not in ("decks", "cards", "start")
        ]
        seats = []
        for player, bot in plan.bots.items():
            about = filter(None, (bots.name_of(bot, plan.kind.rules), plan.deck_names.get(player)))
            seats.append(f"{player} ({', '.join(about)})")
        return [listing(seats), *settings]

    def description(self) -> str:
        return ", ".join(self.terms())

    def heading(self) -> str:
        done = len(self.records)
        early = f" (stopped early, of {self.asked:,})" if done < self.asked else ""
        return (
            f"{count(done, 'game')}{early} of {self.plan.kind.rulebook.title}: {self.description()}"
        )

    def lines(self) -> list[list[str]]:
        decks = {f"{p} wins": f"{p} wins, with {deck}" for p, deck in self.plan.deck_names.items()}
        return [
            *([decks.get(label, label), repr(rate)] for label, rate in self.rates().items()),
            ["Unfinished, counted apart", f"{self.unfinished:,}"],
            ["Median moves", self.median_moves()],
        ]

    def lengths(self) -> list[tuple[str, int]]:
        """Ranges of moves, each with how many games lasted that long."""
        lengths = [record.moves for record in self.records]
        if not lengths:
            return []
        low, high = min(lengths), max(lengths)
        width = (high - low) // _BINS + 1
        games = Counter((length - low) // width for length in lengths)
        return [
            (f"{first:,}" + (f"–{first + width - 1:,}" if width > 1 else ""), games[index])
            for index, first in enumerate(range(low, high + 1, width))
        ]
