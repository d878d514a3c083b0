"""The games, one folder each: which are known, and loading a file of any of them."""

from __future__ import annotations

import sys
import warnings
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from ..core.cards import Json
from ..core.declare.rules import Rules
from ..core.declare.teaching import MIX_UPS, FalseRule
from ..core.errors import SetupError
from ..core.history import History
from ..core.text.words import quoted
from ..files.disk import StrPath
from ..files.game_file.reader import GameFile, parse_game_file, read_game_file
from ..files.game_file.steps import Script
from ..game import CLASSES, Game, resumed
from .coffin_boggy import CoffinBoggy
from .ridiculous import Ridiculous
from .trench_wars import TrenchWars

ENTRY_POINTS = "rulewidgets.games"
_BUILT_IN: dict[str, type[Game]] = {
    game.rules.name: game for game in (Ridiculous, TrenchWars, CoffinBoggy)
}
GAMES = dict(_BUILT_IN)
"""The registered games by name. `known_games` adds those that other packages have installed."""

Kind = TypeVar("Kind", bound=type[Game])


def register(game: Kind) -> Kind:
    """Make a game of your own known to files, exercises, free play and print.

    It returns the class, so it can stand above one as ``@rw.register``.
    """
    if not (isinstance(game, type) and issubclass(game, Game) and hasattr(game, "rules")):
        cause = f"expected a subclass of rw.Game that has `rules`, not {quoted(game)}."
        raise SetupError("game", cause)
    name = game.rules.name
    if _BUILT_IN.get(name, game) is not game:
        cause = f"{quoted(name)} is a built-in game. Give {game.__name__} rules with another name."
        raise SetupError("game", cause)
    GAMES[name] = game
    return game


@cache
def _register_installed() -> None:
    from importlib.metadata import distributions  # slow to import, and a first board needs none

    # Uploads land in the current folder, so nothing there may name code to import.
    path = [entry for entry in sys.path if Path(entry).resolve() != Path.cwd()]
    for package in distributions(path=path):
        for entry in package.entry_points.select(group=ENTRY_POINTS):
            try:
                register(entry.load())
            except Exception as error:  # one broken package must not take the course with it
                warnings.warn(f"The game {entry.value} could not be loaded: {error}", stacklevel=1)


def known_games() -> dict[str, type[Game]]:
    _register_installed()
    return GAMES


def every_game() -> list[Rules[Any]]:
    return [game.rules for game in known_games().values()]


def false_rules_by_id() -> dict[str, FalseRule]:
    """Those of every known game. Where two games share an id, the first has it."""
    kinds = reversed(known_games().values())
    own = (rule for kind in kinds for rule in kind.rules.teaching.false_rules)
    return {rule.id: rule for rule in (*own, *MIX_UPS)}


def _loadable() -> dict[str, type[Game]]:
    """The known games, and any house-ruled one that has been defined but not registered."""
    known = known_games()
    return known | {name: kind for name, kind in CLASSES.items() if name not in known}


def _rules() -> dict[str, Rules[Any]]:
    return {name: game.rules for name, game in _loadable().items()}


def open_file(path: StrPath) -> GameFile:
    return read_game_file(path, _rules())


def open_source(source: bytes | str | Json, name: str, rules: Rules[Any] | None = None) -> GameFile:
    """A game file that is not on the disk: its bytes, text or tables, and a name for errors."""
    return parse_game_file(source, name, {rules.name: rules} if rules else _rules())


def class_of(rules: Rules[Any]) -> type[Game]:
    for kind in (GAMES.get(rules.name), CLASSES.get(rules.name)):
        if kind and kind.rules is rules:
            return kind
    # Its cell was run again, so another class has its name.
    stale = type(rules.name, (Game,), {})
    stale.rules = rules  # type: ignore[attr-defined]
    return stale


def game_at(history: History, title: str = "", script: Script = ()) -> Game:
    return resumed(class_of(history.setup.rules), history, title, script)


def game_of(file: GameFile) -> Game:
    history, script = file.played()
    return game_at(history, file.title, script)


def load(path: StrPath) -> Game:
    """Read a game file and play its moves. Raises FileError, which names the place and cause."""
    return game_of(open_file(path))
