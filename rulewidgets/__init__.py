"""Learn a card game's rules on live boards.

>>> import rulewidgets as rw
>>> game = rw.Ridiculous(seed=7)
>>> board = rw.Board(game)  # as the last line of a cell, `board` shows it
"""

from .core.errors import FileError, IllegalMove, SetupError
from .game import Game
from .games import load
from .games.ridiculous import Ridiculous
from .widgets.board import Board
from .widgets.encounter import Encounter
from .widgets.gallery import Gallery
from .widgets.replay import Replay

__all__ = [
    "Board",
    "Encounter",
    "FileError",
    "Gallery",
    "Game",
    "IllegalMove",
    "Replay",
    "Ridiculous",
    "SetupError",
    "load",
]
