"""The folders in which buttons save a learner's games and decks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from ..core.cards import Catalog
from ..core.declare.rules import Rules
from ..core.errors import FileError
from .disk import file_stem, files_in, is_file, is_folder, make_folder, write_whole
from .tables.deck_list import read_deck_file

GAMES_FOLDER, DECKS_FOLDER = Path("my-games"), Path("my-decks")


def names_in(folder: Path, suffix: str = "") -> list[str]:
    """The files in and below a folder, newest first."""
    found = []
    for path in files_in(folder, lambda error: None) if is_folder(folder) else ():
        with suppress(OSError):
            found.append((-path.stat().st_mtime_ns, path.relative_to(folder).as_posix()))
    return [name for _, name in sorted(found) if name.endswith(suffix)]


def save_as(folder: Path, name: str, suffix: str, data: bytes, *, replace: bool) -> Path | None:
    """Save under a name that someone typed. None if that would replace a file, unasked."""
    path = make_folder(folder) / f"{file_stem(name.strip().removesuffix(suffix))}{suffix}"
    if is_file(path) and not replace:
        return None
    write_whole(path, data)
    return path


def read_deck(
    name: str, rules: Rules[Any], catalog: Catalog[Any], left_out: Callable[[str], None]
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
