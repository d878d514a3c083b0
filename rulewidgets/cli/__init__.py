"""The `rulewidgets` command. Each module beside this one is a subcommand."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence

from ..core.errors import FileError
from . import check, deck, lab, results

_COMMANDS = {"lab": lab, "check": check, "deck": deck, "results": results}


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = list(sys.argv[1:] if arguments is None else arguments)
    for_jupyter: list[str] = []
    if words[:1] == ["lab"]:
        words, for_jupyter = lab.split_arguments(words)
    options = _parser().parse_args(words, argparse.Namespace(for_jupyter=for_jupyter))
    try:
        return int(_COMMANDS[options.command].run(options))
    except FileError as error:
        print(error, file=sys.stderr)
        return 2


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rulewidgets", description="Learn card games' rules on live boards."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    for name, command in _COMMANDS.items():
        command.describe(commands.add_parser(name, help=command.HELP))
    return parser
