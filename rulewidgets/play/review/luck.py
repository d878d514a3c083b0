"""The moments at which a game turned against a player through no decision of theirs."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from ...core.cards import Card
from ...core.history import History
from ...core.moves import Move
from ...search.budget import Budget, GaveUp, Meter
from ...search.playouts import rule_of_thumb
from .decisions import CLEAR
from .estimates import Estimator, Gap

_WORLDS = 24
_MOST_WEIGHED = 4


class Luck(NamedTuple):
    after: int
    """How many moves came before it."""
    text: str
    rule: str | None
    cost: float


def bad_luck(
    line: Sequence[History], player: str, curve: Sequence[float], budget: Budget
) -> Generator[None, None, list[Luck]]:
    """Weigh the rolls and the hidden cards that the steepest falls of the curve came after."""
    suspects: list[tuple[float, int, History, Move, Card[Any] | None]] = []
    for place, following in pairwise(line):
        move, settled = following.transition.move, _settled(line, curve, place.depth)
        fall = curve[place.depth] - curve[settled]
        assert move is not None
        if odds := place.setup.rules.odds(place.state):
            # The first outcome is the one that was tried for. It is no surprise if it is likely.
            if fall > 0 and (move != next(iter(odds)) or odds[move] < 0.5):
                suspects.append((1 + fall, settled, place, move, None))
        elif fall >= CLEAR / 2 and (card := _surprise(place, move, line[settled], player)):
            suspects.append((fall, settled, place, move, card))
        yield
    by_swing: dict[int, Luck] = {}
    for _, settled, place, move, card in sorted(suspects, key=lambda s: -s[0])[:_MOST_WEIGHED]:
        if settled in by_swing:
            continue
        estimator, usual, actual = Estimator(place, player, budget), [], []
        try:
            for number in range(_WORLDS):
                if card is None:
                    usual.append(_with_another_roll(estimator, move, number))
                    actual.append(estimator.after((move,), number))
                else:
                    usual.append(_with_another_card(estimator, card, number))
                    actual.append(estimator.in_world(place.state, (move,), number))
                yield
        except GaveUp:
            continue
        mean, error = Gap.between(usual, actual)
        if mean >= CLEAR and mean > 1.5 * error:
            event = line[place.depth + 1].state.events[0]
            held = f"{place.state.to_move} held {card}, which you could not see."
            text, rule = (held, None) if card else (event.text, event.rule)
            by_swing[settled] = Luck(place.depth, text, rule, mean)
    return list(by_swing.values())


def _settled(line: Sequence[History], curve: Sequence[float], depth: int) -> int:
    """Where what a move began is over: at the next tick or, with no clock, the next swing."""
    clock = line[depth].state.clock()
    for later in range(depth + 1, len(line)):
        if line[later].state.clock() > clock or (not clock and curve[later] != curve[depth]):
            return later
    return len(line) - 1


def _surprise(place: History, move: Move, later: History, player: str) -> Card[Any] | None:
    """The card that another player's move plays, if it was hidden and has since been shown."""
    state = place.state
    if state.to_move == player or move.form.blind:
        return None
    cards = [arg for arg in move.args if isinstance(arg, Card)]
    seen, shown = state.veiled(player), later.state.veiled(player)
    return next((c for c in cards if not seen.place_of(c) and shown.place_of(c)), None)


def _with_another_roll(estimator: Estimator, move: Move, number: int) -> float:
    odds = estimator.rules.odds(estimator.place.state) or {}
    return estimator.after((next(other for other in odds if other != move),), number)


def _with_another_card(estimator: Estimator, card: Card[Any], number: int) -> float:
    random, place = Random(number), estimator.place
    design = random.choice([design for design in place.setup.catalog if design.in_decks])
    world = place.state.swapped({card: Card(card.id, design)})
    meter = Meter(estimator.rules, world, estimator.budget)
    move = rule_of_thumb(meter, world, meter.legal_moves(world), random)
    return estimator.in_world(world, (move,), number)
