"""Reading a game file, and playing its moves."""

from __future__ import annotations

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import tomli_w

from ..core import limits
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import Fields, as_text
from ..core.history import History
from ..core.rules import Rules
from ..core.setup import DEFAULT_PLAYERS, set_up
from ..core.words import quoted
from .disk import StrPath, read_text
from .steps import Script, Step, read_step

FORMAT = 1
_KEYS = (
    "format",
    "game",
    "title",
    "players",
    "seed",
    "settings",
    "cards",
    "start",
    "steps",
    "branches",
    "exercise",
)
_EXERCISE_KEYS = {
    "predict": ("moves", "questions"),
    "illegal": ("line",),
    "do": ("goal", "deadline", "computer", "hint"),
    "puzzle": ("goal", "deadline", "player", "plan", "open_hands", "hint"),
}


@dataclass(frozen=True)
class Sideline:
    """Moves that leave line `parent` (0 is the steps) once the game is `after` moves old."""

    parent: int
    after: int
    moves: tuple[str, ...]


@dataclass(frozen=True)
class GameFile:
    path: StrPath
    title: str
    opening: History
    steps: tuple[Step, ...]
    sidelines: tuple[Sideline, ...]
    exercise: Fields | None

    def played(self) -> tuple[History, Script]:
        """The whole tree, at the end of the steps."""
        history, script = self.opening, []
        with placed_in(self.path):
            for number, step in enumerate(self.steps, 1):
                history = play_texts(history, step.moves, f"steps[{number}]")
                script.append((step, history.transition))
            return self._with_sidelines(history), tuple(script)

    def _with_sidelines(self, history: History) -> History:
        ends = [history]
        for number, line in enumerate(self.sidelines, 1):
            place = f"branches[{number}]"
            fork = ends[line.parent]
            if line.after > fork.depth:
                raise SetupError(f"{place}.after", f"its line has only {fork.depth} moves.")
            while fork.depth > line.after:
                assert fork.parent is not None
                fork = fork.parent
            history = play_texts(history.towards(fork), line.moves, place)
            ends.append(history)
        return history.towards(ends[0])


def play_texts(history: History, moves: tuple[str, ...], place: str) -> History:
    for number, move in enumerate(moves, 1):
        try:
            history = history.play(move)
        except IllegalMove as error:
            raise SetupError(f"{place}.moves[{number}]", refused(move, error)) from None
    return history


def refused(move: str, error: IllegalMove) -> str:
    return f"{quoted(move)} is refused{f' by {error.rule}' if error.rule else ''}: {error}"


@contextmanager
def placed_in(path: StrPath) -> Iterator[None]:
    try:
        yield
    except SetupError as error:
        raise FileError(path, error.place, error.cause) from None


def read_game_file(path: StrPath, games: Mapping[str, Rules[Any]]) -> GameFile:
    """Read and check everything but whether the moves are legal. Raises FileError."""
    return parse_game_file(read_text(path, limits.FILE_BYTES), path, games)


def parse_game_file(source: str | Json, path: StrPath, games: Mapping[str, Rules[Any]]) -> GameFile:
    """`source` is the text of a game file, or its tables."""
    data = _toml(source, path) if isinstance(source, str) else source
    with placed_in(path):
        # The format comes first: a newer file may well have keys that we do not know.
        version = Fields(data, "", data if isinstance(data, dict) and "format" in data else _KEYS)
        if version.number("format", low=1) > FORMAT:
            cause = f"this file has format {data['format']}, but this rulewidgets reads up to"
            raise SetupError("format", f"{cause} {FORMAT}. Upgrade rulewidgets to open it.")
        fields = Fields(data, "", _KEYS)
        setup = set_up(
            games[fields.choice("game", games)],
            players=fields.get("players", DEFAULT_PLAYERS),
            settings=fields.get("settings", {}),
            cards=fields.get("cards", ()),
            seed=data.get("seed", None if "start" in data else 0),
            start=data.get("start"),
        )
        opening = History.begin(setup)
        steps = tuple(read_step(step, place, opening) for step, place in fields.items("steps"))
        sidelines = tuple(
            _sideline(line, place, number)
            for number, (line, place) in enumerate(fields.items("branches"))
        )
        lines: tuple[Step | Sideline, ...] = (*steps, *sidelines)
        if sum(len(line.moves) for line in lines) > limits.MOVES:
            raise SetupError("steps", f"a file may hold {limits.MOVES:,} moves at most.")
        exercise = exercise_fields(data["exercise"]) if "exercise" in data else None
        if not isinstance(source, str):
            _check_savable(source)
        return GameFile(path, fields.text("title", ""), opening, steps, sidelines, exercise)


def _sideline(data: object, place: str, earlier: int) -> Sideline:
    fields = Fields(data, place, ("from", "after", "moves"))
    moves = tuple(as_text(move, at) for move, at in fields.items("moves"))
    return Sideline(fields.number("from", 0, high=earlier), fields.number("after"), moves)


def exercise_fields(data: object) -> Fields:
    """The `[exercise]` table with its keys checked. What they mean is the business of `teach`."""
    common = ("kind", "id", "ask", "rulings")
    every_key = dict.fromkeys((*common, *(key for keys in _EXERCISE_KEYS.values() for key in keys)))
    kind = Fields(data, "exercise", every_key).choice("kind", _EXERCISE_KEYS)
    return Fields(data, "exercise", (*common, *_EXERCISE_KEYS[kind]))


def _check_savable(tables: Json) -> None:
    """Tables that were written in Python may hold what no file can, such as None."""
    for key, value in tables.items():
        try:
            tomli_w.dumps({key: value})
        except (TypeError, ValueError, RecursionError) as error:
            raise SetupError(key, f"a game file cannot hold this ({error}).") from None


def _toml(text: str, path: StrPath) -> Json:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        located = re.fullmatch(r"(.*) \(at (.*)\)", str(error), re.DOTALL)
        cause, place = located.groups() if located else (str(error), "")
        raise FileError(path, place, f"this is not valid TOML ({cause}).") from None
