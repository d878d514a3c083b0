"""A player aid on the screen."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.base import Controller
from ..board.wire import Reply, Request
from ..core.declare.rules import Rules
from ..drawing import stills
from ..files.disk import file_stem
from .aid_card import aid_card, aid_page


class AidScreen(TypedDict):
    look: str
    card: str  # HTML


class DownloadAid(Request, do="download"):
    pass


class AidController(Controller[AidScreen, DownloadAid]):
    KIND = "aid"

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__()
        self._rules = rules

    def screen(self) -> AidScreen:
        return {"look": self._rules.look, "card": aid_card(self._rules)}

    def games(self) -> Sequence[Rules[Any]]:
        return [self._rules]

    def handle(self, request: DownloadAid) -> Reply:
        name = f"{file_stem(f'{self._rules.name}-aid')}.html"
        return {"file": {"name": name, "text": aid_page(self._rules)}}

    def still(self) -> str:
        return stills.line(f"The player aid of {self._rules.rulebook.title}", bold=True)
