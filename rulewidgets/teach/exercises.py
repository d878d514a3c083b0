"""Reading an exercise of any kind from a game file, and working out the key to many."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from ..core.errors import FileError, SetupError
from ..core.fields import Fields
from ..core.history import History
from ..core.setup import varied
from ..files.disk import StrPath
from ..files.reader import GameFile, placed_in
from ..games import known_games, open_file
from .exercise import Exercise, read_spot_illegal
from .goals import read_puzzle, read_task
from .predictions import read_prediction

_READERS: dict[str, Callable[[Fields, History, str, str], Exercise]] = {
    "predict": read_prediction,
    "illegal": read_spot_illegal,
    "do": read_task,
    "puzzle": read_puzzle,
}


def exercise_of(file: GameFile) -> Exercise:
    with placed_in(file.path):
        if file.exercise is None:
            raise SetupError("", "it has no [exercise] table. To step through it, use rw.Replay.")
        read = _READERS[file.exercise.text("kind")]
        # Other branches of the file might hold the answer.
        position = replace(file, sidelines=()).played()[0]
        return read(file.exercise, position, Path(file.path).stem, file.title)


def check_exercise(file: GameFile) -> tuple[bool, str]:
    return exercise_of(file).check()


def exercise_files(folder: StrPath) -> list[GameFile]:
    if not Path(folder).is_dir():
        raise FileError(folder, "", "there is no such folder.")
    paths = sorted(Path(folder).rglob("*.toml"))
    files = (open_file(path) for path in paths if ".ipynb_checkpoints" not in path.parts)
    return [file for file in files if file.exercise]


def key_rows(folder: StrPath, settings: Mapping[str, object]) -> Iterator[list[str]]:
    """Each exercise's title and answer. With settings: those whose answer changes, with both."""
    Fields(
        settings,
        "settings",
        [s.name for game in known_games().values() for s in game.rules.settings],
    )
    for file in exercise_files(folder):
        setup = file.opening.setup
        own = {name: value for name, value in settings.items() if name in setup.arranged.settings}
        if not settings:
            yield [file.title, check_exercise(file)[1]]
        elif own:
            before = check_exercise(file)[1]
            for setting in setup.rules.settings:
                setting.read(Fields(own, "settings", own))
            try:
                holds, after = check_exercise(
                    replace(file, opening=History.begin(varied(setup, own)))
                )
            except (FileError, SetupError) as error:
                holds, after = False, error.cause
            if after != before:
                yield [file.title, before, after if holds else f"Broken: {after}"]
