"""Boards and replays, driven by the messages that their front end sends."""

import gzip
import json
from pathlib import Path

import ipywidgets
import pytest
from IPython.core.interactiveshell import InteractiveShell

import rulewidgets as rw
from rulewidgets.widgets.base import ScreenWidget

from ..support import (
    KINDS,
    MARKUP,
    ask,
    card,
    click,
    payload,
    play,
    play_randomly,
    position,
)


def duel(**options):
    red, blue = (
        [card("a", "Disco Yeti"), card("b", "Lost Sock")],
        [card("x", "Dusty Moth"), card("y", "Sir Teapot")],
    )
    game = position(rw.Ridiculous, {"hand": red}, {"hand": blue})
    return game, rw.Board(game, **options)


def last_line(board):
    return board._screen["log"][-1]["text"]


def test_boards_and_python_keep_in_step():
    game, board = duel()
    other, label = rw.Board(game), ipywidgets.Label()
    ipywidgets.dlink((other, "snapshot"), (label, "value"), lambda snapshot: snapshot["to_move"])
    click(board, "c:a")
    game.play("succeed")
    assert board.snapshot == other.snapshot == game.snapshot()
    assert (label.value, len(game.history)) == ("Blue", 2)


def test_another_game_can_be_assigned():
    game, board = duel()
    board.game = rw.CoffinBoggy(seed=1)
    game.play("play a")
    assert (board.snapshot["round"], "B1" in board._bundle.games[board._games[0]]["rules"]) == (
        1,
        True,
    )
    with pytest.raises(rw.SetupError, match="seat"):
        board.seat = "Gold"


def test_a_stale_click_plays_nothing():
    game, board = duel()
    screen = board._screen
    game.play("play a")
    game.undo()
    ask(board, "move", form=3, keys=["c:a"], revision=screen["revision"])
    assert game.history == []


def test_a_seat_cannot_move_for_another_or_unhide_itself():
    game, board = duel(seat="Blue")
    before = payload(board)
    assert "Disco Yeti" not in before
    ask(board, "move", form=3, keys=["c:a"])
    ask(board, "view", view="all")
    board.set_state({"_screen": {}, "seat": None})
    assert (payload(board), game.history) == (before, [])


def test_an_open_table_has_a_view_menu():
    game, board = duel()
    ask(board, "view", view="seat", seat=1)
    assert board.snapshot == game.view("Blue")
    ask(board, "view", view="all")
    assert board.snapshot == game.snapshot()


def test_a_click_elsewhere_explains_with_a_rule():
    _, board = duel()
    assert ask(board, "why", keys=["c:x"])["notice"]["text"].startswith("Dusty Moth is Blue's")
    assert ask(board, "why", keys=["z:pile:Red"])["notice"]["rule"] == "R11"


def test_the_curtain_hides_both_hands_even_after_going_back():
    game, board = duel(hot_seat=True)

    def shown():
        return {name for name in ("Lost Sock", "Sir Teapot") if name in payload(board)}

    assert (board._screen["curtain"], shown()) == ("Red", set())
    ask(board, "lift")
    assert shown() == {"Lost Sock"}
    play(game, "play a; succeed")
    assert (board._screen["curtain"], shown()) == ("Blue", set())
    ask(board, "back")
    assert shown() == set()
    ask(board, "forward")
    ask(board, "lift")
    assert shown() == {"Sir Teapot"}


def test_the_computer_replies_but_not_while_we_look_back():
    game, board = duel(computer="Blue")
    assert "Sir Teapot" not in payload(board)
    click(board, "c:a")
    click(board, "succeed")
    assert (game.to_move, len(game.history)) == ("Red", 6)
    assert any(
        "scores" in f["prompt"]["text"] or "stunt" in f["prompt"]["text"]
        for f in board._screen["playback"]
    )
    ask(board, "jump", stop=2)
    assert (len(game.history), board._screen["waitingComputer"]) == (2, "Blue")
    ask(board, "continue")
    assert len(game.history) == 6


@pytest.mark.parametrize(("auto_pass", "turn"), [(False, 1), (True, 3)])
def test_a_stage_with_only_done_can_pass_by_itself(auto_pass, turn):
    game = position(rw.TrenchWars, {"hand": ["Greens"]})
    assert rw.Board(game, auto_pass=auto_pass).snapshot["turn"] == turn


def test_stepping_through_the_inside_of_a_move():
    game, board = duel()
    play(game, "play a; succeed; play x; succeed")
    for _ in range(2):
        ask(board, "previous-event")
    assert last_line(board).endswith("Red wins the encounter.")
    assert (len(board.snapshot["players"]["Red"]["table"]), board._screen["offers"]["cards"]) == (
        1,
        {},
    )
    ask(board, "next-event")
    assert len(board.snapshot["players"]["Red"]["pile"]) == 2


def test_branches_can_be_revisited():
    game, board = duel()
    play(game, "play a; succeed")
    ask(board, "jump", stop=0)
    click(board, "c:b")
    (fork,) = board._screen["timeline"]["forks"]
    assert [option["label"] for option in fork["options"]] == [
        "Red plays Disco Yeti.",
        "Red plays Lost Sock.",
    ]
    ask(board, "branch", stop=0, option=0)
    assert (last_line(board), board._screen["timeline"]["total"]) == ("Red plays Disco Yeti.", 2)


@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_names_a_move_and_changes_nothing(kind):
    game = play_randomly(kind(seed=3), 14)
    while len(game.legal_moves) < 3:
        play_randomly(game, 1)
    before = game.snapshot()
    assert ask(rw.Board(game), "hint")["notice"]["text"].startswith("Hint: ")
    assert game.snapshot() == before


def test_a_fault_in_a_handler_is_shown_and_raised():
    _, board = duel()
    board.observe(lambda change: 1 / 0, "snapshot")
    replies = []
    board.send = replies.append
    with pytest.raises(ZeroDivisionError):
        board._receive(
            board, {"do": "move", "form": 3, "keys": ["c:a"], "revision": board._revision}, []
        )
    assert replies[0]["fault"].startswith("ZeroDivisionError")


def test_a_long_game_sends_no_more_than_a_short_one():
    def size(moves):
        game = position(rw.TrenchWars, {"field": ["Warbird"] * 5}, {"field": ["Spider"] * 5})
        play(game, ";".join(["done"] * moves))
        return len(json.dumps(rw.Board(game)._screen))

    assert size(2000) < 2 * size(20)


def test_the_bundle_is_sent_once_and_is_small():
    boards = [duel()[1] for _ in range(20)]
    (bundle,) = {board._bundle for board in boards}
    assert len(gzip.compress(bundle.source.encode())) < 200_000
    assert len(boards[0]._esm) < 1000


def test_rerunning_a_cell_leaves_no_pile():
    shell = InteractiveShell.instance()
    shell.run_cell("import rulewidgets as rw; game = rw.Ridiculous(); kept = []; rw.Board(game)")
    live = ipywidgets.widgets.widget._instances
    before = len(live)
    for _ in range(100):
        shell.run_cell("kept.append(rw.Board(game))", cell_id="again")
    game, oldest = shell.user_ns["game"], shell.user_ns["kept"][0]
    assert len(live) - before <= 4
    assert len(game.internal.watchers._methods) <= 4
    game.play(game.legal_moves[0])
    assert "move 1" in oldest._repr_mimebundle_()[0]["text/plain"]
    assert isinstance(live[oldest.model_id], ScreenWidget)
    InteractiveShell.clear_instance()


def test_users_text_stays_text_in_stills_exports_and_print():
    cards = [{"name": MARKUP, "attack": 1, "defense": 1, "stunt": MARKUP}]
    game = rw.Ridiculous([MARKUP, "Blue"], cards=cards, decks=[[MARKUP] * 10] * 2)
    game.title = MARKUP
    play_randomly(game, 5)
    rw.export(game, "game.html")
    rw.Printout(game).save("cards.html")
    exercise = rw.Exercise(game, kind="do", ask=MARKUP, goal=["stage == over"])
    widgets = [
        rw.Board(game),
        rw.Replay(game),
        rw.Gallery(game),
        rw.WhatIf(game, ties="carry"),
        exercise,
    ]
    pages = [widget._repr_mimebundle_()[0]["text/html"] for widget in widgets]
    pages += [Path(name).read_text() for name in ("game.html", "cards.html")]
    pages.append(
        rw.simulate(rw.Ridiculous, 2, players=[MARKUP, "Blue"], progress=False)._repr_html_()
    )
    assert not any("<img src=x" in page for page in pages)
    assert sum("&lt;img src=x" in page for page in pages) >= 7
