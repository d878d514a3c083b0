"""The games, one folder each, and loading a file of any of them."""

from __future__ import annotations

from typing import Any

from ..core.cards import Json
from ..core.history import History
from ..core.rules import Rules
from ..files.disk import StrPath
from ..files.reader import GameFile, parse_game_file, read_game_file
from ..files.steps import Script
from ..game import Game
from .coffin_boggy import CoffinBoggy
from .ridiculous import Ridiculous
from .trench_wars import TrenchWars

GAMES: dict[str, type[Game]] = {
    game._rules.name: game for game in (Ridiculous, TrenchWars, CoffinBoggy)
}


def _rules() -> dict[str, Rules[Any]]:
    return {name: game._rules for name, game in GAMES.items()}


def open_file(path: StrPath) -> GameFile:
    return read_game_file(path, _rules())


def open_source(source: str | Json, name: str) -> GameFile:
    """A game file that is not on the disk: its text or its tables, and a name for errors."""
    return parse_game_file(source, name, _rules())


def game_at(history: History, title: str = "", script: Script = ()) -> Game:
    return GAMES[history.setup.rules.name]._resume(history, title, script)


def game_of(file: GameFile) -> Game:
    history, script = file.played()
    return game_at(history, file.title, script)


def load(path: StrPath) -> Game:
    """Read a game file and play its moves. Raises FileError, which names the place and cause."""
    return game_of(open_file(path))
