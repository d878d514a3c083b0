"""A class's results."""

from __future__ import annotations

from pathlib import Path

from ..board.requests import BadRequest, Request
from ..core.cards import Json
from ..core.words import count
from ..files.disk import StrPath
from ..teach.results import FALSE_RULE_COLUMNS, QUESTION_COLUMNS, ClassResults
from . import stills
from .base import ScreenWidget


class Results(ScreenWidget):
    """A class's handed-in progress files, by question and by false rule, with no names shown."""

    _KIND = "results"

    def __init__(self, folder: StrPath) -> None:
        self._folder = Path(folder)
        self._results = ClassResults.read(folder)
        super().__init__()
        self._redraw()

    def _redraw(self) -> None:
        results = self._results
        screen = {
            "summary": f"{count(len(results.learners), 'learner')}, first tries only",
            "folder": self._folder.resolve().name,
            "problems": results.problems,
            "tables": [
                {"header": FALSE_RULE_COLUMNS, "rows": results.by_false_rule()},
                {"header": QUESTION_COLUMNS, "rows": results.by_question()},
            ],
        }
        self._draw(screen)

    def _handle(self, request: Request) -> Json | None:
        if request.action not in ("download", "refresh"):
            raise BadRequest("do")
        self._results = ClassResults.read(self._folder)
        self._redraw()
        file = {"name": "results.csv", "text": "\ufeff" + self._results.csv()}
        return {"file": file} if request.action == "download" else None

    def _still(self) -> str:
        tables = (stills.table(table["header"], table["rows"]) for table in self._drawn["tables"])
        lines = map(stills.line, [self._drawn["summary"], *self._drawn["problems"]])
        return "".join([*lines, *tables])

    def __repr__(self) -> str:
        return f"<Results: {self._drawn['summary']}>"
