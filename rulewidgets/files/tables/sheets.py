"""Opening a deck list or a card table, and cutting text into rows as people save it."""

from __future__ import annotations

import csv
import re
from collections.abc import Callable
from typing import Any

from ...core import limits
from ...core.errors import FileError
from ..disk import StrPath, read_bytes
from ..encoding import decode, encoding_doubt
from ..report import Report
from .rows import MOST_COLUMNS, MOST_ROWS, Row, Sheet
from .xlsx import read_workbook

DELIMITERS = "\t;,|"
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old or locked Excel file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text (RTF)",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}


def is_frame(value: object) -> bool:
    """Whether it is a pandas DataFrame, or the like."""
    return hasattr(value, "itertuples")


def open_table(source: Any) -> tuple[str | list[Sheet], Report]:
    """A file's text, or the sheets of a workbook or a DataFrame, and a report on it."""
    if is_frame(source):
        return [_frame_sheet(source)], Report("The DataFrame")
    data, report = read_bytes(source, limits.TABLE_BYTES), Report(source)
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise FileError(source, "", f"this is {kind}. Save it as xlsx, CSV or plain text.")
    if data.startswith(b"PK\x03\x04"):
        return read_workbook(data, report), report
    report.doubt = encoding_doubt(data)
    return decode(data, source), report


def _frame_sheet(frame: Any) -> Sheet:
    frame = frame.reset_index(drop=not set(frame.index.names) - {None, *frame.columns})
    values = frame.astype(object).where(frame.notna(), "").itertuples(index=False)
    rows = [Row(f"row {n}", [str(cell).strip() for cell in row]) for n, row in enumerate(values, 1)]
    return Sheet([Row("the columns", [*map(str, frame.columns)]), *rows])


def chosen_sheets(sheets: list[Sheet], wanted: list[Sheet], report: Report) -> list[Sheet]:
    """The wanted sheets, less hidden ones if any is in view. The others are named as left out."""
    chosen = [sheet for sheet in wanted if not sheet.hidden] or wanted
    for sheet in sheets:
        if not any(sheet is kept for kept in chosen):
            report.note(sheet.place, f"left out this {'hidden ' if sheet.hidden else ''}sheet.")
    return chosen


def split_table(text: str, is_header: Callable[[Row], bool], path: StrPath) -> list[Row] | None:
    """The rows of `text`, cut at the delimiter that gives a header. None if none does."""
    lines = text.split("\n")
    if len(lines) - lines.count("") > MOST_ROWS:
        raise FileError(path, "", f"it may have {MOST_ROWS:,} lines at most.")
    for number, line in enumerate(lines[:200]):
        cuts = {delimiter: split_line(line, delimiter) for delimiter in DELIMITERS}
        headed = [d for d, cells in cuts.items() if is_header(Row("", cells))]
        if headed:
            delimiter = max(headed, key=lambda d: len(cuts[d]))
            if sum(map(bool, cuts[delimiter])) > MOST_COLUMNS:
                cause = f"a table may have {MOST_COLUMNS} columns at most."
                raise FileError(path, f"line {number + 1}", cause)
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


def _rows(lines: list[str], start: int, delimiter: str, path: StrPath) -> list[Row]:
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
