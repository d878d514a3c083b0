"""A class in the teacher's kernel: who is in, and what is going on.

A thread of its own answers the phones, so a running cell does not keep them waiting.
"""

from __future__ import annotations

import logging
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from ..board.base import Controller
from ..board.wire import BadRequest, members, picked, read_request
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove, SetupError
from ..core.fields import as_name
from ..core.text.words import fold
from ..core.watchers import Watchers
from . import MOST_PUPILS
from .activity import Activity, Notify
from .phone import Claim, Hello, Join, JoinRequest, Phone, Welcome
from .plans import activity_of, plan_of
from .roster import Pupil, Roster
from .state_file import ClassState, read_state, write_state
from .uplink import Uplink
from .voting import Voting

HAND_INS = "hand-ins"
NO_PHONES = "Phones cannot join here, since this Python runs inside your browser. Count hands."
_SENT = "Sent to the class."
_SHORTEST_SECRET = 20
_TICK_SECONDS = 0.25
_AT_THE_DOOR = [kind.do for kind in members(JoinRequest)]
_log = logging.getLogger("rulewidgets")
_rooms: dict[Path, Room] = {}


def _folder_here() -> Path:
    return Path.cwd() / HAND_INS / "class"


def room_here() -> Room:
    """The class of this notebook's folder. After a restart it carries on."""
    folder = _folder_here()
    if folder not in _rooms or not _rooms[folder].ways_in:
        _rooms.setdefault(folder, Room(folder)).carry_on()
    return _rooms[folder]


def send_to_class(controller: Controller[Any, Any]) -> str:
    """From any notebook of the class's folder. It gives what to tell the teacher."""
    if (room := _rooms.get(_folder_here())) and room.ways_in:
        room.send(controller)
        return _SENT
    plan, uplink = plan_of(controller), Uplink(_folder_here())
    try:
        if not uplink.ask("relay", plan=plan).get("relayed"):
            raise SetupError("", "No class is open in this folder. Open it in the teacher's guide.")
    finally:
        uplink.close()
    if plan["kind"] == "vote":
        return f"{_SENT} Run the vote from the class's panel, in the teacher's guide."
    return _SENT


class Room:
    def __init__(self, folder: Path) -> None:
        self.folder, self.roster = folder, Roster(folder)
        self.lock, self.watchers = threading.RLock(), Watchers()
        self.ways_in: Json = {}
        """While the class is open: its link, and perhaps a short address and a code."""
        self.is_locked, self.problem = False, ""
        self.activity: Activity | None = None
        self.phones: dict[int, Phone] = {}
        self._uplink: Uplink | None = None
        self._inbox: SimpleQueue[Json] = SimpleQueue()
        self._stored = ""

    # The teacher

    def carry_on(self, *, insist: bool = False) -> None:
        """Take up a class that is still open: with `insist`, even from another notebook."""
        with self.lock:
            state, self.roster = read_state(self.folder), Roster(self.folder)
            for pupil in state.pupils:
                self.roster.add(**pupil)
            may_be_open = state.open and sys.platform != "emscripten"
            if not (may_be_open and self._connect("rejoin", insist=insist)):
                self.roster.forget_secrets()
                return
            self.is_locked = state.locked
            try:
                if state.plan:
                    self.activity = activity_of(state.plan, state.going_on, self._notify())
            except (FileError, IllegalMove, SetupError, LookupError, TypeError) as error:
                self.problem = f"What was going on could not be brought back: {error}"

    def open(self, host: str | None = None) -> None:
        if sys.platform == "emscripten":
            raise SetupError("", NO_PHONES)
        with self.lock:
            if not self.ways_in:
                self.carry_on(insist=True)
            if not self.ways_in:
                self.is_locked, self.problem = False, ""
                self._connect("open", host=host)
                self.settle()

    def _connect(self, how: str, **options: object) -> bool:
        inbox: SimpleQueue[Json] = SimpleQueue()
        uplink = Uplink(self.folder, inbox.put)
        answer = uplink.ask(how, **options)
        if "link" not in answer:
            uplink.close()
            if "problem" in answer:
                raise SetupError("", answer["problem"])
            return False
        self._uplink, self._inbox, self.ways_in = uplink, inbox, answer
        threading.Thread(
            target=self._work, args=[inbox], name="rulewidgets class", daemon=True
        ).start()
        return True

    def close(self) -> None:
        with self.lock:
            if self._uplink:
                self._uplink.ask("close")
                self.roster.forget_secrets()
                self._let_go()
                self._store()

    def _let_go(self, problem: str = "") -> None:
        self._begin(None)
        if self._uplink:
            self._uplink.close()
        self._inbox.put({"op": "changed"})
        self._uplink, self._inbox = None, SimpleQueue()
        self.ways_in, self.phones, self.problem = {}, {}, problem
        self.watchers.notify()

    def send(self, controller: Controller[Any, Any]) -> None:
        with self.lock:
            if not self.ways_in:
                raise SetupError("", "Open the class first, and then send this.")
            self._adopt(plan_of(controller), controller)
            self.settle()

    def _adopt(self, plan: Json, sender: Controller[Any, Any] | None = None) -> None:
        """A vote that is sent again, as after a restart, keeps its answers."""
        now, kept = self.activity, {}
        if isinstance(now, Voting) and not now.ballot.revealed:
            kept = now.state() if now.plan["identity"]["digest"] == _digest_in(plan) else {}
            now.end()
            self.activity = None
            if kept and isinstance(sender, type(now.projected)) and sender is not now.projected:
                sender.start()
        elif isinstance(now, Voting):
            self._begin(None)
        self._begin(activity_of(plan, kept, self._notify(), sender))

    def end_activity(self) -> None:
        self._begin(None)

    def _begin(self, activity: Activity | None) -> None:
        if self.activity:
            self.activity.end()
        self.activity, self.problem = activity, ""

    def _notify(self) -> Notify:
        return Notify(self.lock, lambda: self._inbox.put({"op": "changed"}))

    def confirm(self, line: int, *, yes: bool) -> None:
        if (phone := self.phones.get(line)) and (pupil := phone.claim):
            phone.claim = None
            if not yes:
                phone.problem = "Your teacher did not confirm that. Type your name."
            elif pupil.key or self._has_room(phone):
                self._let_in(phone, pupil)

    def rename(self, pupil: Pupil, name: str) -> None:
        pupil.name = as_name(name, "")
        pupil.log.rename(pupil.name)

    def remove(self, pupil: Pupil) -> None:
        """Their phone is put out, and their name leaves the list. Their results stay."""
        del self.roster.pupils[pupil.id]
        for phone in self.phones.values():
            if pupil in (phone.pupil, phone.claim):
                phone.pupil = phone.claim = None
                phone.problem = "Your teacher has taken you out of the class."

    # The phones

    def _work(self, inbox: SimpleQueue[Json]) -> None:
        while inbox is self._inbox:
            messages = []
            with suppress(Empty):
                messages.append(inbox.get(timeout=_TICK_SECONDS))
                while True:
                    messages.append(inbox.get_nowait())
            with self.lock:
                for step in (*messages, None):
                    try:
                        if inbox is self._inbox:
                            self._hear(step) if step else self.settle()
                    except Exception:  # one pupil's fault must not end the class
                        _log.exception("The class met an error")

    def _hear(self, message: Json) -> None:
        match message["op"]:
            case "heard":
                phone = self.phones.setdefault(message["line"], Phone())
                phone.unanswered += 1
                self._answer(phone, message["message"])
            case "gone" if (gone := self.phones.pop(message["line"], None)) and gone.pupil:
                gone.pupil.is_here = False
                gone.pupil.stir()
            case "plan":
                try:
                    self._adopt(message["plan"])
                except (FileError, SetupError) as error:
                    self.problem = str(error)
            case "replaced":
                self._let_go("The class has been taken over by another notebook.")
            case "lost":
                self._let_go("Jupyter's server has stopped, and the class with it.")

    def _answer(self, phone: Phone, message: Json) -> None:
        if message.get("do") not in _AT_THE_DOOR:
            if phone.pupil:
                phone.pupil.stir()
            phone.click(message, self.activity)
            return
        try:
            phone.problem = ""
            self._at_the_door(phone, read_request(JoinRequest, message))
        except (BadRequest, SetupError) as refusal:
            phone.problem = str(refusal)[:1].upper() + str(refusal)[1:]

    def _at_the_door(self, phone: Phone, request: JoinRequest) -> None:
        match request:
            case Hello(secret) if len(secret) >= _SHORTEST_SECRET and not phone.pupil:
                phone.secret, phone.is_replaced = secret, False
                if pupil := self.roster.with_secret(secret):
                    self._let_in(phone, pupil)
            case Join() | Claim() if phone.pupil or phone.is_replaced or not phone.secret:
                pass
            case Join() | Claim() if self.is_locked:
                phone.problem = "The door is locked. Ask your teacher to let you in."
            case Join(name):
                name, known = as_name(name, ""), self.roster.with_secret(phone.secret)
                if known or self._has_room(phone):
                    self._let_in(phone, known or self.roster.add(name))
            case Claim(number, name):
                claimed = None if number is None else picked(self._listed(), number)
                if claimed and claimed.name != name:
                    raise BadRequest("the list has changed. Pick again.")
                phone.claim = claimed

    def _has_room(self, phone: Phone) -> bool:
        if len(self.roster.joined()) >= MOST_PUPILS:
            phone.problem = f"The class is full: it has {MOST_PUPILS} pupils."
        return len(self.roster.joined()) < MOST_PUPILS

    def _let_in(self, phone: Phone, pupil: Pupil) -> None:
        for other in self.phones.values():
            if other.pupil is pupil:
                other.pupil, other.is_replaced = None, True
        self.roster.let_in(pupil, phone.secret)
        phone.pupil, phone.claim, pupil.is_here = pupil, None, True
        pupil.stir()

    def _listed(self) -> list[Pupil]:
        away = (pupil for pupil in self.roster.pupils.values() if not pupil.is_here)
        return [] if self.is_locked else sorted(away, key=lambda pupil: fold(pupil.name))

    def settle(self) -> None:
        """After any change: store it, and only then tell the phones."""
        if isinstance(self.activity, Voting) and self.activity.is_over:
            self._begin(None)
        if self.activity:
            self.activity.follow({pupil.id: pupil for pupil in self.roster.joined()})
        for phone in self.phones.values():
            phone.show(self.activity)
        self._store()
        listed = [pupil.name for pupil in self._listed()]
        for line, phone in self.phones.items():
            if (news := phone.news(self._welcome(phone, listed))) and self._uplink:
                answers, phone.unanswered = phone.unanswered, 0
                self._uplink.tell(
                    "say", line=line, message=news, answers=answers, isPupil=bool(phone.pupil)
                )
        self.watchers.notify()

    def _welcome(self, phone: Phone, listed: list[str]) -> Welcome:
        welcome = Welcome(status="outside", name="", label="", listed=[], problem=phone.problem)
        if pupil := phone.pupil:
            label = self.activity.label_for(pupil) if self.activity else ""
            return {**welcome, "status": "in", "name": pupil.name, "label": label}
        if phone.claim:
            return {**welcome, "status": "claiming", "name": phone.claim.name}
        return (
            {**welcome, "status": "elsewhere"}
            if phone.is_replaced
            else {**welcome, "listed": listed}
        )

    def _store(self) -> None:
        pupils = [{"id": p.id, "name": p.name, "key": p.key} for p in self.roster.pupils.values()]
        going_on = self.activity.state() if self.activity else {}
        state = ClassState(pupils, bool(self.ways_in), self.is_locked, None, going_on)
        if (now := f"{state} {id(self.activity)}") != self._stored:
            state.plan = self.activity.plan if self.activity else None
            try:
                write_state(self.folder, state)
                self._stored = now
            except FileError as error:
                self.problem = f"The class is not being saved. {error}"


def _digest_in(plan: Json) -> str | None:
    return str(plan["identity"]["digest"]) if plan["kind"] == "vote" else None
