"""From the rows of a deck list, with or without a header, to what each of them says."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ...core.text.words import fold, listing, quoted
from ..report import Report
from .deck_columns import Columns, is_header, is_header_again
from .deck_phrases import AMOUNT_CELL, BULLET, COMMENT, Line, Phrases, means_aside
from .rows import TOTAL, Row, Sheet, cell_problem, is_ruled, starts_as_comment, whole_number
from .sheets import DELIMITERS, chosen_sheets, split_line, split_table

_LABEL = re.compile(r"#\S*[0-9]\S*")


class DeckRows:
    """Gives each row's `Line`. A row that it cannot read, or leaves out, goes to the report."""

    def __init__(self, phrases: Phrases, report: Report) -> None:
        self.phrases, self.catalog, self.report = phrases, phrases.catalog, report

    def of_text(self, text: str) -> Iterator[Line]:
        table = split_table(text, self._is_header, self.report.path)
        if table and any(len(row.cells) > 1 and self._is_header(row) for row in table):
            return self._sheet(table)
        lines = enumerate(text.split("\n"), 1)
        return self._sheet([Row(f"line {n}", self._cells(line)) for n, line in lines if line])

    def of_sheets(self, sheets: list[Sheet]) -> Iterator[Line]:
        with_cards = [sheet for sheet in sheets if any(map(self._names_a_card, sheet.rows))]
        wanted = [sheet for sheet in with_cards if not means_aside(sheet.name)] or with_cards
        chosen = chosen_sheets(sheets, wanted or sheets[:1], self.report)
        if len(chosen) > 1:
            places = listing(sheet.place for sheet in chosen)
            self.report.problem("", f"{places} each list cards. Keep one deck to a file.")
        return self._sheet(chosen[0].rows if chosen else [])

    def _is_header(self, row: Row) -> bool:
        return is_header(row, self.catalog)

    def _names_a_card(self, row: Row) -> bool:
        return any(map(self.phrases.entry, row.filled))

    def _cells(self, line: str) -> list[str]:
        """A line with no header above it is one cell, unless a delimiter sets off a count."""
        if self.phrases.entry(line):
            return [line.strip()]
        bare = COMMENT.sub("", line)
        for delimiter in DELIMITERS:
            cells = split_line(bare, delimiter)
            filled = [cell for cell in cells if cell]
            if len(cells) > 1 and (
                len(filled) < 2 or any(AMOUNT_CELL.fullmatch(c) or cell_problem(c) for c in filled)
            ):
                return cells
        return [line.strip()]

    def _sheet(self, rows: list[Row]) -> Iterator[Line]:
        rows = [row for row in rows if not is_ruled(row)]
        blocks: list[list[Row]] = [[]]  # what is above the first header, then each with its rows
        for row in rows:
            first = len(blocks) == 1
            if self._is_header(row) if first else is_header_again(row, blocks[1][0], self.catalog):
                if not first and len(row.filled) == 1:  # "Item", heading some rows of the table
                    continue
                blocks.append([])
            blocks[-1].append(row)
        listing_cards = len(blocks) == 1
        for row in blocks[0]:
            if listing_cards or not self._is_title(row):
                listing_cards = listing_cards or self._names_a_card(row)
                yield from self._loose(row)
        for header, *body in blocks[1:]:
            if not body and len(header.filled) > 1:
                self.report.note(header.place, f"left out {header.shown}, which heads no cards.")
            columns = Columns(header, body, self.catalog, self.report)
            for doubt in columns.doubts:
                self.report.problem(header.place, doubt)
            for row in () if columns.doubts else body:
                yield from self._headed(row, header, columns)

    def _is_title(self, row: Row) -> bool:
        """Whether a row above the header is a title, which is then named as left out."""
        if starts_as_comment(row) or self._names_a_card(row) or means_aside(row.filled[0]):
            return False
        counted = any(map(AMOUNT_CELL.fullmatch, row.filled))
        for cell in row.filled:
            name, count = self.phrases.likeliest(cell)
            if counted or count:
                if self.phrases.is_misspelt(name) or self.phrases.is_part_of_a_name(name):
                    return False
            elif self.phrases.is_misspelt(name, 0.8) and not self.phrases.is_plural(name):
                return False
            if re.match("[0-9]{1,2} ?[x×] ", cell):
                return False
        self.report.note(row.place, f"left out {row.shown}, as a title.")
        return True

    def _headed(self, row: Row, header: Row, columns: Columns) -> Iterator[Line]:
        name, count = row.cell(columns.name_at), row.cell(columns.count_at)
        known = self.catalog.matching(name)
        if (len(row.filled) == 1 and (columns.count_at is None or not known)) or len(
            header.cells
        ) == 1:
            yield from self._loose(row)
        elif broken := cell_problem(name) or cell_problem(count):
            self.report.problem(row.place, broken)
        elif starts_as_comment(row) and not self._fills_the_columns(row, columns):
            yield from self._comment(row)
        elif any(row.cells[len(header.cells) :]):
            cause = "this row has more cells than the header. Put quotes round any comma."
            self.report.problem(row.place, cause)
        elif not known and any(TOTAL.fullmatch(fold(cell)) for cell in row.filled):
            yield Line("total", row.place, name, count)
        elif not known and means_aside(name):
            yield Line("heading", row.place, name, text=name)
        else:
            yield self._card(
                row, name, "1" if columns.count_at is None else count, columns.is_aside(row)
            )

    def _fills_the_columns(self, row: Row, columns: Columns) -> bool:
        """Whether a row that starts with # is data, as when its first cell is a card's number."""
        first = row.filled[0]
        name, count = row.cell(columns.name_at), row.cell(columns.count_at)
        known = bool(self.catalog.matching(name))
        counted = columns.count_at is None or whole_number(count.strip("x×")) is not None
        if first == name:
            return known or (counted and bool(re.match(r"#[0-9]+ \w", name)))
        if first == count or first.startswith("//"):
            return False
        if _LABEL.fullmatch(first) or cell_problem(first):
            return known or bool(name and counted)
        if not (counted and (known or self.phrases.is_misspelt(name))):
            return False
        self.report.note(row.place, f"counted {row.shown}. To leave it out, put // before it.")
        return True

    def _comment(self, row: Row) -> Iterator[Line]:
        line = self.phrases.read(row.place, row.filled[0])
        if line and line.role == "comment":
            yield line

    def _card(self, row: Row, name: str, count: str, aside: bool) -> Line:
        heading = Line("heading", row.place, name, count, ", ".join(row.filled))
        known = self.phrases.is_known_heading(name) or means_aside(name)
        return replace(heading, role="card", aside=aside, heading=heading if known else None)

    def _loose(self, row: Row) -> Iterator[Line]:
        """A row that no header explains."""
        cells = row.filled
        broken = next(filter(None, map(cell_problem, cells)), None)
        if broken:
            self.report.problem(row.place, broken)
            return
        if len(cells) == 1:
            if line := self.phrases.read(row.place, cells[0]):
                yield line
            return
        amounts = [cell for cell in cells if AMOUNT_CELL.fullmatch(cell)]
        words = [cell for cell in cells if cell not in amounts]
        named = [word for word in words if self.phrases.entry(word)]
        numbered = _LABEL.fullmatch(cells[0]) and amounts and named
        if starts_as_comment(row) and not (numbered or cells[0] in named):
            yield from self._comment(row)
        elif not named and any(TOTAL.fullmatch(fold(word)) for word in words):
            yield Line("total", row.place, "total", "".join(amounts[:1]))
        elif len(amounts) == 1 and len(named := named or words[:1]) == 1:
            others = [word for word in words if word is not named[0]]
            aside = any(means_aside(word, surely=True) for word in others)
            if others and not aside:
                self.report.note(row.place, f"left out {listing(map(quoted, others))}.")
            yield self._card(row, BULLET.sub("", named[0]), amounts[0], aside)
        else:
            cause = "it is unclear which cell is the card and which the count. Add a header row"
            self.report.problem(row.place, f'{cause}, such as "Card, Count".')
