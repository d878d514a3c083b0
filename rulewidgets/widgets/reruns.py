"""Noticing that a cell is run again, since ipywidgets would keep its old widgets for ever."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Callable
from functools import cache
from typing import Any

_RUNS_KEPT = 2  # the last run's widgets may still be on show in another cell

Run = list[Callable[[], None]]


class _Cells:
    def __init__(self) -> None:
        self.runs: dict[str, deque[Run]] = {}
        self.current: Run | None = None

    def starting(self, info: Any) -> None:
        if cell := getattr(info, "cell_id", None):
            runs = self.runs.setdefault(cell, deque())
            runs.append([])
            self.current = runs[-1]
            for retire in runs.popleft() if len(runs) > _RUNS_KEPT else ():
                retire()

    def ended(self, result: object) -> None:
        self.current = None


@cache
def _cells_of(shell: Any) -> _Cells:
    cells = _Cells()
    shell.events.register("pre_run_cell", cells.starting)
    shell.events.register("post_run_cell", cells.ended)
    return cells


def on_rerun(retire: Callable[[], None]) -> None:
    """Call `retire` once the cell that is running now has been run twice more."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None and (run := _cells_of(shell).current) is not None:
        run.append(retire)
