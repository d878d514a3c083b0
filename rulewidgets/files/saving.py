"""The folders in which buttons save a learner's games and decks."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.cards import Catalog
from ..core.declare.rules import Rules
from ..core.errors import FileError
from .disk import file_stem, files_in, is_file, is_folder, make_folder, read_bytes, write_whole
from .report import Listener
from .tables.deck_list import read_deck_file

GAMES_FOLDER, DECKS_FOLDER = Path("my-games"), Path("my-decks")
AUTOSAVED = "autosaved/"


def names_in(folder: Path, suffix: str = "") -> list[str]:
    """The files in and below a folder, newest first."""
    found = []
    for path in files_in(folder, lambda error: None) if is_folder(folder) else ():
        with suppress(OSError):
            found.append((-path.stat().st_mtime_ns, path.relative_to(folder).as_posix()))
    return [name for _, name in sorted(found) if name.endswith(suffix)]


@dataclass
class Saver:
    """Saves one game, deck or lesson in a folder, under a name that someone types."""

    folder: Path
    suffix: str
    name: str
    """The name that it was last saved under, or else the one to offer."""
    unasked: bytes | None = None
    """What a file may hold and still be replaced without a question."""

    def path(self, name: str) -> Path:
        return self.folder / f"{file_stem(name.strip().removesuffix(self.suffix))}{self.suffix}"

    def save(self, name: str, data: bytes, *, replace: bool) -> bool:
        """False, with nothing written, if something else would be lost and `replace` is not set."""
        path = self.path(name)
        if is_file(path) and not replace and stored_bytes(path) not in (data, self.unasked or data):
            return False
        make_folder(self.folder)
        write_whole(path, data)
        self.name = path.stem
        return True


def stored_bytes(path: Path) -> bytes | None:
    """What a file holds, if it can be read."""
    try:
        return read_bytes(path, limits.FILE_BYTES)
    except FileError:
        return None


def read_deck(
    name: str, rules: Rules[Any], catalog: Catalog[Any], left_out: Listener
) -> Counter[str]:
    return read_deck_file(DECKS_FOLDER / name, rules, catalog, left_out=left_out)


def decks_for(rules: Rules[Any], catalog: Catalog[Any]) -> list[str]:
    """The saved decks that this game can play."""
    playable = []
    for name in sorted(names_in(DECKS_FOLDER), key=str.casefold):
        with suppress(OSError):
            path = (DECKS_FOLDER / name).absolute()
            if _is_deck(path, path.stat().st_mtime_ns, rules, catalog):
                playable.append(name)
    return playable


@lru_cache(maxsize=512)
def _is_deck(path: Path, _version: int, rules: Rules[Any], catalog: Catalog[Any]) -> bool:
    try:
        read_deck_file(path, rules, catalog, left_out=lambda note: None)
    except FileError:
        return False
    return True
