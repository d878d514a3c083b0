"""Keeping a page's copy of the learner's progress whole, so that its download outlives the kernel.

The page is sent everything once, and from then on only what is new.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypedDict

from ..files.disk import file_stem
from .entries import Entry, new_id
from .file_format import entry_text
from .log import ProgressLog


class News(TypedDict):
    """js/src/widgets/progress/feed.ts reads this."""

    folder: str
    learner: str
    ids: list[str]
    name: str
    file: str
    stamp: str  # other notebooks need to catch up when this changes
    after: str  # the `cursor` that these entries follow, or "" if they are all
    cursor: str
    entries: list[tuple[str, str, str, int, str]]  # each one's key, rank and text


def folder_key(log: ProgressLog) -> str:
    """The same in all the notebooks that share a learner."""
    return f"{log.folder.where} {log.current.start}"


class Feed:
    """Sends one log's entries to a page."""

    def __init__(self, log: ProgressLog, send: Callable[[News], None]) -> None:
        self.log, self._send = log, send
        self._sent: dict[int, Entry] = {}  # by `id()`, since a kept state cannot be hashed
        self._cursor = ""
        log.watch_all(self._changed)

    def greet(self, cursor: object) -> None:
        """A page has appeared, or has heard from another notebook. It has all up to `cursor`."""
        if cursor != self._cursor:
            self._sent, self._cursor = {}, ""
        self.log.refresh()
        self._changed()
        self.log.meet_page()

    def _changed(self) -> None:
        with self.log.folder.lock:
            record, choice = self.log.read(), self.log.folder.choice
            entries = record.entries()
            new = [entry for entry in entries if id(entry) not in self._sent]
            self._sent = dict(zip(map(id, entries), entries, strict=True))
            confirmed = any(attempt.confirmed for attempt in record.attempts[-1:])
            after, self._cursor = self._cursor, new_id()
            self._send(
                {
                    "folder": folder_key(self.log),
                    "learner": record.learner,
                    "ids": list(record.labels),
                    "name": record.name,
                    "file": f"{file_stem(f'progress-{record.name}'.rstrip('-'))}.json",
                    "stamp": f"{choice and choice.order} {record.name} {len(record.attempts)} {confirmed}",
                    "after": after,
                    "cursor": self._cursor,
                    "entries": [(*entry.key, entry.rank, entry_text(entry)) for entry in new],
                }
            )
