"""Messages from the browser, which are trusted no more than a file."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


class BadRequest(Exception):
    """The message makes no sense here, and changes nothing."""


class Request:
    def __init__(self, content: Mapping[str, object]) -> None:
        self.content = content

    def get(self, key: str, kind: type[T]) -> T:
        value = self.content.get(key)
        if not isinstance(value, kind) or isinstance(value, bool) != (kind is bool):
            raise BadRequest(key)
        return value

    def index(self, key: str, size: int) -> int:
        value = self.get(key, int)
        if not 0 <= value < size:
            raise BadRequest(key)
        return value

    def words(self, key: str) -> list[str]:
        values = self.get(key, list)
        if not all(isinstance(value, str) for value in values):
            raise BadRequest(key)
        return values

    @property
    def action(self) -> str:
        return self.get("do", str)
