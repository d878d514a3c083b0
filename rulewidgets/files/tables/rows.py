"""Rows of cells, and what a cell can hold."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from ...core.text.words import quoted

MOST_ROWS, MOST_COLUMNS = 50_000, 100
TOTAL = re.compile(r"(grand )?(totals?|sum)( cards)?:?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
# Excel's, in its commoner languages, and those of LibreOffice and Google Sheets.
_ERROR = re.compile(
    r"#(N/[ADB]|NV|GETTING_DATA|Н/Д)|Err:[0-9]{3}|#{3,}"  # noqa: RUF001
    r"|#[¡¿]?(DIV/0|REF|RIF|VAL\w*|NAME|NAAM|NO\w+|NU\w+|WERT|BEZUG|ZAHL|SPILL|CALC|ERROR|[А-Я/0]+)[!?]"  # noqa: RUF001
)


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


def cell_problem(cell: str) -> str | None:
    """What is wrong with a cell that shows a spreadsheet's failure instead of a value."""
    if isinstance(cell, Formula):
        cure = "Open the file in a spreadsheet program, and save it again."
        return f"the formula {quoted(cell)} has no value, so its cell is unclear. {cure}"
    if _ERROR.fullmatch(cell):
        return f"a cell shows the error {quoted(cell)}. Mend it in the spreadsheet."
    return None


def column_name(cell: str) -> str:
    """A header cell without its case, punctuation or remark in brackets."""
    bare = re.sub(r"\([^()]*\)", "", cell).casefold()
    return " ".join(re.findall(r"[^\W_]+", bare)) or bare.strip()


def column_label(header: Row, index: int) -> str:
    return quoted(header.cell(index)) if header.cell(index) else f"number {index + 1}"


def filled_columns(rows: list[Row]) -> set[int]:
    return {index for row in rows for index, cell in enumerate(row.cells) if cell}


def unnumbered(column: str) -> str:
    """'card' for 'card 2', 'card2' or 'second card', as a second block of columns is headed."""
    return re.sub(r"^(first|second|1st|2nd|other) | ?[0-9]+$| [ab]$", "", column)


def is_ruled(row: Row) -> bool:
    """Whether a row holds nothing, a ruled line, or Excel's word on the delimiter."""
    filled = row.filled
    ruled = all(re.fullmatch(r"[-=_*:~+| ]+|#+|```\w*", cell) for cell in filled)
    return ruled or filled[0].startswith("sep=")


def starts_as_comment(row: Row) -> bool:
    return any(cell.startswith(("#", "//")) for cell in row.filled[:1])


def decimal(cell: str) -> float | None:
    """4, 4.0, 0,5 or 4E+00. Not 4.000, which some write for four thousand."""
    text = unicodedata.normalize("NFKC", cell).strip().removeprefix("'").replace(",", ".")
    plain = re.fullmatch(r"\+?[0-9]*\.?[0-9]+([eE][-+]?[0-9]{1,2})?", text[:40])
    return float(text) if plain and len(text) <= 40 and not _THOUSANDS.fullmatch(text) else None


def whole_number(cell: str) -> int | None:
    number = decimal(cell)
    return int(number) if number is not None and number.is_integer() else None
