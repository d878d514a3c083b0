"""Where a game went wrong for one player."""

from __future__ import annotations

from typing import Any

from ...core.fields import as_choice
from ...files.disk import StrPath
from ...game import Game
from ...games.arguments import game_or_file
from ...play.review.analysis import Mistake
from ...play.review.controller import ReviewController
from ..base import ScreenWidget


class Review(ScreenWidget[ReviewController]):
    """Goes over a game or a game file for one player: ``Review(game, "Red")``.

    It draws how the game swung, and sets the learner down before each of up to three mistakes, to
    try again. It judges by what the player could see, and leaves the game as it is.
    """

    def __init__(self, game: Game | StrPath, player: str, **traits: Any) -> None:
        played = game_or_file(game)
        as_choice(player, "player", played.players)
        super().__init__(ReviewController(played, player), **traits)

    @property
    def mistakes(self) -> list[Mistake]:
        """Up to three decisions that clearly cost the player, in the order of play. It waits for the analysis.

        Each has ``after`` (how many moves came before it), ``played``, ``better``, ``cost``
        (an estimate, from 0 to 1), ``proved`` and ``text``.
        """
        with self.controller.lock:
            self.controller.finish()
            return self.controller.analysis.mistakes
