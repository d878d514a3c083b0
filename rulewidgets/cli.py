"""The `rulewidgets` command."""

from __future__ import annotations

import argparse
import io
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from .core.errors import FileError
from .core.setup import read_catalog
from .core.words import count
from .course import FIRST_LESSON, copy_course
from .files.card_table import read_card_table
from .files.checker import failures
from .files.deck_list import read_deck_file, tidy
from .files.disk import write_whole
from .games import GAMES, open_file
from .teach.exercises import check_exercise
from .teach.results import ClassResults

DEFAULT_FOLDER = "rulewidgets-course"


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    for_jupyter: list[str] = []
    if words[:1] == ["lab"]:
        words, for_jupyter = _split_lab_arguments(words)
    options = _parser().parse_args(words)
    try:
        if options.command == "check":
            return max([_check(path) for path in options.files])
        if options.command == "deck":
            return _deck(options.file, options.game, options.cards)
        if options.command == "results":
            return _results(options.folder, options.csv)
        folder = Path(options.folder).expanduser()
        if backup := copy_course(folder, reset=options.reset):
            print(f"The lessons are restored. Your versions are in {backup}")
        return 0 if options.copy_only else _open_lab(folder, for_jupyter)
    except FileError as error:
        print(error, file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulewidgets", description="Learn card games' rules on live boards."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    lab = commands.add_parser(
        "lab",
        help="open the course in JupyterLab",
        description="Copy the course into DIR, never over your work, and open it in JupyterLab.",
        epilog="Other flags, such as --port 9000, go to Jupyter. Put DIR before them.",
    )
    lab.add_argument(
        "folder", metavar="DIR", nargs="?", default=DEFAULT_FOLDER, help="default: %(default)s"
    )
    lab.add_argument("--reset", action="store_true", help="restore the lessons, keeping a backup")
    lab.add_argument("--copy-only", action="store_true", help="do not start JupyterLab")
    check = commands.add_parser(
        "check",
        help="run game files",
        epilog="Exit 0: all hold. 1: an expectation failed. 2: a file could not be read.",
    )
    check.add_argument("files", metavar="FILE", nargs="+")
    deck = commands.add_parser("deck", help="read a deck list and print it tidily")
    deck.add_argument("file", metavar="FILE", help="text, CSV, TSV or xlsx")
    deck.add_argument("--game", required=True, choices=GAMES)
    deck.add_argument("--cards", metavar="TABLE", help="a table of your own cards")
    results = commands.add_parser(
        "results",
        help="sum up the progress that a class handed in",
        epilog="Exit 0: all were read. 1: some file was broken, and the rest were counted. 2: none.",
    )
    results.add_argument("folder", metavar="FOLDER")
    results.add_argument("--csv", metavar="FILE", help="default: results.csv, in FOLDER")
    return parser


def _split_lab_arguments(words: list[str]) -> tuple[list[str], list[str]]:
    """Ours and Jupyter's. In `--port 9000` the number is Jupyter's, not a folder."""
    ours: list[str] = []
    theirs: list[str] = []
    switches = ("--no-browser", "--allow-root", "--debug", "--expose-app-in-browser", "-y")
    wants_value = False
    for word in words:
        if word in ("--reset", "--copy-only", "-h", "--help") or not (
            word.startswith("-") or wants_value
        ):
            ours.append(word)
            wants_value = False
        else:
            theirs.append(word)
            wants_value = word.startswith("-") and "=" not in word and word not in switches
    return ours, theirs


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


def _deck(path: str, game: str, cards: str | None) -> int:
    rules = GAMES[game]._rules
    catalog = read_catalog(rules, read_card_table(cards, rules) if cards else ())
    print(tidy(read_deck_file(path, rules, catalog)), end="")
    return 0


def _results(folder: str, csv: str | None) -> int:
    results = ClassResults.read(folder)
    for problem in results.problems:
        print(problem, file=sys.stderr)
    if not results.learners:
        raise FileError(folder, "", "it holds no progress file that could be read.")
    print(results.report())
    target = csv or Path(folder) / "results.csv"
    write_whole(target, results.csv().encode("utf-8-sig"))
    print(f"\nEach learner's first tries are in {target}")
    return 1 if results.problems else 0


def _open_lab(folder: Path, for_jupyter: list[str]) -> int:
    print(f"The course is in {folder.resolve()}. To stop JupyterLab, press Ctrl+C twice here.")
    sys.stdout.flush()
    command = [
        *(sys.executable, "-m", "jupyterlab"),
        f"--ServerApp.root_dir={folder.resolve()}",
        f"--LabApp.default_url=/lab/tree/{FIRST_LESSON}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    given = {word.partition("=")[0] for word in for_jupyter}
    command = [word for word in command if word.partition("=")[0] not in given] + for_jupyter
    if os.name == "posix":
        if os.geteuid() == 0 and "--allow-root" not in given:
            command.append("--allow-root")  # as in a container, where Jupyter would refuse to start
        os.execv(sys.executable, command)
    return subprocess.call(command)
