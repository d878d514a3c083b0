"""Giving a learner their own copy of the course, and renewing it after an upgrade.

A file is the learner's to keep unless its fingerprint is that of some edition of ours. Each copy
notes the editions that it was given. A copy may have no note (a clone, or release 1's), so each
release-N.json lists the editions of one release.
"""

from __future__ import annotations

import hashlib
import json
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PurePosixPath

from ..core.errors import FileError
from ..core.text.words import count, listing
from ..files.disk import disk_errors, is_file, make_folder, read_bytes, write_whole
from .contents import course_files

NOTE = ".course-editions.json"
_MOST_BYTES = 100_000_000

Editions = dict[str, list[str]]


@dataclass
class Renewal:
    """What was done to a copy of the course, by the files' paths inside it."""

    added: list[str] = field(default_factory=list)
    renewed: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)
    superseded: list[str] = field(default_factory=list)
    restored: list[str] = field(default_factory=list)
    backup: Path | None = None

    def report(self) -> list[str]:
        told = [
            (self.added, "Added {}."),
            (self.renewed, "Renewed {}, which you had not edited."),
            (self.superseded, "Moved {}, which the course has replaced, to {backup}"),
            (self.restored, "Restored {}. Your versions are in {backup}"),
        ]
        lines = [text.format(_tally(names), backup=self.backup) for names, text in told if names]
        if self.kept:
            lines.append(f"Kept what you edited: {listing(self.kept)}.")
            lines.append("To take the course's versions, and keep yours in a backup, add --reset.")
        return lines


def _tally(names: list[str]) -> str:
    notebooks = [name for name in names if name.endswith(".ipynb")]
    parts = notebooks if len(notebooks) <= 5 else [count(len(notebooks), "notebook")]
    others = len(names) - len(notebooks)
    return listing([*parts, *([count(others, "data file")] if others else [])])


def fingerprint(name: str, content: bytes) -> str:
    """Running and saving a notebook leave this alone, as do the empty cells that running adds."""
    if name.endswith(".ipynb"):
        with suppress(ValueError, LookupError, TypeError, RecursionError):
            cells = [(c["cell_type"], "".join(c["source"])) for c in json.loads(content)["cells"]]
            content = json.dumps([cell for cell in cells if cell[1].strip()]).encode()
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()[:16]


def copy_course(folder: Path, *, reset: bool = False) -> Renewal:
    """Add what is missing, and renew what is unedited. `reset` restores what is edited, too."""
    try:
        make_folder(folder)
    except FileError as error:
        raise FileError(folder, "", f"the course could not be copied here: {error.cause}") from None
    done = Renewal()
    noted, released = _editions(folder / NOTE), _released()
    note = dict(noted)
    course = {name.as_posix(): file.read_bytes() for name, file in course_files().items()}
    # A game file stays even when the course drops it, since a learner's notebook may name it.
    dropped = [n for n in noted | released if n not in course and not n.startswith("games/")]

    for name in (*course, *dropped):
        target, fresh = folder / name, course.get(name)
        latest = "dropped" if fresh is None else fingerprint(name, fresh)
        known = [*noted.get(name, ()), *released.get(name, ())]
        news = latest not in known
        if not is_file(target):
            if fresh is None:
                continue
            make_folder(target.parent)
            write_whole(target, fresh)
            done.added.append(name)
        elif (found := fingerprint(name, read_bytes(target, _MOST_BYTES))) == latest:
            if reset and fresh is not None and target.read_bytes() != fresh:
                _replace(folder, name, fresh, done, done.restored)
        elif fresh is None and (reset or found in known):
            _replace(folder, name, None, done, done.superseded)
        elif fresh is not None and found in known:
            write_whole(target, fresh)
            done.renewed.append(name)
        elif reset:
            _replace(folder, name, fresh, done, done.restored)
        elif news:
            done.kept.append(name)
        if news:
            note[name] = [*noted.get(name, ()), latest]

    if note != noted:
        with suppress(FileError):  # a course that is whole and read-only can still be opened
            write_whole(folder / NOTE, json.dumps(note).encode())
    return done


def _replace(folder: Path, name: str, fresh: bytes | None, done: Renewal, tally: list[str]) -> None:
    """Move a file to the backup, and put `fresh` in its place."""
    with disk_errors(folder / name, "moved to a backup"):
        stamp = f"backup-{datetime.now():%Y-%m-%d-%H%M}-"
        done.backup = done.backup or Path(tempfile.mkdtemp(prefix=stamp, dir=folder))
        make_folder((done.backup / name).parent)
        (folder / name).rename(done.backup / name)
    if fresh is not None:
        write_whole(folder / name, fresh)
    tally.append(name)


def _released() -> Editions:
    editions: Editions = {}
    for release in sorted(Path(__file__).parent.glob("release-*.json")):
        for name, prints in _editions(release).items():
            editions.setdefault(name, []).extend(prints)
    return editions


def _editions(file: Path) -> Editions:
    """A note that is missing or spoilt costs nothing: a file that we cannot place is kept."""
    with suppress(FileError, ValueError, AttributeError, RecursionError):
        return {
            name: prints
            for name, prints in json.loads(read_bytes(file, _MOST_BYTES)).items()
            if isinstance(prints, list) and _is_inside(name)
        }
    return {}


def _is_inside(name: str) -> bool:
    path = PurePosixPath(name)
    return not (path.is_absolute() or ".." in path.parts or "\\" in name or ":" in name)
