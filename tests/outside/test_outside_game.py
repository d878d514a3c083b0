"""A game from another package gets every feature, and a house rule is never lost."""

import ast
import base64
import os
import pickle
import shutil
import subprocess
import sys
import tomllib
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pytest

import rulewidgets as rw
from rulewidgets import authoring, games

from ..editor.hands import Author
from ..support import KINDS, ask, payload, play_randomly

PROJECT = Path(__file__).with_name("pile-up")
SLATS = base64.b64encode((PROJECT / "pile_up/pictures/slats.svg").read_bytes()).decode()
POSITION = """
format = 1
game = "pile-up"
title = "Exactly ten"
start.heap = ["Bricks"]
start.players.Red.hand = ["Pins", "Pianos"]
start.players.Blue.hand = ["Socks", "Books"]
"""
PREDICTION = """
[exercise]
kind = "predict"
ask = "Red adds the Pianos."
moves = ["add Pianos"]
questions = ["weight", "winner"]
about = ["P2"]
"""
PUZZLE = """
[exercise]
kind = "puzzle"
ask = "Make Blue topple the heap."
goal = ["winner == Red"]
"""


def install(site):
    """Lay the project out in `site` as pip would, without the build that needs a network."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    shutil.copytree(PROJECT / "pile_up", site / "pile_up")
    info = site / "pile_up-1.0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text(f"Name: {project['name']}\nVersion: {project['version']}\n")
    (info / "entry_points.txt").write_text(
        "".join(
            f"[{group}]\n{name} = {target}\n"
            for group, entries in project["entry-points"].items()
            for name, target in entries.items()
        )
    )
    return site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install(tmp_path_factory.mktemp("site"))


@pytest.fixture
def pile_up(site, monkeypatch):
    """The game's class, found as a kernel that has just started would find it."""
    monkeypatch.syspath_prepend(site)
    games._register_installed.cache_clear()
    with patch.dict(games.GAMES):
        yield games.known_games()["pile-up"]


def assets_of(widget):
    return [widget._bundle.games[name] for name in widget._games]


def written(name, text):
    Path(name).write_text(text)
    return name


def test_it_uses_public_names_only():
    nodes = list(ast.walk(ast.parse((PROJECT / "pile_up/__init__.py").read_text())))
    ours = [n for n in nodes if isinstance(n, ast.ImportFrom) and "rulewidgets" in n.module]
    assert [n.module for n in ours] == ["rulewidgets.authoring"]
    assert {alias.name for alias in ours[0].names} <= set(authoring.__all__)
    assert [n.attr for n in nodes if isinstance(n, ast.Attribute) and n.attr[0] == "_"] == []


def test_its_board_has_its_own_look_and_pictures(pile_up):
    board = rw.Board(pile_up(seed=1))
    (assets,) = assets_of(board)
    assert "--accent: #7a4a12" in assets["style"]
    assert assets["pictures"]["slats"].endswith(SLATS)
    assert {face["picture"] for face in board._drawn["faces"].values()} == {"slats"}


def test_its_bot_plays_by_its_tactics(pile_up):
    game = rw.load(written("ten.toml", POSITION))
    rw.Board(game, computer={"Red": "sensible"})
    assert [move.args[0].design.name for move in game.history] == ["Pianos"]
    played = rw.simulate(pile_up, 40, bots=["sensible", "random"], seed=1, progress=False)
    assert played.win_rate("Red") > played.win_rate("Blue")


def test_a_wrong_prediction_is_diagnosed_and_reaches_progress(pile_up):
    exercise = rw.Exercise(written("ten.toml", POSITION + PREDICTION))
    assert "What does the heap weigh? 10" in exercise.check()
    feedback = exercise.answer(10, "Blue")
    assert (feedback.right, feedback.false_rules) == (False, ["ten-topples"])
    progress = rw.Progress()
    assert "The heap topples at exactly 10" in payload(progress)
    assert '"P2"' in payload(progress)
    assert any("P2" in assets["rules"] for assets in assets_of(progress))  # what its chip opens


def test_a_puzzle_is_proved(pile_up):
    assert "add Pianos" in rw.Exercise(written("ten.toml", POSITION + PUZZLE)).check()
    hopeless = POSITION.replace('"Pins", "Pianos"', '"Pins"') + PUZZLE
    assert rw.Exercise(written("no.toml", hopeless)).check().startswith("Unsolvable")


def test_its_cards_come_from_a_table_and_print_with_its_extra_page(pile_up):
    game = pile_up(
        cards=written("crates.csv", "Name,kg\nFeathers,9\n"), decks={"Red": ["Feathers"]}
    )
    assert game.play("add Feathers")[0].amount == 9
    printout = rw.Printout(game)
    printout.save("cards.html")
    assert "Feathers" in Path("cards.html").read_text()
    assert SLATS in Path("cards.html").read_text()
    printout.save("pallet.html", "pallet")
    assert "Stack the crates here" in Path("pallet.html").read_text()


def test_the_editor_and_the_rule_finder_know_it(pile_up):
    author = Author(rw.Editor())
    author.use("Pile Up")
    author.put("Pianos", "hand:Red")
    author.put("Anvils", "hand:Blue")
    author.play("add Pianos", "add Anvils")
    author.write_up("Prediction")
    author.use("Ask: What does the heap weigh? - weight")
    assert rw.Exercise(author.save()).answer(11).right
    finder = rw.RuleFinder(pile_up, "topples")
    assert finder._screen["answer"]["found"][0]["rule"] == "P2"
    ask(finder, "example", book=0, rule="P2")
    assert finder._guest.controller.board.game.title == "One too many"


def test_the_command_line_finds_it_by_its_entry_point(site):
    files = [written("a.toml", POSITION + PREDICTION), written("b.toml", POSITION + PUZZLE)]
    command = [sys.executable, "-m", "rulewidgets", "check", *files]
    env = {**os.environ, "PYTHONPATH": str(site)}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert (done.returncode, done.stdout.count(": ok"), done.stderr) == (0, 2, "")


def lower_ceiling(parent):
    def apply(state, move):
        parent.rules.apply(state, move)
        if state.to_move and state.weight() == 10:
            state.finish("win", [state.to_move])
            state.tell("P2", "In this house, ten topples.")

    class Strict(parent):
        rules = replace(parent.rules, apply=apply)

    return Strict


def test_a_house_rule_is_marked_saved_and_loaded_by_its_own_rules(pile_up):
    strict = lower_ceiling(pile_up)
    game = strict(decks=[["Bricks", "Pins"], ["Pianos"]])
    game.play("add Bricks")
    exercise = rw.Exercise(
        game, kind="predict", ask="?", moves=["add Pianos"], questions=["winner"]
    )
    assert exercise.answer("Red").right
    exercise.save("asked.toml")
    assert rw.Exercise("asked.toml").answer("Red").right
    game.save("house.toml")
    loaded = rw.load("house.toml")
    loaded.play("add Pianos")
    assert (type(loaded), loaded.result.winners) == (strict, ["Red"])


def test_a_house_rules_file_is_refused_where_the_rule_is_unknown():
    with pytest.raises(rw.FileError, match="trench-wars/Nobodys"):
        rw.load(written("house.toml", 'format = 1\ngame = "trench-wars/Nobodys"'))


def test_every_game_pickles_with_its_moves_and_its_narration(pile_up):
    for kind in (*KINDS, pile_up):
        game = play_randomly(kind(seed=2), 2)
        game.say("Two moves.")
        twin = pickle.loads(pickle.dumps(game))
        assert (type(twin), twin.snapshot(), twin.history) == (kind, game.snapshot(), game.history)
        assert [step.say for step, _ in twin.internal.script] == ["Two moves."]
