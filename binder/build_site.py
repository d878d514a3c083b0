"""Builds the course as a JupyterLite site in build/site: `make site`.

The site holds Python itself (Pyodide, from npm) and every wheel that a lesson imports, so that it
makes no request to any other host.
"""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from pathlib import Path
from typing import Any

import nbformat

from rulewidgets.course import COURSE_MAP, copy_course
from rulewidgets.course.copying import NOTE
from rulewidgets.course.trusted_cells import page_settings

HERE = Path(__file__).parent
ROOT = HERE.parent
WORK, SITE, BARE_SITE = (ROOT / "build" / name for name in ("lite", "site", "bare-site"))
KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
OFFLINE: dict[str, Any] = {"disablePyPIFallback": True}
# Most of jedi's weight describes libraries that the site does not have.
UNREAD = re.compile(r"\.data/|/(tests|labextension|nbextension|samples|(django-)?stubs)/|\.ipynb$")
TOOLS = ["jupyterlite-core[contents]==0.8.*", "jupyterlite-pyodide-kernel==0.8.*"]

# Named one by one, since pip would resolve them for this machine and not for a browser.
KERNEL = [
    "ipython",
    "asttokens",
    "executing",
    "pure-eval",
    "stack-data",
    "ipython-pygments-lexers",
    "jedi",
    "parso",
    "matplotlib-inline",
    "prompt-toolkit",
    "wcwidth",
    "pygments",
    "traitlets",
    "comm",
    "typing-extensions",
]
_DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
_OURS = [re.split(r"[<>=]", needed)[0] for needed in _DECLARED if "emscripten" not in needed]
_THEIRS = ["psygnal", "et-xmlfile"]  # what anywidget and openpyxl import
LESSONS = ["rulewidgets", *(name for name in _OURS if name not in KERNEL), *_THEIRS]


def run(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=WORK, check=True, stdout=subprocess.PIPE, text=True).stdout


def fetch_pyodide(python: Path) -> Path:
    script = "from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION as v; print(v)"
    archive = run(
        shutil.which("npm"), "pack", "--silent", f"pyodide@{run(python, '-c', script).strip()}"
    )
    with tarfile.open(WORK / archive.strip()) as package:
        package.extractall(WORK, filter="data")
    (WORK / "static").mkdir()  # where JupyterLite looks for it
    return (WORK / "package").rename(WORK / "static" / "pyodide")


def add_wheels(pyodide: Path) -> None:
    lock = json.loads((pyodide / "pyodide-lock.json").read_text())
    pip = (sys.executable, "-m", "pip", "-q")
    pure = ("--only-binary=:all:", "--platform=any", f"--python-version={lock['info']['python']}")
    micropip = f"micropip=={lock['packages']['micropip']['version']}"
    run(*pip, "download", "--no-deps", *pure, "-d", pyodide, micropip, *KERNEL, *LESSONS[1:])
    run(*pip, "wheel", "--no-deps", "-w", pyodide, ROOT)


def lock_wheels(pyodide: Path) -> None:
    """Name the wheels beside Pyodide in its lock file, in place of its own."""
    lock_file = pyodide / "pyodide-lock.json"
    lock = json.loads(lock_file.read_text())
    needs = {"ipython": KERNEL[1:], "jedi": ["parso"], "rulewidgets": LESSONS[1:]}
    lock["packages"] = {}
    for wheel in pyodide.glob("*.whl"):
        name, version = wheel.name.split("-")[:2]
        name = name.lower().replace("_", "-")
        tops = {re.split(r"/|\.py$", path)[0] for path in zipfile.ZipFile(wheel).namelist()}
        lock["packages"][name] = {
            "name": name,
            "version": version,
            "file_name": wheel.name,
            "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
            "imports": sorted(filter(str.isidentifier, tops)),
            "depends": needs.get(name, []),
            "install_dir": "site",
            "package_type": "package",
            "unvendored_tests": False,
        }
    lock_file.write_text(json.dumps(lock))


def trim(wheel: Path) -> None:
    """Leave out what no kernel reads. Every learner downloads the rest."""
    with zipfile.ZipFile(wheel) as whole:
        kept = {name: whole.read(name) for name in whole.namelist() if not UNREAD.search(name)}
    with zipfile.ZipFile(wheel, "w", zipfile.ZIP_DEFLATED, compresslevel=9) as trimmed:
        for name, content in kept.items():
            trimmed.writestr(name, content)


def build(python: Path, site: Path, contents: str, config: dict[str, Any]) -> None:
    shutil.rmtree(site, ignore_errors=True)
    (WORK / ".jupyterlite.doit.db").unlink(missing_ok=True)
    (WORK / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": config}))
    options = ("--contents", contents, "--output-dir", site, "--no-sourcemaps")
    run(python, "-m", "jupyterlite_core.app", "build", *options)


def edit(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    if old not in text:
        sys.exit(f"JupyterLite has changed: {file} does not hold {old}")
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def build_course(python: Path) -> None:
    run(python, "-m", "pip", "install", "-q", "--no-deps", "anywidget", "jupyterlab-widgets")
    extension = "share/jupyter/labextensions/rulewidgets"
    shutil.copytree(ROOT / "build/jupyter" / extension, WORK / "tools" / extension)
    copy_course(WORK / "course")
    (WORK / "course" / NOTE).unlink()
    # Named here, the wheels come while Python itself does, and not one by one after it.
    early = {"loadPyodideOptions": {"packages": ["micropip", "ipython", "comm", "rulewidgets"]}}
    config = {
        "appName": "rulewidgets",
        "showLoadingIndicator": True,
        "litePluginSettings": {KERNEL_PLUGIN: OFFLINE | early},
        **page_settings([""]),
    }
    build(python, SITE, "course", config)

    shutil.copy(HERE / "load_python.mjs", SITE / "static/pyodide")
    edit(SITE / "jupyter-lite.json", "pyodide/pyodide.mjs", "pyodide/load_python.mjs")
    notice = (HERE / "needs_https.html").read_text()
    for app in ("lab", "notebooks", "tree"):
        edit(SITE / app / "index.html", "</body>", f"{notice}</body>")
    shutil.copy(HERE / "start.html", SITE)
    edit(SITE / "start.html", "COURSE_MAP", COURSE_MAP)
    (SITE / ".nojekyll").touch()


def build_bare(python: Path) -> None:
    """The same JupyterLite and Python with nothing of ours, for tests/bench/opening.py."""
    (WORK / "nothing").mkdir()
    config = {"exposeAppInBrowser": True, "litePluginSettings": {KERNEL_PLUGIN: OFFLINE}}
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("6 * 7")])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python"}
    nbformat.write(notebook, WORK / "nothing/bare.ipynb")
    build(python, BARE_SITE, "nothing", config)


def main() -> None:
    shutil.rmtree(WORK, ignore_errors=True)
    WORK.mkdir(parents=True)
    run(sys.executable, "-m", "venv", "tools")
    python = WORK / "tools" / "bin" / "python"
    run(python, "-m", "pip", "install", "-q", *TOOLS)
    pyodide = fetch_pyodide(python)
    add_wheels(pyodide)
    if "--bare-too" in sys.argv:
        lock_wheels(pyodide)
        build_bare(python)
    for name in ("jedi", *LESSONS):
        trim(next(pyodide.glob(f"{name.replace('-', '_')}-*.whl")))
    lock_wheels(pyodide)
    build_course(python)
    print(f"The site is in {SITE}. It begins at start.html.")


if __name__ == "__main__":
    main()
