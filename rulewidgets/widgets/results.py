"""A class's results."""

from __future__ import annotations

from pathlib import Path
from typing import Any, TypedDict

from ..board.wire import Download, Reply, Request
from ..core.words import count
from ..files.disk import StrPath
from ..teach.results import FALSE_RULE_COLUMNS, QUESTION_COLUMNS, ClassResults
from . import stills
from .base import ScreenWidget


class ResultsTable(TypedDict):
    header: list[str]
    rows: list[list[str]]


class ResultsScreen(TypedDict):
    summary: str
    folder: str
    problems: list[str]
    tables: list[ResultsTable]


class ReadAgain(Request, do="refresh"):
    pass


class DownloadCsv(Request, do="download"):
    pass


class Results(ScreenWidget[ResultsScreen, ReadAgain | DownloadCsv]):
    """A class's handed-in progress files, by question and by false rule, with no names shown."""

    KIND = "results"

    def __init__(self, folder: StrPath, **traits: Any) -> None:
        self._folder = Path(folder)
        self._results = ClassResults.read(folder)
        super().__init__(**traits)
        self._redraw()

    def _redraw(self) -> None:
        results = self._results
        screen: ResultsScreen = {
            "summary": f"{count(len(results.learners), 'learner')}, first tries only",
            "folder": self._folder.resolve().name,
            "problems": results.problems,
            "tables": [
                {"header": list(FALSE_RULE_COLUMNS), "rows": results.by_false_rule()},
                {"header": list(QUESTION_COLUMNS), "rows": results.by_question()},
            ],
        }
        self._draw(screen)

    def _handle(self, request: ReadAgain | DownloadCsv) -> Reply | None:
        self._results = ClassResults.read(self._folder)
        self._redraw()
        file: Download = {"name": "results.csv", "text": "\ufeff" + self._results.csv()}
        return {"file": file} if isinstance(request, DownloadCsv) else None

    def _still(self) -> str:
        tables = (stills.table(table["header"], table["rows"]) for table in self._drawn["tables"])
        lines = map(stills.line, [self._drawn["summary"], *self._drawn["problems"]])
        return "".join([*lines, *tables])

    def __repr__(self) -> str:
        return f"<Results: {self._drawn['summary']}>"
