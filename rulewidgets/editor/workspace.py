"""The draft that is being worked on, its earlier versions, and the board that plays its line."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from ..board.config import BoardConfig
from ..board.live import LiveBoard
from ..core import limits
from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove
from ..games import game_at
from ..lesson.data import LessonData
from ..lesson.notebook import read_lesson
from . import sources
from .autosave import DraftFile, read_draft
from .draft import EXAMPLE, Draft
from .line import Line
from .position import Position

Tab = Literal["set-up", "play", "write", "lesson", "file"]
_UNDO_DEPTH = 200


class Workspace:
    """What the editor's tabs share. Every change is written to `file`, and found there again."""

    def __init__(self, origin: Draft, cell: str, changed: Callable[[], None]) -> None:
        self.origin, self.file, self.changed = origin, DraftFile(origin, cell), changed
        kept, self.warning = self.file.resume()
        self.draft = kept or origin
        self.earlier: deque[Draft] = deque([origin] if kept else [], maxlen=_UNDO_DEPTH)
        self._begun = origin.alone()
        """What the table held when it was last cleared or opened. That can be had again."""
        self._board: LiveBoard | None = None
        self._on_board: object = None
        self.tab: Tab = "set-up"
        self.show_work()
        if self.draft.lesson.parts:
            self.tab = "lesson"

    def show_work(self) -> None:
        """Go to the tab that shows the most of the draft."""
        draft = self.draft
        if draft.impossible or not (draft.steps or draft.exercise):
            self.tab = "set-up"
        else:
            self.tab = "write" if draft.has_writing() else "play"

    def open_tab(self, tab: Tab) -> None:
        draft = self.draft
        if tab not in ("set-up", "lesson") and draft.impossible:
            raise IllegalMove(f"Mend the position first: {draft.impossible.cause}")
        rearranged = self.tab == "set-up" != tab and draft.start != self._begun.start
        if rearranged and not draft.impossible and draft.plays_itself():
            self.change(sources.wound_back(draft))
        if (self.tab, tab) == ("write", "play") and self.draft.kind != EXAMPLE:
            self.go(limits.MOVES)  # or the next move would take the place of the line
        self.tab = tab

    def change(self, draft: Draft) -> None:
        if draft != self.draft:
            self.earlier.append(self.draft)
            self._become(draft)

    def begin(self, draft: Draft) -> None:
        """Put other work on the table. The lesson stays, unless `draft` brings its own."""
        self._turn_to(draft if draft.lesson.parts else draft.but(lesson=self.draft.lesson))
        self.show_work()

    def begin_lesson(self, lesson: LessonData) -> None:
        self._turn_to(sources.blank(self.draft.rules).but(lesson=lesson))

    def switch_game(self, rules: Rules[Any]) -> None:
        """Its table is as it was left."""
        left = next((draft for draft in reversed(self.earlier) if draft.rules is rules), None)
        self._turn_to((left or sources.blank(rules)).but(lesson=self.draft.lesson))

    def open(self, path: str) -> None:
        """A draft, a lesson's notebook or a game file."""
        if path.endswith(".ipynb"):
            self.begin_lesson(read_lesson(path))
        elif path.endswith(".json"):
            self.begin(draft := read_draft(Path(path), self.origin.rules))
            self.tab = "lesson" if draft.lesson.parts else self.tab
        elif path:
            self.begin(sources.from_file(path))

    def _turn_to(self, draft: Draft) -> None:
        """What this takes off the screen stays among the drafts, to be opened."""
        old = self.draft
        aside = old if old.lesson not in (draft.lesson, LessonData()) else old.alone()
        if aside not in (self._begun, draft.alone(), sources.blank(old.rules)):
            with suppress(FileError):  # it is still one Undo away, and `change` gives the warning
                DraftFile(aside, "set aside").keep(aside)
        self._begun = draft.alone()
        self.change(draft)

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
        if draft.impossible and self.tab != "lesson":
            self.tab = "set-up"
        try:
            self.file.keep(draft)
            self.warning = ""
        except FileError as error:
            self.warning = f"Your work is not being kept: {error.cause} Download it."

    def _line_key(self) -> object:
        draft = self.draft
        game = draft.rules, draft.players, draft.settings, draft.cards
        return game, draft.seed, draft.start, draft.line.moves()

    @property
    def board(self) -> LiveBoard:
        """It plays the draft's line. Raises SetupError if the position is impossible."""
        if self._board is None or self._on_board != self._line_key():
            self._on_board = self._line_key()
            self.stop()
            self._board = LiveBoard(game_at(self.draft.line.end), BoardConfig())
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
