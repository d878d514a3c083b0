"""The games, one folder each, and loading a file of any of them."""

from __future__ import annotations

from ..files.disk import StrPath
from ..files.reader import GameFile, read_game_file
from ..game import Game
from .ridiculous import Ridiculous

GAMES: dict[str, type[Game]] = {game._rules.name: game for game in (Ridiculous,)}


def open_file(path: StrPath) -> GameFile:
    return read_game_file(path, {name: game._rules for name, game in GAMES.items()})


def load(path: StrPath) -> Game:
    """Read a game file and play its moves. Raises FileError, which names the place and cause."""
    file = open_file(path)
    history, script = file.played()
    return GAMES[history.setup.rules.name]._resume(history, file.title, script)
