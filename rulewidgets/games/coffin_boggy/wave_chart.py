"""A wave as data, for a board to draw: the kinds of effect in order, and how each one fares."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ...core.cards import Card
from .cards import BoggyDesign
from .language import worded
from .state import BoggyState, CardEffect
from .waves import STEPS


class ChartEffect(NamedTuple):
    """`why` is for one that was stopped: "cancelled", "protected" or "no target", say."""

    card: Card[BoggyDesign]
    player: str
    text: str
    status: Literal["waiting", "current", "done", "stopped"]
    why: str


class ChartStep(NamedTuple):
    label: str
    rule: str
    current: bool
    effects: tuple[ChartEffect, ...]


def chart(state: BoggyState) -> list[ChartStep]:
    """Every step of the wave that `state.wave` names, empty ones too. Between waves, none."""
    return [
        ChartStep(
            label,
            rule,
            rule == state.wave_step,
            tuple(_fate(state, act, rule) for act in state.wave_acts if act.effect.verb in verbs),
        )
        for rule, (label, verbs) in STEPS.items()
        if state.wave
    ]


def _fate(state: BoggyState, act: CardEffect, step: str) -> ChartEffect:
    named = act.card, act.player, worded(act.effect)
    for stopped, why in state.wave_stopped:
        if stopped is act:
            return ChartEffect(*named, "stopped", why)
    if step != state.wave_step:
        return ChartEffect(*named, "done" if step < state.wave_step else "waiting", "")
    if act is state.wave_now:
        return ChartEffect(*named, "current", "")
    for other in state.wave_acts:
        if other is state.wave_now:
            return ChartEffect(*named, "waiting", "")
        if other is act:
            break
    return ChartEffect(*named, "done", "")
