"""Deck lists, as people really write them. Nothing is dropped or guessed in silence."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.cards import Catalog
from ..core.errors import FileError, SetupError
from ..core.rules import Rules
from ..core.words import fold, listing, quoted, suggestion
from .disk import StrPath
from .sheets import (
    DELIMITERS,
    MOST_BYTES,
    TOTAL,
    Problems,
    Row,
    Sheet,
    column_name,
    is_blank,
    read_source,
    split_line,
    split_table,
    whole_number,
)

NAME_COLUMNS = (
    "card name",
    "cardname",
    "card",
    "name",
    "cards",
    "title",
    "card title",
    "ship",
    "item",
)
_COUNT_COLUMNS = (
    *("count", "quantity", "qty", "copies", "number of copies", "no of copies", "card count"),
    *("how many", "amount", "number of cards", "number", "num", "no", "n", "x", "#"),
)
_AMOUNT = r"[-−–+]?[0-9][0-9.,/]*"
_SHAPES = (
    re.compile(rf"(?P<count>{_AMOUNT}) ?[x×*] ?(?P<name>.+)"),
    re.compile(rf"[x×]?(?P<count>{_AMOUNT})(?: ?[-–:] | |(?=[^\W\d]))(?P<name>.+)"),
    re.compile(rf"(?P<name>.+?) ?\([x×]? ?(?P<count>{_AMOUNT})[x×]?\)"),
    re.compile(rf"(?P<name>.+?) ?[x×*] ?(?P<count>{_AMOUNT})"),
    re.compile(rf"(?P<name>.+?)(?: ?[:=] ?| [-–] | )(?P<count>{_AMOUNT})[x×]?"),
)
_BULLET = re.compile(r"^(?:[•◦▪‣·●] ?|[-*–—+] |[-*](?=[^\W\d]))")
_COMMENT = re.compile(r"\s(#|//).*")
_HEADING = re.compile(r".+:|\[.+\]|.+: ?\([0-9]+( cards?)?\)")


def resolve_deck(deck: object, rules: Rules[Any], catalog: Catalog[Any]) -> object:
    """Card counts for a starter deck's name, a list's text or a file. Anything else is kept."""
    if isinstance(deck, str):
        for name, cards in rules.starter_decks.items():
            if fold(name) == fold(deck):
                return cards
        if not _is_path(deck):
            if close := "\n" not in deck and suggestion(deck, rules.starter_decks):
                raise SetupError("decks", f"there is no starter deck called {quoted(deck)}.{close}")
            return read_deck_text(deck, rules, catalog)
    return read_deck_file(deck, rules, catalog) if isinstance(deck, str | os.PathLike) else deck


def _is_path(text: str) -> bool:
    if "\n" in text or len(text) > 250:
        return False
    return bool(re.search(r"\.[a-zA-Z]{2,4}$|/", text)) or Path(text).is_file()


def read_deck_file(path: StrPath, rules: Rules[Any], catalog: Catalog[Any]) -> Counter[str]:
    return _Reader(path, rules, catalog).read(read_source(path))


def read_deck_text(text: str, rules: Rules[Any], catalog: Catalog[Any]) -> Counter[str]:
    if len(text) > MOST_BYTES:
        raise FileError("The deck list", "", "it is larger than the limit of 1 MB.")
    return _Reader("The deck list", rules, catalog).read("\n".join(text.splitlines()))


def tidy(deck: Mapping[str, int]) -> str:
    return "".join(f"{deck[name]} {name}\n" for name in sorted(deck, key=fold) if deck[name])


def _is_header(cells: list[str]) -> bool:
    names = [column_name(cell) for cell in cells if cell]
    named = any(name in NAME_COLUMNS for name in names)
    numbered = any(whole_number(cell) is not None for cell in cells)
    return named and not numbered and not (len(names) == 1 and "".join(cells).endswith(":"))


def _column(header: list[str], names: tuple[str, ...]) -> int | None:
    found = [column_name(cell) for cell in header]
    return next((found.index(name) for name in names if name in found), None)


class _Reader:
    def __init__(self, path: StrPath, rules: Rules[Any], catalog: Catalog[Any]) -> None:
        self.rules, self.catalog = rules, catalog
        self.problems = Problems(path)
        self.deck: Counter[str] = Counter()
        self.size = 0
        self.size_is_known = True

    def read(self, source: str | list[Sheet]) -> Counter[str]:
        if isinstance(source, str):
            table = split_table(source, _is_header, self.problems.path)
            lines = enumerate(source.split("\n"), 1)
            self._sheet(table or [Row(f"line {n}", self._cells(line)) for n, line in lines])
        else:
            with_cards = [sheet for sheet in source if any(map(self._names_a_card, sheet))]
            if len(with_cards) > 1:
                first = listing(sheet[0].place.rpartition(",")[0] for sheet in with_cards)
                self.problems.add("", f"{first} each list cards. Keep one deck to a file.")
            for sheet in (with_cards or source)[:1]:
                self._sheet(sheet)
        if not self.size and not self.problems.found:
            self.problems.add("", "it lists no cards.")
        elif self.size_is_known and (cause := self.rules.deck_problem(self.size)):
            self.problems.add("", cause)
        self.problems.raise_any()
        return +self.deck

    def _cells(self, line: str) -> list[str]:
        """A line with no header above it is one cell, unless a delimiter sets off a count."""
        if self._entry(line):
            return [line.strip()]
        line = _COMMENT.sub("", line)
        for delimiter in DELIMITERS:
            cells = split_line(line, delimiter)
            filled = [cell for cell in cells if cell]
            if len(cells) > 1 and (
                len(filled) < 2 or any(re.fullmatch(f"[x×]?{_AMOUNT}[x×]?", c) for c in filled)
            ):
                return cells
        return [line.strip()]

    def _names_a_card(self, row: Row) -> bool:
        return any(self._entry(cell) for cell in row.cells if cell)

    def _sheet(self, rows: Sheet) -> None:
        start = next((index for index, row in enumerate(rows) if _is_header(row.cells)), None)
        if start is None:
            for row in rows:
                if not is_blank(row.cells):
                    self._loose(row)
            return
        for row in rows[:start]:  # a title, unless it lists a card
            if not is_blank(row.cells) and self._names_a_card(row):
                self._loose(row)
        self._headed(rows[start], rows[start + 1 :])

    def _headed(self, header: Row, rows: Sheet) -> None:
        name_at, count_at = (
            _column(header.cells, names) for names in (NAME_COLUMNS, _COUNT_COLUMNS)
        )
        assert name_at is not None
        names = [column_name(cell) for cell in header.cells]
        for index in (name_at, count_at):
            if index is not None and names.count(names[index]) > 1:
                self.problems.add(
                    header.place, f"two columns are called {quoted(header.cells[index])}."
                )
        for place, cells in rows:
            if is_blank(cells) or _is_header(cells):
                continue
            name, count = (
                cells[i] if i is not None and i < len(cells) else "" for i in (name_at, count_at)
            )
            others = [cell for index, cell in enumerate(cells) if cell and index != name_at]
            if any(cells[len(header.cells) :]):
                self._wrong(
                    place, "this row has more cells than the header. Put quotes round any comma."
                )
            elif self._is_total(place, cells, count):
                continue
            elif sum(map(bool, cells)) == 1 and (
                count_at is None or not self.catalog.matching(name)
            ):
                self._loose(Row(place, cells))
            elif (
                count_at is None
                and any(whole_number(cell) is not None for cell in others)
                and not _only_facts(names)
            ):
                self._wrong(
                    header.place, 'no column is called "Count". Which one holds the counts?'
                )
                return
            else:
                self._add(place, name, "1" if count_at is None else count)

    def _is_total(self, place: str, cells: list[str], count: str) -> bool:
        if not any(TOTAL.fullmatch(fold(cell)) and not self.catalog.get(cell) for cell in cells):
            return False
        if self.size_is_known and whole_number(count) not in (None, self.size):
            self.problems.add(
                place, f"the total says {count}, but the rows above add up to {self.size}."
            )
        return True

    def _loose(self, row: Row) -> None:
        cells = [cell for cell in row.cells if cell]
        amounts = [cell.strip("x×") for cell in cells if re.fullmatch(f"[x×]?{_AMOUNT}[x×]?", cell)]
        words = [cell for cell in cells if cell.strip("x×") not in amounts]
        if self._is_total(row.place, words, "".join(amounts[:1])):
            return
        if len(cells) == 1:
            self._phrase(row.place, cells[0])
        elif (
            len(amounts) == 1
            and len(named := [w for w in words if self._entry(w)] or words[:1]) == 1
        ):
            self._add(row.place, _BULLET.sub("", named[0]), amounts[0])
        else:
            cause = "it is unclear which cell is the card and which the count. Add a header row"
            self._wrong(row.place, f'{cause}, such as "Card, Count".')

    def _readings(self, text: str) -> Iterator[tuple[str, str]]:
        plain = " ".join(text.split())
        if len(plain) > 3 * limits.NAME_LENGTH:
            plain = _COMMENT.sub("", plain)[: 3 * limits.NAME_LENGTH]
        for phrase in dict.fromkeys((plain, _BULLET.sub("", _COMMENT.sub("", plain)).strip(" ,;"))):
            yield phrase, "1"
            for shape in _SHAPES:
                if match := shape.fullmatch(fold(phrase)):
                    yield match["name"], match["count"].rstrip(",")

    def _entry(self, text: str) -> tuple[str, str] | None:
        known = (r for r in self._readings(text) if self.catalog.matching(r[0].strip(' "')))
        return next(known, None)

    def _phrase(self, place: str, text: str) -> None:
        if entry := self._entry(text):
            self._add(place, *entry)
            return
        bare = _COMMENT.sub("", text).strip()
        total = next((r for r in self._readings(text) if TOTAL.fullmatch(r[0])), None)
        if total:
            self._is_total(place, [total[0]], total[1])
        elif not _HEADING.fullmatch(bare) or (
            re.search("[0-9]", bare) and self._entry(bare.strip("[]:"))
        ):
            readings = list(self._readings(_BULLET.sub("", bare)))
            name, count = readings[min(1, len(readings) - 1)]
            typed = re.search(re.escape(name), bare, re.IGNORECASE)
            self.size_is_known &= len(readings) > 1
            self._add(place, typed[0] if typed else name, count)

    def _wrong(self, place: str, cause: str) -> None:
        self.size_is_known = False
        self.problems.add(place, cause)

    def _add(self, place: str, name: str, count: str) -> None:
        copies = whole_number(count.strip("x×"))
        if copies is None:
            found = f"not {quoted(count)}" if count else "and here it is missing"
            self._wrong(place, f"the count of {name} must be a whole number from 0 up, {found}.")
        self.size += copies or 0
        if self.size > limits.CARDS:
            cause = f"a deck may hold {limits.CARDS:,} cards at most."
            raise FileError(self.problems.path, place, cause)
        try:
            design = self.catalog.find(name if self.catalog.get(name) else name.strip(' "'), place)
        except SetupError as error:
            self.problems.add(place, error.cause if name else "the card's name is missing.")
            return
        if not design.in_decks:
            self.problems.add(place, f"a {design.name} is made in play, and cannot be in a deck.")
        self.deck[design.name] += copies or 0


def _only_facts(columns: list[str]) -> bool:
    """Whether the columns hold only what is printed on a card, so that none can be a count."""
    facts = ("", "cost", "attack", "defense", "energy", "kind", "type", "text", "notes", "note")
    return all(column in (*NAME_COLUMNS, *facts) for column in columns)
