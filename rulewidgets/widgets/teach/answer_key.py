"""The answer key."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ...core.text.words import printable
from ...drawing import stills
from ...exercises.answer_key import key_rows
from ...files.disk import StrPath


@dataclass(frozen=True, repr=False)
class AnswerKey:
    header: Sequence[str]
    rows: list[list[str]]

    def __repr__(self) -> str:
        return "\n".join(printable(" | ".join(row)) for row in self.rows) or "No answer changes."

    def _repr_html_(self) -> str:
        return stills.table(self.header, self.rows) if self.rows else stills.line(repr(self))


def answer_key(folder: StrPath, **settings: object) -> AnswerKey:
    """Work out the answer to every exercise in a folder, or in a lesson's notebook.

    With settings, such as ``dies_at="zero"``, list only the answers that they change or break.
    """
    header = ("Exercise", "As it stands", "With the change") if settings else ("Exercise", "Answer")
    return AnswerKey(header, list(key_rows(folder, settings)))
