"""What pandas and NumPy give is taken as Python's own would be."""

import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import rulewidgets as rw
from rulewidgets.core.own_cards import read_catalog
from rulewidgets.files.tables.card_table import read_card_table

from ..support import KINDS

COUNTS = {"Spider": 3, "Warbird": 4}
NAMES = ["Spider"] * 3 + ["Warbird"] * 4


def saved(game):
    game.save("game.toml")
    return rw.load("game.toml").snapshot()


@pytest.mark.parametrize(
    "deck",
    [
        pd.Series(COUNTS),
        pd.Series(COUNTS, dtype=float),
        pd.Series([3, 1, 3], ["Spider", "Warbird", "Warbird"]),
        pd.Series(NAMES, name="card").value_counts(sort=False),
        pd.Series(NAMES),
        pd.DataFrame({"Card": [*COUNTS], "Qty": [3, 4]}),
        np.array(NAMES),
        {name: np.int8(copies) for name, copies in COUNTS.items()},
    ],
)
def test_a_deck(deck):
    expected = rw.TrenchWars(decks={"Red": COUNTS}, seed=1).snapshot()
    assert saved(rw.TrenchWars(decks={"Red": deck}, seed=1)) == expected


@pytest.mark.parametrize("count", [2.5, np.nan, -1])
def test_a_count_that_is_none_is_refused(count):
    with pytest.raises(rw.FileError, match="row 1: the count of Spider"):
        rw.TrenchWars(decks={"Red": pd.Series({"Spider": count, "Warbird": 4})})


def test_a_frame_of_cards_with_gaps_and_an_index():
    cards = [
        {"name": "Yak", "kind": "monster", "cost": 1, "attack": 3},
        {"name": "Zap", "kind": "spell", "cost": 0, "text": "Draw 1."},
    ]
    frame, catalog = pd.DataFrame(cards), read_catalog(rw.CoffinBoggy.rules, cards)
    for given in (frame, frame.set_index("name"), frame.convert_dtypes().rename(columns=str.title)):
        game = rw.CoffinBoggy(cards=given, decks={"Red": {"Yak": 15, "Zap": 15}})
        assert list(game.internal.history.setup.catalog) == list(catalog)


@pytest.mark.parametrize("kind", KINDS)
def test_the_built_in_cards_come_back_from_a_frame(kind):
    notes = []
    cards = read_card_table(pd.DataFrame(kind.designs()), kind.rules, notes.append)
    assert (list(read_catalog(kind.rules, cards)), notes) == (list(kind.rules.designs()), [])


def test_numbers_and_flags():
    def game(number, flag, chance):
        start = {"players": {"Red": {"bounty": number(3), "deck": number(5)}}}
        card = {"name": "Yak", "attack": number(1), "defense": number(2), "difficulty": chance(0.5)}
        return (
            saved(
                rw.TrenchWars(start=start, seed=number(1), target=number(9), tapped_block=flag(1))
            ),
            saved(rw.Ridiculous(cards=[card], decks=[{"Yak": number(10)}] * 2, seed=number(1))),
            rw.simulate(rw.Ridiculous, games=number(2), seed=number(1)).rows(),
        )

    assert repr(game(np.int64, np.bool_, np.float32)) == repr(game(int, bool, float))


def test_neither_is_imported():
    code = (
        "import sys, rulewidgets as rw; rw.TrenchWars(decks=['9 Spider'] * 2); print(*sys.modules)"
    )
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert not {"pandas", "numpy"} & {*loaded.stdout.split()}
