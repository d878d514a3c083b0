"""A class as it is stored: its list, and what is going on. docs/classroom.md has the format."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path

from ..core.cards import Json
from ..core.errors import FileError, SetupError
from ..core.fields import Fields, as_name
from ..files.disk import is_file, make_folder, read_text, write_whole

FORMAT = 1
NAME = ".class.json"  # hidden, so that it is not read as a hand-in
_MOST_BYTES = 100_000_000


@dataclass
class ClassState:
    pupils: list[dict[str, str]] = field(default_factory=list)
    open: bool = False
    locked: bool = False
    plan: Json | None = None
    going_on: Json = field(default_factory=dict)


def read_state(folder: Path) -> ClassState:
    path = folder / NAME
    if not is_file(path):
        return ClassState()
    try:
        data = json.loads(read_text(path, _MOST_BYTES))
        if isinstance(data, dict) and data.get("format") != FORMAT:
            raise FileError(path, "", "a newer rulewidgets wrote this. Upgrade to open the class.")
        table = Fields(data, "", ("format", *ClassState.__dataclass_fields__))
        rows = [Fields(row, at, ("id", "name", "key")) for row, at in table.items("pupils")]
        pupils = [
            {key: as_name(row.get(key), row.at(key)) for key in ("id", "name")}
            | {"key": row.text("key", "")}
            for row in rows
        ]
        plan, going_on = (data.get(key) for key in ("plan", "going_on"))
        return ClassState(pupils, table.flag("open"), table.flag("locked"), plan, going_on or {})
    except FileError:
        raise
    except (ValueError, RecursionError, SetupError) as error:
        cause = f"the class's list is damaged ({error}). Delete this file to begin a new list."
        raise FileError(path, "", f"{cause} The class's results are not in it.") from None


def write_state(folder: Path, state: ClassState) -> None:
    make_folder(folder)
    write_whole(folder / NAME, json.dumps({"format": FORMAT, **vars(state)}).encode())
