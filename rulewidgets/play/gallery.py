"""Browsing a game's cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Never, TypedDict

from ..board.base import Controller
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.fields import as_name
from ..drawing import stills
from ..game import Game
from ..games.arguments import cards_of


class GalleryScreen(TypedDict):
    look: str
    title: str
    cards: list[Face]


class GalleryController(Controller[GalleryScreen, Never]):
    """The cards with these names, or all."""

    KIND = "gallery"

    def __init__(self, game: Game | type[Game], names: Sequence[str]) -> None:
        super().__init__()
        self._rules, catalog = cards_of(game)
        chosen = [catalog.find(as_name(name, "names"), "names") for name in names] or list(catalog)
        self._faces = [design.face() for design in chosen]

    def screen(self) -> GalleryScreen:
        return {"look": self._rules.look, "title": self._rules.rulebook.title, "cards": self._faces}

    def games(self) -> Sequence[Rules[Any]]:
        return [self._rules]

    def still(self) -> str:
        faces = self._faces
        few = len(faces) <= stills.MOST_PICTURES
        return stills.row(stills.card(face, picture=few, text=True) for face in faces)

    def __repr__(self) -> str:
        return f"<Gallery of {len(self._faces)} cards from {self._rules.rulebook.title}>"
