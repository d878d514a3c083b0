"""A rulebook to search, in which each rule leads to an example."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.base import Controller, Response
from ..board.standalone import replay_at
from ..board.wire import Request, notice, picked
from ..core.declare.rules import Rules
from ..core.fields import as_text
from ..drawing import stills
from ..game import Game
from ..games import game_of, known_games
from ..games.arguments import cards_of
from .examples import examples

_LONGEST_SEARCH = 200


class FoundRules(TypedDict):
    title: str
    ids: list[str]


class RuleFinderScreen(TypedDict):
    look: str
    words: str
    books: list[FoundRules]


class SearchRules(Request, do="search"):
    words: str


class ShowExample(Request, do="example"):
    book: int
    rule: str


class RuleFinderController(Controller[RuleFinderScreen, SearchRules | ShowExample]):
    """A search of one game's rules, or of all."""

    KIND = "rule-finder"

    def __init__(self, game: Game | type[Game] | None, words: str) -> None:
        kinds = known_games().values() if game is None else [game]
        self._books = [cards_of(kind)[0] for kind in kinds]
        self._words = as_text(words, "words", _LONGEST_SEARCH)
        super().__init__()

    def games(self) -> Sequence[Rules[Any]]:
        return self._books

    def screen(self) -> RuleFinderScreen:
        words = self._words
        found = [rules.rulebook.search(words) for rules in self._books]
        return {
            "look": self._books[0].look if len(self._books) == 1 else "",
            "words": words,
            "books": [{"title": book.title, "ids": list(book)} for book in found],
        }

    def handle(self, request: SearchRules | ShowExample) -> Response:
        if isinstance(request, SearchRules):
            self._words = request.words[:_LONGEST_SEARCH]
            self.changed()
            return None
        example = examples(picked(self._books, request.book)).get(request.rule)
        if example is None:
            return notice("No worked example shows that rule.")
        return replay_at(game_of(example.file), example.depth, example.event)

    def still(self) -> str:
        titles = ", ".join(book["title"] for book in self.screen()["books"])
        return stills.line(f"Search the rules here, and see each one happen: {titles}.")

    def __repr__(self) -> str:
        return f"<RuleFinder: {sum(len(book['ids']) for book in self.screen()['books'])} rules>"
