"""Reading a notebook, and running it in a kernel of its own to make a page."""

from __future__ import annotations

import json
import os
import signal
import subprocess
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError

from ..core.errors import FileError
from ..core.text.words import quoted
from ..course.trusted_cells import guard_code, safe_environment
from ..files.disk import StrPath, read_text
from ..progress import SWITCH_OFF
from . import AS_PARTS, PUBLISH

_MOST_BYTES = 100_000_000
_CELL_SECONDS = 600
_SLOW_SECONDS = 3


def read_notebook(path: StrPath) -> Any:
    return parse_notebook(read_text(path, _MOST_BYTES), path)


def parse_notebook(text: str, path: StrPath) -> Any:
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


class _Run:
    """One run of a notebook, behind the guard that a lesson's kernel has."""

    def __init__(self, notebook: Any, folder: Path) -> None:
        guard = nbformat.v4.new_code_cell(guard_code())  # type: ignore[no-untyped-call]
        self._cells, self._folder = [guard, *notebook.cells], folder
        self.cell = 0
        self._stopped = False
        # With no folders to search, the kernel is this very Python, which has rulewidgets.
        self._manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        self._client = NotebookClient(
            nbformat.NotebookNode({**notebook, "cells": self._cells}),  # type: ignore[no-untyped-call]
            self._manager,
            timeout=_CELL_SECONDS,
            allow_errors=True,
            coalesce_streams=True,
            on_cell_execute=self._begin,
        )
        self._client.widget_registry = {}  # or an Output widget would wait for a page's answer

    def _begin(self, cell: Any, cell_index: int) -> None:
        if self._stopped:
            raise RuntimeError("stopped")
        self.cell = cell_index

    def execute(self) -> None:
        self._client.execute(
            cwd=str(self._folder),
            env=safe_environment({**os.environ, PUBLISH: AS_PARTS, SWITCH_OFF: "off"}),
            cleanup_kc=True,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )

    def stop(self) -> None:
        self._stopped = True
        if self.cell and (process := getattr(self._manager.provisioner, "process", None)):
            process.send_signal(signal.SIGTERM)

    def place(self) -> str:
        first_line = self._cells[self.cell].source.strip().partition("\n")[0]
        return f"cell {self.cell}, {quoted(first_line)}" if self.cell else "its start"


def run_notebook(notebook: Any, path: Path, say: Callable[[str], object]) -> list[str]:
    """Run every cell, in the notebook's folder and with a blank learner. Names those that fail."""
    run, named, before = _Run(notebook, path.absolute().parent), 0, 0
    # On another thread, nbclient leaves Ctrl+C to us.
    with ThreadPoolExecutor(1) as thread:
        running = thread.submit(run.execute)
        try:
            while wait([running], _SLOW_SECONDS).not_done:
                if run.cell == before != named:
                    named = run.cell
                    say(f"Still running {run.place()}. Ctrl+C stops it.")
                before = run.cell
            running.result()
        except KeyboardInterrupt:
            run.stop()
            raise FileError(path, "", f"stopped at {run.place()}. Nothing was written.") from None
        except CellTimeoutError:
            raise FileError(
                path, "", f"{run.place()} ran for {_CELL_SECONDS // 60} minutes."
            ) from None
        except RuntimeError as error:
            raise FileError(path, "", f"its kernel stopped at {run.place()} ({error}).") from None
    return [
        f"cell {number} failed: {output.ename}: {output.evalue}"
        for number, cell in enumerate(notebook.cells, 1)
        for output in cell.get("outputs", ())
        if output.output_type == "error" and "raises-exception" not in cell.metadata.get("tags", ())
    ]
