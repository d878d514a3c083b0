"""A class's results."""

from __future__ import annotations

from typing import Any

from ...files.disk import StrPath
from ...progress.results_page import ResultsController
from ..base import ScreenWidget


class Results(ScreenWidget[ResultsController]):
    """A class's handed-in progress, from a folder or a zip, by false rule and by question.

    It can be projected: no learner is named until you switch on Show names.
    """

    def __init__(self, folder: StrPath, **traits: Any) -> None:
        super().__init__(ResultsController(folder), **traits)

    def rows(self) -> list[dict[str, str | int | None]]:
        """One dict for each learner, with the CSV's headings, as ``pandas.DataFrame`` takes them.

        An exercise has 1 if it was right first time, 0 if not, and None if it was not tried.
        Two learners with one name have a row each, which ``namesake`` and ``file`` tell apart.
        """
        return self.controller.results.rows()
