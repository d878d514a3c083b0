"""The folder in which lessons are saved, and the drafts that outlast a kernel."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import fields
from hashlib import sha256
from pathlib import Path
from typing import Any

from ..core import limits
from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.errors import FileError
from ..files.disk import files_in, is_folder, make_folder, read_bytes, write_whole
from ..games import known_games
from .draft import Draft

FOLDER = Path("my-lessons")
DRAFTS = FOLDER / "drafts"
_FORMAT = 1
_MOST_LISTED = 400


def _as_data(draft: Draft) -> Json:
    kept = {field.name: getattr(draft, field.name) for field in fields(draft)}
    return {"format": _FORMAT, **kept, "rules": draft.rules.name}


def draft_path(origin: Draft, cell: str) -> Path:
    """Where work is kept that began as `origin` in this cell."""
    name = sha256(json.dumps([cell, _as_data(origin)]).encode()).hexdigest()[:12]
    return DRAFTS / f"{name}.json"


def keep_draft(draft: Draft, path: Path) -> None:
    make_folder(path.parent)
    write_whole(path, json.dumps(_as_data(draft)).encode())


def read_draft(path: Path, rules: Rules[Any]) -> Draft:
    """It may be of `rules`, or of any known game. Raises FileError."""
    games = {name: kind.rules for name, kind in known_games().items()} | {rules.name: rules}
    text = read_bytes(path, limits.FILE_BYTES)
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        data = json.loads(text)
        if data.pop("format") == _FORMAT:
            draft = Draft(**{**data, "rules": games[data["rules"]]})
            usual = _as_data(Draft(rules))
            typed = all(type(usual[key]) is type(value) for key, value in data.items())
            cards = [
                (e["id"], draft.catalog.find(e["card"], "")) for e, _ in draft.position.cards()
            ]
            if typed and len(cards) <= limits.CARDS and (draft.impossible or draft.line):
                return draft
    raise FileError(path, "", "this is no draft that this rulewidgets can read.")


def drafts(rules: Rules[Any]) -> dict[str, str]:
    """Each draft's path, with a name for it."""
    named = {}
    for path in _files(DRAFTS, ".json")[:_MOST_LISTED]:
        with suppress(FileError):
            data = read_draft(path, rules)
            cards = ", ".join(entry["card"] for entry, _ in data.position.cards())[:40]
            named[path.as_posix()] = f"Draft: {data.title or cards or data.rules.rulebook.title}"
    return named


def game_files() -> list[str]:
    """The author's own files, and then the course's."""
    here = sorted(path for path in Path().glob("*.toml") if path.name != "pyproject.toml")
    found = [*_files(FOLDER, ".toml"), *here, *_files(Path("games"), ".toml")]
    return [path.as_posix() for path in found[:_MOST_LISTED]]


def _files(folder: Path, suffix: str) -> list[Path]:
    with suppress(FileError):
        found = files_in(folder, lambda error: None) if is_folder(folder) else []
        return [path for path in found if path.suffix == suffix]
    return []
