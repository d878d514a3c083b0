"""A lesson as one notebook: writing it, finding the lesson in one, and taking one into a folder."""

from __future__ import annotations

import json
import re
from contextlib import suppress
from html import escape
from itertools import count
from pathlib import Path

from ..core.cards import Json
from ..core.errors import FileError, SetupError
from ..core.text.markup import spans
from ..drawing.stills import framed
from ..files.disk import StrPath, read_bytes, write_whole
from ..files.game_file.reader import placed_in
from ..progress.identity import Identity, identity_of
from ..progress.log import ProgressLog
from .data import PROSE, LessonData, LessonPart, pack, unpack

MOST_NOTEBOOK_BYTES = 50_000_000
_DATA = re.compile(r"""rw\.Lesson\(\s*["']([^"']*)["']""")  # a code formatter may have been at it
_NOT_LIVE = "*Boards not answering clicks? Choose **Run ▸ Run All Cells** in the menu.*"
_KERNEL = {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"}


def text_html(text: str) -> str:
    """One line of HTML that Markdown leaves alone, and in which MathJax finds no formula."""
    # JupyterLab looks for formulas in the source, and MathJax then looks in each run of text.
    plain = re.sub(r"[$\\]", lambda sign: f"<span>&#{ord(sign[0])};</span>", escape(text))
    return "<br>".join(plain.splitlines())


def prose_html(part: LessonPart) -> str:
    """As in narration, stars make bold and italics. All else is shown as it was typed."""
    tags = {"bold": "<b>{}</b>", "italic": "<i>{}</i>"}
    pieces = (
        tags.get(span["style"], "{}").format("<br>".join(map(text_html, span["text"].split("\n"))))
        for span in spans(part.text, ())
    )
    return ("<h2>{}</h2>" if part.kind == "heading" else "<p>{}</p>").format("".join(pieces))


def notebook_text(lesson: LessonData) -> str:
    """Its code cells are those of FIXED_CELL. Raises FileError if a part does not open."""
    first = f'import rulewidgets as rw\nlesson = rw.Lesson("{pack(lesson)}")\nlesson.opening()'
    cells = [
        _markdown(f"<h1>{text_html(lesson.title)}</h1>"),
        _markdown(_NOT_LIVE, tags=["no-extension"]),
        _code(first),
    ]
    for number, part in enumerate(lesson.parts, 1):
        if part.kind in PROSE:
            cells.append(_markdown(prose_html(part)))
        else:
            controller = lesson.controller(part, ProgressLog(None))
            controller.open()
            cells.append(_code(f"lesson.part({number})", framed(controller.still())))
            controller.close()
    cells.append(_code("lesson.summary()"))
    notebook = {
        "cells": [{"id": f"cell-{number}", **cell} for number, cell in enumerate(cells, 1)],
        "metadata": {"kernelspec": _KERNEL, "language_info": {"name": "python"}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    return json.dumps(notebook, indent=1) + "\n"


def _markdown(source: str, **metadata: object) -> Json:
    return {"cell_type": "markdown", "metadata": metadata, "source": source}


def _code(source: str, still: str = "") -> Json:
    shown = {"output_type": "display_data", "metadata": {}, "data": {"text/html": still}}
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}},
        "outputs": [shown] if still else [],
        "source": source,
    }


def lesson_in_cell(source: str) -> LessonData | None:
    """The lesson that a code cell holds, if any. Nothing is run. Raises SetupError."""
    found = _DATA.search(source)
    return unpack(found[1]) if found else None


def lesson_in_notebook(data: bytes, name: StrPath) -> LessonData:
    """Raises FileError."""
    try:
        cells = json.loads(data)["cells"]
        sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise FileError(name, "", "this is not a notebook, or it is damaged.") from None
    with placed_in(name):
        if lesson := next(filter(None, map(lesson_in_cell, sources)), None):
            return lesson
    raise FileError(name, "", "this notebook holds no lesson that was made in the editor.")


def read_lesson(path: StrPath) -> LessonData:
    return lesson_in_notebook(read_bytes(path, MOST_NOTEBOOK_BYTES), path)


def exercises_of(lesson: LessonData) -> list[tuple[Identity, str, str]]:
    """The identity, game's name and file's text of each exercise that can be read."""
    found = []
    for part in lesson.parts:
        with suppress(FileError, SetupError):
            if part.kind == "exercise" and (file := lesson.game_file(part)).exercise:
                found.append((identity_of(file), file.opening.setup.rules.name, part.text))
    return found


def take_in(folder: Path, name: str, data: bytes) -> Path:
    """Save an uploaded lesson in `folder`, never over another file. Raises FileError.

    It is named after its title. A lesson that is there already is not saved twice.
    """
    lesson = lesson_in_notebook(data, name)
    taken = {path.name.casefold() for path in folder.glob("*")}
    for number in count(1):
        path = folder / f"{lesson.stem}{f'-{number}' if number > 1 else ''}.ipynb"
        if path.name.casefold() not in taken:
            write_whole(path, data)
            break
        with suppress(FileError):
            if read_lesson(path) == lesson:
                break
    return path
