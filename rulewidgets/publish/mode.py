"""Telling that a notebook is being run to make a page, where no kernel will answer a click."""

from __future__ import annotations

import os
from contextlib import suppress
from functools import cache
from pathlib import PurePath

from . import AS_PARTS, PUBLISH

_PUBLISHERS = {"nbconvert", "jupyter-nbconvert", "jupyter-book", "myst", "sphinx", "sphinx-build"}


@cache
def publishing() -> str:
    """The value of RULEWIDGETS_PUBLISH, or its like under a known publisher. Else nothing."""
    mode = os.environ.get(PUBLISH, "").strip().lower() or ("on" if _run_by_a_publisher() else "")
    return mode if mode in ("on", "1", "true", "yes", AS_PARTS) else ""


def _run_by_a_publisher() -> bool:
    # Nothing that a kernel is sent tells nbconvert from Voilà, whose boards are live.
    if "JPY_PARENT_PID" in os.environ:
        with suppress(Exception):  # no psutil, or no right to look
            import psutil

            # MyST starts a server, which starts the kernel. Windows may put a launcher between.
            return any(is_publisher(p.cmdline()) for p in psutil.Process().parents()[:3])
    return False


def is_publisher(command: list[str]) -> bool:
    """nbconvert is none when it only runs a notebook and keeps it a notebook."""
    names = (PurePath(word).stem.lower() for word in command if not word.startswith("-"))
    program = next((name for name in names if not name.startswith(("python", "node"))), "")
    return program in _PUBLISHERS and not {"notebook", "--to=notebook", "--inplace"} & {*command}
