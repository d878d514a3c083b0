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
import zipfile
from pathlib import Path

from rulewidgets.course import FIRST_LESSON, copy_course

ROOT = Path(__file__).parent.parent
WORK, SITE = ROOT / "build" / "lite", ROOT / "build" / "site"
TOOLS = ["jupyterlite-core[contents]==0.8.*", "jupyterlite-pyodide-kernel==0.8.*", "anywidget"]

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
LESSONS = ["rulewidgets", "anywidget", "ipywidgets", "psygnal", "tomli-w", "openpyxl", "et-xmlfile"]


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
    """Put pure wheels beside Pyodide, and name them in its lock file in place of its own."""
    lock_file = pyodide / "pyodide-lock.json"
    lock = json.loads(lock_file.read_text())
    pip = (sys.executable, "-m", "pip", "-q")
    pure = ("--only-binary=:all:", "--platform=any", f"--python-version={lock['info']['python']}")
    micropip = f"micropip=={lock['packages']['micropip']['version']}"
    run(*pip, "download", "--no-deps", *pure, "-d", pyodide, micropip, *KERNEL, *LESSONS[1:])
    run(*pip, "wheel", "--no-deps", "-w", pyodide, ROOT)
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


def main() -> None:
    for folder in (WORK, SITE):
        shutil.rmtree(folder, ignore_errors=True)
    WORK.mkdir(parents=True)
    run(sys.executable, "-m", "venv", "tools")
    python = WORK / "tools" / "bin" / "python"
    run(python, "-m", "pip", "install", "-q", *TOOLS)
    pyodide = fetch_pyodide(python)
    add_wheels(pyodide)
    copy_course(WORK / "course")
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
    settings = {"appName": "rulewidgets", "litePluginSettings": kernel}
    (WORK / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": settings}))
    options = (
        "--contents",
        "course",
        "--output-dir",
        SITE,
        "--no-sourcemaps",
    )
    run(python, "-m", "jupyterlite_core.app", "build", *options)
    start = f"lab/index.html?path={FIRST_LESSON}"
    (SITE / "start.html").write_text(
        f'<!doctype html><meta http-equiv="refresh" content="0; url={start}">'
    )
    (SITE / ".nojekyll").touch()
    print(f"The site is in {SITE}. Its first lesson is start.html.")


if __name__ == "__main__":
    main()
