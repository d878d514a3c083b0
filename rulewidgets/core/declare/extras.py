"""What a game may add for tables of cards and for print."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Column:
    """How to read one key of `[[cards]]` from a spreadsheet.

    holds: a whole "number", a "chance" such as 0.4 or 40%, a "word" in any case, or "text".
    also: other headings that people give the column, in lower case.
    dispensable: given a row, whether this cell may be left out, and named, if it cannot be used.
    """

    holds: Literal["number", "chance", "word", "text"]
    also: tuple[str, ...] = ()
    dispensable: Callable[[Mapping[str, object]], bool] | None = None


@dataclass(frozen=True)
class Page:
    """One more sheet to print, such as a mat. `html` is centred on it, and may hold a style."""

    label: str
    html: str
