"""All that a phone can reach: one page, one websocket, and a form for the short code.

These are Tornado's plain handlers, so Jupyter's cookies and token are neither read nor set.
"""

from __future__ import annotations

import gzip
import json
import time
from collections import deque
from contextlib import suppress
from functools import cache
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from ..core.cards import Json
from ..drawing.assets import asset, script_hash
from . import MOST_MESSAGE_BYTES, MOST_MESSAGES_A_SECOND, MOST_WRONG_CODES_A_MINUTE
from .gateway import Connection, Gateway, OpenClass

_POLICY = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; base-uri 'none'; "
    "frame-ancestors 'none'"
)
_PAGE = """<!doctype html><html lang="en"><head><meta charset="utf-8"><title>The class</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<style>%s</style></head><body>%s</body></html>"""
_CODE_FORM = """<form class="rw-welcome" action="/"><h1>Join the class</h1><p role="alert">%s</p>
<label>The code on the screen <input name="code" required autofocus autocomplete="off"
autocapitalize="characters" maxlength="12"></label><button>Go</button></form>"""
_ENDED = """<div class="rw-welcome"><h1>This class has ended</h1>
<p>Ask your teacher for today's link.</p></div>"""
_BURST_SECONDS = 2


def _html(body: str) -> bytes:
    return (_PAGE % (asset("phone.css"), body)).encode()


@cache
def phone_page() -> bytes:
    """Gzipped, as every browser takes it."""
    return gzip.compress(_html(f"<main></main><script>{asset('phone.js')}</script>"))


class _Plain(RequestHandler):
    def initialize(self, gateway: Gateway) -> None:
        self.gateway = gateway

    def set_default_headers(self) -> None:
        self.set_header("Content-Security-Policy", f"{_POLICY}; form-action 'self'")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-store")

    def answer(self, status: int, body: str) -> None:
        self.set_status(status)
        self.finish(_html(body))


class PhonePage(_Plain):
    @allow_unauthenticated
    def get(self, secret: str) -> None:
        if self.gateway.class_with("secret", secret) is None:
            self.answer(404, _ENDED)
            return
        # On a hub this is Jupyter's own origin. So one script runs, and it can reach one path.
        line = f"*:*{self.request.path}/line"
        reach = f"script-src {script_hash(asset('phone.js'))}; connect-src ws://{line} wss://{line}"
        self.set_header("Content-Security-Policy", f"{_POLICY}; form-action 'none'; {reach}")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.finish(phone_page())
        else:
            self.finish(gzip.decompress(phone_page()))


class CodeForm(_Plain):
    def initialize(self, gateway: Gateway, wrong: dict[str, deque[float]]) -> None:  # type: ignore[override]
        self.gateway, self.wrong = gateway, wrong

    def get(self) -> None:
        code = "".join(filter(str.isalnum, self.get_query_argument("code", ""))).upper()
        if not code:
            self.answer(200, _CODE_FORM % "")
            return
        now = time.monotonic()
        tries = self.wrong.setdefault(
            str(self.request.remote_ip), deque(maxlen=MOST_WRONG_CODES_A_MINUTE)
        )
        if len(tries) == tries.maxlen and now - tries[0] < 60:
            self.answer(
                429, _CODE_FORM % "Too many wrong codes. Scan the QR code, or wait a minute."
            )
        elif found := self.gateway.class_with("code", code):
            self.redirect(f"/c/{found.secret}")
        else:
            tries.append(now)
            self.answer(404, _CODE_FORM % "That is not the code. Look again.")


class PhoneSocket(WebSocketHandler):
    _class: OpenClass
    _line: Connection | None = None

    def initialize(self, gateway: Gateway) -> None:
        self.gateway = gateway
        self._heard: deque[float] = deque(maxlen=MOST_MESSAGES_A_SECOND * _BURST_SECONDS)

    @property
    def max_message_size(self) -> int:
        return MOST_MESSAGE_BYTES

    def check_origin(self, origin: str) -> bool:
        return True  # the link's secret lets a page in, and no cookie does

    @allow_unauthenticated
    async def get(self, *arguments: Any, **keywords: Any) -> None:
        await super().get(*arguments, **keywords)

    def open(self, *arguments: str, **keywords: str) -> None:
        # A page cannot read why a handshake failed, so an old link is told in words.
        if found := self.gateway.class_with("secret", arguments[0]):
            self.set_nodelay(True)
            self._class, self._line = found, found.add(self)
        else:
            self.tell({"gateway": "ended"})
            self.hang_up()

    def on_message(self, message: str | bytes) -> None:
        now, heard, said = time.monotonic(), self._heard, None
        too_fast = len(heard) == heard.maxlen and now - heard[0] < _BURST_SECONDS
        heard.append(now)
        with suppress(ValueError, RecursionError):
            said = json.loads(message)
        if self._line and isinstance(said, dict) and not too_fast:
            self._class.hear(self._line, said)
        else:
            self.hang_up()

    def on_close(self) -> None:
        if line := self._line:
            self._line = None
            self._class.drop(line)

    def tell(self, message: Json) -> None:
        with suppress(WebSocketClosedError):
            # Nobody waits for it, so a phone that has gone must not be logged as an error.
            self.write_message(json.dumps(message)).add_done_callback(lambda sent: sent.exception())

    def hang_up(self) -> None:
        self.on_close()
        self.close(1008)


def phone_routes(gateway: Gateway, path: str = "") -> list[Any]:
    given = {"gateway": gateway}
    link = rf"{path}/c/([\w-]+)"
    return [(link, PhonePage, given), (f"{link}/line", PhoneSocket, given)]


def local_routes(gateway: Gateway) -> list[Any]:
    return [("/", CodeForm, {"gateway": gateway, "wrong": {}}), *phone_routes(gateway)]
