"""A table of a teacher's own cards: one row a card, under the keys of `[[cards]]`."""

from __future__ import annotations

from typing import Any

from ..core import limits
from ..core.cards import Json
from ..core.errors import FileError, SetupError
from ..core.extras import Column
from ..core.fields import Fields
from ..core.rules import Rules
from ..core.words import fold, listing, quoted, suggestion
from .deck_list import NAME_COLUMNS
from .disk import StrPath
from .sheets import (
    TOTAL,
    Problems,
    Row,
    column_name,
    decimal,
    is_blank,
    read_source,
    split_table,
    whole_number,
)


def _columns_of(rules: Rules[Any]) -> dict[str, Column]:
    """The game's own, and for each other key a guess from its built-in cards."""

    def guessed(key: str) -> Column:
        values = [getattr(design, key, 0) for design in rules.designs()]
        return Column("number" if all(type(value) is int for value in values) else "text")

    own = {key: rules.columns.get(key) or guessed(key) for key in rules.design_keys}
    return {"name": Column("text", NAME_COLUMNS), **own}


def read_card_table(path: StrPath, rules: Rules[Any]) -> list[Json]:
    keys = _columns_of(rules)
    key_of = {other: key for key, column in keys.items() for other in column.also}
    key_of |= {key: key for key in keys}

    def is_header(cells: list[str]) -> bool:
        found = {key_of.get(column_name(cell)) for cell in cells} - {None}
        return "name" in found and len(found) > 1

    source = read_source(path)
    sheets = [split_table(source, is_header, path) or []] if isinstance(source, str) else source
    problems, cards = Problems(path), dict[str, Json]()
    headed = False
    for sheet in sheets:
        columns: list[str | None] = []
        for row in sheet:
            if is_header(row.cells):
                columns, headed = _columns(row, key_of, problems), True
            elif columns and not is_blank(row.cells):
                _add(row, columns, keys, rules, cards, problems)
    if not headed:
        raise FileError(path, "", f"it has no header row. The columns are {listing(keys)}.")
    if not cards and not problems.found:
        problems.add("", "it lists no cards.")
    problems.raise_any()
    return list(cards.values())


def _columns(header: Row, key_of: dict[str, str], problems: Problems) -> list[str | None]:
    names = [column_name(cell) for cell in header.cells]
    # A column under a key's own name wins over one under another of its names.
    columns = [
        key if (key := key_of.get(name)) == name or key not in names else None for name in names
    ]
    for cell, name, key in zip(header.cells, names, columns, strict=True):
        if key and columns.count(key) > 1:
            problems.add(
                header.place, f"more than one column gives the {key}, {quoted(cell)} among them."
            )
        elif name and name not in key_of:
            missing = {key for key in key_of.values() if key not in columns}
            if len(name) > 3 and (close := suggestion(name, sorted(missing))):
                problems.add(header.place, f"unknown column {quoted(cell)}.{close}")
    problems.raise_any()
    return columns


def _add(
    row: Row,
    columns: list[str | None],
    known: dict[str, Column],
    rules: Rules[Any],
    cards: dict[str, Json],
    problems: Problems,
) -> None:
    filled = [cell for cell in row.cells if cell]
    if len(filled) == 1 and filled[0].endswith(":"):
        return
    if any(row.cells[len(columns) :]):
        problems.add(
            row.place, "this row has more cells than the header. Put quotes round any comma."
        )
        return
    pairs = zip(columns, row.cells, strict=False)
    card = {
        key: _value(known[key], cell) for key, cell in pairs if key and cell not in ("", "-", "–")
    }
    if TOTAL.fullmatch(fold(str(card.get("name", "")))) and _adds_up(card, list(cards.values())):
        return
    try:
        design = rules.read_design(Fields(card, "", card))
    except SetupError as error:
        problems.add(row.place, str(error).replace("the key ", ""))
        return
    if fold(design.name) in cards:
        problems.add(row.place, f"{quoted(design.name)} is defined twice.")
    if len(cards) == limits.CARDS:
        raise FileError(
            problems.path, row.place, f"a table may hold {limits.CARDS:,} cards at most."
        )
    cards[fold(design.name)] = card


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
