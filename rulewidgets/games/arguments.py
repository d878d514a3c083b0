"""Checking an argument that should be a game, a game's class or a game file."""

from __future__ import annotations

import os
from typing import Any

from ..core.cards import Catalog
from ..core.declare.rules import Rules
from ..core.errors import SetupError
from ..core.text.words import quoted
from ..files.disk import StrPath
from ..game import Game
from . import load


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise SetupError("game", f"expected a game, such as rw.Ridiculous(), not {quoted(game)}.")
    return game


def checked_class(game: object) -> type[Game]:
    if not (isinstance(game, type) and issubclass(game, Game) and hasattr(game, "rules")):
        raise SetupError(
            "game", f"expected a game's class, such as rw.TrenchWars, not {quoted(game)}."
        )
    return game


def game_or_file(game: Game | StrPath) -> Game:
    return load(game) if isinstance(game, str | os.PathLike) else checked_game(game)


def cards_of(game: Game | type[Game]) -> tuple[Rules[Any], Catalog[Any]]:
    if isinstance(game, type):
        rules = checked_class(game).rules
        return rules, rules.designs()
    return checked_game(game).rules, game.internal.history.setup.catalog
