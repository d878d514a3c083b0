"""Rows of cells, and what a cell can hold."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ...core.text.words import quoted

NAME_COLUMNS = (
    *("card name", "cardname", "card", "name", "cards", "title", "card title", "ship", "item"),
)
ONE_BLOCK = "Put the cards in one block, one below another."
MOST_ROWS, MOST_COLUMNS = 50_000, 100
TOTAL = re.compile(r"(grand )?(totals?|sum)( cards)?:?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
# In any language, a spreadsheet's errors are capitals after a #: #N/A, #WERT!, #¿NOMBRE?
_ERROR = re.compile(r"#[¡¿]?[^\Wa-z]+(/0)?[!?]|#(N/[ADB]|NV)|Err:[0-9]{3}|#{3,}")


class Row(NamedTuple):
    place: str
    cells: list[str]

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def shown(self) -> str:
        return quoted(", ".join(self.filled))


@dataclass(frozen=True)
class Sheet:
    rows: list[Row]
    place: str = ""
    name: str = ""
    hidden: bool = False


class Formula(str):
    """A cell whose formula was never worked out, which must not pass for an empty one."""


def broken_cell(cells: Iterable[str]) -> str | None:
    """What is wrong, if a cell shows a spreadsheet's failure instead of a value."""
    for cell in cells:
        if isinstance(cell, Formula):
            cure = "Open the file in a spreadsheet program, and save it again."
            return f"the formula {quoted(cell)} has no value, so its cell is unclear. {cure}"
        if _ERROR.fullmatch(cell):
            return f"a cell shows the error {quoted(cell)}. Mend it in the spreadsheet."
    return None


def column_name(cell: str) -> str:
    """A header cell without its case, punctuation, remark in brackets or number ("Card 2")."""
    bare = re.sub(r"\([^()]*\)", "", cell).casefold()
    return " ".join(re.findall(r"[^\W\d_]+", bare)) or bare.strip()


def is_ruled(row: Row) -> bool:
    """Whether a row holds nothing, a ruled line, or Excel's word on the delimiter."""
    filled = row.filled
    ruled = all(re.fullmatch(r"[-=_*:~+| ]+|#+|```\w*", cell) for cell in filled)
    return ruled or filled[0].startswith("sep=")


def is_comment(row: Row, name_at: int, used: Collection[int | None]) -> bool:
    """A # begins a comment, unless it is part of a name ("#1 Fan") or is in a column not in use."""
    first = row.filled[0]
    at = row.cells.index(first)
    if not first.startswith(("#", "//")) or broken_cell([first]):
        return False
    if len(row.filled) == 1 or first.startswith(("# ", "//")):
        return True
    return not first[1:2].isdigit() if at == name_at else at in used


def row_problem(row: Row, header: Row, used: Iterable[int | None]) -> str | None:
    if any(row.cells[len(header.cells) :]):
        return "this row has more cells than the header. Put quotes round any comma."
    return broken_cell(map(row.cell, used))


def blocks_of(rows: list[Row], is_header: Callable[[Row], bool]) -> list[list[Row]]:
    """What is above the first header, then each header with the rows below it."""
    blocks: list[list[Row]] = [[]]
    for row in rows:
        # Further down, "Yak, Ship" is a card and its kind, though a header could say the same.
        again = (
            len(blocks) == 1
            or len(_names(row) & _names(blocks[1][0])) > 1
            or row.cells == blocks[1][0].cells
        )
        if again and is_header(row):
            blocks.append([])
        if not is_ruled(row):
            blocks[-1].append(row)
    return blocks


def _names(row: Row) -> set[str]:
    return {*map(column_name, row.filled)}


def column_labels(header: Row, columns: Iterable[int]) -> list[str]:
    return [quoted(header.cell(at)) if header.cell(at) else f"number {at + 1}" for at in columns]


def decimal(cell: str) -> float | None:
    """4, 4.0, 0,5 or 4E+00. Not 4.000, which some write for four thousand."""
    text = unicodedata.normalize("NFKC", cell).strip().removeprefix("'").replace(",", ".")
    plain = re.fullmatch(r"\+?[0-9]*\.?[0-9]+([eE][-+]?[0-9]{1,2})?", text[:40])
    return float(text) if plain and len(text) <= 40 and not _THOUSANDS.fullmatch(text) else None


def whole_number(cell: str) -> int | None:
    number = decimal(cell)
    return int(number) if number is not None and number.is_integer() else None
