"""What a click on a board can ask for."""

from __future__ import annotations

from ..drawing.screen import Tool
from .wire import Request


class MakeMove(Request, do="move"):
    form: int
    keys: list[str]


class AskWhy(Request, do="why"):
    """The last of these clicks did nothing."""

    keys: list[str]
    form: int | None = None


class AskHint(Request, do="hint"):
    pass


class AskRules(Request, do="ask-rules"):
    question: str


class StopInEveryStage(Request, do="stop-in-every-stage"):
    on: bool


class Rematch(Request, do="rematch"):
    pass


class LetComputerPlay(Request, do="continue"):
    pass


class LiftCurtain(Request, do="lift"):
    pass


class Jump(Request, do="jump"):
    stop: int
    events: int = 0  # how many of that move's events to show, or 0 for all


class MoveBack(Request, do="back"):
    pass


class MoveForward(Request, do="forward"):
    pass


class NextEvent(Request, do="next-event"):
    pass


class PreviousEvent(Request, do="previous-event"):
    pass


class TakeBranch(Request, do="branch"):
    stop: int
    option: int


class ChooseView(Request, do="view"):
    view: str
    seat: int = 0


class AskStory(Request, do="story"):
    """What has happened to this card?"""

    key: str


class UseTool(Request, do="tool"):
    tool: Tool


class TakeOver(Request, do="take-over"):
    step: int


class ReadTip(Request, do="read-tip"):
    """The page has gone on to the coach's next tip."""


class Resume(Request, do="resume"):
    pass


BoardRequest = (
    MakeMove
    | AskWhy
    | AskHint
    | AskRules
    | ReadTip
    | StopInEveryStage
    | Rematch
    | LetComputerPlay
    | LiftCurtain
    | Jump
    | MoveBack
    | MoveForward
    | NextEvent
    | PreviousEvent
    | TakeBranch
    | ChooseView
    | AskStory
    | UseTool
    | TakeOver
    | Resume
)
