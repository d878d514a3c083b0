"""The kinds of exercise, one module each, and reading an exercise of any of them."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from ...core.errors import SetupError
from ...core.fields import Fields
from ...files.game_file.reader import GameFile, placed_in
from ..assignment import COMMON_KEYS, Assignment
from . import do, illegal, predict, puzzle
from .base import Kind

KINDS: dict[str, Kind] = {
    kind.controller.KIND: kind for kind in (predict.KIND, illegal.KIND, do.KIND, puzzle.KIND)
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
