"""Rows of cells, from a spreadsheet or from text as people save it."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.errors import FileError
from .disk import StrPath, read_bytes
from .encoding import decode

MOST_BYTES = 1_000_000
MOST_UNPACKED_BYTES = 20_000_000
_MOST_ROWS, _MOST_COLUMNS = 50_000, 100
_MOST_PROBLEMS_SHOWN = 50
DELIMITERS = "\t;,|"
TOTAL = re.compile(r"(grand )?(totals?|sum)( cards)?:?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")


class Row(NamedTuple):
    place: str
    cells: list[str]


Sheet = list[Row]


class Problems:
    """Everything that is wrong with one file, to be told in one message."""

    def __init__(self, path: StrPath) -> None:
        self.path = path
        self.found: list[tuple[str, str]] = []

    def add(self, place: str, cause: str) -> None:
        self.found.append((place, cause))
        if len(self.found) > _MOST_PROBLEMS_SHOWN:
            self.found[-1] = (place, "there are more problems from here on.")
            self.raise_any()

    def raise_any(self) -> None:
        if len(self.found) == 1:
            raise FileError(self.path, *self.found[0])
        if self.found:
            lines = "".join(f"\n  {': '.join(filter(None, problem))}" for problem in self.found)
            raise FileError(self.path, "", f"{len(self.found)} problems:{lines}")


def read_source(path: StrPath) -> str | list[Sheet]:
    """A text file's text, or the sheets of a workbook that hold anything."""
    data = read_bytes(path, MOST_BYTES)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise FileError(path, "", "this is an old or locked Excel file. Save it as xlsx or CSV.")
    return _workbook(data, path) if data.startswith(b"PK\x03\x04") else decode(data, path)


def _workbook(data: bytes, path: StrPath) -> list[Sheet]:
    import openpyxl  # slow to import, and seldom needed

    try:
        if (
            sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist())
            > MOST_UNPACKED_BYTES
        ):
            raise FileError(path, "", "unpacked, it is larger than the limit of 20 MB.")
        with warnings.catch_warnings(action="ignore"):
            books = [
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=values)
                for values in (True, False)
            ]
            pairs = zip(books[0].worksheets, books[1].worksheets, strict=True)
            sheets = [
                _sheet(values, formulas, len(books[0].worksheets) > 1, path)
                for values, formulas in pairs
            ]
    except FileError:
        raise
    except Exception as error:  # a damaged workbook can fail in any of its parsers
        raise FileError(path, "", f"this is not a readable xlsx file ({error}).") from None
    return [sheet for sheet in sheets if sheet]


def _sheet(values: Any, formulas: Any, named: bool, path: StrPath) -> Sheet:
    values.reset_dimensions()  # some programs write wrong ones
    formulas.reset_dimensions()
    both = zip(
        *(s.iter_rows(max_col=_MOST_COLUMNS, values_only=True) for s in (values, formulas)),
        strict=True,
    )
    rows = []
    for number, (shown, typed) in enumerate(both, 1):
        place = f"sheet {values.title}, row {number}" if named else f"row {number}"
        # A formula that was never worked out must not pass for an empty cell.
        cells = [
            formula if value is None else value for value, formula in zip(shown, typed, strict=True)
        ]
        if any(cell is not None for cell in cells):
            if number > _MOST_ROWS:
                raise FileError(path, place, f"a sheet may have {_MOST_ROWS:,} rows at most.")
            rows.append(Row(place, ["" if cell is None else str(cell).strip() for cell in cells]))
    return rows


def split_table(text: str, is_header: Callable[[list[str]], bool], path: StrPath) -> Sheet | None:
    """The rows of `text`, cut at the delimiter that gives a header. None if none does."""
    lines = text.split("\n")
    for number, line in enumerate(lines[:200]):
        cuts = {delimiter: split_line(line, delimiter) for delimiter in DELIMITERS}
        headed = [d for d, cells in cuts.items() if is_header(cells)]
        if headed:
            delimiter = max(headed, key=lambda d: len(cuts[d]))
            above = [
                Row(f"line {n}", split_line(title, delimiter))
                for n, title in enumerate(lines[:number], 1)
            ]
            return above + _rows(lines, number, delimiter, path)
    return None


def split_line(line: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    except csv.Error:
        cells = [line]
    return [cell.strip() for cell in cells]


def _rows(lines: list[str], start: int, delimiter: str, path: StrPath) -> Sheet:
    body = (re.sub(f'" +(?={re.escape(delimiter)}|$)', '"', line) + "\n" for line in lines[start:])
    reader = csv.reader(body, delimiter=delimiter, skipinitialspace=True, strict=True)
    rows, line = [], start + 1
    try:
        for cells in reader:
            rows.append(Row(f"line {line}", [cell.strip() for cell in cells]))
            line = start + reader.line_num + 1
    except csv.Error:
        cause = "a double quote here is never closed, or has text after it."
        raise FileError(path, f"line {line}", cause) from None
    return rows


def column_name(cell: str) -> str:
    """A header cell without its case, punctuation or remark in brackets."""
    bare = re.sub(r"\(.*?\)", "", cell).casefold()
    return " ".join(re.findall(r"[^\W_]+", bare)) or bare.strip()


def is_blank(cells: list[str]) -> bool:
    """Whether a row holds nothing, a comment, or only a ruled line."""
    filled = [cell for cell in cells if cell]
    ruled = all(re.fullmatch(r"[-=_*:~+| ]+", cell) for cell in filled)
    return ruled or filled[0].startswith(("#", "//")) or filled[0].startswith("sep=")


def decimal(cell: str) -> float | None:
    """4, 4.0, 0,5 or 4E+00. Not 4.000, which some write for four thousand."""
    text = unicodedata.normalize("NFKC", cell).strip().removeprefix("'").replace(",", ".")
    plain = re.fullmatch(r"\+?[0-9]*\.?[0-9]+([eE][-+]?[0-9]{1,2})?", text[:40])
    return float(text) if plain and len(text) <= 40 and not _THOUSANDS.fullmatch(text) else None


def whole_number(cell: str) -> int | None:
    number = decimal(cell)
    return int(number) if number is not None and number.is_integer() else None
