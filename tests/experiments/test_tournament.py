"""Tournaments."""

import random
import subprocess
import sys
from collections import Counter

import pytest

import rulewidgets as rw
from rulewidgets.experiments.plans import Plan

from ..support import ask

LEVELS = {name: name for name in ("random", "sensible", "gentle")}

# With `python -c`, as in a notebook, a spawned process cannot import what __main__ defines.
NOTEBOOK = """
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from multiprocessing import get_all_start_methods, get_context
from random import choice

import rulewidgets as rw

class House(rw.Ridiculous):
    rules = replace(rw.Ridiculous.rules, score=lambda own, other: own.defense)

def clumsy(view, moves):
    return "fly" if moves[0].card.name == "Lost Sock" else str(moves[0])

BOTS = {"dice": lambda view, moves: choice(moves), "clumsy": clumsy, "sensible": "sensible"}

def rows(executor):
    return rw.tournament(House, BOTS, 30, executor=executor, progress=False).rows()

alone = rows(None)
assert {"win", "forfeit"} <= {row["outcome"] for row in alone}
for method in {"fork", "spawn"} & set(get_all_start_methods()):
    with ProcessPoolExecutor(2, get_context(method)) as pool:
        assert rows(pool) == alone, method
with ThreadPoolExecutor(3) as pool:
    assert rows(pool) == alone

from distributed import Client, LocalCluster

local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard": False}}
with LocalCluster(1, threads_per_worker=2, **local) as cluster, Client(cluster) as client:
    assert rows(client.get_executor()) == alone
"""


def tournament(bots, games, kind=rw.Ridiculous, **options):
    return rw.tournament(kind, bots, games, progress=False, **options)


@pytest.mark.slow
def test_a_notebooks_bots_and_house_rule_give_one_result_on_every_executor():
    done = subprocess.run([sys.executable, "-c", NOTEBOOK], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_without_an_executor_it_needs_no_cloudpickle(monkeypatch):
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    monkeypatch.setitem(sys.modules, "rulewidgets.experiments.pickling", None)
    assert len(tournament(LEVELS, 1).rows()) == 3


def test_the_ranking_follows_the_rows_and_a_new_entry_changes_no_other_game():
    result = tournament(LEVELS, 20)
    rows = result.rows()
    assert [row["game"] for row in rows] == list(range(60))
    assert result.ranking[0] == "sensible"
    for name in LEVELS:
        own = [row["winning_bot"] for row in rows if name in (row["Red_bot"], row["Blue_bot"])]
        assert result.score(name) == (own.count(name) + own.count(None) / 2) / 40
    assert result.score("random", "gentle") == pytest.approx(1 - result.score("gentle", "random"))
    assert tournament({"random": "random", "gentle": "gentle"}, 20).rows() == rows[:20]


@pytest.mark.parametrize("decks", [["Shells", "Floods"], None])
@pytest.mark.parametrize("games", [2, 6, 8])
def test_each_bot_has_each_deck_and_seat_equally_often(decks, games):
    bots = {"a": "random", "b": "random"}
    rows = tournament(bots, games, rw.CoffinBoggy, decks=decks, max_rounds=1).rows()
    held = Counter((r[f"{p}_bot"], r[f"{p}_deck"]) for r in rows for p in ("Red", "Blue"))
    assert list(held.values()) == [games // 2] * 4
    assert Counter(row["first_bot"] for row in rows) == {"a": games // 2, "b": games // 2}


@pytest.mark.parametrize(
    ("bot", "told"),
    [
        (lambda view, moves: 1 / 0, "raised ZeroDivisionError"),
        (lambda view, moves: sys.exit(), "raised RuntimeError: it tried to exit"),
        (lambda view, moves: "fly", 'gave an illegal move, "fly"'),
        (lambda view, moves: None, "gave None"),
    ],
)
def test_a_failing_bot_forfeits_by_name_and_the_rest_go_on(bot, told):
    result = tournament({"<b>ad": bot, "a": "random", "b": "random"}, 2)
    assert [row["outcome"] == "forfeit" for row in result.rows()] == [True] * 4 + [False] * 2
    assert (result.ranking[-1], result.score("<b>ad")) == ("<b>ad", 0)
    assert f"<b>ad forfeited 4 games. In game 0, Red's bot <b>ad {told}" in repr(result)
    assert "<b>" not in result.controller.still()
    for number in (0, 1):
        assert f"<b>ad {told}" in str(result.replay(number)._screen).replace("\\'", "'")


def test_a_click_opens_the_game_of_that_row():
    before = random.getstate()
    result = tournament({"dice": lambda view, moves: random.choice(moves), "b": "gentle"}, 4)
    assert random.getstate() == before
    for row in result.rows():
        ask(result, "watch", game=row["game"])
        game = result._guest.controller.replay.original
        assert ", ".join(game.result.winners) == row["winners"]
        assert len(game.snapshot()["players"]["Red"]["pile"]) == row["Red_score"]
        assert f"{row['Red_bot']} (Red)" in game.title


@pytest.mark.parametrize("played", [0, 7])
def test_an_interrupted_tournament_gives_what_it_has(played, monkeypatch, capsys):
    whole, left = Plan.play, [played]

    def interrupted(plan, number):
        left[0] -= 1
        if left[0] < 0:
            raise KeyboardInterrupt
        return whole(plan, number)

    monkeypatch.setattr(Plan, "play", interrupted)
    assert f"{played} games (stopped early, of 600)" in repr(rw.tournament(rw.Ridiculous, LEVELS))
    assert ("7 of 600 games" in capsys.readouterr().out) == bool(played)


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ({"bots": ["random", "gentle"]}, "a dict of two or more"),
        ({"bots": {"a": "random"}}, "a dict of two or more"),
        ({"bots": {"a": "random", "b": "clever"}}, "bots.b"),
        ({"bots": {"a": "random", 2: "random"}}, "bots: expected"),
        ({"games": 0}, "games"),
        ({"players": ["Gold", "Teal"]}, "take turns to be Red and Blue"),
        ({"executor": 2}, "expected an Executor"),
        ({"tise": "carry"}, "tise"),
    ],
)
def test_a_wrong_argument_is_named(arguments, told):
    with pytest.raises(rw.SetupError, match=told):
        tournament(**{"bots": LEVELS, "games": 2, **arguments})
