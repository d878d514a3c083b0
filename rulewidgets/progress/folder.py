"""A folder of progress files, which several kernels share without a lock.

No kernel writes a file that another made, and a file that is full is never written again.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from ..core import limits
from ..core.errors import FileError
from ..files.disk import disk_errors, is_folder, read_bytes, write_whole
from .entries import MOST_ORDER, Choice, Entry, new_id
from .file_format import ProgressFile, entries_in, entry_text, file_text, files_of, parse_file
from .identity import digest_of
from .migration import OldFile, old_choice
from .records import Ledger

FOLDER = "progress"
_FULL_BYTES = 60_000

Version = tuple[int, int]


class _OwnFile:
    """The file to which this kernel is adding one id's entries."""

    def __init__(self) -> None:
        self.name = f"{new_id()}.json"
        self.entries: dict[object, tuple[Entry, str]] = {}
        self.is_saved = False

    def text(self) -> str:
        return file_text((entry.LIST, text) for entry, text in self.entries.values())


class ProgressFolder:
    """One kernel's view of the folder, as of the last `look`. What it cannot save, it remembers.

    With no path, it reads and writes nothing.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.where = digest_of(str(path or new_id()))
        self.lock = threading.RLock()
        self.ledger = Ledger()
        self.choice: Choice | None = None
        """The latest word on who is learning."""
        self._files: dict[str, tuple[Version, ProgressFile | OldFile | FileError]] = {}
        self._own: dict[str, _OwnFile] = {}
        home = path if path is None or os.path.lexists(path) else path.parent
        # With no path nobody expects it to save, so there is nothing to warn of.
        self.is_saving = home is None or (is_folder(home) and os.access(home, os.W_OK))
        self.look()

    @property
    def unreadable(self) -> list[FileError]:
        return [file for _, file in self._files.values() if isinstance(file, FileError)]

    def next_order(self) -> int:
        return min(max(self.ledger.last_order + 1, time.time_ns() // 1000), MOST_ORDER - 1000)

    def look(self) -> bool:
        """Read what other kernels have written or deleted. True if there was anything."""
        if self.path is None:
            return False
        found = _versions(self.path)
        gone = self._files.keys() - found.keys()
        changed = [n for n in sorted(found) if self._files.get(n, (None,))[0] != found[n]]
        for name in gone:
            del self._files[name]
        self._files |= {name: (found[name], _read(self.path / name)) for name in changed}
        news = [self._files[name][1] for name in changed]
        if gone or any(isinstance(file, OldFile) for file in news):
            self._own = {by: own for by, own in self._own.items() if own.name not in gone}
            self._start_over()
        else:
            self._take(entries_in(file for file in news if not isinstance(file, FileError)))
        if changed and self.choice is None and self.ledger.labels:
            self.choice = old_choice(self.path, list(self.ledger.labels)) or self._last_at_work()
        return bool(gone or changed)

    def _start_over(self) -> None:
        self.ledger, self.choice = Ledger(), None
        self._take(entries_in(f for _, f in self._files.values() if not isinstance(f, FileError)))
        self._take([entry for own in self._own.values() for entry, _ in own.entries.values()])

    def _last_at_work(self) -> Choice:
        latest = max(self.ledger.learners(), key=lambda r: max(e.order for e in r.entries()))
        return Choice(by=latest.learner, where=self.where)

    def _take(self, entries: Sequence[Entry]) -> list[Entry]:
        news = self.ledger.add(entries)
        for entry in news:
            if isinstance(entry, Choice) and (
                self.choice is None or (entry.order, entry.by) > (self.choice.order, self.choice.by)
            ):
                self.choice = entry
        return news

    def add(self, entries: Sequence[Entry]) -> None:
        """The entries of one id go in one write, so that all or none outlast a kill."""
        for entry in self._take(entries):
            own = self._own.setdefault(entry.by, _OwnFile())
            own.entries[entry.key], own.is_saved = (entry, entry_text(entry)), False
        if self.path is not None:
            # A choice goes last, so that no other kernel follows it before the rest is there.
            chosen = self.choice and self.choice.by
            for by in sorted(self._own, key=lambda by: by == chosen):
                if not self._own[by].is_saved:
                    self._save(self.path, by)
            self.is_saving = all(own.is_saved for own in self._own.values())

    def _save(self, folder: Path, by: str) -> None:
        own = self._own[by]
        data = own.text().encode()
        # Windows will not replace a file that another program has open, but it will make a new one.
        for name in (own.name, f"{new_id()}.json"):
            with suppress(OSError, FileError):
                folder.mkdir(parents=True, exist_ok=True)
                write_whole(folder / name, data)
                file = ProgressFile(tuple(entry for entry, _ in own.entries.values()))
                self._files[name] = _version((folder / name).stat()), file
                own.name, own.is_saved = name, True
                if len(data) > _FULL_BYTES:
                    del self._own[by]
                return

    def add_once(self, occasion: object, entries: Sequence[Entry]) -> None:
        """Of kernels that do this at one time, on the same occasion, all get the first's entries."""
        if self.path is not None:
            before = self.choice
            with suppress(OSError):
                self.path.mkdir(exist_ok=True)
                try:
                    with (self.path / f"{digest_of(occasion):0>16}.json").open("x") as file:
                        file.write(file_text((e.LIST, entry_text(e)) for e in entries))
                except FileExistsError:
                    time.sleep(0.05)  # it may be half written
            self.look()
            if self.choice != before:
                return
        self.add(entries)

    def has_lost_file_of(self, id: str) -> bool:
        """Whether the file that an id's next entry would join has been deleted since the `look`."""
        own = self._own.get(id)
        return bool(self.path and own and own.is_saved and not (self.path / own.name).exists())

    def delete(self, ids: Collection[str]) -> None:
        """Delete all that is filed under these ids. Raises FileError."""
        self._own = {by: own for by, own in self._own.items() if by not in ids}
        files = {name: f for name, (_, f) in self._files.items() if not isinstance(f, FileError)}
        try:
            for name in files_of(files, [ids])[0]:
                assert self.path is not None
                with disk_errors(self.path / name, "deleted"):
                    (self.path / name).unlink(missing_ok=True)
                self._files.pop(name, None)
        finally:
            self._start_over()


def _versions(folder: Path) -> dict[str, Version]:
    found = {}
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.endswith(".json") and not entry.name.startswith("."):
                with suppress(OSError):
                    found[entry.name] = _version(entry.stat())
    return {name: version for name, version in found.items() if version[1]}


def _version(status: os.stat_result) -> Version:
    return status.st_mtime_ns, status.st_size


def _read(path: Path) -> ProgressFile | OldFile | FileError:
    try:
        return parse_file(read_bytes(path, limits.FILE_BYTES), path)
    except FileError as error:
        return error
