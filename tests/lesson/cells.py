"""Running a lesson's notebook with no kernel."""

import json


def code_cells(text):
    cells = json.loads(text)["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def run_cells(path):
    """What each code cell shows."""
    names, shown = {}, []
    for source in code_cells(path.read_bytes()):
        *first, last = source.split("\n")
        exec("\n".join(first), names)
        shown.append(eval(last, names))
    return shown
