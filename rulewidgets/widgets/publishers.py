"""Telling that a notebook is being run to make a page, where no kernel will answer a click."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import PurePath
from typing import Any

import ipywidgets  # type: ignore[import-untyped]

from ..paper import PUBLISH

_PUBLISHERS = {"nbconvert", "jupyter-nbconvert", "jupyter-book", "sphinx", "sphinx-build"}


@cache
def publishing() -> str:
    """The value of RULEWIDGETS_PUBLISH, or its like under a known publisher. Else nothing."""
    mode = os.environ.get(PUBLISH) or ("on" if _run_by_a_publisher() else "off")
    return "" if mode in ("off", "0") else mode


def _run_by_a_publisher() -> bool:
    # Nothing that a kernel is sent tells nbconvert from Voilà, whose boards are live.
    if "JPY_PARENT_PID" in os.environ:
        with suppress(Exception):  # no psutil, or no right to look
            import psutil  # type: ignore[import-untyped]

            parent = psutil.Process().parent()
            if os.name == "nt" and "ipykernel_launcher" in parent.cmdline():
                parent = parent.parent()  # past a virtual environment's launcher
            return is_publisher(parent.cmdline())
    return False


def is_publisher(command: list[str]) -> bool:
    """nbconvert is none when it only runs a notebook and keeps it a notebook."""
    keeps_it = {"notebook", "--to=notebook", "--inplace"} & {*command}
    return not keeps_it and any(PurePath(word).stem in _PUBLISHERS for word in command[:3])


def _box_outputs(box: Any, **options: object) -> object:
    from .publishing import outputs, widgets_in

    ours = list(widgets_in(box))
    return outputs(ours, repr(box)) if ours else box._repr_mimebundle_(**options)


def _begin() -> None:
    from ..teach.progress import SWITCH_OFF

    os.environ.setdefault(SWITCH_OFF, "off")  # no page shows a teacher's tries, or adds to them
    if shell := "IPython" in sys.modules and sys.modules["IPython"].get_ipython():
        shell.display_formatter.mimebundle_formatter.for_type(ipywidgets.Box, _box_outputs)


if publishing():
    _begin()
