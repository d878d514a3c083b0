"""Deck lists, as people really write them. Every row and column is used, named or refused."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...core import limits
from ...core.cards import Catalog
from ...core.declare.rules import Rules
from ...core.errors import FileError, SetupError
from ...core.text.words import count, fold, quoted, suggestion
from ..disk import is_file
from ..report import Listener, Report, some, warn
from .deck_lines import COMMENT, MAIN, DeckLine, LineReader, begins_sideboard
from .deck_rows import DeckRows
from .rows import Sheet
from .sheets import is_frame, open_table


def resolve_deck(
    deck: object, rules: Rules[Any], catalog: Catalog[Any], left_out: Listener = warn
) -> object:
    """Card counts for a starter deck's name, a list's text, a file, or a Series or DataFrame.

    Anything else is kept.
    """
    if hasattr(deck, "to_frame"):
        series: Any = deck
        counts = series.dtype.kind in "iuf"
        deck = series.rename_axis("Card").to_frame("Count") if counts else series.tolist()
    if isinstance(deck, str):
        for name, cards in rules.starter_decks.items():
            if fold(name) == fold(deck):
                return cards
        if not _is_path(deck, catalog):
            if close := "\n" not in deck and suggestion(deck, rules.starter_decks):
                raise SetupError("decks", f"there is no starter deck called {quoted(deck)}.{close}")
            return read_deck_text(deck, rules, catalog, left_out)
    if isinstance(deck, str | os.PathLike) or is_frame(deck):
        return read_deck_file(deck, rules, catalog, left_out)
    return deck


def _is_path(text: str, catalog: Catalog[Any]) -> bool:
    if "\n" in text:
        return False
    if is_file(text):
        return True
    like_a_path = re.search(r"\.[a-zA-Z]{2,4}$|[/\\]", COMMENT.sub("", text))
    return bool(like_a_path) and not LineReader(catalog).entry(text)


def read_deck_file(
    source: object, rules: Rules[Any], catalog: Catalog[Any], left_out: Listener = warn
) -> Counter[str]:
    """`source` is a path or a DataFrame."""
    return _read(*open_table(source), rules, catalog, left_out)


def read_deck_text(
    text: str,
    rules: Rules[Any],
    catalog: Catalog[Any],
    left_out: Listener = warn,
    *,
    any_size: bool = False,
) -> Counter[str]:
    report = Report("The deck list")
    if len(text) > limits.TABLE_BYTES:
        raise FileError(report.path, "", "it is larger than the limit of 1 MB.")
    return _read("\n".join(text.splitlines()), report, rules, catalog, left_out, any_size)


def tidy(deck: Mapping[str, int]) -> str:
    return "".join(f"{deck[name]} {name}\n" for name in sorted(deck, key=fold) if deck[name])


def _read(
    source: str | list[Sheet],
    report: Report,
    rules: Rules[Any],
    catalog: Catalog[Any],
    left_out: Listener,
    any_size: bool = False,
) -> Counter[str]:
    reader = LineReader(catalog)
    lines = _with_headings(list(DeckRows(reader, report).lines(source)), reader, report)
    _refuse_another_game(lines, rules, reader, report)
    deck: Counter[str] = Counter()
    aside: list[DeckLine] = []
    size = size_at_heading = size_aside = 0
    in_sideboard, size_is_known = False, not report.problems
    for line in lines:
        if line.role == "heading":
            main = MAIN.fullmatch(fold(line.name)) or (aside and not size)
            in_sideboard = begins_sideboard(line.name) or (in_sideboard and not main)
            size_at_heading = size
        elif line.role == "total":
            sums = (None, size, size - size_at_heading, size + size_aside, size_aside or None)
            if size_is_known and line.copies not in sums:
                cause = f"the total says {line.count}, but the rows above add up to {size}."
                report.problem(line.place, cause)
        elif line.role == "aside" or in_sideboard:
            aside.append(line)
            size_aside += line.copies or 0
        elif (size := size + (line.copies or 0)) > limits.CARDS:
            cause = f"a deck may hold {limits.CARDS:,} cards at most."
            raise FileError(report.path, line.place, cause)
        else:
            size_is_known &= line.copies is not None
            deck[_card_name(line, catalog, report)] += line.copies or 0
    if aside:
        cards = some([quoted(line.text) for line in aside])
        report.note(aside[0].place, f"left out {cards}, as a sideboard or spare cards.")
    if not size and not report.problems:
        report.problem("", f"it lists no cards{' outside its sideboard' * bool(aside)}.")
    elif size_is_known and not any_size and (problem := rules.deck_problem(size)):
        report.problem("", problem)
    report.finish(left_out)
    return +deck


def _card_name(line: DeckLine, catalog: Catalog[Any], report: Report) -> str:
    try:
        design = catalog.find(line.name, line.place)
    except SetupError as error:
        cause = error.cause if line.name else "the card's name is missing."
        if line.text.endswith(")") and not cause.endswith("?"):
            cause += " If it is a heading, end it with a colon."
        report.problem(line.place, cause)
        return line.name
    if line.copies is None:
        found = f"not {quoted(line.count)}" if line.count else "and here it is missing"
        cause = f"the count of {design.name} must be a whole number from 0 up, {found}."
        report.problem(line.place, cause)
    if not design.in_decks:
        report.problem(line.place, f"a {design.name} is made in play, and cannot be in a deck.")
    return str(design.name)


def _with_headings(lines: list[DeckLine], reader: LineReader, report: Report) -> list[DeckLine]:
    """A line such as "Big guns (7)" is a heading if 7 cards follow, and else an unknown card."""
    found: list[DeckLine] = []
    below: list[DeckLine] = []  # the cards as far as the next heading
    size = spare = in_deck = 0  # of those, of the spare ones among them, and of all that follow
    notes_before = len(report.notes)
    for line in reversed(lines):
        sizes = {size, size + spare, in_deck} - {0}
        if line.role == "card" and line.copies in sizes and _could_head(line, below, reader):
            line = replace(line, role="heading")
        elif line.role == "heading" and not found and fold(line.name) == "cards":
            line = replace(line, role="total")
        if line.role == "heading":
            whole = MAIN.fullmatch(fold(line.name)) or begins_sideboard(line.name)
            if not (whole or (reader.is_heading(line.name) and line.copies in (None, size))):
                report.notes.insert(
                    notes_before, (line.place, f"left out {quoted(line.text)}, as a heading.")
                )
            below, size, spare = [], 0, 0
            in_deck *= not begins_sideboard(line.name)
        elif line.role in ("card", "aside"):
            below.append(line)
            size += (line.copies or 0) * (line.role == "card")
            spare += (line.copies or 0) * (line.role == "aside")
            in_deck += line.copies or 0
        found.append(line)
    return found[::-1]


def _could_head(line: DeckLine, below: list[DeckLine], reader: LineReader) -> bool:
    """Not if it is nearly a card's name, or is written just like the one card below it."""
    alike = len(below) == 1 and _shape(below[0]) == _shape(line)
    counted = re.search(r"[(:=–—-] ?[0-9]+( cards?)?\)?$", line.text)
    return bool(counted) and not (alike or reader.is_near(line.name))


def _shape(line: DeckLine) -> str:
    """What is left of a line without its name and number: ":" for "Fast: 4"."""
    return re.sub(r"[0-9\s]", "", fold(line.text).replace(fold(line.name), ""))


def _refuse_another_game(
    lines: list[DeckLine], rules: Rules[Any], reader: LineReader, report: Report
) -> None:
    """One message for a list in which hardly a line is a card, instead of one for each line."""
    cards = [line for line in lines if line.role == "card" and line.name]
    unknown = [line for line in cards if not reader.catalog.matching(line.name)]
    sample = unknown[:20]
    if len(unknown) < 2 or 5 * len(unknown) <= 4 * len(cards):
        return
    if 2 * sum(reader.is_near(line.name) for line in sample) < len(sample):
        report.problems.clear()
        report.problem(
            "",
            f"this does not look like a deck for {rules.rulebook.title}: "
            f"{count(len(unknown), 'line')} name none of its cards, such as "
            f"{quoted(unknown[0].text)} ({unknown[0].place}). Is it for another game, or for cards "
            f'of your own that were not given? Write one card a line, as in "2 {next(iter(reader.catalog)).name}".',
        )
        report.raise_any()
