"""``tournament``, and its result."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import Executor
from typing import Any

from ...core.fields import as_choice, as_number
from ...experiments.rates import Rate
from ...experiments.standings import Standings, planned_runs
from ...experiments.tournament import TournamentController
from ...game import Game
from ...search.bots import Bot
from ..base import ScreenWidget
from ..replay import Replay
from .simulation import play_runs


def tournament(
    game: type[Game],
    bots: Mapping[str, Bot],
    games: int = 200,
    *,
    seed: int = 0,
    executor: Executor | None = None,
    progress: bool = True,
    **options: Any,
) -> Tournament:
    """Play each bot against each other: ``tournament(rw.Ridiculous, {"a": my_bot, "b": "gentle"})``.

    bots: by name, each a level or a function ``bot(view, legal_moves)``.
    games: for each pair. The two take turns with the seats and the decks.
    seed, executor, progress, options: as for ``simulate``.

    A bot that raises an error or gives an illegal move forfeits that game, and the rest go on.
    If it is interrupted, it returns the games finished so far.
    """
    runs = planned_runs(game, bots, games, seed, options)
    play_runs(runs, executor, progress)
    return Tournament(TournamentController(Standings(runs)))


class Tournament(ScreenWidget[TournamentController]):
    """What ``tournament`` found: a ranking, who beats whom, and each game's replay."""

    @property
    def ranking(self) -> list[str]:
        """The bots' names, best first."""
        return self.controller.standings.ranking.copy()

    def score(self, bot: str, against: str | None = None) -> Rate:
        """A bot's share of the points, in all or against one other, with ``low`` and ``high``."""
        rivals = [name for name in self.ranking if name != as_choice(bot, "bot", self.ranking)]
        other = [] if against is None else [as_choice(against, "against", rivals)]
        return self.controller.standings.score(bot, *other)

    def rows(self) -> list[dict[str, object]]:
        """A dict for each game: a simulation's, with ``first_bot``, ``winning_bot``, ``forfeit``."""
        return self.controller.standings.rows()

    def replay(self, number: int) -> Replay:
        """Open one of the games, counted from 0 as in ``rows``."""
        standings = self.controller.standings
        return Replay(standings.game(as_number(number, "number", 0, len(standings.matches) - 1)))
