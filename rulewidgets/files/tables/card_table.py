"""A table of a teacher's own cards: one row a card, under the keys of `[[cards]]`."""

from __future__ import annotations

import re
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
from ..disk import StrPath, as_path, read_bytes
from ..encoding import accented_words, garbling
from ..report import Listener, Report, some, warn
from .deck_columns import NAME_COLUMNS
from .rows import (
    TOTAL,
    Row,
    Sheet,
    cell_problem,
    column_label,
    column_name,
    decimal,
    filled_columns,
    is_ruled,
    starts_as_comment,
    unnumbered,
    whole_number,
)
from .sheets import Text, chosen_sheets, read_source, split_table

Keys = list[str | None]
"""The key that each column of a table gives, if any."""


def read_card_table(path: StrPath, rules: Rules[Any], left_out: Listener = warn) -> list[Json]:
    """Every row and column is used, or told to `left_out`, or refused with a FileError."""
    report = Report(path)
    table, source = _Table(rules, report), read_source(report)
    if isinstance(source, Text):
        source_sheets = [Sheet(split_table(source.text, table.is_header, path) or [])]
    else:
        source_sheets = source
    headed = [sheet for sheet in source_sheets if any(map(table.is_header, sheet.rows))]
    if not headed:
        raise FileError(
            path, "", f"it has no header row. The columns are {listing(table.columns)}."
        )
    for sheet in chosen_sheets(source_sheets, headed, report):
        table.read(sheet)
    cards = list(table.cards.values())
    if isinstance(source, Text) and source.guessed:
        _doubt_the_encoding(cards, report)
    if not cards and not report.problems:
        report.problem("", "it lists no cards.")
    report.finish(left_out)
    return cards


def _doubt_the_encoding(cards: list[Json], report: Report) -> None:
    text = "\n".join(str(value) for card in cards for value in card.values())
    if cause := garbling(text):
        raise FileError(report.path, "", cause)
    if words := list(dict.fromkeys(map(quoted, accented_words(text)))):
        cure = f"If {some(words, 3)} should be spelt otherwise, save it as UTF-8."
        report.note("", f"it was read as Western European text. {cure}")


def _columns_of(rules: Rules[Any]) -> dict[str, Column]:
    """The game's own, and for each other key a guess from its built-in cards."""

    def guessed(key: str) -> Column:
        values = [getattr(design, key, 0) for design in rules.designs()]
        return Column("number" if all(type(value) is int for value in values) else "text")

    own = {key: rules.columns.get(key) or guessed(key) for key in rules.design_keys}
    picture = Column("text", ("image", "art", "icon"), dispensable=lambda card: True)
    return {"name": Column("text", NAME_COLUMNS), **own} | {"picture": own.get("picture", picture)}


class _Table:
    def __init__(self, rules: Rules[Any], report: Report) -> None:
        self.rules, self.report = rules, report
        self.columns = _columns_of(rules)
        self.key_of = {other: key for key, column in self.columns.items() for other in column.also}
        self.key_of |= {key: key for key in self.columns}
        self.cards: dict[str, Json] = {}

    def is_header(self, row: Row) -> bool:
        found = {self.key_of.get(column_name(cell)) for cell in row.cells} - {None}
        return "name" in found and len(found) > 1

    def read(self, sheet: Sheet) -> None:
        blocks: list[list[Row]] = [[]]  # what is above the first header, then each with its rows
        for row in sheet.rows:
            # Below a header, "Yak, ship, 2, Power" is a card, whatever its cells are called.
            counted = len(blocks) > 1 and any(whole_number(cell) is not None for cell in row.cells)
            if self.is_header(row) and not counted:
                blocks.append([])
            if not is_ruled(row):
                blocks[-1].append(row)
        for header, *rows in blocks[1:]:
            keys = self._keys(header, rows)
            for row in blocks[0]:
                self._title(row, keys)
            blocks[0] = []
            for row in rows:
                self._row(row, keys)

    def _keys(self, header: Row, rows: list[Row]) -> Keys:
        names = [column_name(cell) for cell in header.cells]
        keys = [
            key if (key := self.key_of.get(name)) and self._wins(name, names) else None
            for name in names
        ]
        missing = sorted(key for key in self.columns if key not in keys)
        needed = [key for key in missing if not self.columns[key].dispensable]
        for cell, name, key in zip(header.cells, names, keys, strict=True):
            if key and keys.count(key) > 1:
                cause = f"more than one column gives the {key}, {quoted(cell)} among them."
                self.report.problem(header.place, cause)
            elif len(name) > 3 and name not in self.key_of and (close := suggestion(name, needed)):
                self.report.problem(header.place, f"unknown column {quoted(cell)}.{close}")
        again = [self.key_of.get(unnumbered(n)) for n in names if n not in self.key_of]
        if "name" in again and len({*again} - {None}) > 1:
            cause = "more cards stand beside the first. Put them in one block, one below another."
            self.report.problem(header.place, cause)
        self.report.raise_any()
        filled = filled_columns(rows)
        unused = [
            column_label(header, at) for at, key in enumerate(keys) if not key and at in filled
        ]
        if unused:
            also = f" It could also have {listing(missing, 'or')}." if missing else ""
            plural = "s" * (len(unused) > 1)
            self.report.note(header.place, f"left out the column{plural} {some(unused)}.{also}")
        return keys

    def _wins(self, name: str, names: list[str]) -> bool:
        """A key's own name wins over its others. For a card's words, so does the likelier other."""
        key = self.key_of[name]
        column = self.columns[key]
        ranked = (key, *(column.also if column.holds == "text" and key != "name" else ()))
        return name == next((best for best in ranked if best in names), name)

    def _card(self, row: Row, keys: Keys) -> Json:
        pairs = zip(keys, row.cells, strict=False)
        return {
            key: _value(self.columns[key], cell)
            for key, cell in pairs
            if key and cell not in ("", "-", "–")
        }

    def _is_a_card(self, row: Row, keys: Keys) -> bool:
        card = self._card(row, keys)
        try:
            self._usable(card)
        except SetupError:
            return False
        return len(card) > 1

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
        if starts_as_comment(row):
            return
        if self._is_a_card(row, keys):
            self.report.problem(row.place, "this card stands above the header. Move it below.")
        else:
            self.report.note(row.place, f"left out {row.shown}, as a title.")

    def _is_comment(self, row: Row, keys: Keys) -> bool:
        """A row that starts with # is data if it fills the columns, unless its name is struck out."""
        first, name = row.filled[0], row.cell(keys.index("name"))
        if cell_problem(first):
            return False
        if len(row.filled) == 1 or first.startswith("//"):
            return True
        if re.match("#[0-9]", first) and first == name:
            numbers = any(whole_number(cell) is not None for cell in row.cells)
            return not (numbers or self._is_a_card(row, keys))
        in_a_key = keys[row.cells.index(first)] if row.cells.index(first) < len(keys) else None
        if not in_a_key and (re.match(r"#\S*[0-9]", first) or self._is_a_card(row, keys)):
            return False
        if self._is_a_card(row, keys):
            self.report.note(row.place, f"left out {row.shown}, as a comment.")
        return True

    def _row(self, row: Row, keys: Keys) -> None:
        report = self.report
        if starts_as_comment(row) and self._is_comment(row, keys):
            return
        if len(row.filled) == 1 and row.filled[0].endswith(":"):
            report.note(row.place, f"left out {row.shown}, as a heading.")
            return
        if any(row.cells[len(keys) :]):
            cause = "this row has more cells than the header. Put quotes round any comma."
            report.problem(row.place, cause)
            return
        used = (cell for key, cell in zip(keys, row.cells, strict=False) if key)
        if broken := next(filter(None, map(cell_problem, used)), None):
            report.problem(row.place, broken)
            return
        card = self._card(row, keys)
        if TOTAL.fullmatch(fold(str(card.get("name", "")))) and _adds_up(
            card, [*self.cards.values()]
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


def _adds_up(row: Json, cards: list[Json]) -> bool:
    """Whether a row called Total is a spreadsheet's sums, and not a card of that name."""
    return all(
        row[key] == sum(card.get(key, 0) for card in cards)
        for key in row
        if isinstance(row[key], int)
    )


def _value(column: Column, cell: str) -> object:
    """The cell as its key's type. What does not convert stays text, for the game to refuse."""
    if column.holds == "number" and (number := whole_number(cell)) is not None:
        return number
    if column.holds == "chance" and (chance := decimal(cell.removesuffix("%"))) is not None:
        return chance / 100 if cell.endswith("%") else chance
    return fold(cell) if column.holds == "word" else " ".join(cell.split())
