"""One game under two settings, side by side."""

from __future__ import annotations

from ...files.disk import StrPath
from ...game import Game
from ...games.arguments import game_or_file
from ...play.what_if import SideBySide
from ..base import ScreenWidget


class WhatIf(ScreenWidget[SideBySide]):
    """Plays a game's moves again under another setting: ``WhatIf(game, dies_at="zero")``.

    It opens at the first event where the two games part.
    """

    def __init__(self, game: Game | StrPath, **settings: object) -> None:
        traits = self.widget_keywords(settings)
        super().__init__(SideBySide(game_or_file(game).internal.history, settings), **traits)
