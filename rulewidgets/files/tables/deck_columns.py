"""Which column of a deck's table holds what."""

from __future__ import annotations

import re
from typing import Any

from ...core.cards import Catalog
from ...core.text.words import fold, listing, quoted
from ..report import Report, some
from .deck_lines import AMOUNT_CELL, MAIN, SIDEBOARD, begins_sideboard
from .rows import NAME_COLUMNS, ONE_BLOCK, TOTAL, Row, column_labels, column_name, whole_number

_IN_DECK = r"(\w+ )?in( the| my)? deck|main( ?deck| ?board)?( count| qty)?|deck (count|qty)"
_COUNT = re.compile(
    rf"(card )?count|quantity|qty|how many|amount|(\w+ of )?copies|number of cards|{_IN_DECK}"
)
_COUNT_OR_ROW_NUMBER = ("number", "num", "no", "n", "x", "#")
_FACTS = ("cost", "attack", "defense", "energy", "text", "notes", "note", "comment", "comments")
_OWNERS = ("deck", "deck name", "player", "owner", "student", "learner", "team")
_BOARDS = ("board", "section", "zone", "pile", "location", "where", "status", "deck")
_NO = {"no", "n", "false", "0", "-", "☐", ""}
_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "☑"}


def is_header(row: Row, catalog: Catalog[Any]) -> bool:
    cells = row.filled
    if len(cells) == 1 and re.search("[0-9]|:$", cells[0]):  # a heading, such as "Cards (7)"
        return False
    named = any(column_name(cell) in NAME_COLUMNS for cell in cells)
    return named and not any(AMOUNT_CELL.fullmatch(cell) or catalog.get(cell) for cell in cells)


class Columns:
    """A header, understood with the help of the rows below it. What is unclear is refused."""

    def __init__(self, header: Row, rows: list[Row], catalog: Catalog[Any], report: Report) -> None:
        self._header, self._names = header, [column_name(cell) for cell in header.cells]
        self.name_at = next(self._names.index(n) for n in NAME_COLUMNS if n in self._names)
        self._rows = [
            row
            for row in rows
            if len(row.filled) > 1
            and not row.cell(self.name_at).startswith(("#", "//"))
            and not any(TOTAL.fullmatch(fold(cell)) for cell in row.filled)
        ]
        self.aside: set[str] = set()
        """The places of the rows that are not in the deck."""
        others = [at for at in range(len(header.cells)) if at != self.name_at]
        self.count_at, rivals = self._count_column(others)
        others = [at for at in others if at != self.count_at and any(self._values(at))]
        for doubt in filter(None, (*(self._doubt(at, catalog) for at in others), rivals)):
            report.problem(header.place, doubt)
            report.raise_any()
        unused = [at for at in others if not self._sets_aside(at)]
        report.unused_columns(header.place, column_labels(header, unused))

    def _values(self, at: int) -> list[str]:
        return [fold(row.cell(at)) for row in self._rows]

    def _count_column(self, others: list[int]) -> tuple[int | None, str]:
        """The column of counts, if any, and what to ask if that is in doubt."""
        names = self._names
        numeric = [
            at
            for at in others
            if names[at] not in _FACTS and any(AMOUNT_CELL.search(v[:2]) for v in self._values(at))
        ]
        sure = [at for at in others if _COUNT.fullmatch(names[at])]
        sure = [at for at in sure if at in numeric] or [
            at for at in sure if not re.fullmatch(_IN_DECK, names[at])
        ]
        if len({tuple(self._values(at)) for at in sure}) == 1:
            return sure[0], ""
        if not (sure or numeric):
            return None, ""
        weak = [at for at in numeric if names[at] in _COUNT_OR_ROW_NUMBER]
        if not sure and len(weak) == 1 and not self._may_be_labels(weak[0], len(numeric) > 1):
            return weak[0], ""
        which = listing(column_labels(self._header, sure or numeric), "or")
        return None, f'Which one holds the counts: column {which}? Call it, and no other, "Count".'

    def _may_be_labels(self, at: int, has_rivals: bool) -> bool:
        values = self._values(at)
        numbers = [whole_number(value.rstrip(".")) or 0 for value in values]
        counting = numbers == [*range(numbers[0], numbers[0] + len(numbers))]
        return (
            (counting and len(numbers) > (1 if numbers[0] == 1 else 2))
            or all(re.match("#|0[0-9]", value) for value in values)
            or (has_rivals and len({*numbers}) == len(numbers))
        )

    def _doubt(self, at: int, catalog: Catalog[Any]) -> str:
        (label,) = column_labels(self._header, [at])
        values, name = self._values(at), self._names[at]
        if name in ("", *NAME_COLUMNS) or name.removesuffix("s") in NAME_COLUMNS:
            pairs = zip(values, self._values(self.name_at), strict=True)
            if any(value != own and catalog.matching(value) for value, own in pairs):
                return f"the column {label} lists more cards. {ONE_BLOCK}"
        decks = sorted({value for value in values if value and not begins_sideboard(value)})
        if name in _OWNERS and len(decks) > 1:
            named = some([*map(quoted, decks)], 3)
            return f"the column {label} names {named}. Keep one deck to a file."
        return ""

    def _sets_aside(self, at: int) -> bool:
        """Marks the rows that this column keeps out of the deck. True if it says nothing else."""
        name, values = self._names[at], self._values(at)
        inside = bool(re.fullmatch(rf"included?|{_IN_DECK}", name))
        ticks = {*values} <= _YES | _NO
        if ticks and (inside or (begins_sideboard(name) and not {*values} <= {"1", "0", ""})):
            marks = [(value in _NO) == inside for value in values]
        elif name in _BOARDS or any(map(MAIN.fullmatch, values)):
            for row in range(
                1, len(values) if values[0] else 0
            ):  # merged cells are saved as blanks
                values[row] = values[row] or values[row - 1]
            marks = [begins_sideboard(value) for value in values]
        else:
            marks = [bool(SIDEBOARD.fullmatch(value)) for value in values]
        self.aside |= {row.place for row, mark in zip(self._rows, marks, strict=True) if mark}
        return any(marks) and (
            ticks or all(begins_sideboard(v) or MAIN.fullmatch(v) for v in values if v)
        )
