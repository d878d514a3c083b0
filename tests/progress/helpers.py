"""Kernels, downloads and hand-ins, for the tests of progress."""

import base64
from pathlib import Path

from rulewidgets.progress.file_format import encoded, learners_in, parse_file
from rulewidgets.progress.identity import Identity
from rulewidgets.progress.log import ProgressLog

from ..support import ROOT, ask

FROZEN = ROOT / "tests/frozen"
Q1, Q2 = Identity("q1", ".", "One", "a"), Identity("q2", ".", "Two", "b")


def kernel(folder="."):
    Path(folder).mkdir(exist_ok=True)
    return ProgressLog(Path(folder).resolve() / "progress")


def marks(log, identity=Q1):
    return [attempt.right for attempt in log.read().tries(identity)]


def record_in(data):
    (record,) = learners_in(parse_file(data, "a download"))
    return record


def download(log):
    return record_in(encoded(log.read()).encode())


def upload(widget, data):
    return ask(widget, "load-progress", name="a.json", data=base64.b64encode(data).decode())
