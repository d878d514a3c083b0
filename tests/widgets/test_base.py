"""What every widget does: keywords, layouts, bad requests, and interrupts."""

import gc
import inspect
import sys
from contextlib import suppress

import ipywidgets
import pytest

import rulewidgets as rw

from ..support import COURSE, ask, card, play, position

GAME = rw.Ridiculous(seed=1)
WIDGETS = {
    "AnswerKeys": (),
    "Board": (GAME,),
    "Classroom": (),
    "FirstGame": (rw.Ridiculous,),
    "CourseMap": (),
    "DeckBuilder": (rw.TrenchWars,),
    "Drill": ("combat",),
    "Editor": (),
    "Encounter": (),
    "Exercise": (COURSE / "games/02/a-tie.toml",),
    "FreePlay": (),
    "Gallery": (GAME,),
    "Opening": (),
    "Printout": (GAME,),
    "Progress": (),
    "Quiz": (rw.Ridiculous,),
    "Replay": (GAME,),
    "Results": (".",),
    "Review": (GAME, "Red"),
    "RuleFinder": (),
    "Simulator": (rw.Ridiculous,),
    "WhatIf": (GAME,),
}
EXPORTED = [
    name
    for name in rw.__all__
    if isinstance(getattr(rw, name), type) and issubclass(getattr(rw, name), ipywidgets.Widget)
]


def make(name, **keywords):
    settings = {"ties": "carry"} if name == "WhatIf" else {}
    return getattr(rw, name)(*WIDGETS[name], **settings, **keywords)


@pytest.mark.parametrize("name", EXPORTED)
def test_a_layout_is_used_and_stays_its_owners(name):
    layout = ipywidgets.Layout(width="50%")
    widget = make(name, layout=layout)
    assert widget.layout is layout
    widget.retire()
    assert make(name, layout=layout).get_state()["layout"].endswith(layout.model_id)
    assert make(name, layout={"width": "9em"}).layout.width == "9em"


@pytest.mark.parametrize("name", EXPORTED)
def test_an_unknown_keyword_is_refused_by_name(name):
    with pytest.raises(ValueError, match="layuot"):
        make(name, layuot={})


def test_a_near_keyword_is_suggested():
    with pytest.raises(TypeError, match="Did you mean hot_seat"):
        rw.Board(GAME, hotseat=True)


@pytest.mark.parametrize("name", ["Board", "Replay", "Gallery", "Exercise", "WhatIf"])
def test_a_missing_argument_is_one_error(name, monkeypatch):
    later = []
    monkeypatch.setattr(sys, "unraisablehook", later.append)
    with pytest.raises(TypeError):
        getattr(rw, name)()
    gc.collect()
    assert later == []


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"action": "fly"}, "no request called"),
        ({"action": "jump", "stop": "1"}, "cannot have"),
        ({"action": "jump", "stop": True}, "cannot have"),
        ({"action": "jump"}, "stop"),
        ({"action": "jump", "stop": 99}, "no item 99"),
    ],
)
def test_a_bad_request_is_logged_and_changes_nothing(message, cause, caplog):
    board = rw.Board(GAME.copy())
    reply = ask(board, **message)
    assert (reply, cause in caplog.text) == ({"ack": "t", "revision": 1}, True)


def test_after_an_interrupt_every_board_shows_the_true_position():
    game = rw.TrenchWars(seed=1)
    first, second, interrupts = rw.Board(game), rw.Board(game), [KeyboardInterrupt]

    def interrupt(change):
        if interrupts:
            raise interrupts.pop()

    first.observe(interrupt, "_screen")
    with pytest.raises(KeyboardInterrupt):
        game.play("done")
    assert first.snapshot == second.snapshot == game.snapshot()
    assert first._screen["frame"]["moves"] == second._screen["frame"]["moves"] == 1


def test_a_bot_of_ones_own_plays_and_its_fault_is_named():
    def first_move(view, legal_moves):
        return legal_moves[0] if view["turn"] < 3 else 1 / 0

    game = rw.TrenchWars(seed=1)
    board = rw.Board(game, computer={"Blue": first_move}, auto_pass=False)
    while game.to_move == "Red":
        game.play("done")
    assert board._screen["computer"] == {"Blue": "first_move"}
    assert "first_move" in board._screen["problem"]
    assert (game.snapshot()["turn"], board._screen["waitingComputer"]) == (3, "Blue")


def test_a_bare_game_draws_itself_as_its_mover_sees_it():
    game = position(rw.Ridiculous, {"hand": ["Disco Yeti"]}, {"hand": ["Lost Sock"]})
    assert ("Disco Yeti" in game._repr_html_(), "Lost Sock" in game._repr_html_()) == (True, False)


def test_the_calculator_takes_a_card_of_ones_own():
    own = [{"name": "Tall Tale", "attack": 90, "defense": 0}]
    assert rw.Encounter("Tall Tale", "Disco Yeti", cards=own).scores == (60, 40)


def test_what_if_opens_at_a_real_difference_and_says_who_won():
    red = {"field": [card("a", "Warbird")], "flags": 1, "points": 100}
    game = position(rw.TrenchWars, red, {"field": [card("b", "Warbird")]}, settings={"target": 300})
    play(game, "done; attack b with a; done; done; done; done; done")
    screen = rw.WhatIf(game, dies_at="zero")._screen
    assert [side["steps"][screen["parting"]]["event"]["text"][-5:] for side in screen["sides"]] == [
        "live.",
        "dead.",
    ]
    assert [side["ending"] for side in screen["sides"]] == ["Red wins."] * 2
    labels = ["Ships die: below 0 energy", "Ships die: at 0 energy"]
    assert [side["label"] for side in screen["sides"]] == labels
    hands = {"hand": [card("a", "Lost Sock")]}, {"hand": [card("b", "Disco Yeti")]}
    duel = position(rw.Ridiculous, *hands)
    play(duel, "play a; succeed; play b; succeed")
    assert rw.WhatIf(duel, negatives="zero")._screen["parting"] is None


def test_a_box_revives_a_board_from_an_earlier_run_of_its_cell():
    board = rw.Board(game := rw.Ridiculous(seed=1))
    board.retire()
    assert ipywidgets.HBox([board]).get_state()["children"] == [f"IPY_MODEL_{board.model_id}"]
    game.play(game.legal_moves[0])
    assert board._screen["frame"]["moves"] == 1


def test_a_wrong_kind_of_argument_is_never_a_bare_attribute_error():
    wrong = [rw.Game, 3, "nothing", [], rw.Board]
    errors = (rw.SetupError, rw.FileError, TypeError)
    made = [
        getattr(rw, name)
        for name in rw.__all__
        if name not in ("Event", "Move", "Result", "Simulation", "Lesson")
    ]
    for make in (
        make for make in made if not (inspect.isclass(make) and issubclass(make, Exception))
    ):
        with pytest.raises(errors):
            make(rw.Game)
        for argument in wrong:
            with suppress(*errors):
                make(argument)
