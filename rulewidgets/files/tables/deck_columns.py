"""Which column of a deck's table holds what."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ...core.cards import Catalog
from ...core.text.words import fold, listing, quoted
from ..report import Report, some
from .deck_phrases import AMOUNT_CELL, MAIN, means_aside
from .rows import TOTAL, Row, column_label, column_name, filled_columns, unnumbered, whole_number

NAME_COLUMNS = (
    *("card name", "cardname", "card", "name", "cards", "title", "card title", "ship", "item"),
)
_COUNTS = (
    *("count", "quantity", "qty", "copies", "number of copies", "no of copies", "card count"),
    *("how many", "amount", "number of cards"),
)
_IN_DECK = re.compile(
    r"((number|no|qty|count|copies) )?in( the| my)? deck|main( ?deck| ?board)?( count| qty)?"
    r"|deck (count|qty)"
)
_COUNTS_OR_ROW_NUMBERS = ("number", "num", "no", "n", "x", "#")
_NOTES = ("text", "notes", "note", "comment", "comments", "remarks")
_FACTS = ("cost", "attack", "defense", "energy", "kind", "type", *_NOTES)
_OWNERS = ("deck", "deck name", "player", "owner", "student", "learner", "team")
_SWITCHES = ("include", "included")
_BOARDS = ("board", "section", "zone", "pile", "location", "where", "status", "deck")
_NO = ("no", "n", "false", "0", "-", "☐", "")
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "☑")


def is_header(row: Row, catalog: Catalog[Any]) -> bool:
    cells = row.filled
    if not any(column_name(cell) in NAME_COLUMNS for cell in cells):
        return False
    if len(cells) == 1:
        return not (cells[0].endswith(":") or catalog.get(cells[0]))
    return not any(
        whole_number(cell) is not None
        or (column_name(cell) not in NAME_COLUMNS and catalog.matching(cell))
        for cell in cells
    )


def is_header_again(row: Row, header: Row, catalog: Catalog[Any]) -> bool:
    """Below a header, a row such as "Warbrid, Ship" is a card with its kind."""
    known = (*NAME_COLUMNS, *_COUNTS, *_COUNTS_OR_ROW_NUMBERS, *_FACTS)
    earlier = map(column_name, header.cells)
    return is_header(row, catalog) and {*map(column_name, row.filled)} <= {*known, *earlier}


class Columns:
    """A header, understood with the help of the rows below it. What is unclear is reported."""

    def __init__(self, header: Row, rows: list[Row], catalog: Catalog[Any], report: Report) -> None:
        self._header, self._catalog = header, catalog
        self._names = [column_name(cell) for cell in header.cells]
        name_at = self._first(NAME_COLUMNS)
        assert name_at is not None
        self.name_at = name_at
        self._rows = [
            row
            for row in rows
            if len(row.filled) > 1
            and not row.cell(name_at).startswith(("#", "//"))
            and not any(TOTAL.fullmatch(fold(cell)) for cell in row.filled)
        ]
        self.count_at = self._count_column()
        filled = sorted(filled_columns(self._rows) - {name_at})
        others = [index for index in filled if index != self.count_at and index < len(header.cells)]
        self._aside: set[str] = set()
        unused = [index for index in others if not self._sets_aside(index)]
        self.doubts = list(self._doubts(unused))
        if unused:
            labels = some([column_label(header, index) for index in unused])
            report.note(header.place, f"left out the column{'s' * (len(unused) > 1)} {labels}.")

    def is_aside(self, row: Row) -> bool:
        return row.place in self._aside

    def _first(self, wanted: tuple[str, ...]) -> int | None:
        return next((self._names.index(name) for name in wanted if name in self._names), None)

    def _values(self, index: int) -> list[str]:
        return [row.cell(index) for row in self._rows]

    def _has_numbers(self, index: int) -> bool:
        values = self._values(index)
        return any(AMOUNT_CELL.fullmatch(v) or whole_number(v) is not None for v in values)

    def _in_deck_columns(self) -> list[int]:
        named = (index for index, name in enumerate(self._names) if _IN_DECK.fullmatch(name))
        return [index for index in named if self._has_numbers(index)]

    def _count_column(self) -> int | None:
        found = (
            self._first(_COUNTS),
            *self._in_deck_columns(),
            self._first(_COUNTS_OR_ROW_NUMBERS),
        )
        return next((index for index in found if index is not None), None)

    def _sets_aside(self, index: int) -> bool:
        """Marks the rows that this column keeps out of the deck, if it is that kind of column."""
        name, values = self._names[index], [fold(value) for value in self._values(index)]
        if {*values} <= {*_YES, *_NO} and not ({*values} <= {"1", "0", ""} and means_aside(name)):
            inside = name in _SWITCHES or _IN_DECK.fullmatch(name)
            if not (inside or means_aside(name)):
                return False
            marks = [(value in _NO) == bool(inside) for value in values]
        elif name not in _BOARDS and not any(map(MAIN.fullmatch, values)):
            marks = [means_aside(value, surely=True) for value in values]
        else:
            if values[0]:  # as merged cells are saved: a word stands until the next one
                for at, value in enumerate(values):
                    values[at] = value or values[at - 1]
            marks = [means_aside(value) for value in values]
        self._aside |= {row.place for row, mark in zip(self._rows, marks, strict=True) if mark}
        return all(
            mark or value in (*_YES, *_NO) or MAIN.fullmatch(value)
            for value, mark in zip(values, marks, strict=True)
        )

    def _doubts(self, unused: list[int]) -> Iterator[str]:
        header, names = self._header, self._names
        for index in (self.name_at, self.count_at):
            if index is not None and names.count(names[index]) > 1:
                cure = "Put the cards in one block, one below another."
                yield f"two columns are called {quoted(header.cell(index))}. {cure}"
                return
        for index in unused:
            values = sorted({*self._values(index)} - {""})
            if self._is_second_block(index, unused):
                cure = "Put them in one block, one below another."
                yield f"the column {column_label(header, index)} lists more cards. {cure}"
                return
            if names[index] in (*_OWNERS, "board"):
                decks = [value for value in values if not means_aside(value)]
                if len({*map(fold, decks)}) > 1:
                    which = f"{column_label(header, index)} names {some([*map(quoted, decks)], 3)}"
                    yield f"the column {which}. Keep one deck to a file."
                    return
        if rivals := self._rival_counts(unused):
            which = listing((column_label(header, index) for index in rivals), "or")
            yield f'Which one holds the counts: column {which}? Call it, and no other, "Count".'

    def _is_second_block(self, index: int, unused: list[int]) -> bool:
        name = unnumbered(self._names[index])
        if means_aside(name) or name in (*_NOTES, "type", "kind", "family"):
            return False
        pairs = zip(self._values(index), self._values(self.name_at), strict=True)
        if not any(fold(cell) != fold(own) and self._catalog.matching(cell) for cell, own in pairs):
            return False
        counted = any(
            beside in unused
            and unnumbered(self._names[beside]) in (*_COUNTS, *_COUNTS_OR_ROW_NUMBERS, "")
            for beside in (index - 1, index + 1)
        )
        return counted or name in (*NAME_COLUMNS, "") or name.removesuffix("s") in NAME_COLUMNS

    def _rival_counts(self, unused: list[int]) -> list[int]:
        """The columns that might each be the counts, unless one surely is."""
        chosen = self.count_at
        numeric = [
            index
            for index in unused
            if self._names[index] not in _FACTS and self._has_numbers(index)
        ]
        if chosen is None:
            return numeric
        values = self._values(chosen)
        if self._names[chosen] not in _COUNTS_OR_ROW_NUMBERS:
            rivals = [
                i for i in self._in_deck_columns() if i in unused and self._values(i) != values
            ]
            return [chosen, *rivals] if rivals else []
        numbers = [number for value in values if (number := whole_number(value.strip("#.")))]
        labelled = any(re.fullmatch("0[0-9]{2,}", value) for value in values) or (
            bool(values) and all(value.startswith("#") for value in values)
        )
        run = sorted(numbers) == list(range(min(numbers, default=0), max(numbers, default=0) + 1))
        in_order = run and numbers == sorted(numbers) and len(numbers) > (1 if 1 in numbers else 2)
        distinct = len({*numbers}) == len(numbers)
        if labelled or in_order or (numeric and distinct):
            return [chosen, *numeric]
        return []
