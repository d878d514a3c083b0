"""The folders that `rulewidgets lab` has set up. Lessons run unasked in these alone.

The list lies in Jupyter's data folder, where no upload lands.
"""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path

from jupyter_core.paths import jupyter_data_dir

from ..files.disk import is_folder, make_folder, write_whole


def _list_file() -> Path:
    return Path(jupyter_data_dir(), "rulewidgets", "course-folders.json")


def course_folders() -> list[Path]:
    """The one that was last set up or opened comes first."""
    with suppress(OSError, ValueError, TypeError):
        return [Path(name) for name in json.loads(_list_file().read_bytes()) if is_folder(name)]
    return []


def add_course_folder(folder: Path) -> None:
    folders = dict.fromkeys(map(str, (folder.resolve(), *course_folders())))
    make_folder(_list_file().parent)
    write_whole(_list_file(), json.dumps(list(folders)).encode())
