"""The Jupyter server's side of the extension, whose page side is js/lab.

It tells the page which folders and cells are the course's, starts lessons' kernels so that they
import nothing from their folder, and sends /rulewidgets to the learner's place in the course.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.web import Application, HTTPError, authenticated

from .contents import course_files, landing_page, page_settings
from .folders import course_folders

if TYPE_CHECKING:
    from jupyter_server.serverapp import ServerApp


class Landing(JupyterHandler):
    def initialize(self, folders: dict[str, Path]) -> None:
        self.folders = folders

    @authenticated
    def get(self) -> None:
        if not self.folders:
            raise HTTPError(404, "There is no course here. Run `rulewidgets lab --copy-only`.")
        name, folder = next(iter(self.folders.items()))
        self.redirect(url_path_join(self.base_url, "lab/tree", quote(name), landing_page(folder)))


def _load_jupyter_server_extension(server: ServerApp) -> None:
    root = Path(server.root_dir).resolve()
    folders = {
        "/".join(folder.relative_to(root).parts): folder
        for folder in course_folders()
        if folder.is_relative_to(root)
    }
    route = url_path_join(server.base_url, "rulewidgets")
    web: Application = server.web_app
    web.add_handlers(".*$", [(route, Landing, {"folders": folders})])
    page = web.settings.setdefault("page_config_data", {})
    if "Rulewidgets" in server.config:
        page["buildCheck"] = False  # it would start Node at every page load, and has no flag
    if folders:
        _start_lessons_safely(server.session_manager, list(folders.values()))
        page.update(page_settings(list(folders)))


def _start_lessons_safely(sessions: Any, folders: list[Path]) -> None:
    """`python -m ipykernel_launcher` would look in the lesson's folder first, even for itself."""
    lessons = {name.name for name in course_files() if name.suffix == ".ipynb"}
    usual = sessions.get_kernel_env

    def kernel_env(*arguments: Any, **keywords: Any) -> dict[str, str]:
        env: dict[str, str] = usual(*arguments, **keywords)
        notebook = Path(sessions.kernel_manager.root_dir, env.get("JPY_SESSION_NAME", ""))
        if notebook.name not in lessons or notebook.parent.resolve() not in folders:
            return env
        # An empty or relative entry, as in PYTHONPATH=lib:, also means the kernel's folder.
        entries = env.get("PYTHONPATH", "").split(os.pathsep)
        paths = os.pathsep.join(entry for entry in entries if Path(entry).is_absolute())
        return {**env, "PYTHONSAFEPATH": "1", "PYTHONPATH": paths}

    sessions.get_kernel_env = kernel_env
