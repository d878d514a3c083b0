"""Giving a learner their own copy of the course."""

from __future__ import annotations

import tempfile
from datetime import datetime
from pathlib import Path

from ..core.errors import FileError
from ..files.disk import write_whole

FIRST_LESSON = "01-start-here.ipynb"


def course_files() -> dict[Path, Path]:
    """Each file of the course, by its path inside the course."""
    package = Path(__file__).parents[1]
    in_wheel = package / "notebooks"
    source = in_wheel if in_wheel.is_dir() else package.parent / "notebooks"
    files = sorted(
        [*source.glob("*.ipynb"), *source.glob("games/*/[!.]*.*"), *source.glob("samples/[!.]*.*")]
    )
    return {file.relative_to(source): file for file in files}


def copy_course(folder: Path, *, reset: bool = False) -> Path | None:
    """Add what is missing. `reset` also restores changed files, and returns where they went."""
    backup = None
    try:
        for name, source in course_files().items():
            target, fresh = folder / name, source.read_bytes()
            if target.exists():
                if not reset or target.read_bytes() == fresh:
                    continue
                stamp = f"backup-{datetime.now():%Y-%m-%d-%H%M}-"
                backup = backup or Path(tempfile.mkdtemp(prefix=stamp, dir=folder))
                (backup / name).parent.mkdir(parents=True, exist_ok=True)
                write_whole(backup / name, target.read_bytes())
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, fresh)
    except OSError as error:
        cause = f"the course could not be copied here ({error.strerror})."
        raise FileError(folder, "", cause) from None
    return backup
