"""Phones with no browser: each speaks the page's own protocol, over a real websocket on loopback."""

import json
import secrets
import time
from itertools import count

import websocket

PATIENCE = 60


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not (result := holds()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)
    return result


class Phone:
    def __init__(self, link, name=None, secret=None):
        self.link, self.secret = link, secret or secrets.token_hex(16)
        self.heard, self.screen, self.welcome, self._ids = [], None, None, count()
        self.socket = websocket.create_connection(
            f"{link.replace('http', 'ws', 1)}/line", PATIENCE, http_no_proxy=["127.0.0.1"]
        )
        self.at_door("hello", secret=self.secret)
        if name is not None:
            self.at_door("join", name=name)

    def write(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        """The next message, or None once the gateway has hung up."""
        if not (text := self.socket.recv()):
            return None
        self.heard.append(message := json.loads(text))
        self.welcome = message.get("welcome", self.welcome)
        if "shown" in message:
            self.screen = message["shown"] and message["shown"]["screen"]
        return message

    def wait(self, holds):
        while not holds():
            assert self.read() is not None, "the gateway hung up"
        return self

    def wait_for(self, key):
        while key not in (message := self.read()):
            pass
        return message[key]

    def at_door(self, do, **fields):
        self.write(do=do, **fields)
        return self.wait_for("welcome")

    def click(self, do, **fields):
        id, revision = str(next(self._ids)), self.screen and self.screen["revision"]
        self.write(**{"do": do, "id": id, "revision": revision, **fields})
        while (reply := self.wait_for("reply"))["ack"] != id:
            pass
        return reply

    def catch_up(self):
        """Once this is answered, all that came before it has been heard."""
        self.click("story", key="")
        return self

    def moves(self):
        offers = self.screen.get("board", self.screen)["offers"]
        options = ((key, option) for key, options in offers["cards"].items() for option in options)
        return [{"form": button["form"], "keys": []} for button in offers["buttons"]] + [
            {"form": option["form"], "keys": [key, *option["targets"][: option["count"]]]}
            for key, option in options
        ]

    def close(self):
        self.socket.shutdown()
