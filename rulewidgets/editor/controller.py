"""The editor as a page: its tabs, and the clicks that they take."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, Self, TypedDict

from ..board.base import Controller, Response
from ..board.live import LiveBoard
from ..board.requests import BoardRequest
from ..board.wire import BadRequest, Reply, Request, SaveAs
from ..core.declare.rules import Rules
from ..core.history import History
from ..drawing import stills
from ..drawing.screen import Tool
from ..play.form_controls import ChangeControl, Controls
from . import sources
from .draft import Draft
from .file_tab import FileScreen, FileTab
from .lesson_tab import LessonScreen, LessonTab
from .line_tabs import LineScreen, LineTabs
from .set_up_tab import SetUpScreen, SetUpTab, Side
from .workspace import Tab, Workspace


class EditorScreen(TypedDict):
    look: str
    title: str
    tab: Tab
    canUndo: bool
    warning: str
    setUp: SetUpScreen | None
    line: LineScreen | None
    lesson: LessonScreen | None
    file: FileScreen | None


class ChooseTab(Request, do="tab"):
    tab: Tab


class ChooseSide(Request, do="side"):
    side: Side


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


class UploadLesson(Request, do="upload"):
    name: str
    data: bytes


class UndoEdit(Request, do="undo"):
    pass


EditorRequest = (
    ChooseTab
    | ChooseSide
    | ChangeControl
    | PointAt
    | PutCard
    | MoveCard
    | MeetCards
    | PickRow
    | UploadLesson
    | SaveAs
    | UndoEdit
)


class EditorController(Controller[EditorScreen, EditorRequest | BoardRequest]):
    """One draft, being worked on."""

    KIND = "editor"

    def __init__(self, origin: Draft, cell: str = "") -> None:
        super().__init__()
        self.workspace = Workspace(origin, cell, self._draft_changed)
        self._set_up, self._line = SetUpTab(self.workspace), LineTabs(self.workspace)
        self.file_tab = FileTab(self.workspace, self._line.exercise.judge)
        self._lesson = LessonTab(self.workspace, self._line.exercise.judge, self._try_out)
        self._controls = Controls()
        self._trial: Controller[Any, Any] | None = None

    @classmethod
    def of_position(cls, history: History, viewer: str | None) -> Self:
        """For a board's menu: the editor gets no more than `viewer` may know."""
        draft = sources.from_line(history) if viewer is None else sources.from_view(history, viewer)
        editor = cls(draft)
        if viewer is not None and history.state.unsettled():
            editor.workspace.warning = "This is from a little earlier, where a game can start."
        return editor

    def _draft_changed(self) -> None:
        self.changed()

    def _try_out(self, controller: Controller[Any, Any]) -> None:
        self._trial = controller

    def games(self) -> Sequence[Rules[Any]]:
        return [self.workspace.draft.rules]

    def board_for(self, tool: Tool) -> LiveBoard | None:
        return self.workspace.board if self.workspace.tab in ("play", "write") else None

    def screen(self) -> EditorScreen:
        workspace, self._controls = self.workspace, Controls()
        tab, ui, rules = workspace.tab, self._controls, workspace.draft.rules
        title = workspace.draft.lesson.title if tab == "lesson" else workspace.draft.title
        return {
            "look": rules.look,
            "title": title or rules.rulebook.title,
            "tab": tab,
            "canUndo": bool(workspace.earlier),
            "warning": workspace.warning,
            "setUp": self._set_up.screen(ui) if tab == "set-up" else None,
            "line": self._line.screen(ui, self._lesson.table_buttons)
            if tab in ("play", "write")
            else None,
            "lesson": self._lesson.screen(ui) if tab == "lesson" else None,
            "file": self.file_tab.screen(ui) if tab == "file" else None,
        }

    def handle(self, request: EditorRequest | BoardRequest) -> Response:
        self._trial = None
        try:
            reply = self._perform(request)
            return self._trial or reply
        finally:
            self.changed()

    def _perform(self, request: EditorRequest | BoardRequest) -> Reply | None:
        workspace = self.workspace
        setting_up, on_board = workspace.tab == "set-up", workspace.tab in ("play", "write")
        match request:
            case ChangeControl(control, value):
                return self._controls.perform(control, value)
            case ChooseTab(tab):
                workspace.open_tab(tab)
            case SaveAs() if workspace.tab == "file":
                return self.file_tab.save(request)
            case UploadLesson(name, data) if workspace.tab == "lesson":
                self._lesson.upload(name, data)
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
        self.workspace.stop()

    def still(self) -> str:
        said = "Set up a position here, play on from it, and write it up as a lesson."
        return stills.line("The editor", bold=True) + stills.line(said)

    def __repr__(self) -> str:
        return "<Editor>"
