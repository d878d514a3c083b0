"""Finding a rule."""

from __future__ import annotations

from typing import Any

from ...course.rule_finder import RuleFinderController
from ...game import Game
from ..base import ScreenWidget


class RuleFinder(ScreenWidget[RuleFinderController]):
    """Ask about a game's rules in your own words, and see each one happen in a worked example.

    With no ``game`` it searches every game. ``words`` is a question to begin with.
    """

    def __init__(
        self, game: Game | type[Game] | None = None, words: str = "", **traits: Any
    ) -> None:
        super().__init__(RuleFinderController(game, words), **traits)
