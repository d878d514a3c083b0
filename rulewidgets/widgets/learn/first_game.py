"""A first game."""

from __future__ import annotations

from typing import Any

from ...game import Game
from ...games.arguments import checked_class
from ...play.first_game import FirstGameController
from ...progress.log import log_here
from ..base import ScreenWidget


class FirstGame(ScreenWidget[FirstGameController]):
    """A short game for someone who has read nothing, such as ``FirstGame(rw.TrenchWars)``.

    A coach explains each rule when it first matters, and points at what to click. Any legal move
    is allowed. The game comes back as it was left.
    """

    def __init__(self, game: type[Game], **traits: Any) -> None:
        super().__init__(FirstGameController(checked_class(game), log_here()), **traits)

    @property
    def game(self) -> Game:
        """The game being played."""
        return self.controller.board.game
