"""A learner's tries, kept in small files beside the notebooks.

Each kernel writes a file of its own, and only that, so that two notebooks need no lock.
"""

from __future__ import annotations

import json
import os
import secrets
import weakref
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, fields
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.errors import FileError, SetupError
from ..core.fields import Fields, as_name, as_text
from ..files.disk import StrPath, read_text, write_whole
from ..files.reader import placed_in

FORMAT = 1
FOLDER = "progress"


@dataclass(frozen=True)
class Attempt:
    id: str
    time: str
    exercise: str
    title: str
    right: bool
    helped: bool = False
    practice: bool = False
    answer: str = ""
    false_rules: tuple[str, ...] = ()
    rule: str = ""
    """The rule to revisit, after a wrong answer."""

    @property
    def unaided(self) -> bool:
        return self.right and not self.helped


@dataclass(frozen=True)
class LearnerRecord:
    """What one file holds."""

    name: str = ""
    named: str = ""
    """When the name was chosen. The latest choice wins."""
    attempts: tuple[Attempt, ...] = ()

    def encoded(self) -> bytes:
        return json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode()

    def first_tries(self) -> dict[str, Attempt]:
        firsts: dict[str, Attempt] = {}
        for attempt in self.attempts:
            if not attempt.practice:
                firsts.setdefault(attempt.exercise, attempt)
        return firsts

    def solved(self) -> set[str]:
        return {
            attempt.exercise for attempt in self.attempts if attempt.right and not attempt.practice
        }

    def false_rules_shown(self) -> Counter[str]:
        return Counter(rule for attempt in self.attempts for rule in attempt.false_rules)


def merged(records: Iterable[LearnerRecord]) -> LearnerRecord:
    every = list(records)
    latest = max(
        every, key=lambda record: (bool(record.name), record.named), default=LearnerRecord()
    )
    by_id = {attempt.id: attempt for record in every for attempt in record.attempts}
    return LearnerRecord(
        latest.name, latest.named, tuple(sorted(by_id.values(), key=lambda a: a.time))
    )


def read_record(path: StrPath) -> LearnerRecord:
    text = read_text(path, limits.FILE_BYTES)
    try:
        data = json.loads(text)
    except (ValueError, RecursionError) as error:
        place = f"line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise FileError(path, place, "this is not a progress file, or it is cut off.") from None
    with placed_in(path):
        version = Fields(data, "", data if isinstance(data, dict) else ()).number("format", low=1)
        if version > FORMAT:
            raise SetupError(
                "format", f"this file has format {version}. Upgrade rulewidgets to read it."
            )
        table = Fields(data, "", ("format", "name", "named", "attempts"))
        table.get("attempts")
        name = table.name("name") if table.text("name").strip() else ""
        attempts = tuple(_attempt(entry, place) for entry, place in table.items("attempts"))
        return LearnerRecord(
            name, _time(table, "named") if table.text("named", "") else "", attempts
        )


def _attempt(data: object, place: str) -> Attempt:
    table = Fields(data, place, [field.name for field in fields(Attempt)])
    table.get("right")
    return Attempt(
        table.name("id"),
        _time(table, "time"),
        table.name("exercise"),
        " ".join(table.text("title", "").split()),
        table.flag("right"),
        helped=table.flag("helped"),
        practice=table.flag("practice"),
        answer=table.text("answer", ""),
        false_rules=tuple(as_text(rule, at) for rule, at in table.items("false_rules")),
        rule=table.text("rule", ""),
    )


def _time(table: Fields, key: str) -> str:
    try:
        moment = datetime.fromisoformat(table.text(key))
        return _stamp(moment if moment.tzinfo else moment.replace(tzinfo=UTC))
    except (ValueError, OverflowError):
        raise SetupError(table.at(key), "expected a time such as 2026-01-31T09:30:00Z.") from None


def _stamp(moment: datetime | None = None) -> str:
    return (moment or datetime.now(UTC)).astimezone(UTC).isoformat(timespec="microseconds")


class ProgressLog:
    """One kernel's pen in a progress folder. Where it cannot write, it still remembers."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.unreadable: list[FileError] = []
        self._path = folder / f"{secrets.token_hex(8)}.json"
        self._own = LearnerRecord()
        self._failed = False
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def is_saving(self) -> bool:
        home = self.folder if self.folder.exists() else self.folder.parent
        return not self._failed and home.is_dir() and os.access(home, os.W_OK)

    def read(self) -> LearnerRecord:
        records, self.unreadable = [self._own], []
        for path in sorted(self.folder.glob("*.json")):
            try:
                records += [] if path == self._path else [read_record(path)]
            except FileError as error:
                self.unreadable.append(error)
        return merged(records)

    def add(self, exercise: str, title: str, right: bool, **details: Any) -> None:
        attempt = Attempt(secrets.token_hex(8), _stamp(), exercise, title, right, **details)
        known = self.read()
        self._write(LearnerRecord(known.name, known.named, (*self._own.attempts, attempt)))

    def rename(self, name: str) -> None:
        self._write(LearnerRecord(as_name(name, "name"), _stamp(), self._own.attempts))

    def watch(self, method: Callable[[], None]) -> None:
        self._watchers = [*(ref for ref in self._watchers if ref()), weakref.WeakMethod(method)]

    def _write(self, record: LearnerRecord) -> None:
        self._own = record
        try:
            self.folder.mkdir(exist_ok=True)
            write_whole(self._path, record.encoded())
            self._failed = False
        except (OSError, FileError):
            self._failed = True
        for reference in self._watchers:
            if watcher := reference():
                watcher()


@cache
def _journal(folder: Path) -> ProgressLog:
    return ProgressLog(folder)


def journal_here() -> ProgressLog:
    return _journal(Path.cwd() / FOLDER)
