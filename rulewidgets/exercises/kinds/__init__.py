"""The kinds of exercise, one module each, and reading an exercise of any of them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Any

from ...core.errors import SetupError
from ...core.fields import Fields
from ...files.game_file.reader import GameFile, placed_in
from ...progress.identity import identity_of
from ...progress.log import ProgressLog
from ..assignment import COMMON_KEYS, Assignment
from . import do, illegal, puzzle, voting
from .base import ExerciseController, Kind

KINDS: dict[str, Kind] = {
    kind.controller.NAME: kind for kind in (voting.KIND, illegal.KIND, do.KIND, puzzle.KIND)
}


def kind_of(file: GameFile) -> Kind:
    with placed_in(file.path):
        if file.exercise is None:
            raise SetupError("", "it has no [exercise] table. To step through it, use rw.Replay.")
        keys = dict.fromkeys((*COMMON_KEYS, *(key for kind in KINDS.values() for key in kind.keys)))
        return KINDS[Fields(file.exercise.data, "exercise", keys).choice("kind", KINDS)]


def assignment_of(file: GameFile) -> Assignment:
    kind = kind_of(file)
    assert file.exercise is not None
    with placed_in(file.path):
        fields = Fields(file.exercise.data, "exercise", (*COMMON_KEYS, *kind.keys))
        # Other branches of the file might hold the answer.
        position = replace(file, sidelines=()).played()[0]
        return kind.read(fields, position, Path(file.path).stem, file.title)


def check_exercise(file: GameFile) -> tuple[bool, str]:
    return assignment_of(file).check()


def controller_of(
    file: GameFile, log: ProgressLog, *, on_disk: bool = True
) -> ExerciseController[Any]:
    """A file's exercise, for the learner of `log`."""
    kind, assignment = kind_of(file), assignment_of(file)
    controller = kind.controller(assignment, identity_of(file, on_disk=on_disk), log)
    controller.table = dict(file.exercise.data) if file.exercise else None
    return controller
