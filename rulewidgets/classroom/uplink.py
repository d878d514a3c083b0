"""A kernel's connection to the gateway."""

from __future__ import annotations

import asyncio
import json
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import Empty, SimpleQueue

from ..core.cards import Json
from ..core.errors import SetupError
from . import GATEWAY

_PATIENCE_SECONDS = 20
_NO_GATEWAY = "Jupyter's server does not answer. Restart Jupyter, and open the class again."


@cache
def _gateway_of_our_own() -> str:
    """For a Python that Jupyter's server did not start. Its links end when it does."""
    from .gateway import (
        Gateway,  # Tornado is slow to import, and the server's gateway needs none here
    )
    from .handlers import local_routes

    gateway, loop = Gateway(local_routes), asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="rulewidgets gateway", daemon=True).start()
    asyncio.run_coroutine_threadsafe(gateway.listen(), loop).result()
    return gateway.for_kernels


def _kernel_id() -> str:
    if "ipykernel.kernelapp" not in sys.modules:
        return ""
    application = sys.modules["ipykernel.kernelapp"].IPKernelApp
    name = application.instance().connection_file if application.initialized() else ""
    return Path(name).stem.removeprefix("kernel-")


class Uplink:
    """`hear` is given what the gateway says unasked, on a thread of this connection's own."""

    def __init__(self, folder: Path, hear: Callable[[Json], None] = lambda message: None) -> None:
        self._folder, self._hear = str(folder), hear
        self._answers: SimpleQueue[Json] = SimpleQueue()
        self._writing = threading.Lock()
        port, key = (os.environ.get(GATEWAY) or _gateway_of_our_own()).split()
        try:
            self._socket = socket.create_connection(("127.0.0.1", int(port)))
            self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            self._socket.sendall(key.encode())
        except OSError:
            raise SetupError("", _NO_GATEWAY) from None
        threading.Thread(target=self._listen, name="rulewidgets uplink", daemon=True).start()

    def _listen(self) -> None:
        with suppress(OSError), self._socket, self._socket.makefile("rb") as lines:
            for message in map(json.loads, lines):
                (self._answers.put if message["op"] == "answer" else self._hear)(message)
        self._hear({"op": "lost"})

    def tell(self, op: str, **message: object) -> None:
        text = json.dumps({"op": op, "folder": self._folder, **message})
        with self._writing, suppress(OSError):  # the listener reports a lost gateway
            self._socket.sendall(text.encode() + b"\n")

    def ask(self, op: str, **message: object) -> Json:
        self.tell(op, kernel=_kernel_id(), **message)
        try:
            return self._answers.get(timeout=_PATIENCE_SECONDS)
        except Empty:
            raise SetupError("", _NO_GATEWAY) from None

    def close(self) -> None:
        self._hear = lambda message: None
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
