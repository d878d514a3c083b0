"""Picking a deck from the gallery."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, TypedDict

from ..board.base import Controller
from ..board.wire import BadRequest, Reply, Request, SaveAs, notice, picked, save_by_name
from ..core import limits
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.fields import as_choice, as_text
from ..core.text.words import count
from ..drawing import stills
from ..files.saving import DECKS_FOLDER, Saver, decks_for, read_deck
from ..files.tables.deck_list import read_deck_text, tidy
from ..game import Game
from ..games.arguments import cards_of


class DeckScreen(TypedDict):
    look: str
    title: str
    cards: list[Face]
    counts: list[int]
    text: str
    problem: str | None
    name: str
    starters: list[str]
    saved: list[str]


class AddCard(Request, do="add"):
    card: int
    by: Literal[1, -1]


class ReadList(Request, do="read"):
    text: str


class SaveDeck(Request, do="save"):
    text: str
    name: str
    sure: bool = False


class OpenDeck(Request, do="open"):
    name: str


DeckRequest = AddCard | ReadList | SaveDeck | OpenDeck


class DeckController(Controller[DeckScreen, DeckRequest]):
    """A deck that is being built, as counts and as a list."""

    KIND = "deck-builder"

    def __init__(self, game: Game | type[Game], text: str) -> None:
        super().__init__()
        self._rules, self._catalog = cards_of(game)
        self._text = as_text(text, "text")
        self._designs = [design for design in self._catalog if design.in_decks]
        self._saver = Saver(DECKS_FOLDER, ".txt", "my deck")
        self.deck: Counter[str] = Counter()

    def games(self) -> Sequence[Rules[Any]]:
        return [self._rules]

    def screen(self) -> DeckScreen:
        return {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "cards": [design.face() for design in self._designs],
            "counts": [self.deck[design.name] for design in self._designs],
            "text": self._text,
            "problem": self._rules.deck_problem(self.deck.total()),
            "name": self._saver.name,
            "starters": list(self._rules.starter_decks),
            "saved": decks_for(self._rules, self._catalog),
        }

    def handle(self, request: DeckRequest) -> Reply | None:
        deck: Counter[str] = Counter(self.deck)
        said: list[str] = []
        match request:
            case AddCard(card, by):
                if deck.total() + by > limits.CARDS:
                    raise BadRequest("the deck is full")
                deck[picked(self._designs, card).name] += by
            case OpenDeck(name):
                deck = self._opened(name, said)
            case ReadList(text):
                deck = read_deck_text(text, self._rules, self._catalog, left_out=said.append)
                said.insert(
                    0, f"The list {'has' if said else 'is fine:'} {count(deck.total(), 'card')}."
                )
            case SaveDeck(text, name, sure):
                deck = read_deck_text(text, self._rules, self._catalog, left_out=said.append)
                reply = save_by_name(self._saver, SaveAs(name, sure), tidy(deck).encode())
                if "question" in reply:
                    return reply
                said.insert(0, reply["notice"]["text"])
        self.deck, self._text = +deck, tidy(+deck)
        self.changed()
        return notice("\n".join(said)) if said else None

    def _opened(self, name: str, said: list[str]) -> Counter[str]:
        if name in self._rules.starter_decks:
            self._saver.name = f"my {name}"
            return Counter(self._rules.starter_decks[name])
        as_choice(name, "deck", decks_for(self._rules, self._catalog))
        deck = read_deck(name, self._rules, self._catalog, said.append)
        self._saver.name = Path(name).stem
        return deck

    def still(self) -> str:
        heading = stills.line(f"Build a deck for {self._rules.rulebook.title}", bold=True)
        return heading + "".join(map(stills.line, self._text.splitlines()))

    def __repr__(self) -> str:
        return f"<DeckBuilder: {count(sum(self.deck.values()), 'card')}>"
