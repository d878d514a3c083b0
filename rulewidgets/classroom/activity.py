"""What is going on in a class: each pupil's part in it, and what the teacher sees of it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple, NotRequired, TypedDict

from ..board import requests as asked
from ..board.base import Controller
from ..board.wire import BadRequest, Request
from ..core.cards import Json
from ..core.errors import SetupError
from ..core.text.words import quoted
from ..exercises.kinds.screen import QuestionView
from ..exercises.vote import BallotView
from ..game import CLASSES, Game
from ..games import known_games
from .roster import Pupil

LOOKING: tuple[type[Request], ...] = (asked.AskWhy, asked.AskStory)
PLAYING = (*LOOKING, asked.MakeMove, asked.AskRules, asked.StopInEveryStage)

PupilState = Literal["", "working", "stuck", "done"]


class Notify(NamedTuple):
    """How an activity reaches its room."""

    lock: threading.RLock
    changed: Callable[[], None]


class SeatView(TypedDict):
    player: str
    pupil: str | None  # an id, or else the computer plays
    toMove: bool


class TableView(TypedDict):
    seats: list[SeatView]
    status: str


class VoteView(TypedDict):
    ballot: BallotView
    questions: list[QuestionView]
    right: int  # how many, in the first round
    hasBoard: bool  # whether the board that was sent runs it. Else only the panel can


class ActivityView(TypedDict):
    title: str
    vote: NotRequired[VoteView]
    tables: NotRequired[list[TableView]]


class Activity:
    REQUESTS: ClassVar[tuple[type[Request], ...]]
    """All that a phone may send. Whatever else its controller could do is refused."""
    title: str

    def __init__(self, plan: Json, notify: Notify) -> None:
        self.plan, self.notify = plan, notify

    def begin(self, kept: Json, sender: Controller[Any, Any] | None) -> None:
        raise NotImplementedError

    def controller_for(self, pupil: Pupil) -> Controller[Any, Any]:
        """What this pupil's phone shows. The same one comes back until their part changes."""
        raise NotImplementedError

    def label_for(self, pupil: Pupil) -> str:
        """A few words for the top of their phone."""
        return ""

    def state_of(self, pupil: Pupil) -> PupilState:
        return ""

    def follow(self, pupils: Mapping[str, Pupil]) -> None:
        """Catch up with who has joined, and who is here. It is called after any change."""

    def view(self) -> ActivityView:
        return {"title": self.title}

    def on_projector(self, number: int) -> Controller[Any, Any]:
        raise BadRequest("there is nothing to show")

    def state(self) -> Json:
        """What `begin` needs to carry on in another kernel."""
        return {}

    def end(self) -> None:
        pass


def class_named(name: str) -> type[Game]:
    if kind := known_games().get(name) or CLASSES.get(name):
        return kind
    raise SetupError("", f"The class's notebook does not know the game {quoted(name)}.")
