"""Picking a deck from the gallery."""

from __future__ import annotations

from collections import Counter

import traitlets

from ..board.requests import BadRequest, Request
from ..core import limits
from ..core.cards import Json
from ..core.fields import as_text
from ..core.words import count
from ..files.deck_list import read_deck_text, tidy
from ..files.disk import write_whole
from ..game import Game
from ..teach.free_play import DECKS_FOLDER, unused_path
from . import stills
from .base import ScreenWidget
from .gallery import cards_of


class DeckBuilder(ScreenWidget):
    """Pick cards from the gallery, or paste a list, and save the deck in ``my-decks``.

    ``deck`` holds the counts, ready for ``decks=``. ``text`` puts a list in the box to begin with.
    """

    _KIND = "deck-builder"

    deck = traitlets.Dict(read_only=True)

    def __init__(self, game: Game | type[Game], text: str = "") -> None:
        self._rules, self._catalog = cards_of(game)
        self._text = as_text(text, "text")
        self._designs = [design for design in self._catalog if design.in_decks]
        super().__init__()
        self._show(Counter(), keep_text=True)

    def _show(self, deck: Counter[str], *, keep_text: bool = False) -> None:
        self.set_trait("deck", dict(+deck))
        self._text = self._text if keep_text else tidy(deck)
        screen = {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "cards": [design.face() for design in self._designs],
            "counts": [deck[design.name] for design in self._designs],
            "text": self._text,
            "problem": self._rules.deck_problem(deck.total()),
        }
        self._draw(screen, self._rules.rulebook)

    def _handle(self, request: Request) -> Json | None:
        deck: Counter[str] = Counter(self.deck)
        if request.action == "add":
            by = request.get("by", int)
            if abs(by) != 1 or deck.total() + by > limits.CARDS:
                raise BadRequest("by")
            deck[self._designs[request.index("card", len(self._designs))].name] += by
            self._show(+deck)
            return None
        if request.action not in ("read", "save"):
            raise BadRequest("do")
        deck = read_deck_text(request.get("text", str), self._rules, self._catalog)
        self._show(deck)
        said = f"The list is fine: {count(deck.total(), 'card')}."
        if request.action == "save":
            path = unused_path(DECKS_FOLDER, request.get("name", str), ".txt")
            write_whole(path, tidy(deck).encode())
            said = f"Saved as {path.as_posix()}."
        return {"notice": {"text": said, "rule": None}}

    def _still(self) -> str:
        heading = stills.line(f"Build a deck for {self._drawn['title']}", bold=True)
        return heading + "".join(map(stills.line, self._text.splitlines()))

    def __repr__(self) -> str:
        return f"<DeckBuilder: {count(sum(self.deck.values()), 'card')}>"
