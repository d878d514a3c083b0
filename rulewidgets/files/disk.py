"""Text in and out, as safely as the disk allows."""

from __future__ import annotations

import codecs
import os
import secrets
import shutil
from pathlib import Path

from ..core.errors import FileError
from ..core.words import quoted

StrPath = str | os.PathLike[str]


def read_bytes(path: StrPath, most_bytes: int) -> bytes:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise FileError(quoted(path), "", "this is not the path of a file.")
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise FileError(path, "", "there is no such file.") from None
    except OSError as error:
        raise FileError(path, "", f"it could not be read ({error.strerror}).") from None
    if len(data) > most_bytes:
        raise FileError(path, "", f"it is larger than the limit of {most_bytes // 10**6} MB.")
    return data


def read_text(path: StrPath, most_bytes: int) -> str:
    return decode(read_bytes(path, most_bytes), path)


def decode(data: bytes, path: StrPath) -> str:
    """Text as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends."""
    try:
        text = _decoded(data)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(path, f"line {line}", "this is not text. Save it as UTF-8.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    if b"\0" in data[:4]:  # UTF-16 without its mark
        return data.decode("utf-16-le" if data[0] else "utf-16-be")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Some valid UTF-8 in it means a damaged file, which another encoding would garble.
        if not data.decode("utf-8", errors="ignore").isascii():
            raise
        return data.decode("cp1252")


def write_whole(path: StrPath, data: bytes) -> None:
    """Replace the file in one step, so that a failure leaves the old one as it was."""
    target = Path(path).expanduser().resolve()
    draft = target.parent / f".{secrets.token_hex(8)}.part"
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.is_file():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, "", f"it could not be saved ({error.strerror}).") from None
