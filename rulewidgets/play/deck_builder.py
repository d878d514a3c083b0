"""Picking a deck from the gallery."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, TypedDict

from ..board.wire import BadRequest, Reply, Request, SaveAs, notice, picked, question, save_by_name
from ..core import limits
from ..core.cards import Catalog, Design
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.errors import FileError
from ..core.fields import as_choice, as_text
from ..core.text.words import count
from ..drawing import stills
from ..files.own_cards import saved_catalog
from ..files.saving import DECKS_FOLDER, Saver, decks_for, read_deck
from ..files.tables.deck_list import read_deck_text, tidy
from ..game import Game
from ..games.arguments import cards_of
from ..progress.learner_controller import LearnerController
from ..progress.log import ProgressLog


class DeckScreen(TypedDict):
    look: str
    title: str
    cards: list[Face]
    counts: list[int]
    text: str
    problem: str | None  # why the game would not take this deck
    errors: str  # why the list could not be read
    name: str
    starters: list[str]
    saved: list[str]


class AddCard(Request, do="add"):
    card: int
    by: Literal[1, -1]


class TypeList(Request, do="type"):
    text: str


class ReadList(Request, do="read"):
    pass


class OpenDeck(Request, do="open"):
    name: str
    sure: bool = False


DeckRequest = AddCard | TypeList | ReadList | SaveAs | OpenDeck


class DeckController(LearnerController[DeckScreen, DeckRequest]):
    """A deck that is being built, as counts and as a list. Each learner's is kept as they left it."""

    KIND = "deck-builder"

    def __init__(self, log: ProgressLog, game: Game | type[Game], text: str = "") -> None:
        super().__init__(log)
        self._rules, given = cards_of(game)
        self._given_cards = None if isinstance(game, type) else given
        self._given_text = as_text(text, "text")
        self._kept_as = f"deck/{self._rules.name}/{zlib.crc32(text.encode(errors='replace')):x}"
        self.deck: Counter[str] = Counter()

    def start(self) -> None:
        fresh = {
            "text": self._given_text,
            "stored": self._given_text,
            "read": "",
            "name": f"my {self._rules.name} deck",
        }
        kept = self.log.kept(self._kept_as) or {}
        state = {key: str(kept.get(key, value)) for key, value in fresh.items()}
        self._text, self._errors = state["text"], ""
        self._stored = state["stored"]
        """The list as it was given, opened or saved, which nobody would miss."""
        self._saver = Saver(DECKS_FOLDER, ".txt", state["name"])
        self.deck = Counter()
        with suppress(FileError):
            self.deck = self._parsed(state["read"], [])
        self.changed()

    def games(self) -> Sequence[Rules[Any]]:
        return [self._rules]

    def _catalog(self, said: list[str] | None = None) -> Catalog[Any]:
        return self._given_cards or saved_catalog(
            self._rules, ([] if said is None else said).append
        )

    def screen(self) -> DeckScreen:
        errors = [self._errors]
        catalog = self._catalog(errors)
        self._designs: list[Design] = [design for design in catalog if design.in_decks]
        return {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "cards": [design.face() for design in self._designs],
            "counts": [self.deck[design.name] for design in self._designs],
            "text": self._text,
            "problem": self._rules.deck_problem(self.deck.total()),
            "errors": "\n".join(filter(None, errors)),
            "name": self._saver.name,
            "starters": list(self._rules.starter_decks),
            "saved": decks_for(self._rules, catalog),
        }

    def handle(self, request: DeckRequest) -> Reply | None:
        said: list[str] = []
        reply = None
        match request:
            case TypeList(text):
                self._text = as_text(text, "The deck list", limits.TABLE_BYTES)
            case OpenDeck(name, False) if self._text.strip() not in ("", self._stored.strip()):
                return question(f"This deck is not saved. Open “{name}” in its place?", "Open")
            case OpenDeck(name):
                self._open(name, said)
            case _ if not self._read(said):
                pass
            case AddCard(card, by):
                if self.deck.total() + by > limits.CARDS:
                    raise BadRequest("the deck is full")
                deck = self.deck.copy()
                deck[picked(self._designs, card).name] += by
                self._show(deck)
            case ReadList():
                size = count(self.deck.total(), "card")
                said.insert(0, f"The list has {size}.")
            case SaveAs() if problem := self._unsavable():
                said.insert(0, problem)
            case SaveAs():
                reply = save_by_name(self._saver, request, self._text.encode())
                if "notice" in reply:
                    self._stored = self._text
                    said.insert(0, reply["notice"]["text"])
        state = {"text": self._text, "stored": self._stored, "read": tidy(self.deck)}
        self.log.keep(self._kept_as, {**state, "name": self._saver.name})
        self.changed()
        return {**(reply or {}), **(notice("\n".join(said)) if said else {})}

    def _unsavable(self) -> str | None:
        problem = self._rules.deck_problem(self.deck.total()) if self.deck else "it has no cards."
        return problem and f"It was not saved: {problem}"

    def _parsed(self, text: str, said: list[str]) -> Counter[str]:
        if not text.strip():
            return Counter()
        return read_deck_text(text, self._rules, self._catalog(), said.append, any_size=True)

    def _read(self, said: list[str]) -> bool:
        """Take in what was typed, since any other change rewrites the list."""
        try:
            self._show(self._parsed(self._text, said))
        except FileError as error:
            self._errors = str(error)
        return not self._errors

    def _show(self, deck: Counter[str]) -> None:
        self.deck, self._text, self._errors = +deck, tidy(+deck), ""

    def _open(self, name: str, said: list[str]) -> None:
        rules, catalog = self._rules, self._catalog()
        if name in rules.starter_decks:
            self._show(Counter(rules.starter_decks[name]))
            self._saver.name = f"my {rules.name} {name}"
        else:
            as_choice(name, "deck", decks_for(rules, catalog))
            self._show(read_deck(name, rules, catalog, said.append))
            self._saver.name = Path(name).stem
        self._stored = self._text

    def still(self) -> str:
        heading = stills.line(f"Build a deck for {self._rules.rulebook.title}", bold=True)
        return heading + "".join(map(stills.line, self._given_text.splitlines()))

    def __repr__(self) -> str:
        return f"<DeckBuilder: {count(self.deck.total(), 'card')}>"
