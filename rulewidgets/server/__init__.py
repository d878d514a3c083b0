"""The Jupyter server's side of the extension, whose page side is js/lab.

It tells the page which folders and cells are the course's, starts the kernels there so that they
import nothing from their folder, exports notebooks, holds a class's gateway, and sends /rulewidgets to the front door.
"""

from __future__ import annotations

import os
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.web import Application, HTTPError, authenticated

from ..course.contents import COURSE_MAP
from ..course.folders import course_folders
from ..course.trusted_cells import page_settings, safe_environment
from ..progress import SERVER_START
from .classroom import gateway_routes
from .export import Export

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


class Landing(JupyterHandler):
    def initialize(self, folders: dict[str, Path]) -> None:
        self.folders = folders

    @authenticated
    def get(self) -> None:
        if not self.folders:
            raise HTTPError(404, "There is no course here. Run `rulewidgets lab --copy-only`.")
        name = next(iter(self.folders))
        self.redirect(url_path_join(self.base_url, "lab/tree", quote(name), COURSE_MAP))


def _load_jupyter_server_extension(server: ServerApp) -> None:
    os.environ[SERVER_START] = secrets.token_hex(8)  # kernels inherit it
    root = Path(server.root_dir).resolve()
    folders = {
        "/".join(folder.relative_to(root).parts): folder
        for folder in course_folders()
        if folder.is_relative_to(root)
    }
    route = url_path_join(server.base_url, "rulewidgets")
    web: Application = server.web_app
    web.add_handlers(".*$", [(route, Landing, {"folders": folders}), (f"{route}/export", Export)])
    web.add_handlers(".*$", gateway_routes(server, route))
    page = web.settings.setdefault("page_config_data", {})
    if "Rulewidgets" in server.config:
        page["buildCheck"] = False  # it would start Node at every page load, and has no flag
    page.update(page_settings(list(folders)), rulewidgetsServer="true")
    _start_kernels_safely(server.session_manager, list(folders.values()))


def _start_kernels_safely(sessions: Any, folders: list[Path]) -> None:
    """Jupyter's only hook is a subclass, which would displace a hub's own. So this wraps it."""
    usual = sessions.get_kernel_env

    def kernel_env(*arguments: Any, **keywords: Any) -> dict[str, str]:
        env: dict[str, str] = usual(*arguments, **keywords)
        notebook = Path(sessions.kernel_manager.root_dir, env.get("JPY_SESSION_NAME", ""))
        in_course = notebook.suffix.lower() == ".ipynb" and notebook.parent.resolve() in folders
        return safe_environment(env) if in_course else env

    sessions.get_kernel_env = kernel_env
