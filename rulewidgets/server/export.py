"""The Export button's end in the server: a notebook comes in, and its page goes back."""

from __future__ import annotations

import asyncio
from pathlib import Path

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import APIHandler
from tornado.web import HTTPError, authenticated

from ..core.errors import FileError


class Export(APIHandler):
    auth_resource = "kernels"  # it runs code

    @authenticated
    @authorized("execute")  # type: ignore[untyped-decorator]
    async def post(self) -> None:
        from ..publish.notebook import parse_notebook  # slow to import, and seldom needed
        from ..publish.notebook_page import run_for_page

        body = self.get_json_body() or {}
        root = Path(self.settings["server_root_dir"]).expanduser().resolve()
        path = (root / str(body.get("path"))).resolve()
        if not path.is_relative_to(root):
            raise HTTPError(404)
        said: list[str] = []
        try:
            notebook = parse_notebook(str(body.get("notebook")), path.name)
            page, failures = await asyncio.to_thread(run_for_page, notebook, path, "", said.append)
        except FileError as error:
            await self.finish({"said": [f"It could not be exported: {error.cause}"]})
            return
        notes = [line for line in said if not line.startswith("Still running")]
        warning = page.warning("The page")
        await self.finish(
            {"html": page.html, "said": [*failures, *notes, *filter(None, [warning])]}
        )
