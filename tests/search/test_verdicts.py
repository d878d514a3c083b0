"""What the board says of a try at a task or a puzzle is true."""

import tomllib
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.exercises.goals import split_goal, word_goal
from rulewidgets.search.budget import Budget, GaveUp
from rulewidgets.search.solver import Solver

from ..support import ROOT, ask, card, play, position

GAMES = ROOT / "notebooks" / "games"
PUZZLES = [
    path
    for path in sorted(GAMES.glob("*/*.toml"))
    if tomllib.loads(path.read_text("utf-8")).get("exercise", {}).get("kind") == "puzzle"
]


def marks(widget):
    """Whether each try was right, and whether it was helped."""
    return [(a.right, a.helped) for a in widget.controller.log.read().attempts]


def test_passing_twice_is_punished_in_the_last_boggy_puzzle():
    widget = rw.Exercise(GAMES / "puzzles-3" / "whatever-they-set.toml")
    play(widget.game, "done; done")
    while not widget._screen["feedback"]:
        widget.game.play(widget.game.legal_moves[0])
    assert marks(widget) == [(False, False)]
    assert widget.game.snapshot()["players"]["Red"]["discard"]


def careless_line(puzzle, random):
    history = puzzle.position
    while puzzle.outcome(history) is None:
        state = history.state
        moves = history.setup.rules.legal_moves(state)
        history = history.play(puzzle.problem.forced_move(state) or random.choice(moves))
    return history


@pytest.mark.slow
def test_no_losing_line_is_marked_solved_however_badly_the_defense_plays():
    lucky = solved = 0
    for path in PUZZLES:
        controller, random = rw.Exercise(path).controller, Random(0)
        puzzle = controller.assignment.referee
        peeking = Solver(puzzle.problem, "choices")
        ends = (careless_line(puzzle, random) for _ in range(12))
        for end in [end for end in ends if puzzle.outcome(end)][:2]:
            places = [place for place in end.past() if place.depth > puzzle.position.depth]
            lost = any(peeking.solve(place, Budget(10**6)) is None for place in places)
            vars(puzzle).pop("_solver", None)  # as on a fresh kernel
            with controller.acting():
                controller.set_up(end)
            right = controller.feedback["right"]
            assert not (lost and right), (path.name, end.moves())
            lucky, solved = lucky + lost, solved + right
    assert min(lucky, solved) >= 10


def shootout(kind, **keys):
    """Red wins by shooting the Spider, and has lost once the Weasel has shot anything else."""
    red = {"field": [card("w", "Weasel"), card("d", "Warbird")], "hand": ["Greens"], "bounty": 1}
    game = position(rw.TrenchWars, red, {"field": [card("s", "Spider")]})
    goal = {"goal": ["s.place != in play"], "deadline": ["stage == attack"]}
    return rw.Exercise(game, kind=kind, ask="Do it.", **goal, **keys)


def test_a_guess_at_a_hidden_hand_is_no_solution():
    game = position(rw.Ridiculous, {"hand": ["Cosmic Sheep"]}, {"hand": ["Lost Sock"]})
    widget = rw.Exercise(game, kind="puzzle", ask="Win.", goal=["winner == Red"])
    play(widget.game, "play Cosmic Sheep")
    assert marks(widget) == [(False, False)]
    assert "hidden card" in widget._screen["feedback"]["reasons"][0]["text"]


def test_a_line_that_cannot_be_proved_gets_no_mark(monkeypatch):
    def give_up(*_):
        raise GaveUp

    monkeypatch.setattr(Solver, "is_forced", give_up)
    widget = shootout("puzzle")
    play(widget.game, "tap w on s")
    assert marks(widget) == []
    assert "too big to prove" in widget._screen["feedback"]["reasons"][0]["text"]


@pytest.mark.parametrize("kind", ["do", "puzzle"])
@pytest.mark.parametrize("way_back", ["again", "back", "reload"])
@pytest.mark.parametrize(("first", "misses"), [("tap w on d", 1), ("deploy Greens", 0)])
def test_leaving_a_lost_line_is_a_miss(kind, way_back, first, misses):
    widget = shootout(kind)
    play(widget.game, first)
    if way_back == "reload":
        widget = shootout(kind)
    ask(widget, "back" if way_back == "back" else "again")
    play(widget.game, "tap w on s")
    assert marks(widget) == [(False, False)] * misses + [(True, False)]


@pytest.mark.parametrize("kind", ["do", "puzzle"])
@pytest.mark.parametrize("aid", ["hint", "editor"])
def test_a_hint_or_the_editor_is_help_even_after_a_reload(kind, aid):
    widget = shootout(kind, hint="Shoot.")
    if aid == "hint":
        ask(widget, "hint")
    else:
        widget.controller.board_for("edit")
    widget = shootout(kind, hint="Shoot.")
    play(widget.game, "tap w on s")
    assert marks(widget) == [(True, True)]


@pytest.mark.parametrize(
    ("goal", "words"),
    [
        ("winner == Red", "Red must win the game."),
        ("winner != nobody", "Somebody must win the game."),
        ("Blue.ships < 2", "Blue must have fewer than 2 ships."),
        ("Red.flags != 0", "Red must have some flags."),
        ("Red.bounty == 3", "Red's bounty must be exactly 3."),
        ("Red.hand == 0", "Red's hand must hold no cards."),
        ("s.tapped == no", "Blue's Spider must not be tapped."),
        ("s.tapped != no", "Blue's Spider must be tapped."),
        ("s.place != in play", "Blue's Spider must not be in play."),
        ("gone.energy > 1", "gone.energy > 1."),
    ],
)
def test_a_goal_is_worded_as_a_sentence(goal, words):
    assert " ".join(split_goal(goal)) == goal
    assert word_goal(goal, shootout("do").game.internal.history) == words
