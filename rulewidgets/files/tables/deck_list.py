"""Deck lists, as people really write them. Every row and column is used, named or refused."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...core.cards import Catalog
from ...core.declare.rules import Rules
from ...core.errors import FileError, SetupError
from ...core.text.words import fold, quoted, suggestion
from ..disk import StrPath, is_file
from ..encoding import garbling
from ..report import Listener, Report, warn
from .deck_phrases import COMMENT, Phrases
from .deck_rows import DeckRows
from .deck_tally import example_line, tally
from .rows import Sheet
from .sheets import MOST_BYTES, Text, read_source

_OTHER_FORMATS = {
    "XML": re.compile(r"\s*<(\?xml|!doctype|\w+[^<>\n]*>\s*<)", re.IGNORECASE),
    "JSON": re.compile(r'\s*(\{\s*"|\[\s*[{"])'),
    "a Yu-Gi-Oh deck (.ydk)": re.compile(r"(#.*\n)*#main\s+[0-9]{5,}\n"),
    "a deck code": re.compile(r"(#.*\n|\n)*[A-Za-z0-9+/]{30,}={0,2}(\n#.*|\n)*$"),
}


def resolve_deck(
    deck: object, rules: Rules[Any], catalog: Catalog[Any], left_out: Listener = warn
) -> object:
    """Card counts for a starter deck's name, a list's text or a file. Anything else is kept."""
    if isinstance(deck, str):
        for name, cards in rules.starter_decks.items():
            if fold(name) == fold(deck):
                return cards
        if not _is_path(deck, catalog):
            if close := "\n" not in deck and suggestion(deck, rules.starter_decks):
                raise SetupError("decks", f"there is no starter deck called {quoted(deck)}.{close}")
            return read_deck_text(deck, rules, catalog, left_out)
    if isinstance(deck, str | os.PathLike):
        return read_deck_file(deck, rules, catalog, left_out)
    return deck


def _is_path(text: str, catalog: Catalog[Any]) -> bool:
    if "\n" in text:
        return False
    if is_file(text):
        return True
    like_a_path = re.search(r"\.[a-zA-Z]{2,4}$|[/\\]", COMMENT.sub("", text))
    return bool(like_a_path) and not Phrases(catalog).entry(text)


def read_deck_file(
    path: StrPath, rules: Rules[Any], catalog: Catalog[Any], left_out: Listener = warn
) -> Counter[str]:
    report = Report(path)
    return _read(read_source(report), rules, catalog, report, left_out)


def read_deck_text(
    text: str,
    rules: Rules[Any],
    catalog: Catalog[Any],
    left_out: Listener = warn,
    *,
    any_size: bool = False,
) -> Counter[str]:
    if len(text) > MOST_BYTES:
        raise FileError("The deck list", "", "it is larger than the limit of 1 MB.")
    rules = replace(rules, deck_problem=lambda size: None) if any_size else rules
    lines = Text("\n".join(text.splitlines()))
    return _read(lines, rules, catalog, Report("The deck list"), left_out)


def tidy(deck: Mapping[str, int]) -> str:
    return "".join(f"{deck[name]} {name}\n" for name in sorted(deck, key=fold) if deck[name])


def _read(
    source: Text | list[Sheet],
    rules: Rules[Any],
    catalog: Catalog[Any],
    report: Report,
    left_out: Listener,
) -> Counter[str]:
    phrases = Phrases(catalog)
    rows = DeckRows(phrases, report)
    try:
        lines = rows.of_text(source.text) if isinstance(source, Text) else rows.of_sheets(source)
        deck = tally(list(lines), rules, phrases, report)
        report.finish(left_out)
    except FileError:
        if isinstance(source, Text) and (cause := _root_cause(source, phrases)):
            raise FileError(report.path, "", cause) from None
        raise
    return deck


def _root_cause(source: Text, phrases: Phrases) -> str | None:
    """One fault that would explain every problem of a list."""
    for kind, pattern in _OTHER_FORMATS.items():
        if pattern.match(source.text[:20_000]):
            cure = f"Write one card a line, as in {example_line(phrases)}."
            return f"this is {kind}, as another game's program saves. {cure}"
    uncommented = re.sub(r"(?m)(^|\s)(#|//).*", "", source.text)
    return garbling(uncommented) if source.guessed else None
