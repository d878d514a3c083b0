"""The sheets of an xlsx file."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from typing import Any

from ...core.errors import FileError
from ..report import Report
from .rows import MOST_COLUMNS, MOST_ROWS, Formula, Row, Sheet

_MOST_UNPACKED_BYTES = 20_000_000
_OTHER_FORMATS = {
    "content.xml": "an OpenDocument file",
    "word/document.xml": "a Word document",
    "Index/Document.iwa": "a Numbers or Pages file",
    "xl/workbook.bin": "a binary Excel workbook",
}


def read_workbook(data: bytes, report: Report) -> list[Sheet]:
    """The sheets that hold anything."""
    import openpyxl  # slow to import, and seldom needed

    try:
        if cause := _unreadable(zipfile.ZipFile(io.BytesIO(data))):
            raise FileError(report.path, "", cause)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only).worksheets
                for only in (True, False)
            )
            pairs = zip(values, formulas, strict=True)
            sheets = [_sheet(*pair, len(values) > 1, report) for pair in pairs]
    except FileError:
        raise
    except Exception as error:  # a damaged workbook can fail in any of its parsers
        raise FileError(report.path, "", f"this is not a readable xlsx file ({error}).") from None
    return [sheet for sheet in sheets if sheet.rows]


def _unreadable(archive: zipfile.ZipFile) -> str | None:
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
        return "unpacked, it is larger than the limit of 20 MB."
    names = archive.namelist()
    for part, kind in _OTHER_FORMATS.items():
        if part in names:
            return f"this is {kind}. Save it as xlsx, CSV or plain text."
    if "xl/workbook.xml" in names and b"purl.oclc.org/ooxml" in archive.read("xl/workbook.xml"):
        return 'this is a Strict Open XML file. Save it as a plain "Excel Workbook", or as CSV.'
    return None


def _sheet(values: Any, formulas: Any, named: bool, report: Report) -> Sheet:
    title = f"sheet {values.title}"
    if (values.max_column or 0) > MOST_COLUMNS:
        report.note(title, f"left out every column after the first {MOST_COLUMNS}.")
    values.reset_dimensions()  # some programs write wrong ones
    formulas.reset_dimensions()
    both = zip(
        values.iter_rows(max_col=MOST_COLUMNS),
        formulas.iter_rows(max_col=MOST_COLUMNS, values_only=True),
        strict=True,
    )
    rows = []
    for number, (shown, typed) in enumerate(both, 1):
        if typed.count(None) == len(typed):
            continue
        place = f"{title}, row {number}" if named else f"row {number}"
        if any(cells := list(map(_text, shown, typed))):
            if number > MOST_ROWS:
                raise FileError(report.path, place, f"a sheet may have {MOST_ROWS:,} rows at most.")
            while not cells[-1]:
                cells.pop()
            rows.append(Row(place, cells))
    width = max((len(row.cells) for row in rows), default=0)
    for row in rows:
        row.cells.extend([""] * (width - len(row.cells)))
    return Sheet(rows, title, values.title, values.sheet_state != "visible")


def _text(shown: Any, typed: object) -> str:
    if shown.value is None:
        # A formula that gave "" is stored as text. One that was never worked out has no type.
        empty = typed is None or shown.data_type in ("s", "str", "inlineStr")
        return "" if empty else Formula(getattr(typed, "text", typed))
    text = re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(shown.value))
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()
