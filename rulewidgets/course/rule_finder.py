"""Asking about the rules, each of which leads to an example."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.answers import RuleAnswer, answer_to
from ..board.base import Controller, Response
from ..board.controller import replay_at
from ..board.wire import Request, notice, picked
from ..core import limits
from ..core.declare.rules import Rules
from ..core.fields import as_text
from ..core.text.words import count
from ..drawing import stills
from ..game import Game
from ..games import game_of, known_games
from ..games.arguments import cards_of
from .examples import examples


class RuleFinderScreen(TypedDict):
    look: str
    titles: list[str]
    book: int  # which of them the answer is from
    answer: RuleAnswer


class SearchRules(Request, do="search"):
    words: str
    book: int | None = None  # or else whichever answers best


class ShowExample(Request, do="example"):
    book: int
    rule: str


class RuleFinderController(Controller[RuleFinderScreen, SearchRules | ShowExample]):
    """A search of one game's rules, or of all."""

    KIND = "rule-finder"

    def __init__(self, game: Game | type[Game] | None, words: str) -> None:
        kinds = known_games().values() if game is None else [game]
        self._books = [cards_of(kind)[0] for kind in kinds]
        super().__init__()
        self._ask(as_text(words, "words", limits.FILE_BYTES))

    def _ask(self, question: str) -> None:
        strengths = [rules.rulebook.index.find(question).strength for rules in self._books]
        self._book = strengths.index(max(strengths))
        self._answer = answer_to(question, self._books[self._book])

    def games(self) -> Sequence[Rules[Any]]:
        return self._books

    def screen(self) -> RuleFinderScreen:
        return {
            "look": self._books[self._book].look if len(self._books) == 1 else "",
            "titles": [rules.rulebook.title for rules in self._books],
            "book": self._book,
            "answer": self._answer,
        }

    def handle(self, request: SearchRules | ShowExample) -> Response:
        if isinstance(request, SearchRules):
            self._ask(request.words)
            if request.book is not None:
                self._book = request.book
                self._answer = answer_to(request.words, picked(self._books, request.book))
            self.changed()
            return None
        example = examples(picked(self._books, request.book)).get(request.rule)
        if example is None:
            return notice("No worked example shows that rule.")
        return replay_at(game_of(example.file), example.depth, example.event)

    def still(self) -> str:
        titles = ", ".join(rules.rulebook.title for rules in self._books)
        return stills.line(f"Ask about the rules here, and see each one happen: {titles}.")

    def __repr__(self) -> str:
        return f"<RuleFinder: {count(sum(len(rules.rulebook) for rules in self._books), 'rule')}>"
