"""A table of a teacher's own cards: one row a card, under the keys of `[[cards]]`."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from itertools import combinations
from typing import Any

from ...core import limits
from ...core.cards import Json
from ...core.declare.extras import Column
from ...core.declare.rules import Rules
from ...core.errors import FileError, SetupError
from ...core.own_cards import read_catalog
from ...core.pictures import image_uri, names_image
from ...core.text.words import fold, listing, quoted, suggestion
from ..disk import as_path, read_bytes
from ..own_cards import read_cards_file
from ..report import Listener, Report, warn
from .rows import (
    NAME_COLUMNS,
    ONE_BLOCK,
    TOTAL,
    Row,
    Sheet,
    blocks_of,
    column_labels,
    column_name,
    decimal,
    is_comment,
    row_problem,
    whole_number,
)
from .sheets import chosen_sheets, is_frame, open_table, split_table

Keys = dict[str, int]
"""The column that gives each key."""


def read_card_table(source: Any, rules: Rules[Any], left_out: Listener = warn) -> list[Json]:
    """From a path or a DataFrame. Every row and column is used, told to `left_out`, or refused."""
    if isinstance(source, str | os.PathLike) and as_path(source).suffix == ".toml":
        return read_cards_file(source, rules)
    sheets, report = open_table(source)
    # A DataFrame may have been made from `designs()`, which has these keys too.
    table = _Table(rules, report, rules.other_design_keys if is_frame(source) else ())
    if isinstance(sheets, str):
        sheets = [Sheet(split_table(sheets, table.is_header, report.path) or [])]
    headed = [sheet for sheet in sheets if any(map(table.is_header, sheet.rows))]
    if not headed:
        report.problem("", f"it has no header row. The columns are {listing(table.columns)}.")
    for sheet in chosen_sheets(sheets, headed, report):
        table.read(sheet)
    if not table.cards and not report.problems:
        report.problem("", "it lists no cards.")
    report.finish(left_out)
    return list(table.cards.values())


def _columns_of(rules: Rules[Any], more_keys: Sequence[str]) -> dict[str, Column]:
    """The game's own, and for each other key a guess from its built-in cards."""

    def guessed(key: str) -> Column:
        values = [getattr(design, key, "" if key in more_keys else 0) for design in rules.designs()]
        return Column("number" if all(type(value) is int for value in values) else "text")

    own = {key: rules.columns.get(key) or guessed(key) for key in (*rules.design_keys, *more_keys)}
    picture = Column("text", ("image", "art", "icon"), dispensable=lambda card: True)
    return {"name": Column("text", NAME_COLUMNS), **own} | {"picture": own.get("picture", picture)}


class _Table:
    def __init__(self, rules: Rules[Any], report: Report, more_keys: Sequence[str]) -> None:
        self.rules, self.report = rules, report
        self.columns = _columns_of(rules, more_keys)
        self.key_of = {other: key for key, column in self.columns.items() for other in column.also}
        self.key_of |= {key: key for key in self.columns}
        self.cards: dict[str, Json] = {}

    def is_header(self, row: Row) -> bool:
        found = {self.key_of.get(column_name(cell)) for cell in row.cells} - {None}
        return "name" in found and len(found) > 1

    def read(self, sheet: Sheet) -> None:
        above, *blocks = blocks_of(sheet.rows, self.is_header)
        for header, *rows in blocks:
            keys = self._keys(header, rows)
            for row in above:
                self._title(row, keys)
            above = []
            for row in rows:
                self._row(row, header, keys)

    def _keys(self, header: Row, rows: list[Row]) -> Keys:
        """A key's own name wins over its others, and an earlier one of those over a later."""
        names = [column_name(cell) for cell in header.cells]
        keys = {
            key: names.index(given[0])
            for key, column in self.columns.items()
            if (given := [name for name in (key, *column.also) if name in names])
        }
        missing = sorted(self.columns.keys() - keys)
        needed = [key for key in missing if not self.columns[key].dispensable]
        others = [at for at in range(len(names)) if at not in keys.values()]
        for at in others:
            name, cell = names[at], quoted(header.cell(at))
            if name in self.key_of and keys.get(self.key_of[name]) == names.index(name):
                self.report.problem(header.place, f"a second column is called {cell}. {ONE_BLOCK}")
            elif len(name) > 3 and name not in self.key_of and (close := suggestion(name, needed)):
                self.report.problem(header.place, f"unknown column {cell}.{close}")
            self.report.raise_any()
        unused = column_labels(header, (at for at in others if any(row.cell(at) for row in rows)))
        also = f" It could also have {listing(missing, 'or')}." if missing else ""
        self.report.unused_columns(header.place, unused, also)
        return keys

    def _card(self, row: Row, keys: Keys) -> Json:
        filled = (key for key in keys if row.cell(keys[key]) not in ("", "-", "–"))
        return {key: _value(self.columns[key], row.cell(keys[key])) for key in filled}

    def _usable(self, card: Json) -> tuple[Json, str]:
        """The card less the fewest dispensable cells that spoil it, and what is wrong with those."""
        spare = [key for key in card if (may := self.columns[key].dispensable) and may(card)]
        first: SetupError | None = None
        for size in range(len(spare) + 1):
            for dropped in combinations(spare, size):
                try:
                    kept = self._checked({k: v for k, v in card.items() if k not in dropped})
                except SetupError as error:
                    first = first or error
                else:
                    return kept, f"left out its {listing(dropped)} ({first})" if first else ""
        assert first is not None
        raise first

    def _checked(self, card: Json) -> Json:
        if names_image(picture := card.get("picture")):
            try:
                image = read_bytes(
                    as_path(self.report.path).parent / as_path(picture), limits.FILE_BYTES
                )
            except FileError as error:
                raise SetupError("picture", str(error)) from None
            card = {**card, "picture": image_uri(image, "picture")}
        try:
            read_catalog(self.rules, [card])
        except SetupError as error:
            raise SetupError(re.sub(r"^cards\[1\]\.?", "", error.place), error.cause) from None
        return card

    def _title(self, row: Row, keys: Keys) -> None:
        if row.filled[0].startswith(("#", "//")):
            return
        if any(isinstance(value, int) for value in self._card(row, keys).values()):
            self.report.problem(row.place, "this card stands above the header. Move it below.")
        else:
            self.report.note(row.place, f"left out {row.shown}, as a title.")

    def _row(self, row: Row, header: Row, keys: Keys) -> None:
        report, card = self.report, self._card(row, keys)
        numbers = {key: value for key, value in card.items() if isinstance(value, int)}
        if is_comment(row, keys["name"], keys.values()):
            if numbers:
                report.note(row.place, f"left out {row.shown}, as a comment.")
            return
        if len(row.filled) == 1 and row.filled[0].endswith(":"):
            report.note(row.place, f"left out {row.shown}, as a heading.")
            return
        if problem := row_problem(row, header, keys.values()):
            report.problem(row.place, problem)
            return
        if TOTAL.fullmatch(fold(card.get("name", ""))) and all(
            value == sum(other.get(key, 0) for other in self.cards.values())
            for key, value in numbers.items()
        ):
            report.note(row.place, f"left out {row.shown}, as the sums of the rows above.")
            return
        try:
            card, left_out = self._usable(card)
        except SetupError as error:
            report.problem(row.place, str(error).replace("the key ", ""))
            return
        if left_out:
            report.note(row.place, left_out)
        if fold(card["name"]) in self.cards:
            report.problem(row.place, f"{quoted(card['name'])} is defined twice.")
        if len(self.cards) == limits.CARDS:
            raise FileError(
                report.path, row.place, f"a table may hold {limits.CARDS:,} cards at most."
            )
        self.cards[fold(card["name"])] = card


def _value(column: Column, cell: str) -> object:
    """The cell as its key's type. What does not convert stays text, for the game to refuse."""
    if column.holds == "number" and (number := whole_number(cell)) is not None:
        return number
    if column.holds == "chance" and (chance := decimal(cell.removesuffix("%"))) is not None:
        return chance / 100 if cell.endswith("%") else chance
    return fold(cell) if column.holds == "word" else " ".join(cell.split())
