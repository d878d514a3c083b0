"""Playing without typing Python."""

from __future__ import annotations

from typing import Any

from ..board.wire import Reply
from ..game import Game
from ..games import known_games
from ..play.free_play import FreePlayRequest, FreePlayScreen, Lobby
from ..progress.log import log_here
from ..drawing import stills
from .base import ScreenWidget
from .progress import every_game


class FreePlay(ScreenWidget[FreePlayScreen, FreePlayRequest]):
    """Pick a game, decks, settings and opponents, then play, save and open, all by buttons.

    A game is saved as it goes, with its seats, and comes back when the cell is run again.
    """

    KIND = "free-play"

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        log = log_here()
        self._lobby = Lobby(log, self._redraw)
        self._lobby.resume()
        log.on_switch(self._switched)

    def _switched(self) -> None:
        if self.comm is not None:
            self._lobby.resume()

    @property
    def game(self) -> Game | None:
        """The game being played, once one is started."""
        return self._lobby.controller.game if self._lobby.controller else None

    def _redraw(self) -> None:
        self._draw(self._lobby.screen(), *every_game())

    def _handle(self, request: FreePlayRequest) -> Reply | None:
        return self._lobby.handle(request)

    def _still(self) -> str:
        if game := self._drawn["game"]:
            return stills.board(game["board"])
        titles = (stills.line(kind.rulebook.title) for kind in known_games().values())
        return stills.line("Pick a game, and who plays each seat", bold=True) + "".join(titles)

    def __repr__(self) -> str:
        return "<FreePlay>"
