"""What every controller is. A notebook's widget shows one, and so does a phone."""

from __future__ import annotations

import logging
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar, get_args, get_origin

from ..core.declare.rules import Rules
from ..core.errors import FileError, IllegalMove, SetupError
from ..drawing.screen import Tool
from .live import LiveBoard
from .wire import BadRequest, Reply, Request, notice

S = TypeVar("S", bound=Mapping[str, object])
R = TypeVar("R", bound=Request)

Response: TypeAlias = "Reply | Controller[Any, Any] | None"
"""What a click gets: perhaps a reply, or another controller to show in this one's place."""


class Controller(Generic[S, R]):
    """Shows a screen of type S, and answers requests of the union R. It knows nothing of its page.

    A page sets `changed`, calls `open`, and passes each click to `receive` under `lock`. The
    controller calls `changed` whenever `screen` may give something new.
    """

    KIND: ClassVar[str]
    """It is drawn by js/src/widgets/KIND.tsx."""
    SCREEN: ClassVar[Any]
    REQUESTS: ClassVar[Any]
    CHANGES_UNASKED: ClassVar[bool] = False
    """Whether others change its screen all the time, so that a click on an older one counts."""
    IS_DETOUR: ClassVar[bool] = True
    """Whether Go back leads to the guest that opened it. If not, it takes that guest's place."""

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        for base in vars(cls).get("__orig_bases__", ()):
            if "KIND" in vars(cls) and get_origin(base) is not Generic:
                cls.SCREEN, cls.REQUESTS = get_args(base)

    def __init__(self, changed: Callable[[], None] = lambda: None) -> None:
        self.changed = changed
        self.lock: AbstractContextManager[object] = threading.RLock()

    def open(self) -> None:
        """A page has begun to show it."""
        self.changed()

    def close(self) -> None:
        """Its page has gone. It may be opened again."""

    def receive(self, request: R) -> Response:
        """A click, straight from the page."""
        return self.handle(request)

    def handle(self, request: R) -> Response:
        """Carry out a click. An IllegalMove is shown as the reason why not."""
        raise BadRequest("it takes no clicks")

    def screen(self) -> S:
        raise NotImplementedError

    def games(self) -> Sequence[Rules[Any]]:
        """The games whose rules and looks its screen needs."""
        return ()

    def still(self) -> str:
        """It as plain HTML, for where there is no kernel."""
        raise NotImplementedError

    def board_for(self, tool: Tool) -> LiveBoard | None:
        """The board on show, from whose menu `tool` was picked. The page then opens the tool."""
        return None


def reply_to(click: Callable[[], Reply]) -> Reply:
    """Carry out a click. A refusal becomes a notice, and a bad request is only logged."""
    try:
        return click()
    except BadRequest as error:
        logging.getLogger("rulewidgets").warning("Refused a bad request: %r", str(error))
        return {}
    except IllegalMove as refusal:
        return notice(str(refusal), refusal.rule)
    except (FileError, SetupError) as problem:
        return notice(str(problem))
