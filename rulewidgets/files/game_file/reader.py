"""Reading a game file, and playing its moves."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from ...core import limits
from ...core.branching import Branching
from ...core.cards import Json
from ...core.declare.rules import Rules
from ...core.errors import FileError, IllegalMove, SetupError
from ...core.fields import Fields, UnknownKey, as_text
from ...core.history import History
from ...core.setup import DEFAULT_PLAYERS, set_up
from ...core.text.words import printable, quoted
from ..disk import StrPath, read_bytes, read_text
from ..encoding import decode, encoding_doubt
from ..report import warn
from .steps import Script, Step, read_step
from .syntax_hints import home_of, unknown_game
from .toml_text import read_toml, toml_text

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
    "free_play",
)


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
    free_play: object = None
    """The keys of these two tables are checked by the layers that know what they mean."""

    def played(self) -> tuple[History, Script]:
        """The whole tree, at the end of the steps."""
        history, script = self.opening, []
        with placed_in(self.path):
            for number, step in enumerate(self.steps, 1):
                history = play_texts(history, step.moves, f"steps[{number}]")
                script.append((step, history.transition))
            return self._with_sidelines(history), tuple(script)

    def _with_sidelines(self, history: History) -> History:
        if not self.sidelines:
            return history
        tree = Branching(history)
        for number, line in enumerate(self.sidelines, 1):
            place, length = f"branches[{number}]", tree.length(line.parent)
            if line.after > length:
                raise SetupError(f"{place}.after", f"its line has only {length} moves.")
            tree.begin(line.parent, line.after)
            play_texts(tree, line.moves, place)
        return tree.finished()


Line = TypeVar("Line", History, Branching)


def play_texts(history: Line, moves: tuple[str, ...], place: str) -> Line:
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


def is_game_file(path: StrPath) -> bool:
    """Whether it is meant as one, however broken: a pyproject.toml among them is not."""
    with suppress(FileError):
        text = read_text(path, limits.FILE_BYTES)
        return bool(re.search(r"(?m)^\W*(game\W*[=:]|\[+(exercise|steps)\])", text))
    return True


def read_game_file(path: StrPath, games: Mapping[str, Rules[Any]]) -> GameFile:
    """Read and check everything but whether the moves are legal. Raises FileError."""
    return parse_game_file(read_bytes(path, limits.FILE_BYTES), path, games)


def read_tables(source: bytes | str, path: StrPath) -> Json:
    """The tables of a game file, unchecked."""
    if isinstance(source, str):
        return read_toml(source, path)
    if source.startswith((b"{\\rtf", b"PK\x03\x04", b"%PDF")):
        cause = "a game file is plain text. Write it in an editor such as JupyterLab's."
        raise FileError(path, "", cause)
    tables = read_toml(decode(source, path), path)
    if doubt := encoding_doubt(source):
        warn(printable(f"{path}: {doubt}"))
    return tables


def parse_game_file(
    source: bytes | str | Json, path: StrPath, games: Mapping[str, Rules[Any]]
) -> GameFile:
    """`source` is a game file's bytes, its text or its tables."""
    data = read_tables(source, path) if isinstance(source, bytes | str) else source
    with placed_in(path), _saying_where_keys_belong(data, games):
        check_format(data)
        fields = Fields(data, "", _KEYS)
        setup = set_up(
            _game(fields, games),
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
        exercise = _any_table(data["exercise"], "exercise") if "exercise" in data else None
        if data is source:
            _check_savable(data)
        title = fields.text("title", "")
        return GameFile(path, title, opening, steps, sidelines, exercise, data.get("free_play"))


def check_format(data: object) -> None:
    """This comes first: a newer file may well have keys that we do not know."""
    top = _any_table(data, "")
    if "format" not in top:
        cure = f"Make format = {FORMAT} the first line of the file."
        raise SetupError("", f'the key "format" is missing. {cure}')
    if (version := top.number("format", low=1)) > FORMAT:
        cause = f"this file has format {version}, but this rulewidgets reads up to"
        raise SetupError("format", f"{cause} {FORMAT}. Upgrade rulewidgets to open it.")


def _game(fields: Fields, games: Mapping[str, Rules[Any]]) -> Rules[Any]:
    if "game" not in fields:
        cure = f'Below the format, put a line such as game = "{next(iter(games))}".'
        raise SetupError("", f'the key "game" is missing. {cure}')
    if (name := fields.text("game")) not in games:
        raise SetupError("game", unknown_game(name, games))
    return games[name]


@contextmanager
def _saying_where_keys_belong(data: Json, games: Mapping[str, Rules[Any]]) -> Iterator[None]:
    try:
        yield
    except UnknownKey as error:
        if home := home_of(error.key, error.place, _KEYS, games.get(str(data.get("game")))):
            raise SetupError(error.place, f"unknown key {quoted(error.key)}. {home}") from None
        raise


def _sideline(data: object, place: str, earlier: int) -> Sideline:
    fields = Fields(data, place, ("from", "after", "moves"))
    moves = tuple(as_text(move, at) for move, at in fields.items("moves"))
    return Sideline(fields.number("from", 0, high=earlier), fields.number("after"), moves)


def _any_table(data: object, place: str) -> Fields:
    return Fields(data, place, data if isinstance(data, Mapping) else ())


def _check_savable(tables: Json) -> None:
    """Tables that were written in Python may hold what no file can, such as None."""
    for key, value in tables.items():
        try:
            toml_text({key: value})
        except (TypeError, ValueError, AttributeError, RecursionError) as error:
            raise SetupError(key, f"a game file cannot hold this ({error}).") from None
