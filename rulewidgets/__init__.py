"""Learn a card game's rules on live boards.

>>> import rulewidgets as rw
>>> game = rw.Ridiculous(seed=7)
>>> board = rw.Board(game)  # as the last line of a cell, `board` shows it
"""

from .core.errors import FileError, IllegalMove, SetupError
from .game import Game
from .games import load
from .games.coffin_boggy import CoffinBoggy
from .games.ridiculous import Ridiculous
from .games.trench_wars import TrenchWars
from .widgets.board import Board
from .widgets.deck_builder import DeckBuilder
from .widgets.encounter import Encounter
from .widgets.exercise import Drill, Exercise
from .widgets.free_play import FreePlay
from .widgets.gallery import Gallery
from .widgets.printout import Printout, export
from .widgets.progress import Progress, Results, answer_key
from .widgets.replay import Replay
from .widgets.simulation import simulate
from .widgets.what_if import WhatIf

__all__ = [
    "Board",
    "CoffinBoggy",
    "DeckBuilder",
    "Drill",
    "Encounter",
    "Exercise",
    "FileError",
    "FreePlay",
    "Gallery",
    "Game",
    "IllegalMove",
    "Printout",
    "Progress",
    "Replay",
    "Results",
    "Ridiculous",
    "SetupError",
    "TrenchWars",
    "WhatIf",
    "answer_key",
    "export",
    "load",
    "simulate",
]
