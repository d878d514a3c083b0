"""Computer players. Each chooses from its own view of the position."""

from __future__ import annotations

from random import Random
from typing import Any

from ..core.moves import Move
from ..core.setup import Setup
from ..core.state import State

LEVELS = ("random",)
USUAL_LEVEL = "random"


def choose(level: str, setup: Setup, state: State[Any], random: Random) -> Move:
    rules, seen = setup.rules, state.veiled(state.to_move)
    if odds := rules.odds(seen):
        return random.choices(list(odds), list(odds.values()))[0]
    return random.choice(rules.legal_moves(seen))
