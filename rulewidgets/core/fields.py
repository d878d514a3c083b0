"""Typed reading of users' tables, with errors that name the place."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any

from . import limits
from .errors import SetupError
from .text.words import listing, quoted, suggestion


class UnknownKey(SetupError):
    """A table holds `key`, which may well belong in another."""

    key = ""


def plain(value: Any) -> Any:
    """NumPy's numbers and arrays as Python's, without importing it."""
    return value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value


def _unquoting(value: object, wanted: str) -> str:
    quotes_alone = isinstance(value, str) and re.fullmatch(wanted, value, re.IGNORECASE)
    return " Leave out the quotes." if quotes_alone else ""


def as_text(value: object, place: str, longest: int = limits.FILE_BYTES) -> str:
    if not isinstance(value, str):
        raise SetupError(place, f"expected text in quotes, but found {quoted(value)}.")
    if len(value) > longest:
        raise SetupError(place, f"this text is longer than the limit of {longest} characters.")
    return value


def as_name(value: object, place: str) -> str:
    name = " ".join(as_text(value, place, limits.NAME_LENGTH).split())
    if not name:
        raise SetupError(place, "a name cannot be empty.")
    if not name.isprintable() and any(
        unicodedata.category(letter) in ("Cc", "Cs") for letter in name
    ):
        raise SetupError(place, f"the name {name!r} holds a character that cannot be shown.")
    return name


def as_number(value: object, place: str, low: int = 0, high: int = limits.COUNTER) -> int:
    value = plain(value)
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        cause = f"expected a whole number from {low:,} to {high:,}, but found {quoted(value)}."
        raise SetupError(place, cause + _unquoting(value, "[0-9]+"))
    return value


def as_flag(value: object, place: str) -> bool:
    if not isinstance(value := plain(value), bool):
        cause = f"expected true or false, but found {quoted(value)}."
        raise SetupError(place, cause + _unquoting(value, "true|false"))
    return value


def as_choice(value: object, place: str, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        expected = listing(map(quoted, choices), "or")
        raise SetupError(place, f"expected {expected}, but found {quoted(value)}.")
    return value


def as_items(value: object, place: str) -> Iterator[tuple[object, str]]:
    """Each item of a list with its place, counted from 1."""
    value = plain(value)
    if isinstance(value, str | bytes) or not isinstance(value, Sequence):
        cure = "Put it in square brackets"
        if isinstance(value, Mapping) and re.fullmatch(r"[\w.]+", place):
            cure += f", or in a file head it [[{place}]], with two pairs"
        raise SetupError(place, f"expected a list, but found {quoted(value)}. {cure}.")
    return ((item, f"{place}[{index}]") for index, item in enumerate(value, 1))


class Fields:
    """A table that may hold only the given keys. A getter with no default requires its key."""

    def __init__(self, data: object, place: str, keys: Collection[str]) -> None:
        if not isinstance(data, (dict, Mapping)):
            doubled = isinstance(data, list) and data and isinstance(data[0], Mapping)
            cure = " In a file, its heading has one pair of brackets." if doubled else ""
            raise SetupError(place, f"expected a table, but found {quoted(data)}.{cure}")
        self.data: Mapping[str, object] = data
        self.place = place
        for key in data:
            if key not in keys:
                hint = suggestion(str(key), keys) or f" The keys here are {listing(keys)}."
                error = UnknownKey(place, f"unknown key {quoted(key)}.{hint if keys else ''}")
                error.key = key
                raise error

    def __contains__(self, key: str) -> bool:
        return key in self.data

    def at(self, key: str) -> str:
        return f"{self.place}.{key}" if self.place else key

    def get(self, key: str, default: object = None) -> object:
        if default is None and key not in self.data:
            raise SetupError(self.place, f'the key "{key}" is missing.')
        return plain(self.data.get(key, default))

    def text(self, key: str, default: str | None = None, longest: int = limits.FILE_BYTES) -> str:
        return as_text(self.get(key, default), self.at(key), longest)

    def name(self, key: str) -> str:
        return as_name(self.get(key), self.at(key))

    def number(
        self, key: str, default: int | None = None, low: int = 0, high: int = limits.COUNTER
    ) -> int:
        return as_number(self.get(key, default), self.at(key), low, high)

    def flag(self, key: str, default: bool = False) -> bool:
        return as_flag(self.get(key, default), self.at(key))

    def choice(self, key: str, choices: Collection[str], default: str | None = None) -> str:
        return as_choice(self.get(key, default), self.at(key), choices)

    def items(self, key: str) -> Iterator[tuple[object, str]]:
        return as_items(self.get(key, ()), self.at(key))

    def table(self, key: str, keys: Collection[str]) -> Fields:
        return Fields(self.get(key, {}), self.at(key), keys)
