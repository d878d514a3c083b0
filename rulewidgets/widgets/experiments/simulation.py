"""``simulate``, and how its result shows in a notebook."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing, suppress
from typing import Any

from ...core.errors import SetupError
from ...core.fields import as_choice, as_number
from ...core.setup import DEFAULT_PLAYERS
from ...core.text.words import for_terminal, quoted
from ...drawing import stills
from ...experiments.comparison import LENGTHS_CAPTION, RATE_COLUMNS, Comparison
from ...experiments.executors import play
from ...experiments.planning import Bots, planned_run
from ...experiments.rates import Rate
from ...experiments.runs import Run
from ...game import Game
from ...search.bots import USUAL_LEVEL, BotError
from ..replay import Replay

_BAR_LENGTH = 25


def simulate(
    game: type[Game],
    games: int = 1000,
    *,
    bots: Bots = USUAL_LEVEL,
    players: Sequence[str] = DEFAULT_PLAYERS,
    swap_seats: bool = False,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = True,
    **options: Any,
) -> Simulation:
    """Let computers play many games: ``simulate(rw.TrenchWars, 200, target=2000)``.

    bots: "random", "sensible", "searching" or a function ``bot(view, legal_moves)`` that returns
        a move, for everyone or for each player.
    swap_seats: the players take turns in the first seat, each keeping their bot and deck.
    seed: the same seed gives the same result, however the work is split.
    executor: any ``concurrent.futures.Executor``, such as a process pool or Dask's.
    options: ``decks``, ``cards`` and settings, as for a new game.

    If it is interrupted, it returns the games finished so far. So it does, with a warning, if a
    bot raises an error or gives an illegal move. In the first game, that raises IllegalMove.
    """
    run = planned_run(game, games, bots, players, swap_seats, seed, options)
    try:
        play_runs([run], executor, progress)
    except BotError as failure:
        if not run.records:
            raise
        run.failure = f"In game {len(run.records):,}, {failure}"
        warnings.warn(run.failure, stacklevel=2)
    return Simulation(run)


def play_runs(runs: Sequence[Run], executor: Executor | None, progress: bool) -> None:
    """Play until they are done or interrupted, with a bar if `progress`."""
    games, shown = sum(run.asked for run in runs), -1
    full, empty = "█░" if for_terminal("█░") == "█░" else "#-"
    done = 0

    def draw(end: str) -> None:
        filled = done * _BAR_LENGTH // games
        bar = full * filled + empty * (_BAR_LENGTH - filled)
        print(f"\r{bar} {done:,} of {games:,} games", end=end, flush=True)

    try:
        with suppress(KeyboardInterrupt), closing(play(runs, executor)) as counts:
            for done in counts:
                if progress and shown < (shown := done * 100 // games):
                    draw("")
    finally:
        if progress and done:
            draw("\n")


class Simulation:
    """What ``simulate`` found. Rates are shares of the finished games, with 95% intervals."""

    def __init__(self, run: Run) -> None:
        self.internal = run

    def __len__(self) -> int:
        return len(self.internal.records)

    @property
    def unfinished(self) -> int:
        """How many games reached the turn or round limit."""
        return self.internal.unfinished

    def win_rate(self, player: str | None = None) -> Rate:
        """A player's wins or, with no name, those of whoever moved first.

        It is a float, whose ``low`` and ``high`` are the ends of its 95% interval.
        """
        if player is not None:
            as_choice(player, "player", self.internal.plan.players)
        return self.internal.win_rate(player)

    def rows(self) -> list[dict[str, object]]:
        """A dict for each game, ready for ``pandas.DataFrame``.

        Each player has columns such as ``Red_bot``, ``Red_deck``, ``Red_score`` (at the end),
        ``Red_cards`` (at the start) and ``Red_played``.
        """
        return [self.internal.plan.row(record) for record in self.internal.records]

    def replay(self, number: int) -> Replay:
        """Open one of the games, counted from 0 as in ``rows``."""
        run = self.internal
        return Replay(run.plan.game(run.records[as_number(number, "number", 0, len(self) - 1)]))

    def compare(self, other: Simulation) -> Comparison:
        """Set this run beside another, with what differs and the change in each rate."""
        if not isinstance(other, Simulation):
            raise SetupError("other", f"expected another simulation, not {quoted(other)}.")
        return Comparison(self.internal, other.internal)

    def __repr__(self) -> str:
        run = self.internal
        lines = [run.heading(), run.failure, *(": ".join(line) for line in run.lines())]
        return "\n".join(for_terminal(line) for line in lines if line)

    def _repr_html_(self) -> str:
        run = self.internal
        failure = stills.line(run.failure) if run.failure else ""
        table = stills.table(RATE_COLUMNS, run.lines())
        return stills.line(run.heading(), bold=True) + failure + table + _plot(run.lengths())


def _plot(lengths: list[tuple[str, int]]) -> str:
    if not lengths:
        return ""
    tallest = max(games for _, games in lengths)
    bars = "".join(
        f'<div style="min-width:44px;padding:0 3px;text-align:center;font-size:11px">{games or ""}'
        f'<div style="height:{round(80 * games / tallest)}px;'
        f'background-color:#4a86c8;border-bottom:1px solid #888"></div>{moves}</div>'
        for moves, games in lengths
    )
    row = f'<div style="display:flex;flex-wrap:wrap;align-items:flex-end">{bars}</div>'
    return stills.line(LENGTHS_CAPTION) + row
