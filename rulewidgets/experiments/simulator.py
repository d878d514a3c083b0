"""A simulation that waits for its button."""

from __future__ import annotations

from collections.abc import Generator
from typing import Literal, TypedDict

from ..board.base import Controller
from ..board.wire import Request
from ..core.errors import SetupError
from ..core.text.words import count, printable
from ..drawing import stills
from ..search.bots import BotError
from ..search.budget import CLICK
from .comparison import LENGTHS_CAPTION, RATE_COLUMNS, Comparison
from .runs import Run
from .terms import description, differences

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


class SimulatorController(Controller[SimulatorScreen, StartGames | PlayOn | StopGames]):
    """Plays one run, or two to compare, a little at each request."""

    KIND = "simulator"

    def __init__(self, runs: list[Run]) -> None:
        super().__init__()
        self.runs = runs
        self._status: Literal["waiting", "working", "stopped", "done"] = "waiting"
        self._work: Generator[float] | None = None

    def _steps(self) -> Generator[float]:
        """The runs take turns, so that they can be compared whenever they are stopped."""
        while len((run := min(self.runs, key=lambda run: len(run.records))).records) < run.asked:
            yield _DEALING
            try:
                run.records.append((yield from run.plan.steps(len(run.records))))
            except (BotError, SetupError) as failure:  # a house rule's score may be no number
                run.failure = f"In game {len(run.records):,}, {failure}"
                return

    def handle(self, request: StartGames | PlayOn | StopGames) -> None:
        if isinstance(request, PlayOn):
            if self._status == "working":
                self._play_on()
        elif self._status != "done":
            self._status = "working" if isinstance(request, StartGames) else "stopped"
        self.changed()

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
        first, *others = self.runs
        games = f"{count(first.asked, 'game')} of {first.plan.kind.rulebook.title}"
        terms = description(first.plan, plainly=True)
        if not others:
            return f"{games}: {terms}"
        changed = ". ".join(differences(first.plan, others[0].plan, plainly=True)[1])
        second = f". In the second way only: {changed}" if changed else ""
        return f"{games}, each way: {terms}{second}"

    def screen(self) -> SimulatorScreen:
        first, *others = self.runs
        played = sum(len(run.records) for run in self.runs)
        settled = played and self._status != "working"
        header, rows = RATE_COLUMNS, first.lines()
        if others:
            header, rows = (
                ["", "First way", "Second way", "Change"],
                Comparison(first, others[0]).lines,
            )
        return {
            "title": self._title(),
            "status": self._status,
            "played": played,
            "asked": first.asked * len(self.runs),
            "failure": "".join(run.failure for run in self.runs),
            "header": header,
            "rows": rows if settled else [],
            "caption": LENGTHS_CAPTION,
            "lengths": first.lengths() if settled and not self.runs[1:] else [],
        }

    def still(self) -> str:
        screen = self.screen()
        table = stills.table(screen["header"], screen["rows"]) if screen["rows"] else ""
        return stills.line(screen["title"], bold=True) + (table or stills.line("Not run yet."))

    def __repr__(self) -> str:
        return printable(f"<Simulator: {self._title()}>")
