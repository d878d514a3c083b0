"""Who is looking at a board, and who plays each seat."""

from __future__ import annotations

from typing import Any

from ..core.state import SPECTATOR, State
from .config import BoardConfig


class Seating:
    def __init__(self, config: BoardConfig) -> None:
        self.config = config
        self.holder = SPECTATOR
        """In hot-seat play, who last lifted the curtain."""

    def people(self, state: State[Any]) -> list[str]:
        return [player for player in state.players if player not in self.config.computer]

    def is_hot_seat(self, state: State[Any]) -> bool:
        """Whether people take turns at the screen, each seeing only their own cards."""
        if self.config.seat or self.config.show_all:
            return False
        return len(self.people(state)) > 1 and (self.config.hot_seat or bool(self.config.computer))

    def viewer(self, state: State[Any]) -> str | None:
        """Whose knowledge the board shows. None is everyone's."""
        if self.is_hot_seat(state):
            return self.holder
        if self.config.seat or self.config.show_all:
            return self.config.seat
        people = self.people(state)
        return people[0] if len(people) == 1 else None

    def drop_curtain(self, state: State[Any]) -> None:
        """Forget the holder once it is another person's move, so that going back shows nothing."""
        if state.to_move != self.holder and state.to_move not in self.config.computer:
            self.holder = SPECTATOR

    def curtain(self, state: State[Any]) -> str | None:
        """Who must lift the curtain, if it is down."""
        waiting = state.to_move in self.people(state) and state.to_move != self.holder
        return state.to_move if waiting and self.is_hot_seat(state) else None

    def may_move(self, state: State[Any]) -> bool:
        return state.to_move in self.people(state) and self.viewer(state) in (None, state.to_move)
