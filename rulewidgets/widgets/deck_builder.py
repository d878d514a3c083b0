"""Picking a deck from the gallery."""

from __future__ import annotations

from collections import Counter
from typing import Any, Literal, TypedDict

import traitlets

from ..board.wire import BadRequest, Reply, Request, notice, picked
from ..core import limits
from ..core.faces import Face
from ..core.fields import as_text
from ..core.words import count
from ..files.deck_list import read_deck_text, tidy
from ..files.disk import write_whole
from ..game import Game
from ..teach.free_play import DECKS_FOLDER, unused_path
from . import stills
from .base import ScreenWidget
from .gallery import cards_of


class DeckScreen(TypedDict):
    look: str
    title: str
    cards: list[Face]
    counts: list[int]
    text: str
    problem: str | None


class AddCard(Request, do="add"):
    card: int
    by: Literal[1, -1]


class ReadList(Request, do="read"):
    text: str


class SaveDeck(Request, do="save"):
    text: str
    name: str


DeckRequest = AddCard | ReadList | SaveDeck


class DeckBuilder(ScreenWidget[DeckScreen, DeckRequest]):
    """Pick cards from the gallery, or paste a list, and save the deck in ``my-decks``.

    ``deck`` holds the counts, ready for ``decks=``. ``text`` puts a list in the box to begin with.
    """

    KIND = "deck-builder"

    deck = traitlets.Dict(read_only=True)

    def __init__(self, game: Game | type[Game], text: str = "", **traits: Any) -> None:
        self._rules, self._catalog = cards_of(game)
        self._text = as_text(text, "text")
        self._designs = [design for design in self._catalog if design.in_decks]
        super().__init__(**traits)
        self._show(Counter(), keep_text=True)

    def _show(self, deck: Counter[str], *, keep_text: bool = False) -> None:
        self.set_trait("deck", dict(+deck))
        self._text = self._text if keep_text else tidy(deck)
        screen: DeckScreen = {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "cards": [design.face() for design in self._designs],
            "counts": [deck[design.name] for design in self._designs],
            "text": self._text,
            "problem": self._rules.deck_problem(deck.total()),
        }
        self._draw(screen, self._rules)

    def _handle(self, request: DeckRequest) -> Reply | None:
        deck: Counter[str] = Counter(self.deck)
        if isinstance(request, AddCard):
            if deck.total() + request.by > limits.CARDS:
                raise BadRequest("the deck is full")
            deck[picked(self._designs, request.card).name] += request.by
            self._show(+deck)
            return None
        deck = read_deck_text(request.text, self._rules, self._catalog)
        self._show(deck)
        said = f"The list is fine: {count(deck.total(), 'card')}."
        if isinstance(request, SaveDeck):
            path = unused_path(DECKS_FOLDER, request.name, ".txt")
            write_whole(path, tidy(deck).encode())
            said = f"Saved as {path.as_posix()}."
        return notice(said)

    def _still(self) -> str:
        heading = stills.line(f"Build a deck for {self._drawn['title']}", bold=True)
        return heading + "".join(map(stills.line, self._text.splitlines()))

    def __repr__(self) -> str:
        return f"<DeckBuilder: {count(sum(self.deck.values()), 'card')}>"
