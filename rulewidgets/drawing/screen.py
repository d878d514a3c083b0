"""What a board is told to draw. The page decides nothing: it shows this, and reports clicks."""

from __future__ import annotations

from typing import Literal, NotRequired, TypedDict, final

from ..core.declare.faces import Face
from ..core.declare.scene import Arrow, Node, Recap, SequenceView


class Cited(TypedDict):
    text: str
    rule: str | None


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
    sequence: SequenceView | None
    recap: NotRequired[Recap]
    later: NotRequired[int]  # in a playback: how many lines of the log are still to come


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


class StatChange(TypedDict):
    key: str
    stat: str
    before: int
    after: int
    cause: str


class StoryLine(LogLine):
    """An event, with the cards that it happened to."""

    about: list[str]
    changes: list[StatChange]


class BranchOption(TypedDict):
    label: str
    current: bool


class ForkView(TypedDict):
    stop: int
    options: list[BranchOption]


class TimelineView(TypedDict):
    at: int
    first: int  # how far back it may go
    total: int
    forks: list[ForkView]


class Clicks(TypedDict):
    """A move, as the index of its form and the keys to click. A button has no keys."""

    form: int
    keys: list[str]


class CoachLine(Cited):
    marked: list[str]  # the keys of what it speaks of
    later: int  # how many events came after the one that it explains


class CoachView(TypedDict):
    """The `tips` are read one at a time, and then comes `line`, which says what to click."""

    tips: list[CoachLine]
    line: CoachLine | None
    suggests: Clicks | None
    unasked: str  # once the coach has stepped back: what it says until it is asked


Tool = Literal["edit", "export", "review"]


class TableScreen(TypedDict):
    """What a live board and a recorded example have in common."""

    look: str
    title: str
    players: list[str]
    stages: list[tuple[str, str]]
    viewer: str | None  # None sees everything, and "" only what is public
    computer: dict[str, str]  # each computer player's level, or "" for an exercise's opponent
    faces: dict[str, Face]
    tools: list[Tool]
    view: NotRequired[Literal["all", "seat", "hot-seat"]]
    pace: NotRequired[float]


@final
class BoardScreen(TableScreen):
    frame: Frame
    playback: list[Frame]
    log: list[LogLine]
    timeline: TimelineView
    inside: bool
    offers: Offers
    curtain: str | None
    canHint: bool
    canAsk: bool
    stopping: bool | None  # whether the person ends every stage, if the board could do it for them
    rematch: str  # the label of the button that begins another game, if it has one
    waitingComputer: str | None
    thinking: bool  # the computer's reply is not finished, and goes on when it is asked to
    problem: str | None  # why a computer player could not move
    coach: CoachView | None
    takenOver: str | None  # from a worked example: what to tell the learner
