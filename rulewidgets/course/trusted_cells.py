"""Which cells are ours, and how a kernel is kept from importing what lies beside its notebook."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path

from ..lesson import FIXED_CELL
from .contents import own_cells


def safe_environment(env: Mapping[str, str]) -> dict[str, str]:
    """`python -m ipykernel_launcher` would look in the notebook's folder first, even for itself."""
    # An empty or relative entry, as in PYTHONPATH=lib:, also means the kernel's folder.
    entries = env.get("PYTHONPATH", "").split(os.pathsep)
    paths = os.pathsep.join(entry for entry in entries if Path(entry).is_absolute())
    return {**env, "PYTHONSAFEPATH": "1", "PYTHONPATH": paths}


def _in_kernel(call: str) -> str:
    """Code that makes a call to import_guard.py, and leaves no name among the learner's."""
    program = Path(__file__).with_name("import_guard.py").read_text(encoding="utf-8")
    return f"exec({program + call!r}, {{}})"


def guard_code() -> str:
    sources = sorted({cell["source"] for cells in own_cells().values() for cell in cells})
    return _in_kernel(f"guard({sources!r}, {FIXED_CELL!r})")


def page_settings(folders: list[str]) -> dict[str, str]:
    """What js/lab/course.ts is told, through Jupyter's page. `folders` are as Jupyter names them."""
    load = (
        "usual = leave_folder()\ntry: from rulewidgets import Board\nfinally: sys.path[:] = usual"
    )
    course = {
        "folders": folders,
        "lessons": own_cells(),
        "fixedCell": FIXED_CELL,
        "guard": guard_code(),
        "load": _in_kernel(load),
    }
    return {"rulewidgetsCourse": json.dumps(course)}
