"""Sending a plan to another process, with the bots and house rules that a notebook defines."""

from __future__ import annotations

import io
import pickle
import random
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import cloudpickle  # type: ignore[import-untyped]

from ..core.cards import HIDDEN
from ..core.errors import SetupError
from ..game import Game
from .plans import Plan

T = TypeVar("T")

# The second is the generator behind `from random import choice`.
_ONE_A_PROCESS = (HIDDEN, random.seed.__self__)  # type: ignore[attr-defined]


class Parcel:
    """A plan that goes by cloudpickle, whatever its executor uses. Threads never pickle it."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def give(self, work: Callable[[Plan, range], T], numbers: range) -> T:
        return work(self.plan, numbers)

    def __reduce__(self) -> tuple[object, ...]:
        return _unpacked, (self._packed,)

    @cached_property
    def _packed(self) -> bytes:
        plan = self.plan
        for player, bot in plan.bots.items():
            _pack(bot, plan.kind, "bots", plan.bot_names[player])
        return _pack(plan, plan.kind, "game", plan.kind.__name__)


def _original(kind: type[Game] | None, index: int) -> object:
    return kind.rules.forms[index] if kind else _ONE_A_PROCESS[index]


def _pack(value: object, kind: type[Game], place: str, name: str) -> bytes:
    """Rules tell their forms of move apart by identity, so a house rule must not copy those."""
    originals: dict[int, object] = {id(one): (None, n) for n, one in enumerate(_ONE_A_PROCESS)}
    for base in kind.__mro__:
        importable = base.__module__ != "__main__" and "<locals>" not in base.__qualname__
        if importable and "rules" in vars(base):
            originals |= {id(form): (base, n) for n, form in enumerate(vars(base)["rules"].forms)}

    class Packer(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, thing: object) -> object:
            if id(thing) in originals:
                return _original, originals[id(thing)]
            return super().reducer_override(thing)

    try:
        Packer(packed := io.BytesIO()).dump(value)
    except (pickle.PicklingError, TypeError) as error:
        cause = f"{name} cannot be sent to another process: {error}. Use threads, or no executor."
        raise SetupError(place, cause) from None
    return packed.getvalue()


def _unpacked(packed: bytes) -> Parcel:
    return Parcel(pickle.loads(packed))
