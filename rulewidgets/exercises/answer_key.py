"""The answers to all the exercises of a folder or a lesson."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from ..core.errors import FileError, SetupError
from ..core.fields import Fields
from ..core.history import History
from ..core.setup import varied
from ..files.disk import StrPath, as_path, files_in, read_text
from ..files.game_file.reader import GameFile, is_game_file
from ..games import known_games, open_file
from .kinds import check_exercise

_NOTEBOOK_BYTES = 50_000_000
_EXERCISE_CALL = re.compile(r"""^[^#\n]*\bExercise\(\s*["']([^"'\n]+\.toml)["']""", re.MULTILINE)


def exercise_files(source: StrPath) -> list[GameFile]:
    """Those under a folder, or those that a notebook's cells name."""
    path = as_path(source)
    if path.suffix == ".ipynb":
        paths = _named_in(path)
    else:
        paths = [file for file in files_in(source) if file.suffix == ".toml" and is_game_file(file)]
    return [file for file in map(open_file, paths) if file.exercise]


def _named_in(notebook: Path) -> list[Path]:
    text = read_text(notebook, _NOTEBOOK_BYTES)
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        code = "\n".join("".join(cell["source"]) for cell in cells)
    except (ValueError, LookupError, TypeError, RecursionError):
        raise FileError(notebook, "", "this is not a notebook.") from None
    return [notebook.parent / name for name in dict.fromkeys(_EXERCISE_CALL.findall(code))]


def key_rows(
    source: StrPath | list[GameFile], settings: Mapping[str, object]
) -> Iterator[list[str]]:
    """Each exercise's title and answer. With settings: those whose answer changes, with both."""
    known = [setting.name for game in known_games().values() for setting in game.rules.settings]
    Fields(settings, "settings", known)
    for file in source if isinstance(source, list) else exercise_files(source):
        setup = file.opening.setup
        own = {name: value for name, value in settings.items() if name in setup.arranged.settings}
        if not settings:
            yield [file.title, _answer(file)[1]]
        elif own:
            for setting in setup.rules.settings:
                setting.read(Fields(own, "settings", own))
            before = _answer(file)[1]
            try:
                holds, after = _answer(replace(file, opening=History.begin(varied(setup, own))))
            except SetupError as error:
                holds, after = False, error.cause
            if after != before:
                yield [file.title, before, after if holds else f"Broken: {after}"]


def _answer(file: GameFile) -> tuple[bool, str]:
    try:
        return check_exercise(file)
    except FileError as error:
        return False, error.cause
