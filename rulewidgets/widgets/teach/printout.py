"""Pages to print."""

from __future__ import annotations

from typing import Any

from ...files.disk import StrPath, write_whole
from ...game import Deck, Game
from ...publish.printout import PrintoutController
from ..base import ScreenWidget


class Printout(ScreenWidget[PrintoutController]):
    """Pages to print: cards at poker size with backs, the player aid, the rules, and a game's own.

    With no ``deck``, there is one of each card, your own in ``my-cards`` too. A menu offers the
    starter decks, and those saved in ``my-decks``. ``paper`` is "A4" or "Letter".
    """

    def __init__(
        self, game: Game | type[Game], deck: Deck | None = None, *, paper: str = "A4", **traits: Any
    ) -> None:
        super().__init__(PrintoutController(game, deck, paper), **traits)

    def save(self, path: StrPath, part: str = "cards") -> None:
        """Write the "cards", the "aid", the "rules" or another part, such as a "mat", as HTML."""
        page = self.controller.page(part, self.controller.paper)
        write_whole(path, page.encode(errors="replace"))
