"""Where a game went wrong for one player."""

from __future__ import annotations

from typing import Any

from ..board.wire import Reply
from ..core.fields import as_choice
from ..core.text.words import printable
from ..files.disk import StrPath
from ..game import Game
from ..play.review.analysis import Mistake
from ..play.review.controller import ReviewController, ReviewRequest, ReviewScreen
from ..drawing import stills
from .base import ScreenWidget
from .replay import game_or_file


class Review(ScreenWidget[ReviewScreen, ReviewRequest]):
    """Goes over a game or a game file for one player: ``Review(game, "Red")``.

    It draws how the game swung, and sets the learner down before each of up to three mistakes, to
    try again. It judges by what the player could see, and leaves the game as it is.
    """

    KIND = "review"

    def __init__(self, game: Game | StrPath, player: str, **traits: Any) -> None:
        played = game_or_file(game)
        self._rules = played.rules
        as_choice(player, "player", played.players)
        self._controller = ReviewController(played, player, self._redraw)
        super().__init__(**traits)
        self._redraw()

    @property
    def mistakes(self) -> list[Mistake]:
        """The decisions that cost most, in the order of play. It waits for the analysis.

        Each has ``after`` (how many moves came before it), ``played``, ``better``, ``cost``
        (an estimate, from 0 to 1), ``proved`` and ``text``.
        """
        with self._lock():
            self._controller.finish()
            return [finding.mistake for finding in self._controller.analysis.findings]

    def _redraw(self) -> None:
        self._draw(self._controller.screen(), self._rules)

    def _handle(self, request: ReviewRequest) -> Reply | None:
        return self._controller.handle(request)

    def _still(self) -> str:
        found = (finding.mistake for finding in self._controller.analysis.findings)
        return (
            stills.line(f"Review for {self._controller.player}", bold=True)
            + stills.line(self._controller.summary())
            + "".join(stills.line(f"Move {m.after + 1}: {m.text}") for m in found)
            + stills.board(self._drawn["board"], log_lines=0)
        )

    def __repr__(self) -> str:
        return printable(f"<Review of {self._rules.rulebook.title}. {self._controller.summary()}>")
