"""A simulation that waits for its button."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from ...core.errors import SetupError
from ...core.setup import DEFAULT_PLAYERS
from ...core.text.words import quoted
from ...experiments.comparison import Comparison
from ...experiments.planning import Bots, planned_run
from ...experiments.simulator import SimulatorController
from ...game import Game
from ...search.bots import USUAL_LEVEL
from ..base import ScreenWidget
from .simulation import Simulation


class Simulator(ScreenWidget[SimulatorController]):
    """``simulate`` with a Run button, a progress bar and a Stop button. It plays the same games.

    versus: other settings or decks, for a second run that is compared with the first.
    """

    def __init__(
        self,
        game: type[Game],
        games: int = 1000,
        *,
        bots: Bots = USUAL_LEVEL,
        players: Sequence[str] = DEFAULT_PLAYERS,
        swap_seats: bool = False,
        seed: int = 0,
        versus: Mapping[str, Any] | None = None,
        **options: Any,
    ) -> None:
        traits = self.widget_keywords(options)
        if not isinstance(versus, Mapping | None):
            raise SetupError("versus", f"expected a dict of settings, not {quoted(versus)}.")
        runs = [
            planned_run(game, games, bots, players, swap_seats, seed, {**options, **changes})
            for changes in ([{}] if versus is None else [{}, versus])
        ]
        super().__init__(SimulatorController(runs), **traits)

    @property
    def result(self) -> Simulation | Comparison:
        """The games that have been played so far."""
        first, *others = map(Simulation, self.controller.runs)
        return first.compare(others[0]) if others else first
