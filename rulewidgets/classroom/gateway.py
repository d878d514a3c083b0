"""Holds each class's link, and passes messages between its phones and its kernel.

It runs in Jupyter's server, so that a link outlives a kernel.
"""

from __future__ import annotations

import asyncio
import json
import secrets
import socket
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any, Protocol

from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from ..core.cards import Json
from . import MOST_MESSAGE_BYTES, MOST_PUPILS
from .address import is_this_computer, local_address

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that looks like another
_SHORT_PORTS = (*range(8700, 8710), 0)
_MOST_STRANGERS = MOST_PUPILS + 50
_MOST_UNANSWERED = 4
_LONGEST_FROM_A_KERNEL = 2**27


class Socket(Protocol):
    def tell(self, message: Json) -> None: ...

    def hang_up(self) -> None: ...


class Connection:
    """One phone's connection."""

    def __init__(self, number: int, phone: Socket) -> None:
        self.number, self.phone = number, phone
        self.is_pupil, self.unanswered = False, 0


class OpenClass:
    """One class, from when its teacher opens it until they close it."""

    def __init__(self, stir: Callable[[str], None]) -> None:
        self.secret = secrets.token_urlsafe(18)
        self.code = "".join(secrets.choice(_CODE_LETTERS) for _ in range(6))
        self.ways_in: Json = {}
        self.listener: HTTPServer | None = None
        self.kernel: asyncio.StreamWriter | None = None
        self.kernel_id = ""
        self.lines: dict[int, Connection] = {}
        self._numbers, self._stir = count(), stir

    def add(self, phone: Socket) -> Connection:
        """Those who have not joined make way for each other, so they cannot fill the room."""
        strangers = [line for line in self.lines.values() if not line.is_pupil]
        if len(strangers) >= _MOST_STRANGERS:
            strangers[0].phone.hang_up()
            self.drop(strangers[0])
        line = Connection(next(self._numbers), phone)
        self.lines[line.number] = line
        return line

    def drop(self, line: Connection) -> None:
        if self.lines.pop(line.number, None):
            self.to_kernel({"op": "gone", "line": line.number})

    def hear(self, line: Connection, message: Json) -> None:
        if line.is_pupil:
            self._stir(self.kernel_id)
        if self.kernel is None:
            line.phone.tell({"gateway": "away"})
        elif message == {"do": "ping"}:
            line.phone.tell({"gateway": "here"})
        elif line.unanswered < _MOST_UNANSWERED:
            line.unanswered += 1
            self.to_kernel({"op": "heard", "line": line.number, "message": message})

    def attach(self, kernel: asyncio.StreamWriter | None) -> None:
        self.kernel = kernel
        for line in self.lines.values():
            line.unanswered = 0
            line.phone.tell({"gateway": "back" if kernel else "away"})

    def to_kernel(self, message: Json) -> None:
        if self.kernel:
            _write(self.kernel, message)

    def from_kernel(self, message: Json) -> None:
        if line := self.lines.get(message["line"]):
            line.unanswered = max(0, line.unanswered - message["answers"])
            line.is_pupil = message["isPupil"]
            line.phone.tell(message["message"])

    def end(self) -> None:
        for line in list(self.lines.values()):
            line.phone.tell({"gateway": "ended"})
            line.phone.hang_up()
        if self.listener:
            self.listener.stop()
            self._closing = asyncio.ensure_future(self.listener.close_all_connections())


class Gateway:
    """`routes` gives the handlers that phones meet, and `stir` hears of each sign of a pupil."""

    def __init__(
        self,
        routes: Callable[[Gateway], list[Any]],
        stir: Callable[[str], None] = lambda kernel: None,
    ) -> None:
        self.classes: dict[str, OpenClass] = {}
        """By the teacher's folder."""
        self.origin = ""
        """The address at which the teacher's browser has Jupyter."""
        self.path = ""
        """Where under that address Jupyter serves phones."""
        self.is_hosted = False
        """Whether a hub or Binder stands before this server."""
        self._routes, self._stir, self._key = routes, stir, secrets.token_hex(16)
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.for_kernels = f"{self._socket.getsockname()[1]} {self._key}"

    async def listen(self) -> None:
        self._server = await asyncio.start_server(
            self._serve, sock=self._socket, limit=_LONGEST_FROM_A_KERNEL
        )

    def class_with(self, attribute: str, given: str) -> OpenClass | None:
        """The class whose "secret" or "code" this is."""
        fits = (c for c in self.classes.values() if _same(getattr(c, attribute), given))
        return next(fits, None)

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with suppress(OSError, asyncio.IncompleteReadError):
                if _same(self._key, (await reader.readexactly(len(self._key))).decode("latin-1")):
                    while (text := await reader.readline()).endswith(b"\n"):
                        self._obey(json.loads(text), writer)
        finally:
            writer.close()
            for open_class in self.classes.values():
                if open_class.kernel is writer:
                    open_class.attach(None)

    def _obey(self, message: Json, kernel: asyncio.StreamWriter) -> None:
        op, folder = message["op"], message["folder"]
        open_class = self.classes.get(folder)
        if op == "say":
            if open_class and open_class.kernel is kernel:
                open_class.from_kernel(message)
            return
        answer: Json = {}
        is_free = open_class and open_class.kernel is None
        if op == "close" and open_class:
            self.classes.pop(folder).end()
        elif op == "relay" and open_class and open_class.kernel:
            open_class.to_kernel({"op": "plan", "plan": message["plan"]})
            answer = {"relayed": True}
        elif op == "open" or (op == "rejoin" and open_class and (message["insist"] or is_free)):
            try:
                open_class = open_class or self._open(folder, message["host"])
            except OSError as error:
                answer = {"problem": f"Phones cannot be let in: {error.strerror or error}."}
            else:
                if open_class.kernel is not kernel:
                    open_class.to_kernel({"op": "replaced"})
                open_class.kernel_id, answer = message["kernel"], open_class.ways_in
                open_class.attach(kernel)
        _write(kernel, {"op": "answer", **answer})

    def _open(self, folder: str, host: str | None) -> OpenClass:
        opened = OpenClass(self._stir)
        if host is None and self.origin and (self.is_hosted or not is_this_computer(self.origin)):
            link = f"{self.origin}{self.path}/c/{opened.secret}"
            opened.ways_in = {"link": link, "address": "", "code": ""}
        elif host is None and self.is_hosted:
            raise OSError("this server's public address is not known yet. Reload the page")
        elif host := host or local_address():
            opened.listener, address = self._listener(host)
            link = f"http://{address}/c/{opened.secret}"
            opened.ways_in = {"link": link, "address": address, "code": opened.code}
        else:
            raise OSError("this computer is on no network. Join the room's Wi-Fi")
        self.classes[folder] = opened
        return opened

    def _listener(self, host: str) -> tuple[HTTPServer, str]:
        """It serves the class and nothing else."""
        for port in _SHORT_PORTS:
            try:
                sockets = bind_sockets(port, host, socket.AF_INET, backlog=_MOST_STRANGERS)
                break
            except OSError:
                if not port:
                    raise
        application = Application(self._routes(self), log_function=lambda handler: None)
        server = HTTPServer(
            application, max_body_size=MOST_MESSAGE_BYTES, idle_connection_timeout=20
        )
        server.add_sockets(sockets)
        shown = (host == "0.0.0.0" and local_address()) or host
        return server, f"{shown}:{sockets[0].getsockname()[1]}"


def _same(secret: str, given: str) -> bool:
    return secrets.compare_digest(secret.encode(), given.encode(errors="replace"))


def _write(kernel: asyncio.StreamWriter, message: Json) -> None:
    kernel.write(json.dumps(message).encode() + b"\n")
