"""Puts a class's door in Jupyter's server."""

from __future__ import annotations

import os
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from jupyter_server.base.handlers import APIHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, authenticated

from ..classroom import DOOR
from ..classroom.door import Door
from ..classroom.handlers import local_routes, phone_routes

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


class Origin(APIHandler):
    """Behind a proxy, only the teacher's own page knows the address that the world sees."""

    def initialize(self, door: Door) -> None:
        self.door = door

    @authenticated
    def post(self) -> None:
        origin = (self.get_json_body() or {}).get("origin")
        if not (isinstance(origin, str) and re.fullmatch(r"https?://[\w.:\[\]-]+", origin)):
            raise HTTPError(400)
        self.door.origin = origin
        self.finish({})


def door_routes(server: ServerApp, path: str) -> list[Any]:
    def stir(kernel: str) -> None:
        """Phones count as activity, so that an idle culler spares a class at work."""
        now = server.web_app.settings["api_last_activity"] = datetime.now(UTC)
        if kernel in server.kernel_manager:
            server.kernel_manager.get_kernel(kernel).last_activity = now  # type: ignore[attr-defined]

    door = Door(local_routes, stir)
    door.path = path
    door.is_hosted = "JUPYTERHUB_SERVICE_PREFIX" in os.environ or server.base_url != "/"
    os.environ[DOOR] = door.for_kernels
    IOLoop.current().add_callback(door.listen)
    pattern = re.escape(path)
    return [(f"{pattern}/origin", Origin, {"door": door}), *phone_routes(door, pattern)]
