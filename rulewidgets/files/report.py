"""What a reader has to say of one file: its problems, and the parts that it left out."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence

from ..core.errors import FileError, FileWarning
from ..core.text.words import listing, printable
from .disk import StrPath

Listener = Callable[[str], object]
"""Is told, a sentence at a time, what was left out of a file that could be read."""

_MOST_SHOWN = 50


def warn(sentence: str) -> None:
    # Unlike `warn`, this speaks again when a cell is run again, and quotes no line of our code.
    warnings.warn_explicit(sentence, FileWarning, "rulewidgets", 0)


def some(items: Sequence[str], most: int = 12) -> str:
    return listing([*items[:most], f"{len(items) - most:,} more"] if len(items) > most else items)


class Report:
    """Gathers every problem, to be told in one message, and a note for each part left out."""

    def __init__(self, path: StrPath) -> None:
        self.path = path
        self.problems: list[tuple[str, str]] = []
        self.notes: list[tuple[str, str]] = []
        self.doubt: str | None = None
        """What to add about the file's encoding, whether it is read or refused."""

    def problem(self, place: str, cause: str) -> None:
        self.problems.append((place, cause))
        if len(self.problems) > _MOST_SHOWN:
            self.problems[-1] = (place, "there are more problems from here on.")
            self.raise_any()

    def note(self, place: str, sentence: str) -> None:
        self.notes.append((place, sentence))

    def unused_columns(self, place: str, labels: Sequence[str], also: str = "") -> None:
        if labels:
            self.note(place, f"left out the column{'s' * (len(labels) > 1)} {some(labels)}.{also}")

    def raise_any(self) -> None:
        if self.problems and self.doubt:
            self.problems.append(("", self.doubt))
        if len(self.problems) == 1:
            raise FileError(self.path, *self.problems[0])
        if self.problems:
            lines = "".join(f"\n  {': '.join(filter(None, problem))}" for problem in self.problems)
            raise FileError(self.path, "", f"{len(self.problems)} problems:{lines}")

    def finish(self, left_out: Listener) -> None:
        self.raise_any()
        self.notes[:0] = [("", self.doubt)] if self.doubt else []
        notes, more = self.notes[:_MOST_SHOWN], [place for place, _ in self.notes[_MOST_SHOWN:]]
        if more:
            notes.append(("", f"more was left out, at {some(more)}."))
        for note in notes:
            left_out(printable(": ".join(filter(None, (str(self.path), *note)))))
