"""`rulewidgets deck`"""

from __future__ import annotations

import argparse
import sys
from functools import partial

from ..core.setup import read_catalog
from ..files.tables.card_table import read_card_table
from ..files.tables.deck_list import read_deck_file, tidy
from ..games import known_games

HELP = "read a deck list and print it tidily"


def describe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="text, CSV, TSV or xlsx")
    parser.add_argument("--game", required=True, choices=known_games())
    parser.add_argument("--cards", metavar="TABLE", help="a table of your own cards")


def run(options: argparse.Namespace) -> int:
    rules = known_games()[options.game].rules
    left_out = partial(print, file=sys.stderr)
    own = read_card_table(options.cards, rules, left_out) if options.cards else ()
    print(tidy(read_deck_file(options.file, rules, read_catalog(rules, own), left_out)), end="")
    return 0
