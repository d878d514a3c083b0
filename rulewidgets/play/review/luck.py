"""The rolls, such as stunts, that turned a game against a player."""

from __future__ import annotations

from collections.abc import Generator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core.history import History
from ...search.budget import Budget, GaveUp
from .decisions import CLEAR
from .estimates import Estimator, Gap

_WORLDS = 24
_MOST_WEIGHED, _MOST_TOLD = 6, 2


class Luck(NamedTuple):
    after: int
    """How many moves came before it."""
    text: str
    rule: str | None


def bad_luck(
    line: Sequence[History], player: str, budget: Budget
) -> Generator[None, None, list[Luck]]:
    """Of the player's last few rolls that fell the less likely way, those that cost most."""
    upsets = []
    for place in line[1:]:
        before, move = place.transition.before, place.transition.move
        odds = place.setup.rules.odds(before)
        if move and odds and before.to_move == player and odds[move] < max(odds.values()):
            upsets.append((place, max(odds, key=odds.__getitem__), move))
    costs: dict[Luck, float] = {}
    for place, likely, move in upsets[-_MOST_WEIGHED:]:
        estimator, usual, actual = Estimator(line[place.depth - 1], player, budget), [], []
        with suppress(GaveUp):
            for number in range(_WORLDS):
                usual.append(estimator.after((likely,), number)[0])
                actual.append(estimator.after((move,), number)[0])
                yield
            mean, error = Gap.between(usual, actual)
            if mean >= max(CLEAR, 1.5 * error):
                event = place.state.events[0]
                costs[Luck(place.depth - 1, event.text, event.rule)] = mean
    return sorted(sorted(costs, key=lambda luck: -costs[luck])[:_MOST_TOLD])
