"""`rulewidgets lab`"""

from __future__ import annotations

import argparse
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from ..course import COURSE_MAP, copy_course
from ..files.disk import as_path

DEFAULT_FOLDER = "rulewidgets-course"
HELP = "open the course in JupyterLab"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Copy the course into DIR or renew it there, never over your work, and open JupyterLab."
    )
    parser.epilog = "Other flags, such as --port 9000, go to Jupyter. Put DIR before them."
    parser.add_argument(
        "folder", metavar="DIR", nargs="?", default=DEFAULT_FOLDER, help="default: %(default)s"
    )
    parser.add_argument(
        "--reset", action="store_true", help="restore the lessons, keeping a backup"
    )
    parser.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")


def run(options: argparse.Namespace) -> int:
    from ..course.folders import add_course_folder  # it needs Jupyter, as no other command does

    folder = as_path(options.folder)
    for line in copy_course(folder, reset=options.reset).report():
        print(line)
    add_course_folder(folder)
    return 0 if options.copy_only else _open_lab(folder, options.for_jupyter)


def split_arguments(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours and Jupyter's. In `--port 9000` the number is Jupyter's, not a folder."""
    ours: list[str] = []
    theirs: list[str] = []
    switches = ("--no-browser", "--allow-root", "--debug", "--expose-app-in-browser", "-y")
    wants_value = False
    for word in words:
        if word in ("--reset", "--copy-only", "-h", "--help") or not (
            word.startswith("-") or wants_value
        ):
            ours.append(word)
            wants_value = False
        else:
            theirs.append(word)
            wants_value = word.startswith("-") and "=" not in word and word not in switches
    return ours, theirs


def _open_lab(folder: Path, for_jupyter: list[str]) -> int:
    print(f"The course is in {folder.resolve()}. To stop JupyterLab, press Ctrl+C twice here.")
    sys.stdout.flush()
    command = [
        *(sys.executable, "-P", "-m", "jupyterlab"),  # -P: import nothing from the current folder
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{COURSE_MAP}",
        "--LabApp.news_url=None",
        "--Rulewidgets.launched=True",  # read by rulewidgets.server
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    # So that Jupyter's terminal has `rulewidgets`. A login shell there would set PATH afresh.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), sysconfig.get_path("scripts")])
    if os.name == "posix":
        shell = shutil.which(os.environ.get("SHELL", "sh")) or "sh"
        command.append(f"--ServerApp.terminado_settings={ {'shell_command': [shell]} }")
    given = {word.partition("=")[0] for word in for_jupyter}
    command = [word for word in command if word.partition("=")[0] not in given] + for_jupyter
    if os.name == "posix":
        if os.geteuid() == 0 and "--allow-root" not in given:
            command.append("--allow-root")  # as in a container, where Jupyter would refuse to start
        os.execv(sys.executable, command)
    return subprocess.call(command)
