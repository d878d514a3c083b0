"""`rulewidgets results`"""

from __future__ import annotations

import argparse
import sys
from itertools import chain, count
from pathlib import Path

from ..core.errors import FileError
from ..files.disk import as_path
from ..progress.results import ClassResults
from ..progress.teacher_notes import may_write_table, write_table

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
    home = source if source.is_dir() else source.parent
    target = as_path(csv) if csv else _free(home, "results")
    write_table(target, results.csv())
    print(f"\nEach learner's first tries are in {target}")
    if results.votes and not csv:
        write_table(target := _free(home, "votes"), results.votes_csv())
        print(f"The class votes are in {target}")
    return 1 if results.problems else 0


def _free(folder: Path, stem: str) -> Path:
    """The first of results.csv, results (2).csv and so on that is not the teacher's own."""
    names = chain([f"{stem}.csv"], (f"{stem} ({number}).csv" for number in count(2)))
    return next(folder / name for name in names if may_write_table(folder / name))
