"""A tournament's games: who meets whom, and how each bot did."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any, NamedTuple

from ..core.errors import SetupError
from ..core.fields import as_name, as_number
from ..core.setup import DEFAULT_PLAYERS
from ..core.text.words import count, quoted
from ..game import Game
from ..search.bots import USUAL_LEVEL, Bot, read_bot
from .planning import planned_run
from .plans import GameSummary, Plan
from .rates import Rate
from .runs import Run
from .terms import settings


def planned_runs(
    game: type[Game], bots: Mapping[str, Bot], games: int, seed: int, options: Mapping[str, Any]
) -> list[Run]:
    """Two runs for each pair of bots. In one, the first bot is Red, and in the other it is Blue.

    Red and Blue keep their decks, and take turns to sit first. A pair's deals follow from the seed
    and its two names, so another bot's entry changes none of its games.
    """
    entered = _entries(bots)
    games = as_number(games, "games", 1)
    for name in options.keys() & {"players", "swap_seats"}:
        raise SetupError(name, "in a tournament, the bots take turns to be Red and Blue.")
    plan = planned_run(game, games, USUAL_LEVEL, DEFAULT_PLAYERS, True, seed, options).plan
    runs = []
    for pair in combinations(sorted(entered), 2):
        for names, share in ((pair, games - games // 2), (pair[::-1], games // 2)):
            seated = dict(zip(plan.players, names, strict=True))
            playing = {player: entered[name] for player, name in seated.items()}
            own = replace(
                plan, bots=playing, bot_names=seated, seed=f"{plan.seed} {names}", forfeits=True
            )
            runs.append(Run(own, share))
    return runs


def _entries(bots: object) -> dict[str, Bot]:
    if not isinstance(bots, Mapping) or len(bots) < 2:
        example = '{"mine": my_bot, "sensible": "sensible"}'
        cause = f"expected a dict of two or more bots by name, such as {example}"
        raise SetupError("bots", f"{cause}, not {quoted(bots)}.")
    for name in bots:
        as_name(name, "bots")
    return {name: read_bot(bot, f"bots.{name}") for name, bot in bots.items()}


class Match(NamedTuple):
    """One game of a tournament."""

    plan: Plan
    summary: GameSummary

    @property
    def winner(self) -> str | None:
        won = self.summary.outcome in ("win", "forfeit")
        return self.plan.bot_names[self.summary.winners[0]] if won else None

    def points(self, bot: str) -> float:
        return 0.5 if self.winner is None else float(self.winner == bot)


class Standings:
    """`matches` holds the games pair by pair, and `pairs` the numbers of each pair's."""

    def __init__(self, runs: list[Run]) -> None:
        self.plan, self.asked = runs[0].plan, sum(run.asked for run in runs)
        self.matches: list[Match] = []
        self.pairs: dict[frozenset[str], range] = {}
        for both in zip(runs[::2], runs[1::2], strict=True):
            first = len(self.matches)
            played = (Match(run.plan, record) for run in both for record in run.records)
            self.matches += sorted(played, key=lambda match: match.summary.game)
            self.pairs[frozenset(both[0].plan.bot_names.values())] = range(first, len(self.matches))
        self.ranking = sorted(set[str]().union(*self.pairs), key=lambda n: (-self.score(n), n))

    def numbers(self, *bots: str) -> list[int]:
        """Those of the games in which all of these played."""
        return [n for pair, numbers in self.pairs.items() if pair >= {*bots} for n in numbers]

    def score(self, bot: str, *against: str) -> Rate:
        numbers = self.numbers(bot, *against)
        return Rate.of(sum(self.matches[n].points(bot) for n in numbers), len(numbers))

    def forfeits(self, bot: str) -> list[int]:
        lost = (n for n in self.numbers(bot) if self.matches[n].winner != bot)
        return [n for n in lost if self.matches[n].summary.forfeit]

    def heading(self) -> str:
        done = len(self.matches)
        early = f" (stopped early, of {self.asked:,})" if done < self.asked else ""
        title = f"{count(done, 'game')}{early} of {self.plan.kind.rulebook.title}"
        decks = " v ".join(self.plan.deck_names.values())
        return ". ".join(filter(None, [title, decks, *settings(self.plan, plainly=True)]))

    def rows(self) -> list[dict[str, object]]:
        return [
            plan.row(summary)
            | {
                "game": number,
                "first_bot": plan.bot_names.get(summary.first),
                "winning_bot": self.matches[number].winner,
                "forfeit": summary.forfeit or None,
            }
            for number, (plan, summary) in enumerate(self.matches)
        ]

    def game(self, number: int) -> Game:
        plan, summary = self.matches[number]
        game = plan.game(summary)
        seats = " v ".join(f"{bot} ({player})" for player, bot in plan.bot_names.items())
        game.title = f"Game {number}: {seats}"
        if summary.forfeit:
            game.say(f"This game ends in a forfeit. {summary.forfeit}")
        return game
