"""The moves that a board makes for a person, to spare them needless clicks."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..core.declare.rules import Rules
from ..core.moves import Move
from ..core.state import State


def routine_move(
    rules: Rules[Any], state: State[Any], moves: Sequence[Move], *, alone: bool, stopping: bool
) -> Move | None:
    """The one of the legal `moves` that needs no click, if any.

    alone: no other person could learn from a quick pass that there was nothing else to do.
    stopping: the person has asked to end each stage themselves.
    """
    only = len(moves) == 1
    for move in moves:
        form = move.form
        if form.passes and stopping:
            continue
        if form.routine and form.routine(state, move, only):
            return move
        if form.passes and only and alone and ends_stages(rules):
            return move
    return None


def ends_stages(rules: Rules[Any]) -> bool:
    """Whether a board may pass for a person. Where moves are secret, passing is part of a bluff."""
    forms = rules.forms
    return any(form.passes for form in forms) and not any(form.traceless for form in forms)
