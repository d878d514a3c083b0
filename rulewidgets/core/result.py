"""How a game ended."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from .state import Outcome, State
from .text.words import listing


@dataclass(frozen=True)
class Result:
    """How a game ended. ``winners`` holds the winner, or those who share a draw."""

    outcome: Outcome
    winners: list[str]

    def __str__(self) -> str:
        if self.outcome == "unfinished":
            return "The game ends unfinished."
        return f"{listing(self.winners)} {'wins' if self.outcome == 'win' else 'share a draw'}."


def result_of(state: State[Any]) -> Result | None:
    return state.outcome and Result(state.outcome, list(state.winners))
