"""`rulewidgets results`"""

from __future__ import annotations

import argparse
import sys

from ..core.errors import FileError
from ..files.disk import as_path, write_whole
from ..progress.results import ClassResults

HELP = "sum up the progress that a class handed in"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Exit 0: all were read. 1: some file was broken, and the rest were counted. 2: none."
    )
    parser.add_argument("folder", metavar="FOLDER_OR_ZIP")
    parser.add_argument(
        "--csv", metavar="FILE", help="default: results.csv, in the folder or beside the zip"
    )


def run(options: argparse.Namespace) -> int:
    folder, csv = options.folder, options.csv
    results = ClassResults.read(folder)
    for problem in results.problems:
        print(problem, file=sys.stderr)
    if not (results.learners or results.votes):
        raise FileError(folder, "", "it holds no progress file that could be read.")
    print(results.report())
    source = as_path(folder)
    target = csv or (source if source.is_dir() else source.parent) / "results.csv"
    write_whole(target, results.csv().encode("utf-8-sig"))
    print(f"\nEach learner's first tries are in {target}")
    return 1 if results.problems else 0
