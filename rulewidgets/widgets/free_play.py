"""Playing without typing Python."""

from __future__ import annotations

from ..board.requests import Request
from ..core.cards import Json
from ..game import Game
from ..games import known_games
from ..teach.free_play import Lobby
from . import stills
from .base import ScreenWidget
from .progress import every_rule


class FreePlay(ScreenWidget):
    """Pick a game, decks, settings and opponents, then play, save and open, all by buttons."""

    _KIND = "free-play"

    def __init__(self) -> None:
        super().__init__()
        self._lobby = Lobby(self._redraw)
        self._redraw()

    @property
    def game(self) -> Game | None:
        """The game being played, once one is started."""
        return self._lobby.controller.game if self._lobby.controller else None

    def _redraw(self) -> None:
        self._draw(self._lobby.screen(), every_rule())

    def _handle(self, request: Request) -> Json | None:
        return self._lobby.handle(request)

    def _still(self) -> str:
        if "board" in self._drawn:
            return stills.board(self._drawn["board"])
        titles = (stills.line(game.rulebook.title) for game in known_games().values())
        return stills.line("Pick a game, and who plays each seat", bold=True) + "".join(titles)

    def __repr__(self) -> str:
        return "<FreePlay>"
