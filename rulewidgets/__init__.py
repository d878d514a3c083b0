"""Learn a card game's rules on live boards.

>>> import rulewidgets as rw
>>> game = rw.Ridiculous(seed=7)
>>> board = rw.Board(game)  # as the last line of a cell, `board` shows it
"""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.errors import FileError, FileWarning, IllegalMove, SetupError
from .core.events import Event
from .core.moves import Move
from .game import HOOKS, Game, Result
from .games import load, register
from .games.coffin_boggy import CoffinBoggy
from .games.ridiculous import Ridiculous
from .games.trench_wars import TrenchWars
from .search import bots as _bots  # noqa: F401  (it gives games their hints)

if TYPE_CHECKING:
    from .widgets.answer_key import answer_key
    from .widgets.board import Board
    from .widgets.deck_builder import DeckBuilder
    from .widgets.editor import Editor
    from .widgets.encounter import Encounter
    from .widgets.exercise import Drill, Exercise
    from .publish.export import export
    from .widgets.free_play import FreePlay
    from .widgets.gallery import Gallery
    from .widgets.opening import Opening
    from .widgets.printout import Printout
    from .widgets.progress import CourseMap, Progress
    from .widgets.quiz import Quiz
    from .widgets.replay import Replay
    from .widgets.results import Results
    from .widgets.review import Review
    from .widgets.rule_finder import RuleFinder
    from .experiments.simulation import Simulation, simulate
    from .widgets.simulator import Simulator
    from .widgets.what_if import WhatIf

__all__ = [
    "Board",
    "CoffinBoggy",
    "CourseMap",
    "DeckBuilder",
    "Drill",
    "Editor",
    "Encounter",
    "Event",
    "Exercise",
    "FileError",
    "FileWarning",
    "FreePlay",
    "Gallery",
    "Game",
    "IllegalMove",
    "Move",
    "Opening",
    "Printout",
    "Progress",
    "Quiz",
    "Replay",
    "Result",
    "Results",
    "Review",
    "Ridiculous",
    "RuleFinder",
    "SetupError",
    "Simulation",
    "Simulator",
    "TrenchWars",
    "WhatIf",
    "answer_key",
    "export",
    "load",
    "register",
    "simulate",
]

# These load on first use, so that a first board need not wait for the rest, nor a server for any.
_WIDGET_MODULES = {
    "RuleFinder": "rule_finder",
    "Editor": "editor",
    "Simulator": "simulator",
    "Review": "review",
    "Quiz": "quiz",
    "Opening": "opening",
    "CourseMap": "progress",
    "Board": "board",
    "DeckBuilder": "deck_builder",
    "Encounter": "encounter",
    "Drill": "exercise",
    "Exercise": "exercise",
    "FreePlay": "free_play",
    "Gallery": "gallery",
    "Printout": "printout",
    "export": "export",
    "Progress": "progress",
    "Results": "results",
    "answer_key": "answer_key",
    "Replay": "replay",
    "simulate": "simulation",
    "Simulation": "simulation",
    "WhatIf": "what_if",
}


def _still(game: Game) -> str:
    from .drawing.stills import of_game

    return of_game(game)


HOOKS.still = _still


def __getattr__(name: str) -> object:
    if name not in _WIDGET_MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".widgets.{_WIDGET_MODULES[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
