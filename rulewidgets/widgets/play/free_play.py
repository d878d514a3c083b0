"""Playing without typing Python."""

from __future__ import annotations

from typing import Any

from ...game import Game
from ...play.free_play import Lobby
from ...progress.log import log_here
from ..base import ScreenWidget


class FreePlay(ScreenWidget[Lobby]):
    """Pick a game, decks, settings and opponents, then play, save and open, all by buttons.

    A game is saved as it goes, with its seats, and comes back when the cell is run again. Given a
    game's class, it opens on the menu for that game.
    """

    def __init__(self, game: type[Game] | None = None, **traits: Any) -> None:
        super().__init__(Lobby(log_here(), game), **traits)

    @property
    def game(self) -> Game | None:
        """The game being played, once one is started."""
        return self.controller.board.game if self.controller.board else None
