"""A hidden file beside a class's results: the rows that were joined, and the tables that we wrote."""

from __future__ import annotations

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from ..core import limits
from ..core.errors import FileError, SetupError
from ..core.fields import Fields, as_items, as_text
from ..files.disk import disk_errors, is_file, read_bytes, write_whole

NAME = ".rulewidgets-results.json"
FORMAT = 1


class TeacherNotes:
    """Those of one folder. They name nobody."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / NAME
        self.joined: list[list[str]] = []
        """For each join, a key of each of its rows."""
        self.written: dict[str, str] = {}
        """The digest of each table that we wrote here, by its name."""
        self.problem: FileError | None = None
        if is_file(self._path):
            try:
                self._read()
            except (FileError, SetupError, ValueError, RecursionError):
                cause = "it is damaged, or from a newer rulewidgets. Delete it to start afresh."
                self.problem = FileError(self._path, "", cause)

    def _read(self) -> None:
        data = json.loads(read_bytes(self._path, limits.FILE_BYTES))
        table = Fields(data, "", ("format", "joined", "written"))
        table.number("format", low=1, high=FORMAT)
        self.joined = [[as_text(*key) for key in as_items(*row)] for row in table.items("joined")]
        written = (Fields(*item, ("name", "sha256")) for item in table.items("written"))
        self.written = {entry.name("name"): entry.text("sha256") for entry in written}

    def save(self) -> None:
        if self.problem:
            raise self.problem
        written = [{"name": name, "sha256": digest} for name, digest in self.written.items()]
        text = json.dumps({"format": FORMAT, "joined": self.joined, "written": written})
        write_whole(self._path, text.encode())

    def is_ours(self, name: str) -> bool:
        """Whether we wrote this file, and nobody has changed it since."""
        with suppress(FileError):
            data = read_bytes(self._path.with_name(name), 10 * limits.FILE_BYTES)
            return not data or hashlib.sha256(data).hexdigest() == self.written.get(name)
        return False

    def delete_tables(self) -> None:
        for name in self.written:
            if Path(name).name == name and self.is_ours(name):
                with disk_errors(name, "deleted"):
                    self._path.with_name(name).unlink()


def may_write_table(path: Path) -> bool:
    return not is_file(path) or TeacherNotes(path.parent).is_ours(path.name)


def write_table(path: Path, text: str) -> None:
    """Write a CSV, unless that would replace a file that is not ours."""
    if not may_write_table(path):
        cause = "this file is yours, or you have changed it, so it was not replaced."
        raise FileError(path, "", f"{cause} Choose another name, or delete it.")
    data = text.encode("utf-8-sig")
    write_whole(path, data)
    with suppress(FileError):  # then it will only be taken for the teacher's own
        if is_file(path):
            notes = TeacherNotes(path.parent)
            notes.written[path.name] = hashlib.sha256(data).hexdigest()
            notes.save()
