"""A simulation that waits for its button."""

from __future__ import annotations

from collections.abc import Generator, Mapping, Sequence
from typing import Any, Literal, TypedDict

from ..board.wire import Request
from ..core.errors import SetupError
from ..core.setup import DEFAULT_PLAYERS
from ..core.text.words import count, printable, quoted
from ..game import Game
from ..search.bots import USUAL_LEVEL, BotError
from ..search.budget import CLICK
from ..drawing import stills
from .base import ScreenWidget
from ..experiments.simulation import LENGTHS_CAPTION, RATE_COLUMNS, Bots, Comparison, Simulation, planned_run

_SLICE = CLICK / 3  # one more move, with a search of its own, still fits in a click
_DEALING = 40


class SimulatorScreen(TypedDict):
    title: str
    status: Literal["waiting", "working", "stopped", "done"]
    played: int
    asked: int
    failure: str
    header: list[str]
    rows: list[list[str]]
    caption: str
    lengths: list[tuple[str, int]]


class StartGames(Request, do="run"):
    pass


class PlayOn(Request, do="work"):
    pass


class StopGames(Request, do="stop"):
    pass


class Simulator(ScreenWidget[SimulatorScreen, StartGames | PlayOn | StopGames]):
    """``simulate`` with a Run button, a progress bar and a Stop button. It plays the same games.

    versus: other settings or decks, for a second run that is compared with the first.
    """

    KIND = "simulator"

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
        self._runs = [
            planned_run(game, games, bots, players, swap_seats, seed, {**options, **changes})
            for changes in ([{}] if versus is None else [{}, versus])
        ]
        self._status: Literal["waiting", "working", "stopped", "done"] = "waiting"
        self._work: Generator[float] | None = None
        super().__init__(**traits)
        self._redraw()

    @property
    def result(self) -> Simulation | Comparison:
        """The games that have been played so far."""
        first, *others = map(Simulation, self._runs)
        return first.compare(others[0]) if others else first

    def _steps(self) -> Generator[float]:
        """The runs take turns, so that they can be compared whenever they are stopped."""
        while len((run := min(self._runs, key=lambda run: len(run.records))).records) < run.asked:
            yield _DEALING
            try:
                run.records.append((yield from run.plan.steps(len(run.records))))
            except BotError as failure:
                run.failure = f"In game {len(run.records):,}, {failure}"
                return

    def _handle(self, request: StartGames | PlayOn | StopGames) -> None:
        if isinstance(request, PlayOn):
            if self._status == "working":
                self._play_on()
        elif self._status != "done":
            self._status = "working" if isinstance(request, StartGames) else "stopped"
        self._redraw()

    def _play_on(self) -> None:
        # An interrupt kills the generator. It is then not kept, and that game begins again.
        work, self._work, spent = self._work or self._steps(), None, 0.0
        for cost in work:
            spent += cost
            if spent >= _SLICE:
                self._work = work
                return
        self._status = "done"

    def _title(self) -> str:
        """Of a second run it gives only what differs, which is what the reader looks for."""
        first, *others = self._runs
        games = f"{count(first.asked, 'game')} of {first.plan.kind.rulebook.title}"
        terms = first.terms(plainly=True)
        if not others:
            return f"{games}: {'. '.join(terms)}"
        changed = ". ".join(term for term in others[0].terms(plainly=True) if term not in terms)
        second = f". In the second way only: {changed}" if changed else ""
        return f"{games}, each way: {'. '.join(terms)}{second}"

    def _redraw(self) -> None:
        first, result = self._runs[0], self.result
        played = sum(len(run.records) for run in self._runs)
        settled = played and self._status != "working"
        header, rows = RATE_COLUMNS, first.lines()
        if isinstance(result, Comparison):
            header, rows = ["", "First way", "Second way", "Change"], result.lines
        self._draw(
            {
                "title": self._title(),
                "status": self._status,
                "played": played,
                "asked": first.asked * len(self._runs),
                "failure": "".join(run.failure for run in self._runs),
                "header": header,
                "rows": rows if settled else [],
                "caption": LENGTHS_CAPTION,
                "lengths": first.lengths() if settled and not self._runs[1:] else [],
            }
        )

    def _still(self) -> str:
        screen = self._drawn
        table = stills.table(screen["header"], screen["rows"]) if screen["rows"] else ""
        return stills.line(screen["title"], bold=True) + (table or stills.line("Not run yet."))

    def __repr__(self) -> str:
        return printable(f"<Simulator: {self._drawn['title']}>")
