"""Choosing pages to print."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.base import Controller
from ..board.wire import Reply, Request, notice
from ..core.cards import Catalog, Design
from ..core.declare.rules import Rules
from ..core.errors import SetupError
from ..core.fields import as_choice
from ..core.setup import read_deck
from ..core.text.words import count, quoted
from ..drawing import stills
from ..files.disk import file_stem
from ..files.own_cards import saved_catalog
from ..files.report import Listener, warn
from ..files.saving import DECKS_FOLDER, decks_for
from ..files.tables.deck_list import resolve_deck
from ..game import Deck, Game
from ..games.arguments import cards_of
from ..play.aid_card import aid_card, aid_page
from . import printing

_GIVEN, _EACH = "This deck", "One of each card"


class PrintoutScreen(TypedDict):
    look: str
    title: str
    parts: list[tuple[str, str]]
    papers: list[str]
    paper: str
    decks: list[str]
    deck: str
    aid: str  # HTML, or nothing


class DownloadPage(Request, do="download"):
    part: str
    paper: str


class PickDeck(Request, do="deck"):
    name: str


class ListDecks(Request, do="list-decks"):
    """A deck may have been saved since the menu was made."""


PrintoutRequest = DownloadPage | PickDeck | ListDecks


class PrintoutController(Controller[PrintoutScreen, PrintoutRequest]):
    """The parts of a game that can be printed, and the deck and paper for them."""

    KIND = "printout"

    def __init__(self, game: Game | type[Game], deck: Deck | None, paper: str) -> None:
        self._rules, catalog = cards_of(game)
        self._games_catalog = None if isinstance(game, type) else catalog
        self.paper = as_choice(paper, "paper", printing.PAPERS)
        self._given = {} if deck is None else {_GIVEN: self._designs_of(deck)}
        self._deck, self._picked = next(iter(self._given.items()), (_EACH, []))
        super().__init__()

    @property
    def _catalog(self) -> Catalog[Any]:
        """Read each time, so that a card that was saved a moment ago is printed."""
        return self._games_catalog or saved_catalog(self._rules)

    @property
    def _designs(self) -> list[Design]:
        return list(self._catalog) if self._deck == _EACH else self._picked

    def games(self) -> Sequence[Rules[Any]]:
        return [self._rules]

    def _designs_of(self, deck: object, left_out: Listener = warn) -> list[Design]:
        counted = resolve_deck(deck, self._rules, self._catalog, left_out)
        return [
            self._catalog.find(name, "deck") for name in read_deck(counted, "deck", self._catalog)
        ]

    def _decks(self) -> dict[str, object]:
        """The starter decks, and those that have been saved."""
        saved = {name: DECKS_FOLDER / name for name in decks_for(self._rules, self._catalog)}
        return {**self._rules.starter_decks, **saved}

    def _parts(self) -> dict[str, str]:
        return {
            "cards": f"{count(len(self._designs), 'card')}, with backs",
            **({"aid": "The player aid"} if aid_card(self._rules) else {}),
            "rules": "The rules and our rulings, in small print",
            **{name: page.label for name, page in self._rules.pages.items()},
        }

    def screen(self) -> PrintoutScreen:
        return {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "parts": list(self._parts().items()),
            "papers": list(printing.PAPERS),
            "paper": self.paper,
            "decks": list(dict.fromkeys((*self._given, _EACH, *self._decks(), self._deck))),
            "deck": self._deck,
            "aid": aid_card(self._rules),
        }

    def _pick(self, name: str) -> Reply | None:
        notes: list[str] = []
        if self._games_catalog is None:
            saved_catalog(self._rules, notes.append)
        if name == _EACH or name in self._given:
            self._picked = self._given.get(name, [])
        elif deck := self._decks().get(name):
            self._picked = self._designs_of(deck, notes.append)
        else:
            raise SetupError("", f"There is no deck called {quoted(name)} for this game any more.")
        self._deck = name
        self.changed()
        return notice(" ".join(notes)) if notes else None

    def page(self, part: str, paper: str) -> str:
        as_choice(paper, "paper", printing.PAPERS)
        if as_choice(part, "part", self._parts()) == "cards":
            return printing.cards_page(self._rules, self._designs, paper)
        if part == "aid":
            return aid_page(self._rules, paper)
        if part == "rules":
            return printing.rules_page(self._rules, paper)
        return printing.extra_page(self._rules, part, paper)

    def _file_name(self, part: str, paper: str) -> str:
        deck = [self._deck] if part == "cards" else []
        words = (word.replace(".", " ") for word in (self._rules.name, part, *deck, paper))
        return "-".join(map(file_stem, words)).replace(" ", "-") + ".html"

    def handle(self, request: PrintoutRequest) -> Reply | None:
        match request:
            case DownloadPage(part, paper):
                # The deck may have been saved again.
                reply = (self._pick(self._deck) if part == "cards" else None) or {}
                reply["file"] = {
                    "text": self.page(part, paper),
                    "name": self._file_name(part, paper),
                }
                return reply
            case PickDeck(name):
                return self._pick(name)
            case ListDecks():
                self.changed()
        return None

    def still(self) -> str:
        heading = stills.line(f"Print {self._rules.rulebook.title}", bold=True)
        return heading + "".join(map(stills.line, self._parts().values()))

    def __repr__(self) -> str:
        return f"<Printout of {self._rules.rulebook.title}: {self._parts()['cards']}>"
