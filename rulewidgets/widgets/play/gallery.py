"""Browsing a game's cards."""

from __future__ import annotations

from typing import Any

from ...game import Game
from ...play.gallery import GalleryController
from ..base import ScreenWidget


class Gallery(ScreenWidget[GalleryController]):
    """Shows a game's cards with their rulings: ``Gallery(rw.Ridiculous)``.

    Give a game in place of its class to include its custom cards, and names to show only those.
    """

    def __init__(self, game: Game | type[Game], *names: str, **traits: Any) -> None:
        super().__init__(GalleryController(game, names), **traits)
