"""Browsing a game's cards."""

from __future__ import annotations

from typing import Any, Never, TypedDict

from ..core.cards import Catalog
from ..core.declare.faces import Face
from ..core.fields import as_name
from ..core.declare.rules import Rules
from ..game import Game
from ..drawing import stills
from .base import ScreenWidget
from .board import checked_game


def cards_of(game: Game | type[Game]) -> tuple[Rules[Any], Catalog[Any]]:
    if isinstance(game, type) and issubclass(game, Game):
        return game.rules, game.rules.designs()
    return checked_game(game).rules, game.internal.history.setup.catalog


class GalleryScreen(TypedDict):
    look: str
    title: str
    cards: list[Face]


class Gallery(ScreenWidget[GalleryScreen, Never]):
    """Shows a game's cards with their rulings: ``Gallery(rw.Ridiculous)``.

    Give a game in place of its class to include its custom cards, and names to show only those.
    """

    KIND = "gallery"

    def __init__(self, game: Game | type[Game], *names: str, **traits: Any) -> None:
        rules, catalog = cards_of(game)
        chosen = [catalog.find(as_name(name, "names"), "names") for name in names] or list(catalog)
        super().__init__(**traits)
        faces = [design.face() for design in chosen]
        self._draw({"look": rules.look, "title": rules.rulebook.title, "cards": faces}, rules)

    def _still(self) -> str:
        faces = self._drawn["cards"]
        few = len(faces) <= stills.MOST_PICTURES
        return stills.row(stills.card(face, picture=few, text=True) for face in faces)

    def __repr__(self) -> str:
        return f"<Gallery of {len(self._drawn['cards'])} cards from {self._drawn['title']}>"
