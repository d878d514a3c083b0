"""`rulewidgets check`"""

from __future__ import annotations

import argparse
import sys

from ..core.errors import FileError
from ..core.text.words import count
from ..exercises.kinds import check_exercise
from ..files.game_file.checker import failures
from ..games import open_file

HELP = "run game files"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Exit 0: all hold. 1: an expectation failed. 2: a file could not be read."
    parser.add_argument("files", metavar="FILE", nargs="+")


def run(options: argparse.Namespace) -> int:
    return max([_check(path) for path in options.files])


def _check(path: str) -> int:
    try:
        file = open_file(path)
        problems, remark = list(failures(file)), count(len(file.steps), "step")
        if file.exercise is not None and not problems:
            holds, remark = check_exercise(file)
            problems = [] if holds else [remark]
    except FileError as error:
        print(error, file=sys.stderr)
        return 2
    for problem in problems:
        print(f"{path}: {problem}")
    if not problems:
        print(f"{path}: ok, {remark}")
    return 1 if problems else 0
