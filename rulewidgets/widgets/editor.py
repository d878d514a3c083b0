"""The editor: set up a position, play on from it, and write it up."""

from __future__ import annotations

import os
import sys
from typing import Any, Self, TypedDict

from ..board.requests import BoardRequest
from ..board.wire import BadRequest, Reply, Request
from ..core.errors import SetupError
from ..core.history import History
from ..core.text.words import quoted
from ..editor import sources
from ..editor.controls import Controls
from ..editor.workspace import Workspace, Tab
from ..editor.draft import Draft
from ..editor.keep_tab import KeepScreen, KeepTab
from ..editor.line_tabs import LineScreen, LineTabs
from ..editor.set_up_tab import SetUpScreen, SetUpTab, Side
from ..editor.drafts import draft_path
from ..files.disk import StrPath
from ..game import Game
from ..games import known_games
from ..drawing import stills
from .base import ScreenWidget
from .exercise import Exercise
from .replay import Replay


class EditorScreen(TypedDict):
    look: str
    title: str
    tab: Tab
    canUndo: bool
    warning: str
    setUp: SetUpScreen | None
    line: LineScreen | None
    keep: KeepScreen | None


class ChooseTab(Request, do="tab"):
    tab: Tab


class ChooseSide(Request, do="side"):
    side: Side


class UseControl(Request, do="control"):
    control: str
    value: str | bool


class PointAt(Request, do="point"):
    key: str


class PutCard(Request, do="put"):
    name: str
    zone: str | None = None


class MoveCard(Request, do="move-card"):
    key: str
    zone: str


class MeetCards(Request, do="meet"):
    first: str
    second: str


class PickRow(Request, do="row"):
    row: int


class UndoEdit(Request, do="undo"):
    pass


EditorRequest = (
    ChooseTab
    | ChooseSide
    | UseControl
    | PointAt
    | PutCard
    | MoveCard
    | MeetCards
    | PickRow
    | UndoEdit
)


def _draft_of(source: object) -> Draft:
    if isinstance(source, Draft):
        return source
    if isinstance(source, Game):
        return sources.from_line(source.internal.history, source.title, source.internal.script)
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


class Editor(ScreenWidget[EditorScreen, EditorRequest | BoardRequest]):
    """Set up any position by pointing, play on from it, and write it up as an example or exercise.

    ``game`` is a game, a game's class or the path of a game file. It is not changed. Work is kept
    in ``my-lessons/drafts`` as it is done, and comes back when the cell is run again.
    """

    KIND = "editor"

    def __init__(self, game: Game | type[Game] | StrPath | None = None, **traits: Any) -> None:
        origin = _draft_of(game)
        self._workspace = Workspace(origin, draft_path(origin, _running_cell()), self._redraw)
        self._set_up, self._line = SetUpTab(self._workspace), LineTabs(self._workspace)
        self._keep = KeepTab(self._workspace, self._line.exercise.judge, self._try_out)
        super().__init__(**traits)
        self._redraw()

    @classmethod
    def of_position(cls, history: History, viewer: str | None) -> Self:
        # For a board's menu: the editor gets no more than `viewer` may know.
        draft = sources.from_line(history) if viewer is None else sources.from_view(history, viewer)
        editor = cls(draft)  # type: ignore[arg-type]
        if viewer is not None and history.state.unsettled():
            editor._workspace.warning = "This is from a little earlier, where a game can start."
            editor._redraw()
        return editor

    @property
    def game(self) -> Game:
        """The game on its board. A move made on it joins the line, as a click would."""
        return self._workspace.board.game

    def save(self, path: StrPath) -> None:
        """Write the example or the exercise as a game file, as the Keep tab does."""
        self._keep.write(path)

    def _try_out(self, path: str, example: bool) -> None:
        self.show_guest(Replay(path) if example else Exercise(path))

    def _redraw(self) -> None:
        with self._lock():
            workspace, self._controls = self._workspace, Controls()
            tab, ui, rules = workspace.tab, self._controls, workspace.draft.rules
            screen: EditorScreen = {
                "look": rules.look,
                "title": workspace.draft.title or rules.rulebook.title,
                "tab": tab,
                "canUndo": bool(workspace.earlier),
                "warning": workspace.warning,
                "setUp": self._set_up.screen(ui) if tab == "set-up" else None,
                "line": self._line.screen(ui) if tab in ("play", "write") else None,
                "keep": self._keep.screen(ui) if tab == "keep" else None,
            }
            self._draw(screen, rules)

    def _handle(self, request: EditorRequest | BoardRequest) -> Reply | None:
        try:
            return self._perform(request)
        finally:
            self._redraw()

    def _perform(self, request: EditorRequest | BoardRequest) -> Reply | None:
        workspace = self._workspace
        setting_up, on_board = workspace.tab == "set-up", workspace.tab in ("play", "write")
        match request:
            case UseControl(control, value):
                return self._controls.perform(control, value)
            case ChooseTab(tab):
                workspace.open_tab(tab)
            case UndoEdit():
                workspace.undo()
            case ChooseSide(side):
                self._set_up.side = side
            case PointAt(key) if setting_up or on_board:
                (self._set_up if setting_up else self._line).point(key)
            case PutCard(name, zone) if setting_up:
                self._set_up.put(name, zone)
            case MoveCard(key, zone) if setting_up:
                self._set_up.move(key.removeprefix("c:"), zone)
            case MeetCards(first, second) if setting_up:
                self._set_up.meet(first, second)
            case PickRow(row) if on_board:
                self._line.pick(row)
            case _ if on_board and isinstance(request, BoardRequest):
                return workspace.board.handle(request)
            case _:
                raise BadRequest(request.do)
        return None

    def close(self) -> None:
        if hasattr(self, "_workspace"):
            self._workspace.stop()
        super().close()

    def _still(self) -> str:
        said = "Set up a position here, play on from it, and write it up as a lesson."
        return stills.line("The editor", bold=True) + stills.line(said)

    def __repr__(self) -> str:
        return "<Editor>"
