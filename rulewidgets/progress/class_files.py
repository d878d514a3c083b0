"""The progress files in a folder or a zip that a class handed in: finding them, and deleting them."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path, PurePosixPath

from ..core import limits
from ..core.errors import FileError
from ..files.disk import (
    StrPath,
    as_path,
    disk_errors,
    file_stem,
    files_in,
    is_file,
    is_folder,
    is_litter,
    read_bytes,
    write_whole,
)
from .file_format import ProgressFile, parse_file
from .folder import FOLDER
from .migration import WHO, OldFile

_NO_HAND_IN = re.compile(r".*\.lock|.*:zone\.identifier|(results|votes)( \(\d+\))?\.csv", re.I)
_OUR_CSV = re.compile(rb"\W*(name\W+tried\W+right first time|date\W+class\W+exercise)")
_MOST_ZIP_BYTES = 20 * limits.FILE_BYTES  # of the files to be read in one zip
_MOST_INNER_BYTES = 10 * _MOST_ZIP_BYTES  # of the zips in one zip
_MOST_ZIP_DEPTH = 2  # a platform's zip may hold the learners' own


@dataclass
class Found:
    """Progress files by their paths from the class's folder, and a line for each other file."""

    files: dict[str, ProgressFile | OldFile] = field(default_factory=dict)
    problems: list[str] = field(default_factory=list)


class ClassFiles:
    """A folder or a zip. Reading it again costs only what has changed."""

    def __init__(self, source: StrPath) -> None:
        self._given, self.source = source, as_path(source).absolute()
        self.home = self.source if is_folder(self.source) else self.source.parent
        self._known: dict[str, tuple[object, Found]] = {}

    def read(self) -> Found:
        every = Found()
        if is_folder(self.source):
            paths = files_in(self.source, lambda error: every.problems.append(str(error)))
            depth = len(self.home.parts)
            names = _worth_reading(tuple("/".join(path.parts[depth:]) for path in paths))
        elif is_file(self.source) and _is_zip(self.source.name):
            names = {self.source.name: True}
        else:
            raise FileError(self._given, "", "there is no such folder or zip.")
        self._known = {name: self._read_file(name, expected) for name, expected in names.items()}
        for _, found in self._known.values():
            every.files |= found.files
            every.problems += found.problems
        return every

    def _read_file(self, name: str, expected: bool) -> tuple[object, Found]:
        path, found, version = self.home / name, Found(), None
        with _noting(found, expected), disk_errors(name, "read"):
            version = (status := path.stat()).st_mtime_ns, status.st_size, expected
            if name in self._known and self._known[name][0] == version:
                return self._known[name]
            if _is_zip(name):
                _read_zip(path, name, 1, found)
            else:
                _add(name, read_bytes(path, limits.FILE_BYTES), found)
        return version, found

    def add(self, name: str, data: bytes) -> None:
        """Keep a download or a zip, if it holds progress. It replaces no other file."""
        if self.home != self.source:
            raise FileError(self.source.name, "", "nothing can be added to a zip.")
        found, suffix = Found(), ".zip" if _is_zip(name) else ".json"
        _read_zip(data, name, 1, found) if _is_zip(name) else _add(name, data, found)
        if not found.files:
            raise FileError(name, "", "it holds nobody's progress.")
        stem, number = file_stem(PurePosixPath(name).stem), 1
        path = self.home / f"{stem}{suffix}"
        while path.exists():
            number += 1
            path = self.home / f"{stem} ({number}){suffix}"
        write_whole(path, data)

    def delete(self, names: Collection[str]) -> None:
        """Delete these progress files, and nothing else. A zip keeps its other files."""
        for name, (_, found) in self._known.items():
            if not found.files.keys().isdisjoint(names):
                path = self.home / name
                with disk_errors(path, "deleted"):
                    rest = _without(path, name, names) if _is_zip(name) else None
                    if rest is None and path != self.source:
                        path.unlink(missing_ok=True)
                    else:
                        write_whole(path, rest or _zipped([]))


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


@lru_cache(maxsize=1)
def _worth_reading(names: tuple[str, ...]) -> Mapping[str, bool]:
    """The files to read, and whether each is expected to be a progress file.

    A learner may hand in their whole course folder, which holds much else, and our samples.
    """
    paths = [PurePosixPath(name) for name in names]
    with_notebooks = {path.parent for path in paths if path.suffix == ".ipynb"}
    courses = with_notebooks and with_notebooks & {
        folder.parent
        for path in paths
        for folder in path.parents
        if folder.name in (FOLDER, "games", "samples")
    }
    wanted = {}
    for path in paths:
        course = next((f for f in path.parents if f in courses), None) if courses else None
        beside = path.name == WHO or (path.parent.name == FOLDER and path.suffix == ".toml")
        if beside or _NO_HAND_IN.fullmatch(path.name):
            continue
        if course is None:
            wanted[path.as_posix()] = True
        elif path.suffix.lower() in (".json", ".zip") and course / "samples" not in path.parents:
            wanted[path.as_posix()] = path.parent.name == FOLDER or path.name.startswith(FOLDER)
    return wanted


@contextmanager
def _noting(found: Found, expected: bool) -> Iterator[None]:
    try:
        yield
    except FileError as error:
        if expected:
            found.problems.append(str(error))


def _add(name: str, data: bytes, found: Found) -> None:
    if not _OUR_CSV.match(data):
        found.files[name] = parse_file(data, name)


def _opened(source: Path | bytes, name: str) -> zipfile.ZipFile:
    try:
        return zipfile.ZipFile(io.BytesIO(source) if isinstance(source, bytes) else source)
    except Exception:  # a damaged zip raises errors of a dozen kinds
        raise FileError(name, "", "this is not a zip, or it is cut off.") from None


def _members(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Each file by a name of its own, though a zip may hold two with one name."""
    members: dict[str, zipfile.ZipInfo] = {}
    for member in sorted(archive.infolist(), key=lambda member: member.filename):
        if not member.filename.endswith(("/", "\\")):
            name = PurePosixPath(member.filename.replace("\\", "/")).as_posix()
            members[f"{name} ({len(members)})" if name in members else name] = member
    return members


def _read_zip(source: Path | bytes, name: str, depth: int, found: Found) -> None:
    with _opened(source, name) as archive:
        members = _members(archive)
        wanted = _worth_reading(tuple(inner for inner in members if not is_litter(inner)))
        zips = {inner for inner in wanted if _is_zip(inner) and depth < _MOST_ZIP_DEPTH}
        most = {inner: _MOST_ZIP_BYTES if inner in zips else limits.FILE_BYTES for inner in wanted}
        sizes = {n: members[n].file_size for n in wanted if members[n].file_size <= most[n]}
        for group, limit in ((wanted.keys() - zips, _MOST_ZIP_BYTES), (zips, _MOST_INNER_BYTES)):
            if sum(sizes.get(inner, 0) for inner in group) > limit:
                raise FileError(name, "", f"it unzips to over {limit // 10**6:,} MB.")
        before = len(found.files), len(found.problems)
        for inner, expected in wanted.items():
            path = f"{name}/{inner}"
            with _noting(found, expected):
                if inner not in sizes:
                    cause = f"it is larger than the limit of {most[inner] // 10**6} MB."
                    raise FileError(path, "", cause)
                data = _unzipped(archive, members[inner], path)
                _read_zip(data, path, depth + 1, found) if inner in zips else _add(
                    path, data, found
                )
        if members and before == (len(found.files), len(found.problems)):
            raise FileError(name, "", "it holds no progress file.")


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, path: str) -> bytes:
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except Exception:
        raise FileError(path, "", "it could not be unzipped: it is damaged or locked.") from None


def _without(source: Path | bytes, name: str, doomed: Collection[str]) -> bytes | None:
    """A zip less some files, or None if it would be empty."""
    kept = []
    with _opened(source, name) as archive:
        members = _members(archive)
        if sum(member.file_size for member in members.values()) > _MOST_INNER_BYTES:
            raise FileError(name, "", "it is too large to be changed here. Delete it by hand.")
        for inner, member in members.items():
            path = f"{name}/{inner}"
            data = None if path in doomed else _unzipped(archive, member, path)
            if data and any(other.startswith(f"{path}/") for other in doomed):
                data = _without(data, path, doomed)
            if data is not None:
                kept.append((member, data))
    return _zipped(kept) if kept else None


def _zipped(members: Iterable[tuple[zipfile.ZipInfo, bytes]]) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        for member, data in members:
            archive.writestr(member, data)
    return out.getvalue()
