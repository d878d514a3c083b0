"""Paths, and files in and out, as safely as the disk allows. Every failure is a FileError."""

from __future__ import annotations

import os
import re
import secrets
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath

from ..core.errors import FileError
from ..core.text.words import quoted
from .encoding import decode

StrPath = str | os.PathLike[str]

_RESERVED_BY_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)
_MOST_NAME_BYTES = 120
_LITTER = re.compile(r"\..+|~\$.*|.*~|__macosx|__pycache__|thumbs\.db|desktop\.ini", re.IGNORECASE)


def as_path(path: object) -> Path:
    """A user's path, with `~` as their home. `~$name`, which is nobody's home, stays as it is."""
    with suppress(TypeError, ValueError):
        if isinstance(path, str | os.PathLike) and b"\0" not in os.fsencode(path):
            return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises)
    raise FileError(quoted(path), "", "this is not the path of a file.")


def is_file(path: StrPath) -> bool:
    """Unlike `Path.is_file`, it is False for a name that is too long or a folder that is shut."""
    return os.path.isfile(os.path.expanduser(path))  # noqa: PTH111, PTH113


def is_folder(path: StrPath) -> bool:
    return os.path.isdir(os.path.expanduser(path))  # noqa: PTH111, PTH112


@contextmanager
def disk_errors(path: object, done: str) -> Iterator[None]:
    """Turns an OSError into "it could not be `done`", as in "read", "saved" or "made"."""
    try:
        yield
    except OSError as error:
        raise FileError(path, "", f"it could not be {done} ({error.strerror or error}).") from None


def file_stem(name: str, fallback: str = "untitled") -> str:
    """What someone typed, as a file's name (less its suffix) that every system allows."""
    stem = re.sub(r"[^\w -]+", "", name).strip()[:60]
    stem = stem.encode()[:_MOST_NAME_BYTES].decode(errors="ignore").strip() or fallback
    return f"{stem}_" if _RESERVED_BY_WINDOWS.fullmatch(stem) else stem


def is_litter(path: str | PurePath) -> bool:
    """Whether a relative path is hidden, a lock file, a backup, or an operating system's own."""
    return any(_LITTER.fullmatch(part) for part in PurePath(path).parts if part != "..")


def files_in(folder: StrPath, unreadable: Callable[[FileError], None] | None = None) -> list[Path]:
    """Every file in and below a folder, in order, but for litter and pipes.

    A folder inside it that cannot be read goes to `unreadable`, or else is raised.
    """
    top = as_path(folder)

    def failed(error: OSError) -> None:
        if isinstance(error, FileNotFoundError | NotADirectoryError):
            problem = FileError(error.filename, "", "there is no such folder.")
        else:
            problem = FileError(error.filename, "", f"it could not be read ({error.strerror}).")
        if unreadable is None or Path(error.filename) == top:
            raise problem from None
        unreadable(problem)

    found: list[Path] = []
    for parent, folders, names in os.walk(top, onerror=failed):
        folders[:] = [name for name in folders if not is_litter(name)]
        found += (Path(parent, name) for name in names if not is_litter(name))
    # A broken link is kept, so that reading it says what is wrong.
    return sorted(path for path in found if not _is_stream(path))


def make_folder(folder: StrPath) -> Path:
    path = as_path(folder)
    with disk_errors(folder, "made"):
        path.mkdir(parents=True, exist_ok=True)
    return path


def read_bytes(path: StrPath, most_bytes: int) -> bytes:
    source = as_path(path)
    with disk_errors(path, "read"):
        try:
            with source.open("rb") as file:
                data = file.read(most_bytes + 1)
        except FileNotFoundError:
            raise FileError(path, "", "there is no such file.") from None
    if source.name.startswith("~$") and len(data) in (162, 165):  # the two sizes that it writes
        cause = f"this is Office's lock file. Open {quoted(source.name[2:])} instead."
        raise FileError(path, "", cause)
    if len(data) > most_bytes:
        raise FileError(path, "", f"it is larger than the limit of {most_bytes // 10**6} MB.")
    return data


def read_text(path: StrPath, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), path)


def write_whole(path: StrPath, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was.

    A read-only file is refused. A pipe or a device is written into, if anything is reading it.
    """
    given = as_path(path)
    with disk_errors(path, "saved"):
        if _is_stream(given):
            _write_into(given, data)
            return
        target = Path(os.path.realpath(given))
        with suppress(FileNotFoundError):
            if not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
                raise FileError(path, "", "it is read-only, so it was not replaced.")
        _replace(target, data)


def _is_stream(path: Path) -> bool:
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _write_into(stream: Path, data: bytes) -> None:
    try:
        descriptor = os.open(stream, os.O_WRONLY | getattr(os, "O_NONBLOCK", 0))
    except OSError:
        raise FileError(stream, "", "it is a pipe or a device, and nothing reads it.") from None
    with os.fdopen(descriptor, "wb") as file:
        if os.name == "posix":
            os.set_blocking(descriptor, True)
        file.write(data)


def _replace(target: Path, data: bytes) -> None:
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # a new file has no mode to keep, and some drives refuse
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
