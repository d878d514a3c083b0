"""`rulewidgets export`"""

from __future__ import annotations

import argparse
import sys
from functools import partial

from ..files.disk import as_path, is_folder

HELP = "write a game file, an exercise or a notebook as one page that works offline"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.description = "Write one HTML page that needs no Python. A notebook is run first."
    parser.epilog = "Exit 0: written. 1: written, but a cell failed. 2: not written."
    parser.add_argument("file", metavar="FILE", help="a .toml game file or exercise, or an .ipynb")
    parser.add_argument("-o", "--output", metavar="PAGE", help="default: beside FILE, as .html")
    parser.add_argument("--seat", metavar="PLAYER", help="hold only what this player knew")
    parser.add_argument(
        "--play-at", metavar="URL", default="", help="where to play what the page cannot"
    )


def run(options: argparse.Namespace) -> int:
    from ..publish.export import write_page  # slow to import, and no other command needs it

    source = as_path(options.file)
    page = as_path(options.output) if options.output else source.parent
    if is_folder(page) or not options.output:
        page /= f"{source.stem}.html"
    # The page itself may be on its way to standard output.
    say = partial(print, file=sys.stderr if options.output == "/dev/stdout" else None, flush=True)
    whole = write_page(options.file, page, options.seat, options.play_at, say)
    say(f"Wrote {page}")
    return 0 if whole else 1
