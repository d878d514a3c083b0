"""What a board is told to draw. The page decides nothing: it shows this, and reports clicks."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict

from ..core.faces import Face
from ..core.scene import Arrow, Node
from .wire import Cited


class Frame(TypedDict):
    """One picture of the table."""

    layout: Node
    arrows: list[Arrow]
    notes: dict[str, str]
    marked: list[str]
    stage: str
    clock: str
    prompt: Cited
    moves: int
    later: NotRequired[int]  # in a reel: how many lines of the log are still to come


class MoveButton(TypedDict):
    form: int
    verb: str
    label: str


class CardOption(MoveButton):
    """A kind of move that a click on a card begins, and the `count` targets that finish it."""

    ask: str
    count: int
    targets: list[str]


class Offers(TypedDict):
    buttons: list[MoveButton]
    cards: dict[str, list[CardOption]]


class LogLine(Cited):
    stop: int
    index: int


class BranchOption(TypedDict):
    label: str
    current: bool


class ForkView(TypedDict):
    stop: int
    options: list[BranchOption]


class TimelineView(TypedDict):
    at: int
    total: int
    forks: list[ForkView]


class Narration(TypedDict):
    say: str
    rule: NotRequired[str | None]


class TourView(Narration):
    title: str
    onScript: bool
    canBack: bool
    canNext: bool


class BoardScreen(TypedDict):
    look: str
    title: str
    players: list[str]
    stages: list[tuple[str, str]]
    viewer: str | None  # None sees everything, and "" only what is public
    computer: dict[str, str]  # each computer player's level
    frame: Frame
    reel: list[Frame]
    faces: dict[str, Face]
    log: list[LogLine]
    timeline: TimelineView
    inside: bool
    offers: Offers
    curtain: str | None
    canHint: bool
    waitingComputer: str | None
    view: NotRequired[Literal["all", "seat", "hot-seat"] | None]
    pace: NotRequired[float]
    recorded: NotRequired[bool]
    tour: NotRequired[TourView]
