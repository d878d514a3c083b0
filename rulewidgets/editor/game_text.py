"""A draft as a game file. What its author did not change stays as the opened file had it."""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from ..core.cards import Json
from ..core.declare.rules import Rules
from ..files.game_file.toml_text import read_toml, toml_text
from . import sources
from .draft import Draft
from .exercise_table import file_tables

_WORDS_APART = ("title", "exercise")


def game_text(draft: Draft) -> str:
    """A file that was opened and not changed comes back letter for letter."""
    tables = game_tables(draft)
    unchanged = draft.source and tables == read_toml(draft.source, "")
    return draft.source if unchanged else toml_text(tables)


def game_tables(draft: Draft) -> Json:
    """Learners' tries are tied to how a position and a question are written, so that is kept."""
    ours = file_tables(draft)
    if not draft.source:
        return ours
    kind, at_first = _as_opened(draft.source, draft.rules)
    if kind != draft.kind:
        return ours
    theirs = read_toml(draft.source, "")
    played = theirs if _play(ours) == _play(at_first) else ours
    tables = {**_play(played), **({"title": draft.title} if draft.title else {})}
    if "exercise" in ours:
        tables["exercise"] = _merged(ours["exercise"], at_first["exercise"], theirs["exercise"])
    return {key: tables[key] for key in {**ours, **tables} if key in tables}


@lru_cache(maxsize=8)
def _as_opened(source: str, rules: Rules[Any]) -> tuple[str, Json]:
    draft = sources.from_text(source, "the opened file", rules)
    return draft.kind, file_tables(draft)


def _play(tables: Json) -> Json:
    """The position and its moves. They name each other's cards, so they are kept or go together."""
    return {key: value for key, value in tables.items() if key not in _WORDS_APART}


def _merged(ours: Json, at_first: Json, theirs: Json) -> Json:
    chosen = {key: theirs if ours.get(key) == at_first.get(key) else ours for key in theirs | ours}
    return {key: table[key] for key, table in chosen.items() if key in table}
