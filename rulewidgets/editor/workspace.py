"""The draft that is being worked on, its earlier versions, and the board that plays its line."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Literal

from ..board.config import BoardConfig
from ..board.controller import BoardController
from ..core import limits
from ..core.errors import FileError, IllegalMove
from ..files.disk import is_file
from ..games import game_at
from .draft import EXAMPLE, Draft
from .drafts import draft_path, keep_draft, read_draft
from .line import Line
from .position import Position

Tab = Literal["set-up", "play", "write", "keep"]
_UNDO_DEPTH = 200


class Workspace:
    """What the editor's tabs share. Every change is written to `path`, and found there again."""

    def __init__(self, origin: Draft, path: Path, changed: Callable[[], None]) -> None:
        self.origin, self.path, self.changed = origin, path, changed
        self.draft = origin
        self.earlier: deque[Draft] = deque(maxlen=_UNDO_DEPTH)
        self.warning = ""
        self._board: BoardController | None = None
        self._on_board: object = None
        if is_file(path):
            try:
                self.draft = read_draft(path, origin.rules)
                self.earlier.append(origin)
            except FileError as error:
                self.warning, self.path = str(error), path.with_stem(f"{path.stem}-2")
        self.tab: Tab = "set-up"
        self.show_work()

    def show_work(self) -> None:
        """Go to the tab that shows the most of the draft."""
        draft = self.draft
        if draft.impossible or not (draft.steps or draft.exercise):
            self.tab = "set-up"
        else:
            self.tab = "write" if draft.has_writing() else "play"

    def open_tab(self, tab: Tab) -> None:
        if tab != "set-up" and (error := self.draft.impossible):
            raise IllegalMove(f"Mend the position first: {error.cause}")
        if (self.tab, tab) == ("write", "play") and self.draft.kind != EXAMPLE:
            self.go(limits.MOVES)  # or the next move would take the place of the line
        self.tab = tab

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.earlier.append(self.draft)
            self._become(draft)

    def begin(self, draft: Draft) -> None:
        """Turn to other work. What was written up so far stays among the drafts, to be opened."""
        old = self.draft
        if (old.has_writing() or old.cards) and old not in (draft, self.origin):
            with suppress(FileError):  # it is still one Undo away, and `change` gives the warning
                keep_draft(old, draft_path(old, "set aside"))
        self.change(draft)
        self.show_work()

    def edit(self, **changes: object) -> None:
        self.change(self.draft.but(**changes))

    def arrange(self, position: Position) -> None:
        self.edit(start=position.plain().table)

    def write(self, line: Line) -> None:
        self.change(self.draft.with_line(line))

    def undo(self) -> None:
        if self.earlier:
            self._become(self.earlier.pop())

    def _become(self, draft: Draft) -> None:
        self.draft = draft
        if draft.impossible:
            self.tab = "set-up"
        try:
            keep_draft(draft, self.path)
            self.warning = ""
        except FileError as error:
            self.warning = f"Your work is not being kept: {error.cause} Download it from Keep."

    def _line_key(self) -> object:
        draft = self.draft
        game = draft.rules, draft.players, draft.settings, draft.cards
        return game, draft.seed, draft.start, draft.line.moves()

    @property
    def board(self) -> BoardController:
        """It plays the draft's line. Raises SetupError if the position is impossible."""
        if self._board is None or self._on_board != self._line_key():
            self._on_board = self._line_key()
            self.stop()
            self._board = BoardController(game_at(self.draft.line.end), BoardConfig())
            self._board.start()
            self._board.changed = self._follow
        return self._board

    def _follow(self) -> None:
        """A move was made on the board, or on its game from Python."""
        if self._board and not self.draft.impossible and self._on_board == self._line_key():
            end, line = self._board.history.at(limits.MOVES), self.draft.line
            if end.moves() != line.end.moves():
                self.write(line.following(end))
                self._on_board = self._line_key()
        self.changed()

    def go(self, depth: int, events: int = 0) -> None:
        """Show the position after `depth` moves, or after the first `events` of the last."""
        board = self.board
        board.changed = lambda: None  # whoever asks for this is about to redraw, or is redrawing
        try:
            with board.acting():
                board.go(board.history.at(depth), events)
        finally:
            board.changed = self._follow

    def stop(self) -> None:
        if self._board is not None:
            self._board.stop()
        self._board = None
