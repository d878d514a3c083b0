"""Puts a class's gateway in Jupyter's server."""

from __future__ import annotations

import os
import re
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any

from jupyter_server.base.handlers import APIHandler
from tornado.ioloop import IOLoop
from tornado.web import HTTPError, authenticated

from ..classroom import GATEWAY
from ..classroom.gateway import Gateway
from ..classroom.handlers import local_routes, phone_routes

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


class Origin(APIHandler):
    """Behind a proxy, only the teacher's own page knows the address that the world sees."""

    def initialize(self, gateway: Gateway) -> None:
        self.gateway = gateway

    @authenticated
    def post(self) -> None:
        origin = (self.get_json_body() or {}).get("origin")
        if not (isinstance(origin, str) and re.fullmatch(r"https?://[\w.:\[\]-]+", origin)):
            raise HTTPError(400)
        self.gateway.origin = origin
        self.finish({})


def gateway_routes(server: ServerApp, path: str) -> list[Any]:
    def stir(kernel: str) -> None:
        """Phones count as activity, so that an idle culler spares a class at work."""
        now = server.web_app.settings["api_last_activity"] = datetime.now(UTC)
        if kernel in server.kernel_manager:
            server.kernel_manager.get_kernel(kernel).last_activity = now  # type: ignore[attr-defined]

    gateway = Gateway(local_routes, stir)
    gateway.path = path
    gateway.is_hosted = "JUPYTERHUB_SERVICE_PREFIX" in os.environ or server.base_url != "/"
    os.environ[GATEWAY] = gateway.for_kernels
    IOLoop.current().add_callback(gateway.listen)
    pattern = re.escape(path)
    return [(f"{pattern}/origin", Origin, {"gateway": gateway}), *phone_routes(gateway, pattern)]
