"""From the rows of a deck list, with or without a header, to what each of them says."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from ...core.text.words import fold, listing, quoted
from ..report import Report
from .deck_columns import Columns, is_header
from .deck_lines import (
    AMOUNT_CELL,
    BULLET,
    COMMENT,
    SIDEBOARD,
    DeckLine,
    LineReader,
    begins_sideboard,
    likeliest,
)
from .rows import TOTAL, Row, Sheet, blocks_of, broken_cell, is_comment, row_problem
from .sheets import DELIMITERS, chosen_sheets, split_line, split_table


class DeckRows:
    """Gives each row's `DeckLine`. A row that it cannot read, or leaves out, goes to the report."""

    def __init__(self, reader: LineReader, report: Report) -> None:
        self.reader, self.catalog, self.report = reader, reader.catalog, report

    def lines(self, source: str | list[Sheet]) -> Iterator[DeckLine]:
        rows = self._of_text(source) if isinstance(source, str) else self._of_sheets(source)
        above, *blocks = blocks_of(rows, self._is_header)
        for row in above:
            if not blocks or row.filled[0].startswith(("#", "//")) or self._is_about_cards(row):
                yield from self._loose(row)
            else:
                self.report.note(row.place, f"left out {row.shown}, as a title.")
        for header, *body in blocks:
            columns = Columns(header, body, self.catalog, self.report)
            for row in body:
                yield from self._headed(row, header, columns)

    def _is_header(self, row: Row) -> bool:
        return is_header(row, self.catalog)

    def _is_about_cards(self, row: Row) -> bool:
        names = (likeliest(COMMENT.sub("", cell))[0] for cell in row.filled)
        return any(map(self.reader.entry, row.filled)) or any(
            self.reader.is_near(name) or begins_sideboard(name) for name in names
        )

    def _of_text(self, text: str) -> list[Row]:
        table = split_table(text, self._is_header, self.report.path)
        if table and any(len(row.cells) > 1 and self._is_header(row) for row in table):
            return table
        lines = enumerate(text.split("\n"), 1)
        return [Row(f"line {n}", self._cells(line)) for n, line in lines if line]

    def _of_sheets(self, sheets: list[Sheet]) -> list[Row]:
        wanted = [
            sheet
            for sheet in sheets
            if any(self.reader.entry(cell) for row in sheet.rows for cell in row.filled)
        ]
        wanted = [sheet for sheet in wanted if not begins_sideboard(sheet.name)] or wanted
        chosen = chosen_sheets(sheets, wanted or sheets[:1], self.report)
        if len(chosen) > 1:
            places = listing(sheet.place for sheet in chosen)
            self.report.problem("", f"{places} each list cards. Keep one deck to a file.")
        return chosen[0].rows if chosen else []

    def _cells(self, line: str) -> list[str]:
        """A line with no header above it is one cell, unless a delimiter sets off a count."""
        for delimiter in () if self.reader.entry(line) else DELIMITERS:
            cells = split_line(COMMENT.sub("", line), delimiter)
            counted = any(map(AMOUNT_CELL.fullmatch, cells)) or broken_cell(cells)
            if len(cells) > 1 and (counted or sum(map(bool, cells)) < 2):
                return cells
        return [line.strip()]

    def _headed(self, row: Row, header: Row, columns: Columns) -> Iterator[DeckLine]:
        used = (columns.name_at, columns.count_at)
        name, count = map(row.cell, used)
        if len(header.cells) == 1 or (
            len(row.filled) == 1 and (columns.count_at is None or not self.catalog.matching(name))
        ):
            yield from self._loose(row)
        elif is_comment(row, columns.name_at, used) and not self.catalog.get(row.filled[0]):
            yield from self._loose(Row(row.place, row.filled[:1]))
        elif problem := row_problem(row, header, used):
            self.report.problem(row.place, problem)
        else:
            count = "1" if columns.count_at is None else count
            yield self._line(row, name, count, aside=row.place in columns.aside)

    def _line(self, row: Row, name: str, count: str, *, aside: bool) -> DeckLine:
        line = DeckLine("aside" if aside else "card", row.place, name, count, ", ".join(row.filled))
        if self.catalog.matching(name):
            return line
        if any(TOTAL.fullmatch(fold(cell)) for cell in row.filled):
            return replace(line, role="total")
        return replace(line, role="heading") if self.reader.is_heading(name) else line

    def _loose(self, row: Row) -> Iterator[DeckLine]:
        """A row that no header explains."""
        cells = row.filled
        amounts = [cell for cell in cells if AMOUNT_CELL.fullmatch(cell)]
        words = [cell for cell in cells if cell not in amounts]
        named = [word for word in words if self.catalog.matching(BULLET.sub("", word))] or words[:1]
        if broken := broken_cell(cells):
            self.report.problem(row.place, broken)
        elif len(cells) == 1 or (is_comment(row, 0, ()) and not self.catalog.get(cells[0])):
            if line := self.reader.read(row.place, cells[0]):
                yield line
        elif len(amounts) == len(named) == 1:
            others = [word for word in words if word is not named[0]]
            aside = any(SIDEBOARD.fullmatch(fold(word)) for word in others)
            if others and not aside:
                self.report.note(row.place, f"left out {listing(map(quoted, others))}.")
            yield self._line(row, BULLET.sub("", named[0]), amounts[0], aside=aside)
        else:
            cause = "it is unclear which cell is the card and which the count. Add a header row"
            self.report.problem(row.place, f'{cause}, such as "Card, Count".')
