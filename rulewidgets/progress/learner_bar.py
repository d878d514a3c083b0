"""The bar that asks who is learning, switches learner, and downloads and loads their progress."""

from __future__ import annotations

from pathlib import Path
from typing import TypedDict

from ..board.base import R, Response, S
from ..board.wire import BadRequest, Reply, Request, notice, question
from ..core.errors import FileError
from ..files.disk import disk_errors, is_file
from ..files.saving import AUTOSAVED, GAMES_FOLDER
from .entries import Attempt
from .feed import folder_key
from .file_format import learners_in, parse_file
from .learner_controller import LearnerController
from .log import ProgressLog

MAP = "00-course-map.ipynb"


class OtherLearner(TypedDict):
    id: str
    name: str
    tries: int


class OtherWork(TypedDict):
    """Answers from before the learner said who they were."""

    tries: int
    taken: bool
    isRecent: bool  # they have answered nothing since


class LearnerBar(TypedDict):
    ready: bool  # until a live page has spoken, the rest is blank
    name: str
    tries: int
    assumed: bool
    others: list[OtherLearner]
    otherWork: OtherWork | None
    saving: bool
    unreadable: list[str]
    map: str | None
    folder: str


class Introduce(Request, do="introduce"):
    name: str


class Rename(Request, do="rename"):
    name: str


class NewLearner(Request, do="new-learner"):
    name: str


class SwitchLearner(Request, do="switch-learner"):
    learner: str


class CarryOn(Request, do="carry-on"):
    same: bool


class ClaimWork(Request, do="claim-work"):
    mine: bool


class LoadProgress(Request, do="load-progress"):
    name: str
    data: bytes


class DeleteProgress(Request, do="delete-progress"):
    sure: bool = False


class CatchUp(Request, do="catch-up"):
    pass


LearnerRequest = (
    Introduce
    | Rename
    | NewLearner
    | SwitchLearner
    | CarryOn
    | ClaimWork
    | LoadProgress
    | DeleteProgress
    | CatchUp
)


def learner_bar(log: ProgressLog) -> LearnerBar:
    bar: LearnerBar = {
        "ready": log.has_page,
        "name": "",
        "tries": 0,
        "assumed": False,
        "others": [],
        "otherWork": None,
        "saving": log.is_saving,
        "unreadable": [],
        "map": MAP if is_file(log.home / MAP) else None,
        "folder": folder_key(log),
    }
    # nbconvert and its like save each widget's screen in the page that they make.
    if log.has_page:
        with log.folder.lock:
            bar["name"], bar["tries"] = log.read().name, len(log.read().attempts)
            bar["assumed"], bar["otherWork"] = log.current.is_assumed, _other_work(log)
            bar["others"] = [
                {"id": other.learner, "name": other.name, "tries": len(other.attempts)}
                for other in log.others()
            ]
            bar["unreadable"] = [
                f"{Path(error.path).name} in the folder “progress” is not counted: {error.cause}"
                for error in log.folder.unreadable
            ]
    return bar


def _other_work(log: ProgressLog) -> OtherWork | None:
    other, record, ledger = log.current.other, log.read(), log.folder.ledger
    if other is None or log.folder.choice is None:
        return None
    tries = ledger.under(ledger.parts_of(other.by), Attempt)
    is_recent = not record.attempts or record.attempts[-1].order < log.folder.choice.order
    return {"tries": len(tries), "taken": other.by in record.labels, "isRecent": is_recent}


def answer_bar(log: ProgressLog, request: LearnerRequest) -> Reply | None:
    log.meet_page()
    # What was said of one learner must not be applied to another.
    if log.refresh() and not isinstance(request, CatchUp | LoadProgress):
        return notice("The learner was changed in another notebook.")
    current = log.current
    match request:
        case Introduce(name) | Rename(name):
            if current.is_assumed or isinstance(request, Rename) != bool(log.read().name):
                return notice("Say who is learning first.")
            log.rename(name)
        case NewLearner(name):
            log.start_new(name)
        case SwitchLearner(learner):
            if learner not in log.folder.ledger.labels:
                raise BadRequest("there is no such learner")
            log.switch(learner)
        case CarryOn(same) if current.is_assumed:
            log.change(current.carry_on if same else current.disown)
        case ClaimWork(mine):
            log.change(lambda: current.claim(mine=mine))
        case LoadProgress(name, data):
            return _load(log, name, data)
        case DeleteProgress(sure):
            record = log.read()
            whose = f"{record.name}'s" if record.name else "this"
            if not sure:
                text = f"Delete all {whose} progress, for good? Games and decks saved by name stay."
                return question(text, "Delete")
            for path in (GAMES_FOLDER / AUTOSAVED).glob("*.toml"):
                if AUTOSAVED + path.name in record.kept:
                    with disk_errors(path, "deleted"):
                        path.unlink(missing_ok=True)
            log.forget()
    return None


def _load(log: ProgressLog, name: str, data: bytes) -> Reply:
    records = learners_in(parse_file(data, name))
    if len(records) != 1:
        raise FileError(name, "", "this is not one learner's download.")
    (record,) = records
    log.load(record)
    # A quiz or a game that is under way has no try yet, so a count of answers would mislead.
    whose = f"{record.name}'s" if record.name else "the"
    return notice(f"Loaded {whose} progress from {name}.")


class BarController(LearnerController[S, R]):
    """Has the learner's bar on its screen: it answers the bar, and redraws when progress changes."""

    def start(self) -> None:
        self.log.watch(self._log_changed)
        self.changed()

    def _log_changed(self) -> None:
        self.changed()

    def receive(self, request: R) -> Response:
        if not isinstance(request, LearnerRequest):
            return super().receive(request)
        reply = answer_bar(self.log, request)
        self.changed()
        return reply
