"""The teacher's panel: the way in, who has come, and how they are getting on."""

from __future__ import annotations

import sys
import time
from functools import lru_cache
from typing import Literal, TypedDict

from ..board.base import Controller, Response
from ..board.wire import BadRequest, Download, Request
from ..drawing import stills
from ..files.disk import make_folder
from ..progress.results import ClassFolder, ClassResults
from ..progress.results_page import ResultsController
from .activity import ActivityView, PupilState
from .room import NO_PHONES, Room
from .roster import Pupil
from .tables import Tables
from .voting import Voting

_REDRAW_SECONDS, _REREAD_SECONDS = 0.2, 1.0


class PupilRow(TypedDict):
    id: str
    name: str
    here: bool
    state: PupilState


class ClaimRow(TypedDict):
    line: int
    name: str


class WaysIn(TypedDict):
    link: str
    qr: str  # an image, as a data URI
    address: str  # this and the code are only on a local network
    code: str


class ClassroomScreen(TypedDict):
    possible: bool
    problem: str
    waysIn: WaysIn | None
    locked: bool
    pupils: list[PupilRow]
    claims: list[ClaimRow]
    activity: ActivityView | None
    results: Download | None  # in the page, so that it can be saved after the server has gone


class ClassButton(Request, do="press"):
    button: Literal["hello", "open", "close", "lock", "unlock", "end", "go-on", "results"]


class AnswerClaim(Request, do="confirm"):
    line: int
    yes: bool


class RenamePupil(Request, do="rename"):
    pupil: str
    name: str


class RemovePupil(Request, do="remove"):
    pupil: str


class SwapSeats(Request, do="swap"):
    tables: list[int]
    players: list[str]


class WatchTable(Request, do="watch"):
    table: int


ClassroomRequest = ClassButton | AnswerClaim | RenamePupil | RemovePupil | SwapSeats | WatchTable


@lru_cache(maxsize=1)
def _qr_code(link: str) -> str:
    import segno  # a browser's Python lacks it

    return segno.make_qr(link, error="m").svg_data_uri(light="#fff", border=3, omitsize=True)


class ClassroomPanel(Controller[ClassroomScreen, ClassroomRequest]):
    KIND = "classroom"
    CHANGES_UNASKED = True

    def __init__(self, room: Room) -> None:
        super().__init__()
        self.room, self.lock = room, room.lock
        self._folder: ClassFolder | None = None
        self._file: tuple[ClassResults | None, Download | None] = (None, None)
        self._redraw_at = self._reread_at = 0.0
        self._has_page = False
        """Until a live page speaks, its screen has no results: a publisher would save them."""

    def open(self) -> None:
        self.room.watchers.add(self._room_changed)
        self.changed()

    def close(self) -> None:
        self.room.watchers.remove(self._room_changed)

    def _room_changed(self) -> None:
        """The room tells of itself a few times a second, so what is skipped here soon shows."""
        if time.monotonic() >= self._redraw_at or not self.room.ways_in:
            self.changed()
            self._redraw_at = time.monotonic() + _REDRAW_SECONDS

    def results(self) -> ClassResults:
        self._folder = self._folder or ClassFolder(make_folder(self.room.folder).parent)
        return self._folder.read()

    def _download(self) -> Download | None:
        if self.room.roster.pupils and (
            time.monotonic() >= self._reread_at or not self.room.ways_in
        ):
            if (results := self.results()) is not self._file[0]:
                self._file = results, {"name": "results.csv", "text": "\ufeff" + results.csv()}
            self._reread_at = time.monotonic() + _REREAD_SECONDS
        return self._file[1]

    def screen(self) -> ClassroomScreen:
        room, activity, ways = self.room, self.room.activity, self.room.ways_in
        possible = sys.platform != "emscripten"
        ways_in: WaysIn | None = None
        if link := ways.get("link"):
            ways_in = WaysIn(
                link=link, qr=_qr_code(link), address=ways["address"], code=ways["code"]
            )
        return {
            "possible": possible,
            "problem": room.problem if possible else NO_PHONES,
            "waysIn": ways_in,
            "locked": room.is_locked,
            "pupils": [
                {
                    "id": pupil.id,
                    "name": pupil.name,
                    "here": pupil.is_here,
                    "state": activity.state_of(pupil) if activity and pupil.key else "",
                }
                for pupil in (room.roster.pupils.values() if ways else ())
            ],
            "claims": [
                {"line": line, "name": phone.claim.name}
                for line, phone in room.phones.items()
                if phone.claim
            ],
            "activity": activity.view() if activity else None,
            "results": self._download() if self._has_page or ways else None,
        }

    def handle(self, request: ClassroomRequest) -> Response:
        room, activity = self.room, self.room.activity
        self._has_page = True
        match request:
            case ClassButton("hello"):
                pass
            case ClassButton("results"):
                return ResultsController(make_folder(room.folder).parent)
            case WatchTable(table) if activity:
                return activity.on_projector(table)
            case ClassButton("open"):
                room.open()
            case ClassButton("close"):
                room.close()
            case ClassButton("lock" | "unlock" as button):
                room.is_locked = button == "lock"
            case ClassButton("end"):
                room.end_activity()
            case ClassButton("go-on") if isinstance(activity, Voting):
                activity.go_on()
            case AnswerClaim(line, yes):
                room.confirm(line, yes=yes)
            case RenamePupil(pupil, name):
                room.rename(self._pupil(pupil), name)
            case RemovePupil(pupil):
                room.remove(self._pupil(pupil))
            case SwapSeats([one, other], [first, second]) if isinstance(activity, Tables):
                activity.swap((one, first), (other, second))
            case _:
                raise BadRequest("it cannot be done now")
        if room.ways_in:
            room.settle()
        self.changed()
        return None

    def _pupil(self, id: str) -> Pupil:
        if id not in self.room.roster.pupils:
            raise BadRequest("there is no such pupil")
        return self.room.roster.pupils[id]

    def still(self) -> str:
        said = "Pupils join here by phone, from a QR code. Then any board can be sent to the class."
        return stills.line("The class", bold=True) + stills.line(said)

    def __repr__(self) -> str:
        return "<Classroom>"
