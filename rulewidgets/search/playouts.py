"""Guessing what is hidden, and playing a move out to see where it leads."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import count
from random import Random
from typing import Any

from ..core.cards import HIDDEN, Card
from ..core.declare.rules import Rules
from ..core.moves import Move
from ..core.setup import Setup
from ..core.state import State
from .budget import Meter

LONGEST_PLAYOUT = 400


def imagine(setup: Setup, seen: State[Any], random: Random) -> State[Any]:
    """A whole position that fits a veiled one. Players are guessed to hold more of what they show."""
    world, ids = seen.fork(), count()
    designs = [design for design in setup.catalog if design.in_decks]
    shown: dict[str, list[Any]] = {}
    for card, (_, owner) in seen.cards():
        if card is not HIDDEN and card.design.in_decks:
            shown.setdefault(owner, []).append(card.design)
    for place, cards in seen.zones.items():
        if HIDDEN in cards:
            guesses = random.choices(designs + shown.get(place[1], []), k=len(cards))
            world.zones[place] = tuple(Card(f"?{next(ids)}", design) for design in guesses)
    if setup.rules.tactics:
        setup.rules.tactics.guess_secrets(world)
    return world


def cost_of_imagining(seen: State[Any]) -> float:
    """In positions. It is also about the cost of veiling one."""
    return 2 + sum(map(len, seen.zones.values())) / 16


def roll(rules: Rules[Any], state: State[Any], random: Random) -> Move | None:
    """How luck falls, if the move that is due reports luck."""
    odds = rules.odds(state)
    return random.choices(list(odds), list(odds.values()))[0] if odds else None


def rule_of_thumb(meter: Meter, state: State[Any], moves: list[Move], random: Random) -> Move:
    """The sensible one of `moves`, or any of them in a game with no tactics."""
    tactics = meter.rules.tactics
    if len(moves) == 1:
        return moves[0]
    if tactics is None:
        return random.choice(moves)
    meter.charge(tactics.effort(state, moves))
    return tactics.sensible(state, moves)


def play_out(
    meter: Meter, world: State[Any], opening: Sequence[Move], random: Random, horizon: float
) -> tuple[State[Any], int]:
    """Make the opening moves while they are legal, and play on sensibly until the clock reaches
    `horizon`. Returns the last position and the number of moves. Raises GaveUp."""
    rules, player = meter.rules, world.to_move
    state, length = meter.after(world, opening[0]), 1
    for move in opening[1:]:
        if state.to_move != player or rules.judge(state, move):
            break
        state, length = meter.after(state, move), length + 1
    while state.to_move and state.clock() < horizon and length < LONGEST_PLAYOUT:
        meter.budget.check()
        move = roll(rules, state, random) or rule_of_thumb(
            meter, state, meter.legal_moves(state), random
        )
        meter.charge(1)
        rules.apply(state, move)
        length += 1
    return state, length
