"""What the extension runs in a lesson's kernel, once the lesson's folder is off `sys.path`."""

from __future__ import annotations

import sys
from functools import cache
from pathlib import Path
from typing import Any


class _Loan:
    """Lends the folder to a cell that the learner wrote, so that `import my_bot` works in it."""

    def __init__(self) -> None:
        self.own_cells: set[str] = set()
        self.folder: str | None = None

    def begin(self, cell: Any) -> None:
        if cell.raw_cell.strip() not in self.own_cells and self.folder is None:
            self.folder = str(Path.cwd())
            sys.path.append(self.folder)  # last, so that it hides nothing that is installed

    def end(self, _result: object) -> None:
        if self.folder in sys.path:
            sys.path.remove(self.folder)
        self.folder = None


@cache
def _loan_of(shell: Any) -> _Loan:
    loan = _Loan()
    shell.events.register("pre_run_cell", loan.begin)
    shell.events.register("post_run_cell", loan.end)
    return loan


def lend_folder(shell: Any, own_cells: list[str]) -> None:
    """From here on, any cell but these may import from the current folder while it runs."""
    _loan_of(shell).own_cells = {source.strip() for source in own_cells}
