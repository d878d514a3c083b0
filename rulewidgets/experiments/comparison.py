"""Two runs of games, side by side."""

from __future__ import annotations

from ..core.text.words import for_terminal
from ..drawing import stills
from .rates import Rate
from .runs import Run
from .terms import differences

RATE_COLUMNS = ["", "Share (95% interval)"]
LENGTHS_CAPTION = "How many games lasted how many moves"


class Comparison:
    """Two simulations side by side, each headed by what it has that the other has not.

    ``changes`` maps each rate that they share to its change.
    """

    def __init__(self, before: Run, after: Run) -> None:
        runs = before, after
        old, new = (run.rates() for run in runs)
        self.changes = {label: new[label].minus(old[label]) for label in old if label in new}
        first, second = (", ".join(terms) for terms in differences(before.plan, after.plan))
        self.header = ["", first or "First run", second or "Second run", "Change"]
        self.lines = [
            [label, repr(old[label]), repr(new[label]), f"{change!r}: {_verdict(change)}"]
            for label, change in self.changes.items()
        ]
        self.lines += [
            ["Unfinished", *(f"{run.unfinished:,}" for run in runs), ""],
            ["Median moves", *(run.median_moves() for run in runs), ""],
        ]

    def __repr__(self) -> str:
        return "\n".join(for_terminal(" | ".join(line)) for line in (self.header, *self.lines))

    def _repr_html_(self) -> str:
        return stills.table(self.header, self.lines)


def _verdict(change: Rate) -> str:
    return "could be chance" if change.low <= 0 <= change.high else "more than chance"
