"""Keeps a notebook's folder out of its imports, but for the cells that the learner runs by hand.

This file's text is sent to a kernel and run there, before anything could be imported from the
folder. So it needs no rulewidgets, and imports only what Python has loaded before a kernel starts.
"""

import os
import re
import sys

_SAFE_PATH = "PYTHONSAFEPATH"


def leave_folder() -> list[str]:
    """Take the current folder off the path, and return the path as it was."""
    usual, here = sys.path[:], os.path.realpath(".")
    sys.path[:] = [e for e in usual if os.path.isabs(e) and os.path.realpath(e) != here]
    return usual


class _Loan:
    """Lends the folder to a cell that is not ours, so that `import my_bot` and `!python` work."""

    def __init__(self) -> None:
        self.own_cells: set[str] = set()
        self.fixed_cell = ""
        self.folder: str | None = None
        self.safe_path = os.environ.get(_SAFE_PATH)

    def begin(self, cell: object) -> None:
        source = getattr(cell, "raw_cell", "").strip()
        if not (self.folder or source in self.own_cells or re.fullmatch(self.fixed_cell, source)):
            self.folder = os.path.realpath(".")
            sys.path.append(self.folder)  # last, so that it hides nothing that is installed
            os.environ.pop(_SAFE_PATH, None)

    def end(self, _result: object) -> None:
        if self.folder in sys.path:
            sys.path.remove(self.folder)
        if self.safe_path:
            os.environ[_SAFE_PATH] = self.safe_path
        self.folder = None


def guard(own_cells: list[str], fixed_cell: str) -> None:
    """From here on, only a cell that is none of these may import from the folder, while it runs."""
    leave_folder()
    shell = sys.modules["IPython"].get_ipython()
    if not hasattr(shell, "rulewidgets_loan"):  # a page that is loaded again sends this again
        shell.rulewidgets_loan = loan = _Loan()
        shell.events.register("pre_run_cell", loan.begin)
        shell.events.register("post_run_cell", loan.end)
    shell.rulewidgets_loan.own_cells = {source.strip() for source in own_cells}
    shell.rulewidgets_loan.fixed_cell = fixed_cell
