"""The bar that asks who is learning, switches learner, and downloads and loads their progress."""

from __future__ import annotations

from pathlib import Path
from typing import TypedDict

from ..board.wire import BadRequest, Download, Reply, Request, notice
from ..core.text.words import count
from ..files.disk import file_stem, is_file
from .file_format import encoded, parse_record
from .folder import new_id
from .log import ProgressLog

MAP = "00-course-map.ipynb"
_KERNEL = new_id()


class OtherLearner(TypedDict):
    id: str
    name: str
    tries: int


class LearnerBar(TypedDict):
    name: str
    tries: int
    others: list[OtherLearner]
    saving: bool
    unreadable: list[str]
    map: str | None
    file: Download  # in the page, so that it can be saved after the server has gone
    # With these three, a bar tells those of other notebooks that they are behind.
    folder: str
    kernel: str
    stamp: str


class Introduce(Request, do="introduce"):
    name: str


class Rename(Request, do="rename"):
    name: str


class NewLearner(Request, do="new-learner"):
    name: str


class SwitchLearner(Request, do="switch-learner"):
    learner: str
    withWork: bool


class LoadProgress(Request, do="load-progress"):
    name: str
    text: str


class CatchUp(Request, do="catch-up"):
    pass


LearnerRequest = Introduce | Rename | NewLearner | SwitchLearner | LoadProgress | CatchUp


def learner_bar(log: ProgressLog) -> LearnerBar:
    record = log.read()
    return {
        "name": record.name,
        "tries": len(record.attempts),
        "others": [
            {"id": other.learner, "name": other.name, "tries": len(other.attempts)}
            for other in log.others()
        ],
        "saving": log.is_saving,
        "unreadable": [
            f"{Path(error.path).name} in the folder “progress” is not counted: {error.cause}"
            for error in log.folder.unreadable
        ],
        "map": MAP if is_file(log.home / MAP) else None,
        "file": {"name": f"{file_stem(f'progress-{record.name}')}.json", "text": encoded(record)},
        "folder": str(log.folder.path or _KERNEL),
        "kernel": _KERNEL,
        "stamp": f"{record.name} {len(record.attempts)} {len(record.votes)}",
    }


def answer_bar(log: ProgressLog, request: LearnerRequest) -> Reply | None:
    # A name that was typed for one learner must not go to another.
    if log.refresh() and isinstance(request, Introduce | Rename):
        return notice("The learner was changed in another notebook.")
    match request:
        case Introduce(name):
            log.introduce(name)
        case Rename(name):
            log.rename(name)
        case NewLearner(name):
            log.start_new(name)
        case SwitchLearner(learner, with_work):
            if learner not in log.folder.learners:
                raise BadRequest("there is no such learner")
            log.switch(learner, with_work=with_work)
        case LoadProgress(name, text):
            record = parse_record(text.removeprefix("\ufeff"), name)
            log.load(record)
            return notice(f"Loaded {count(len(record.attempts), 'answer')} from {name}.")
    return None
