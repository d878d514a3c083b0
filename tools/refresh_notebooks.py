"""Run the notebooks and commit their outputs as stills: `make notebooks`.

A live widget's output would show as "model not found" without a kernel, so only its still stays.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from rulewidgets.course import copy_course

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path, folder):
    notebook = nbformat.read(path, as_version=4)
    options = {"store_widget_state": False, "record_timing": False, "coalesce_streams": True}
    NotebookClient(notebook, resources={"metadata": {"path": folder}}, **options).execute(
        stderr=subprocess.DEVNULL
    )
    notebook.metadata.language_info = {"name": "python"}
    for cell in notebook.cells:
        if "run-me" in cell.metadata.get("tags", ()):  # its output would give the answer away
            cell.outputs, cell.execution_count = [], None
        for output in cell.get("outputs", ()):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        copy_course(Path(folder))
        for name in sys.argv[1:]:
            print(name, flush=True)
            refresh(name, folder)
