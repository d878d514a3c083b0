"""What a click on a board can ask for."""

from __future__ import annotations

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


class LetComputerPlay(Request, do="continue"):
    pass


class LiftCurtain(Request, do="lift"):
    pass


class Jump(Request, do="jump"):
    stop: int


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


class NextPage(Request, do="next"):
    pass


class PreviousPage(Request, do="previous"):
    pass


class Resume(Request, do="resume"):
    pass


BoardRequest = (
    MakeMove
    | AskWhy
    | AskHint
    | LetComputerPlay
    | LiftCurtain
    | Jump
    | MoveBack
    | MoveForward
    | NextEvent
    | PreviousEvent
    | TakeBranch
    | ChooseView
    | NextPage
    | PreviousPage
    | Resume
)
