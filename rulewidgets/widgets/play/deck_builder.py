"""Picking a deck from the gallery."""

from __future__ import annotations

from typing import Any

import traitlets

from ...game import Game
from ...play.deck_builder import DeckController
from ...progress.log import log_here
from ..base import ScreenWidget


class DeckBuilder(ScreenWidget[DeckController]):
    """Pick cards from the gallery, paste a list or reopen a deck, and save the deck in ``my-decks``.

    ``deck`` holds the counts, ready for ``decks=``. ``text`` puts a list in the box to begin with.
    """

    deck = traitlets.Dict(read_only=True)

    def __init__(self, game: Game | type[Game], text: str = "", **traits: Any) -> None:
        super().__init__(DeckController(log_here(), game, text), **traits)

    def _set_traits(self) -> None:
        self.set_trait("deck", dict(self.controller.deck))
