"""Things to take away from the notebook: pages to print, and an exported game."""

from __future__ import annotations

from typing import Any, TypedDict

from ..board.wire import Reply, Request
from ..core.fields import as_choice
from ..core.setup import read_deck
from ..core.words import count
from ..files.deck_list import resolve_deck
from ..files.disk import StrPath, write_whole
from ..game import Deck, Game
from ..paper import printing
from ..paper.export import exported_page
from . import stills
from .base import ScreenWidget
from .gallery import cards_of
from .replay import game_or_file


def export(game: Game | StrPath, path: StrPath, *, seat: str | None = None) -> None:
    """Write a game or a worked example as one HTML file that needs no kernel and no network.

    With ``seat``, the file holds only what that player knew.
    """
    played = game_or_file(game)
    viewer = None if seat is None else as_choice(seat, "seat", played.players)
    write_whole(path, exported_page(played, viewer).encode(errors="replace"))


class PrintoutScreen(TypedDict):
    look: str
    title: str
    parts: list[tuple[str, str]]
    papers: list[str]
    paper: str


class DownloadPage(Request, do="download"):
    part: str
    paper: str


class Printout(ScreenWidget[PrintoutScreen, DownloadPage]):
    """Pages to print: cards at poker size with backs, a rules summary and, for Boggy, a mat.

    With no ``deck``, there is one of each card. ``paper`` is "A4" or "Letter".
    """

    KIND = "printout"

    def __init__(
        self, game: Game | type[Game], deck: Deck | None = None, *, paper: str = "A4", **traits: Any
    ) -> None:
        self._rules, catalog = cards_of(game)
        self._designs = list(catalog)
        if deck is not None:
            names = read_deck(resolve_deck(deck, self._rules, catalog), "deck", catalog)
            self._designs = [catalog.find(name, "deck") for name in names]
        self._parts = {
            "cards": f"{count(len(self._designs), 'card')}, with backs",
            "rules": "The rules on one page",
        }
        self._parts |= {name: page.label for name, page in self._rules.pages.items()}
        screen: PrintoutScreen = {
            "look": self._rules.look,
            "title": self._rules.rulebook.title,
            "parts": list(self._parts.items()),
            "papers": list(printing.PAPERS),
            "paper": as_choice(paper, "paper", printing.PAPERS),
        }
        super().__init__(**traits)
        self._draw(screen, self._rules)

    def save(self, path: StrPath, part: str = "cards") -> None:
        """Write the "cards", the "rules" or the "mat" as an HTML page, to print from a browser."""
        write_whole(path, self._page(part, self._drawn["paper"]).encode(errors="replace"))

    def _page(self, part: str, paper: str) -> str:
        as_choice(paper, "paper", printing.PAPERS)
        if as_choice(part, "part", self._parts) == "cards":
            return printing.cards_page(self._rules, self._designs, paper)
        return (
            printing.rules_page(self._rules, paper)
            if part == "rules"
            else printing.extra_page(self._rules, part, paper)
        )

    def _handle(self, request: DownloadPage) -> Reply | None:
        part = request.part
        page = self._page(part, request.paper)
        return {"file": {"name": f"{self._rules.name}-{part}.html", "text": page}}

    def _still(self) -> str:
        heading = stills.line(f"Print {self._drawn['title']}", bold=True)
        return heading + "".join(map(stills.line, self._parts.values()))

    def __repr__(self) -> str:
        return f"<Printout of {self._drawn['title']}: {self._parts['cards']}>"
