"""A whole notebook as one page: it is run in a kernel of its own, and its outputs are gathered."""

from __future__ import annotations

import base64
import json
import os
import re
import subprocess
from collections.abc import Callable, Iterator
from html import escape, unescape
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError

from ..core.errors import FileError
from ..core.text.words import printable
from ..files.disk import StrPath, as_path, read_text
from ..progress import SWITCH_OFF
from . import PUBLISH
from .page import AS_PARTS, PARTS_TYPE, Elsewhere, HtmlPage, Parts
from .prose import IMAGE_TYPES, Prose

_MOST_BYTES = 100_000_000
_CELL_SECONDS = 600
_WIDGET_TYPE = "application/vnd.jupyter.widget-view+json"
_COLOURS = re.compile(r"\x1b\[[0-9;]*[a-zA-Z]")


def read_notebook(path: StrPath) -> Any:
    text = read_text(path, _MOST_BYTES)
    try:
        json.loads(text)["nbformat"]
        invalid: dict[str, Exception] = {}
        notebook = nbformat.reads(text, 4, capture_validation_error=invalid)  # type: ignore[no-untyped-call]
        for cell in notebook.cells:
            cell.source.strip(), cell.cell_type, set(cell.metadata.get("tags", ()))
    except Exception as error:  # a damaged notebook can fail in many ways
        raise FileError(path, "", f"this is not a readable notebook ({error}).") from None
    language = notebook.metadata.get("kernelspec", {}).get("language", "python")
    if language != "python":
        raise FileError(path, "", f"its code is {language}, and only Python can be run.")
    return notebook


def run_notebook(notebook: Any, path: StrPath) -> list[str]:
    """Run every cell, in the notebook's folder and with a blank learner. Names those that fail."""
    # With no folders to search, the kernel is this very Python, which has rulewidgets.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, manager, timeout=_CELL_SECONDS, allow_errors=True, store_widget_state=False
    )
    try:
        client.execute(
            cwd=str(as_path(path).absolute().parent),
            env={**os.environ, PUBLISH: AS_PARTS, SWITCH_OFF: "off"},
            cleanup_kc=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except CellTimeoutError:
        raise FileError(path, "", f"a cell ran for over {_CELL_SECONDS // 60} minutes.") from None
    except (DeadKernelError, RuntimeError) as error:
        raise FileError(path, "", f"its kernel stopped ({error}).") from None
    return [
        f"cell {number} failed: {output.ename}: {output.evalue}"
        for number, cell in enumerate(notebook.cells, 1)
        for output in cell.get("outputs", ())
        if output.output_type == "error" and "raises-exception" not in cell.metadata.get("tags", ())
    ]


def notebook_page(
    notebook: Any, path: StrPath, elsewhere: Elsewhere, left_out: Callable[[str], object]
) -> HtmlPage:
    """The page of a notebook that has been run."""
    parts = Parts(elsewhere)
    cells = _Cells(parts, Prose(as_path(path).parent, left_out), elsewhere)
    body = [html for cell in notebook.cells for html in cells.html(cell)]
    heading = re.search("<h1>(.*?)</h1>", "".join(body))
    if heading is None:
        return parts.page(Path(path).stem, [f"<h1>{escape(Path(path).stem)}</h1>", *body])
    return parts.page(unescape(re.sub("<[^>]*>", "", heading[1])), body)


class _Cells:
    def __init__(self, parts: Parts, prose: Prose, elsewhere: Elsewhere) -> None:
        self.parts, self.prose, self.elsewhere = parts, prose, elsewhere

    def html(self, cell: Any) -> Iterator[str]:
        tags, source = set(cell.metadata.get("tags", ())), cell.source.strip()
        if tags & {"remove-cell", "no-extension"} or not source:
            return
        if cell.cell_type == "markdown":
            text = self.prose.markdown(source, cell.get("attachments", {}))
            yield f'<div class="prose">{text}</div>'
        elif cell.cell_type == "code":
            # As in a lesson, the one line that makes a board is not on show.
            shown = "\n" in source or tags & {"show", "run-me"}
            if shown and not tags & {"fold", "remove-input"}:
                yield f'<pre class="code">{escape(source)}</pre>'
            if "remove-output" not in tags:
                if cell.outputs and re.search(r"answer_key\(|\.check\(\)", source):
                    self.parts.holds("answers")
                yield from filter(None, map(self._output, cell.outputs))

    def _output(self, output: Any) -> str:
        if output.output_type == "stream":
            # A progress bar writes its line again and again.
            return _plain(re.sub(r"(?m)^.*\r(?!\n)", "", output.text))
        if output.output_type == "error":
            return _plain(f"{output.ename}: {output.evalue}")
        data = output.data
        if PARTS_TYPE in data:
            return "".join(map(self.parts.place, data[PARTS_TYPE]["parts"]))
        note = self.elsewhere.html() if _WIDGET_TYPE in data else ""
        if "text/html" in data:
            return f'<div class="output">{self.prose.html(data["text/html"], {})}{note}</div>'
        if "text/markdown" in data:
            return f'<div class="prose">{self.prose.markdown(data["text/markdown"], {})}</div>'
        for kind in IMAGE_TYPES.values():
            if picture := data.get(kind):
                picture = base64.b64encode(picture.encode()).decode() if "svg" in kind else picture
                source, words = f"data:{kind};base64,{picture}", data.get("text/plain", "")
                return (
                    f'<div class="output"><img alt="{escape(words)}" src="{escape(source)}"></div>'
                )
        return _plain(data.get("text/plain", "")) + note


def _plain(text: str) -> str:
    shown = escape(printable(_COLOURS.sub("", text).replace("\r\n", "\n").rstrip()))
    return shown and f'<div class="output"><pre>{shown}</pre></div>'
