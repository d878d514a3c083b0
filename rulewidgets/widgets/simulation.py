"""``simulate``, and how its result shows in a notebook."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import Executor
from html import escape
from statistics import median
from typing import Any

from ..core.errors import SetupError
from ..core.fields import as_choice, as_number
from ..core.setup import DEFAULT_PLAYERS, per_player
from ..core.words import count, listing, quoted
from ..game import Game, resolved_options
from ..search.bots import LEVELS, USUAL_LEVEL
from ..search.simulation import GameSummary, Plan, Rate, records
from . import stills
from .replay import Replay

_BAR_LENGTH = 25
_BINS = 12


def simulate(
    game: type[Game],
    games: int = 1000,
    *,
    bots: str | Sequence[str] | Mapping[str, str] = USUAL_LEVEL,
    players: Sequence[str] = DEFAULT_PLAYERS,
    swap_seats: bool = False,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = True,
    **options: Any,
) -> Simulation:
    """Let computers play many games: ``simulate(rw.TrenchWars, 200, target=2000)``.

    bots: "random", "sensible" or "searching", for everyone or for each player.
    swap_seats: the players take turns in the first seat, each keeping their bot and deck.
    seed: the same seed gives the same result, however the work is split.
    executor: any ``concurrent.futures.Executor``, such as a process pool or Dask's.
    options: ``decks``, ``cards`` and settings, as for a new game.

    If it is interrupted, it returns the games finished so far.
    """
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise SetupError(
            "game", f"expected a game's class, such as rw.Ridiculous, not {quoted(game)}."
        )
    as_number(games, "games", 1)
    names = tuple(game(players, **options).players)
    given = (
        dict.fromkeys(names, bots)
        if isinstance(bots, str)
        else per_player(bots, "bots", names).data
    )
    levels = {
        name: as_choice(given.get(name, USUAL_LEVEL), f"bots.{name}", LEVELS) for name in names
    }
    plan = Plan(
        game,
        names,
        levels,
        resolved_options(game.rules, options, names),
        as_number(seed, "seed", -(2**63), 2**63),
        swap_seats,
    )
    finished: list[GameSummary] = []
    stream = records(plan, games, executor)
    try:
        for record in stream:
            finished.append(record)
            if progress:
                _show_progress(len(finished), games)
    except KeyboardInterrupt:
        pass
    finally:
        stream.close()
    if progress:
        print()
    return Simulation(plan, finished, games)


def _show_progress(done: int, games: int) -> None:
    if done * 100 // games != (done - 1) * 100 // games:
        filled = done * _BAR_LENGTH // games
        sys.stdout.write(
            f"\r{'█' * filled}{'░' * (_BAR_LENGTH - filled)} {done:,} of {games:,} games"
        )
        sys.stdout.flush()


class Simulation:
    """What ``simulate`` found. Rates are shares of the finished games, with 95% intervals."""

    def __init__(self, plan: Plan, finished: list[GameSummary], asked: int) -> None:
        self._plan, self._records, self._asked = plan, finished, asked

    def __len__(self) -> int:
        return len(self._records)

    @property
    def unfinished(self) -> int:
        """How many games reached the turn or round limit."""
        return sum(record.outcome == "unfinished" for record in self._records)

    def win_rate(self, player: str | None = None) -> Rate:
        """A player's wins or, with no name, those of whoever moved first."""
        if player is not None:
            as_choice(player, "player", self._plan.players)
        won = (r.outcome == "win" and (player or r.first) in r.winners for r in self._records)
        return Rate.of(sum(won), len(self) - self.unfinished)

    def rows(self) -> list[dict[str, object]]:
        """A dict for each game, ready for ``pandas.DataFrame``."""
        return [
            {**r._asdict(), "winners": ", ".join(r.winners), "turns": r.turns or None}
            for r in self._records
        ]

    def replay(self, number: int) -> Replay:
        """Open one of the games, counted from 0 as in ``rows``."""
        return Replay(self._plan.game(as_number(number, "number", 0, len(self) - 1)))

    def compare(self, other: Simulation) -> Comparison:
        """Set this run beside another, with the change in each rate."""
        if not isinstance(other, Simulation):
            raise SetupError("other", f"expected another simulation, not {quoted(other)}.")
        return Comparison(self, other)

    def _rates(self) -> dict[str, Rate]:
        rates = {f"{player} wins": self.win_rate(player) for player in self._plan.players}
        if self._plan.swap_seats:
            rates["The first to move wins"] = self.win_rate()
        draws = sum(record.outcome == "draw" for record in self._records)
        return {**rates, "Draws": Rate.of(draws, len(self) - self.unfinished)}

    def _description(self) -> str:
        plan = self._plan
        settings = (f"{k}={v!r}" for k, v in plan.options.items() if k not in ("decks", "cards"))
        seats = listing(f"{player} ({level})" for player, level in plan.bots.items())
        return ", ".join([seats, *settings])

    def _heading(self) -> str:
        early = f" (stopped early, of {self._asked:,})" if len(self) < self._asked else ""
        title = self._plan.kind.rulebook.title
        return f"{count(len(self), 'game')}{early} of {title}: {self._description()}"

    def _median_moves(self) -> str:
        return f"{median(record.moves for record in self._records):,.0f}" if self._records else "–"

    def _lines(self) -> list[list[str]]:
        return [
            *([label, repr(rate)] for label, rate in self._rates().items()),
            ["Unfinished, counted apart", f"{self.unfinished:,}"],
            ["Median moves", self._median_moves()],
        ]

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(": ".join(line) for line in self._lines())])

    def _repr_html_(self) -> str:
        table = stills.table(["", "Share (95% interval)"], self._lines())
        return stills.line(self._heading(), bold=True) + table + self._plot()

    def _plot(self) -> str:
        lengths = [record.moves for record in self._records]
        if not lengths:
            return ""
        low = min(lengths)
        width = (max(lengths) - low) // _BINS + 1
        bins = Counter((length - low) // width for length in lengths)
        tallest = max(bins.values())
        bars = "".join(
            f'<div style="width:44px;text-align:center;font-size:11px">{bins[index] or ""}'
            f'<div style="height:{round(80 * bins[index] / tallest)}px;margin:0 2px;'
            f'background-color:#4a86c8;border-bottom:1px solid #888"></div>'
            f"{escape(format(low + index * width, ','))}</div>"
            for index in range(max(bins) + 1)
        )
        caption = stills.line("How many games lasted how many moves")
        return (
            f'{caption}<div style="display:flex;flex-wrap:wrap;align-items:flex-end">{bars}</div>'
        )


class Comparison:
    """Two simulations side by side. ``changes`` maps each shared rate to its change."""

    def __init__(self, before: Simulation, after: Simulation) -> None:
        old, new = before._rates(), after._rates()
        self.changes = {label: new[label].minus(old[label]) for label in old if label in new}
        self._header = ["", before._description(), after._description(), "Change"]
        self._lines = [
            [label, repr(old[label]), repr(new[label]), f"{change!r}: {_verdict(change)}"]
            for label, change in self.changes.items()
        ]
        self._lines += [
            ["Unfinished", f"{before.unfinished:,}", f"{after.unfinished:,}", ""],
            ["Median moves", before._median_moves(), after._median_moves(), ""],
        ]

    def __repr__(self) -> str:
        return "\n".join(" | ".join(line) for line in (self._header, *self._lines))

    def _repr_html_(self) -> str:
        return stills.table(self._header, self._lines)


def _verdict(change: Rate) -> str:
    return "could be chance" if change.low <= 0 <= change.high else "more than chance"
