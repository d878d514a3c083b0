"""One phone: who holds it, what it is shown, and the short list of what it may ask for."""

from __future__ import annotations

import json
import operator
import weakref
import zlib
from functools import reduce
from typing import Any, Literal, NotRequired, TypedDict

from ..board.base import Controller, reply_to
from ..board.requests import AskRules
from ..board.wire import Acknowledgement, BadRequest, Reply, Request, read_request
from ..core.cards import Json
from ..drawing.assets import GameAssets, assets_of
from ..play.aid_card import aid_card
from .activity import Activity
from .roster import Pupil

# What a screen may offer in a notebook, and never on a phone.
_NOT_ON_A_PHONE: Json = {"tools": [], "canReveal": False, "canVote": False, "hasAid": False}
_OPENED: weakref.WeakSet[Controller[Any, Any]] = weakref.WeakSet()


class Hello(Request, do="hello"):
    """A phone makes up its own secret, so that a join that is sent twice is one pupil."""

    secret: str


class Join(Request, do="join"):
    name: str


class Claim(Request, do="claim"):
    """The teacher must confirm it. With no number, a claim is taken back."""

    number: int | None
    name: str = ""


JoinRequest = Hello | Join | Claim


class Welcome(TypedDict):
    status: Literal["outside", "claiming", "in", "elsewhere"]
    name: str
    label: str
    listed: list[str]  # the class's list, less those who are here
    problem: str


class Shown(TypedDict):
    screen: dict[str, object]
    games: list[str]
    turn: int  # it changes when the phone is to start afresh


class ToPhone(TypedDict):
    gateway: NotRequired[Literal["here", "away", "back", "ended"]]
    welcome: NotRequired[Welcome]
    assets: NotRequired[dict[str, GameAssets]]
    aids: NotRequired[dict[str, str]]  # each game's player aid, as HTML
    shown: NotRequired[Shown | None]
    reply: NotRequired[Acknowledgement]


def _for_a_phone(screen: Any) -> Any:
    inner = {key: _for_a_phone(screen[key]) for key in ("board", "question") if screen.get(key)}
    return {**screen, **inner, **{k: v for k, v in _NOT_ON_A_PHONE.items() if k in screen}}


def _revision(screen: Json) -> int:
    """The same in any kernel, so that a click can be sent again after a restart.

    What is played back is left out: it changes at a secret move, and would give that away.
    """
    board = screen.get("board", screen)
    at_rest = {**board, "playback": None, "log": board.get("log", [])[-1:]}
    lasting = {**screen, "board": at_rest, "tries": 0} if "board" in screen else at_rest
    return zlib.crc32(json.dumps(lasting).encode())


class Phone:
    def __init__(self) -> None:
        self.secret = ""
        self.pupil: Pupil | None = None
        self.claim: Pupil | None = None
        self.is_replaced = False
        self.problem = ""
        self.unanswered = 0
        self.reply: Acknowledgement | None = None
        self._controller: Controller[Any, Any] | None = None
        self._is_stale = False
        self._turn, self._revision = 0, -1
        self._welcome: Welcome | None = None
        self._has_assets: set[str] = set()
        self._unsent: ToPhone = {}

    def show(self, activity: Activity | None) -> None:
        """Keep up with this pupil's part in what is going on."""
        controller = activity.controller_for(self.pupil) if activity and self.pupil else None
        if controller is not self._controller or not self._turn:
            self._controller, self._is_stale = controller, True
            self._turn, self._revision = self._turn + 1, -1
            if controller is None:
                self._unsent["shown"] = None
                return
            controller.changed = self._mark_stale
            if controller not in _OPENED:
                _OPENED.add(controller)
                controller.open()

    def _mark_stale(self) -> None:
        self._is_stale = True

    def _draw(self) -> None:
        if not (self._is_stale and (controller := self._controller)):
            return
        self._is_stale, screen = False, _for_a_phone(controller.screen())
        if (revision := _revision(screen)) != self._revision:
            self._revision, games = revision, controller.games()
            if new := {r.name: assets_of(r) for r in games if r.name not in self._has_assets}:
                self._has_assets |= new.keys()
                self._unsent["assets"] = self._unsent.get("assets", {}) | new
                aids = {r.name: aid_card(r) for r in games if r.name in new}
                self._unsent["aids"] = self._unsent.get("aids", {}) | aids
            self._unsent["shown"] = {
                "screen": {**screen, "kind": controller.KIND, "revision": revision},
                "games": [rules.name for rules in games],
                "turn": self._turn,
            }

    def click(self, message: Json, activity: Activity | None) -> None:
        """A click on a screen that has since changed is dropped, so one sent twice counts once."""
        id, revision = str(message.pop("id", ""))[:40], message.pop("revision", None)

        def respond() -> Reply:
            if activity is None or self._controller is None:
                raise BadRequest("nothing is going on")
            request = read_request(reduce(operator.or_, activity.REQUESTS), message)
            # A question about the rules is as good after the other player has moved.
            if revision != self._revision and not isinstance(request, AskRules):
                return {}
            response = self._controller.receive(request)
            return response if isinstance(response, dict) else {}

        self.reply = {"ack": id, "revision": 0}
        self.show(activity)
        self._draw()
        self.reply |= reply_to(respond)  # type: ignore[typeddict-item]

    def news(self, welcome: Welcome) -> ToPhone:
        """All that the phone has not been told yet."""
        self._draw()
        news, self._unsent = self._unsent, {}
        if welcome != self._welcome or (self.unanswered and not self.reply):
            news["welcome"] = self._welcome = welcome
        if self.reply:
            news["reply"], self.reply = {**self.reply, "revision": self._revision}, None
        return news
