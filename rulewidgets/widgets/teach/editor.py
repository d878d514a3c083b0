"""The editor: set up a position, play on from it, and write it up."""

from __future__ import annotations

import os
import sys
from typing import Any

from ...core.errors import SetupError
from ...core.text.words import quoted
from ...editor import sources
from ...editor.controller import EditorController
from ...editor.draft import Draft
from ...files.disk import StrPath
from ...game import Game
from ...games import known_games
from ...lesson.notebook import read_lesson
from ..base import ScreenWidget


def _draft_of(source: object) -> Draft:
    if isinstance(source, Game):
        return sources.from_line(source.internal.history, source.title, source.internal.script)
    if isinstance(source, str | os.PathLike) and os.fspath(source).lower().endswith(".ipynb"):
        return _draft_of(None).but(lesson=read_lesson(source))
    if isinstance(source, str | os.PathLike):
        return sources.from_file(source)
    kind = known_games()["trench-wars"] if source is None else source
    if isinstance(kind, type) and issubclass(kind, Game) and hasattr(kind, "rules"):
        return sources.blank(kind.rules)
    cause = f"expected a game, its class or the path of a game file, not {quoted(source)}."
    raise SetupError("game", cause)


def _running_cell() -> str:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    request = getattr(shell, "parent_header", None) or {}
    return str(request.get("metadata", {}).get("cellId", ""))


class Editor(ScreenWidget[EditorController]):
    """Set up any position by pointing, play on from it, write it up, and put it in a lesson.

    ``game`` is a game, a game's class or the path of a game file or a lesson. It is not changed.
    Work is kept in ``my-lessons/drafts`` as it is done, and comes back when the cell is run again.
    """

    def __init__(self, game: Game | type[Game] | StrPath | None = None, **traits: Any) -> None:
        super().__init__(EditorController(_draft_of(game), _running_cell()), **traits)

    @property
    def game(self) -> Game:
        """The game on its board. A move made on it joins the line, as a click would."""
        return self.controller.workspace.board.game

    def save(self, path: StrPath) -> None:
        """Write the example or the exercise as a game file."""
        self.controller.file_tab.write(path)
