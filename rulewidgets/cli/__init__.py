"""The `rulewidgets` command. Each module beside this one is a subcommand."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import TextIO

from ..core.errors import FileError, SetupError
from ..core.text.words import for_terminal
from . import check, deck, export, lab, results

_COMMANDS = {"lab": lab, "check": check, "deck": deck, "export": export, "results": results}


class _Terminal:
    """A stream that lets no escape code through, and no letter that its encoding lacks."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._stream.write(for_terminal(text, self._stream.encoding))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    for_jupyter: list[str] = []
    if words[:1] == ["lab"]:
        words, for_jupyter = lab.split_arguments(words)
    options = _parser().parse_args(words, argparse.Namespace(for_jupyter=for_jupyter))
    with redirect_stdout(_Terminal(sys.stdout)), redirect_stderr(_Terminal(sys.stderr)):
        try:
            return int(_COMMANDS[options.command].run(options))
        except (FileError, SetupError) as error:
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
