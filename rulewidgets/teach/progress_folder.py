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
from ..files.disk import write_whole
from .progress_file import encoded, read_record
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

    With no path, it reads and writes nothing.
    """

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self.unreadable: list[FileError] = []
        self._own: dict[str, tuple[str, LearnerRecord]] = {}
        self._others: dict[str, tuple[tuple[int, int], LearnerRecord | FileError]] = {}
        self._learners: dict[str, LearnerRecord] | None = None
        self._unsaved_choice = ""
        self._failed = False

    @property
    def is_saving(self) -> bool:
        if self.path is None:
            return True  # nobody expects it to, so there is nothing to warn of
        home = self.path if self.path.exists() else self.path.parent
        return not self._failed and home.is_dir() and os.access(home, os.W_OK)

    def learners(self) -> dict[str, LearnerRecord]:
        """Everyone who has learnt here, by id. It is the same object until something changes."""
        if self._read_others() or self._learners is None:
            found = [part for _, part in self._others.values()]
            self.unreadable = [part for part in found if isinstance(part, FileError)]
            parts = [part for part in found if isinstance(part, LearnerRecord)]
            self._learners = by_learner([*parts, *(part for _, part in self._own.values())])
        return self._learners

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
        self._own[part.learner], self._learners = (name, own), None
        self._failed = not self._write(name, encoded(own))

    def chosen(self) -> str | None:
        """The id of whoever is learning. None if nobody has said, and "" in a copy of the folder."""
        if self._unsaved_choice or self.path is None:
            return self._unsaved_choice or None
        try:
            who = json.loads((self.path / WHO).read_text("utf-8"))
            # A folder that was moved keeps its inode. One that was restored keeps its path.
            is_original = any(who[key] == value for key, value in self._whereabouts().items())
            return str(who["learner"]) if is_original else ""
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            return None

    def choose(self, learner: str) -> None:
        self._unsaved_choice = "" if self._write(WHO, self._who(learner)) else learner

    def choose_first(self, learner: str) -> str:
        """Of two kernels that both find nobody chosen, the second takes the first one's choice."""
        if self.path is not None:
            try:
                self.path.mkdir(exist_ok=True)
                with (self.path / WHO).open("x", encoding="utf-8") as file:
                    file.write(self._who(learner))
                return learner
            except FileExistsError:
                time.sleep(0.05)  # it may be half written
            except OSError:
                pass
        if chosen := self.chosen():
            return chosen
        self.choose(learner)
        return learner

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
