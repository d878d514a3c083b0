"""How strong the computer players are, and how fair the starter decks: `make strength`.

Name some of the tables (exploiters, decks, levels, searching) to measure only those, and some
games (trench-wars, coffin-boggy, ridiculous) likewise. It fails if an exploiter wins too often.
"""

import sys
from itertools import combinations

import rulewidgets as rw

from .exploiters import EXPLOITERS, SHORT, exploit, game

GAMES = 1000
MOST_EXPLOITED = 0.55
SEARCHED_GAMES = {rw.Ridiculous: 400, rw.TrenchWars: 60, rw.CoffinBoggy: 60}


def report(kind, label, results):
    """Print the share of wins in the finished games, and return it."""
    finished = [won for won in results if won is not None]
    share = sum(finished) / len(finished)
    unfinished = len(results) - len(finished)
    print(
        f"| {kind.__name__} | {label} | {share:.1%} of {len(finished)} | {unfinished} unfinished |"
    )
    return share


def exploiters(kind):
    shares = [
        report(kind, f"{deck}, {name}", [exploit(kind, deck, name, n) for n in range(GAMES)])
        for deck in kind.rules.starter_decks or [None]
        for name in EXPLOITERS[kind]
    ]
    if max(shares) > MOST_EXPLOITED:
        sys.exit(f"An exploiter wins {max(shares):.1%}.")


def decks(kind):
    """The fair decks are paired with each other, and so are the first release's three."""
    names, plans = list(kind.rules.starter_decks), [kind.rules.tactics.sensible] * 2
    for pair in (*combinations(names[:-3], 2), *combinations(names[-3:], 2)):
        report(kind, " v ".join(pair), [game(kind, pair, plans, n) for n in range(GAMES)])


def _levels(kind, bots, games):
    run = rw.simulate(kind, games, bots=bots, swap_seats=True, progress=False, **SHORT[kind])
    print(f"| {kind.__name__} | {' v '.join(bots)} | {run.win_rate('Red')} in {games} |")


def levels(kind):
    for bots in combinations(("sensible", "gentle", "random"), 2):
        _levels(kind, bots, 400)


def searching(kind):
    _levels(kind, ("searching", "sensible"), SEARCHED_GAMES[kind])


if __name__ == "__main__":
    sys.stdout.reconfigure(line_buffering=True)
    tables = [exploiters, decks, levels, searching]
    for table in [table for table in tables if table.__name__ in sys.argv] or tables:
        for kind in [kind for kind in SHORT if kind.rules.name in sys.argv] or SHORT:
            table(kind)
