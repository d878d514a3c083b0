"""The folder `progress`, beside the notebooks, which several kernels share without a lock.

Each kernel writes one file of its own for each learner. `who.txt` says who is learning.
"""

from __future__ import annotations

import json
import os
import re
import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ..core.errors import FileError
from ..files.disk import is_folder, write_whole
from .file_format import encoded, read_record
from .records import LearnerRecord, merged

FOLDER = "progress"
WHO = "who.txt"
FORMAT_1_LEARNER = "format-1"
"""Format 1 knew of one learner to a folder."""
PART_NAME = re.compile(r"[0-9a-f]{16}\.json")


def new_id() -> str:
    return secrets.token_hex(8)


def by_learner(parts: Iterable[LearnerRecord]) -> dict[str, LearnerRecord]:
    """The files of one folder as its learners."""
    groups: dict[str, list[LearnerRecord]] = {}
    for part in parts:
        groups.setdefault(part.learner or FORMAT_1_LEARNER, []).append(part)
    absorbed = {id for group in groups.values() for part in group for id in part.absorbed}
    return {
        id: replace(merged(group), learner=id) for id, group in groups.items() if id not in absorbed
    }


class ProgressFolder:
    """One kernel's access to the folder. What it cannot write, it still remembers.

    It knows the folder as it was at the last `look`, since a disk may be slow. With no path, it reads and writes nothing.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.unreadable: list[FileError] = []
        self.learners: dict[str, LearnerRecord] = {}
        """Everyone who has learnt here, by id."""
        self.chosen: str | None = None
        """The id of whoever is learning. None if nobody has said, and "" in a copy of the folder."""
        self._own: dict[str, tuple[str, LearnerRecord]] = {}
        self._others: dict[str, tuple[tuple[int, int], LearnerRecord | FileError]] = {}
        self._choice_is_saved = True
        home = path if path is None or os.path.lexists(path) else path.parent
        # With no path nobody expects it to save, so there is nothing to warn of.
        self.is_saving = home is None or (is_folder(home) and os.access(home, os.W_OK))
        self.look()

    def look(self) -> bool:
        """Read what other kernels have written. True if there was anything."""
        before = self.chosen
        if self._choice_is_saved:
            self.chosen = self._read_who()
        if grown := self._read_others():
            self._merge()
        return grown or self.chosen != before

    def _merge(self) -> None:
        found = [part for _, part in self._others.values()]
        self.unreadable = [part for part in found if isinstance(part, FileError)]
        parts = [part for part in found if isinstance(part, LearnerRecord)]
        self.learners = by_learner([*parts, *(part for _, part in self._own.values())])

    def _read_others(self) -> bool:
        known, self._others = self._others, {}
        own = {name for name, _ in self._own.values()}
        for path in sorted(self.path.glob("[!.]*.json")) if self.path else ():
            if path.name not in own:
                with suppress(OSError):
                    status = path.stat()
                    version = (status.st_mtime_ns, status.st_size)
                    same = path.name in known and known[path.name][0] == version
                    self._others[path.name] = known[path.name] if same else (version, _read(path))
        return known != self._others

    def add(self, part: LearnerRecord) -> None:
        name, own = self._own.get(part.learner) or (f"{new_id()}.json", part)
        own = merged([own, part])
        self._own[part.learner] = name, own
        self.is_saving = self._write(name, encoded(own)) or self.path is None
        self._merge()

    def _read_who(self) -> str | None:
        if self.path is None:
            return None
        try:
            who = json.loads((self.path / WHO).read_text("utf-8"))
            # A folder that was moved keeps its inode. One that was restored keeps its path.
            is_original = any(who[key] == value for key, value in self._whereabouts().items())
            return str(who["learner"]) if is_original else ""
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            return None

    def choose(self, learner: str) -> None:
        self.chosen, self._choice_is_saved = learner, self._write(WHO, self._who(learner))

    def choose_first(self, learner: str) -> None:
        """Of two kernels that both find nobody chosen, the second takes the first one's choice."""
        if self.path is not None:
            try:
                self.path.mkdir(exist_ok=True)
                with (self.path / WHO).open("x", encoding="utf-8") as file:
                    file.write(self._who(learner))
            except FileExistsError:
                time.sleep(0.05)  # it may be half written
            except OSError:
                pass
        self.look()
        if not self.chosen:
            self.choose(learner)

    def _who(self, learner: str) -> str:
        return json.dumps({"learner": learner, **self._whereabouts()})

    def _whereabouts(self) -> dict[str, object]:
        with suppress(OSError):
            if self.path:
                return {"path": str(self.path), "inode": self.path.parent.stat().st_ino}
        return {}

    def _write(self, name: str, text: str) -> bool:
        if self.path is None:
            return False
        try:
            self.path.mkdir(exist_ok=True)
            write_whole(self.path / name, text.encode())
        except (OSError, FileError):
            return False
        return True


def _read(path: Path) -> LearnerRecord | FileError:
    try:
        return read_record(path)
    except FileError as error:
        return error
