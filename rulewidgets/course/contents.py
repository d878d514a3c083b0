"""The installed course. Only this says which cells are ours: a learner's folder never does."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TypedDict

FIRST_LESSON = "01-start-here.ipynb"
COURSE_MAP = "00-course-map.ipynb"
BASICS = "basics-1-ridiculous.ipynb"


class OwnCell(TypedDict):
    """A code cell as we wrote it. js/lab/course.ts reads these."""

    source: str
    waits: bool
    folded: bool


def installed_course() -> Path:
    """The folder of the course as we ship it."""
    package = Path(__file__).parents[1]
    in_wheel = package / "notebooks"
    return in_wheel if in_wheel.is_dir() else package.parent / "notebooks"


def course_files() -> dict[Path, Path]:
    """Each file of the course, by its path inside the course."""
    source = installed_course()
    files = sorted(
        [*source.glob("*.ipynb"), *source.glob("games/*/[!.]*.*"), *source.glob("samples/[!.]*.*")]
    )
    return {file.relative_to(source): file for file in files}


def own_cells() -> dict[str, list[OwnCell]]:
    """The code cells of each notebook, by the notebook's name."""
    return {
        name.as_posix(): [
            _own_cell("".join(cell["source"]), cell["metadata"].get("tags", []))
            for cell in json.loads(file.read_bytes())["cells"]
            if cell["cell_type"] == "code"
        ]
        for name, file in course_files().items()
        if name.suffix == ".ipynb"
    }


def _own_cell(source: str, tags: list[str]) -> OwnCell:
    waits = "run-me" in tags
    short = "\n" not in source.strip() and "show" not in tags
    return {"source": source, "waits": waits, "folded": not waits and (short or "fold" in tags)}
