"""A rulebook to search, in which each rule leads to an example."""

from __future__ import annotations

from typing import Any, TypedDict

from ..board.wire import Reply, Request, notice, picked
from ..core.fields import as_text
from ..course.examples import examples
from ..game import Game
from ..games import game_of, known_games
from ..drawing import stills
from .base import ScreenWidget
from .gallery import cards_of
from .replay import replay_at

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


class RuleFinder(ScreenWidget[RuleFinderScreen, SearchRules | ShowExample]):
    """Search a game's rules by word, and see each one happen in a worked example.

    With no ``game`` it searches every game. ``words`` is a search to begin with.
    """

    KIND = "rule-finder"

    def __init__(
        self, game: Game | type[Game] | None = None, words: str = "", **traits: Any
    ) -> None:
        kinds = known_games().values() if game is None else [game]
        self._books = [cards_of(kind)[0] for kind in kinds]
        as_text(words, "words", _LONGEST_SEARCH)
        super().__init__(**traits)
        self._search(words)

    def _search(self, words: str) -> None:
        found = [rules.rulebook.search(words) for rules in self._books]
        screen: RuleFinderScreen = {
            "look": self._books[0].look if len(self._books) == 1 else "",
            "words": words,
            "books": [{"title": book.title, "ids": list(book)} for book in found],
        }
        self._draw(screen, *self._books)

    def _handle(self, request: SearchRules | ShowExample) -> Reply | None:
        if isinstance(request, SearchRules):
            self._search(request.words[:_LONGEST_SEARCH])
            return None
        example = examples(picked(self._books, request.book)).get(request.rule)
        if example is None:
            return notice("No worked example shows that rule.")
        self.show_guest(replay_at(game_of(example.file), example.depth, example.event))
        return None

    def _still(self) -> str:
        titles = ", ".join(book["title"] for book in self._drawn["books"])
        return stills.line(f"Search the rules here, and see each one happen: {titles}.")

    def __repr__(self) -> str:
        return f"<RuleFinder: {sum(len(book['ids']) for book in self._drawn['books'])} rules>"
