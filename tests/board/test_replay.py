"""Worked examples: their recordings, their steps, and taking over."""

import json

import ipywidgets
import pytest

import rulewidgets as rw
from rulewidgets.board.replay import STEPS_SENT
from rulewidgets.core.declare.scene import leaves

from ..support import KINDS, ask, card, click, play, play_randomly, position


def volley():
    red = {"field": [card("l", "Lancaster"), card("v", "Leviathan")]}
    blue = {"field": [card("a", "Warbird"), card("b", "Shark (Repel)")], "deck": ["Greens"]}
    game = position(rw.TrenchWars, red, blue)
    game.play("tap l on a, b")
    game.say("Two **shots**, by T35.")
    play(game, "tap v; done; done; done")
    return game


def recording(replay):
    return replay._screen["recording"]


def told(replay):
    return [step["event"] and step["event"]["text"] for step in recording(replay)["steps"]]


def step_of(replay, words):
    return next(n for n, text in enumerate(told(replay)) if words in (text or ""))


def layouts(replay):
    """Each step's leaves, with the changes filled in as the page does."""
    now = []
    for step in recording(replay)["steps"]:
        now = list(leaves(step["layout"])) if "layout" in step else list(now)
        for index, leaf in step.get("changed", ()):
            now[index] = leaf
        yield now


def test_next_passes_over_empty_passes_but_the_log_keeps_them():
    game = volley()
    replay = rw.Replay(game)
    assert not any("ends the" in (text or "") for text in told(replay))
    assert [line["text"] for line in recording(replay)["lines"]] == [e.text for e in game.events]
    replay.step = replay.steps
    assert replay.snapshot == replay.game.snapshot() == game.snapshot()


def test_narration_keeps_its_little_markup():
    assert {"style": "bold", "text": "shots"} in recording(rw.Replay(volley()))["sayings"][1]
    assert {"style": "rule", "text": "T35"} in recording(rw.Replay(volley()))["sayings"][1]


def test_a_payment_has_its_sum_and_no_arrow():
    red = {"hand": [{"id": "w", "card": "Warbird"}], "bounty": 3}
    game = rw.TrenchWars(start={"players": {"Red": red}})
    game.play("deploy w")
    replay = rw.Replay(game)
    step = recording(replay)["steps"][step_of(replay, "deploys Warbird")]
    assert step["notes"]["c:w"] and not step["arrows"]


def test_every_shot_is_drawn_even_a_moves_last():
    replay = rw.Replay(volley())
    step = recording(replay)["steps"][step_of(replay, "hits Blue's Shark")]
    assert [(arrow["from"], arrow["to"]) for arrow in step["arrows"]] == [
        ("c:l", "c:a"),
        ("c:l", "c:b"),
    ]
    assert step["notes"]["c:a"] == "4 − 1 = 3"


def test_a_step_links_to_a_slider_both_ways_and_sends_nothing_again():
    replay = rw.Replay(volley())
    slider, revision = ipywidgets.IntSlider(max=replay.steps), replay._revision
    ipywidgets.link((replay, "step"), (slider, "value"))
    slider.value = step_of(replay, "hits Blue's Warbird")
    assert replay.snapshot["players"]["Blue"]["field"][0]["energy"] == 3
    replay.set_state({"step": 1, "_screen": {}})
    assert (slider.value, replay._revision, "recording" in replay._screen) == (1, revision, True)
    replay.step = 10**6
    assert replay.step == replay.steps


def test_taking_over_in_the_middle_of_a_move_goes_back_to_its_decision():
    game = volley()
    replay = rw.Replay(game)
    middle = step_of(replay, "hits Blue's Warbird")
    assert all(step["canTakeOver"] for step in recording(replay)["steps"])
    ask(replay, "take-over", step=middle)
    assert (replay.game.history, replay.step) == ([], middle)
    click(replay, "c:l", "c:a", "c:v")
    ask(replay, "resume")
    assert (replay.step, replay.game.history) == (middle, game.history[:1])
    assert len(game.history) == 5


def test_a_move_in_python_takes_over_and_a_step_comes_back():
    replay = rw.Replay(volley())
    replay.game.play("done")
    assert replay._screen["takenOver"].startswith("You have taken over")
    replay.step = 1
    assert "recording" in replay._screen


@pytest.mark.parametrize(
    ("move", "remark"), [("tap v", "That is the example's"), ("done", "The example plays")]
)
def test_a_stop_says_whether_the_learner_chose_as_the_example_does(move, remark):
    game = position(rw.TrenchWars, {"field": [card("v", "Leviathan")]})
    game.say("What would you do?", stop=True)
    game.play("tap v")
    replay = rw.Replay(game)
    ask(replay, "take-over", step=[step["asks"] for step in recording(replay)["steps"]].index(True))
    replay.game.play(move)
    assert replay._screen["takenOver"].startswith(remark)


def test_what_plays_no_part_is_folded_away_for_the_whole_example():
    shown = [
        [(leaf["key"], leaf.get("room")) for leaf in step] for step in layouts(rw.Replay(volley()))
    ]
    assert all(step == shown[0] for step in shown)
    assert not {"z:hand:Red", "z:deck:Red", "z:graveyard:Red"} & dict(shown[0]).keys()
    (first, *_) = layouts(rw.Replay(volley()))
    assert [leaf["counters"] for leaf in first if leaf["key"] == "p:Red"] == [[]]


def test_a_ship_that_dies_is_still_drawn_at_that_event():
    game = position(
        rw.TrenchWars,
        {"field": [card("g", "Golden Gun Warbird")]},
        {"field": [card("s", "Spider")]},
    )
    game.play("tap g on s")
    replay = rw.Replay(game)
    leaves_then = list(layouts(replay))[step_of(replay, "goes to the graveyard")]
    (field,) = (leaf for leaf in leaves_then if leaf["key"] == "z:field:Blue")
    assert [(view["key"], view["gone"]) for view in field["cards"]] == [
        ("c:s", "in Blue's Graveyard")
    ]


@pytest.mark.parametrize("kind", KINDS)
def test_a_seats_recording_names_no_card_that_the_seat_never_saw(kind):
    game = play_randomly(kind(seed=5), 25)
    known = ""
    for place in game.internal.history.past():
        known += json.dumps([state.veiled("Red").snapshot() for state in place.positions()])
    unseen = [design["name"] for design in kind.designs() if design["name"] not in known]
    replay = rw.Replay(game, seat="Red")
    sent = json.dumps([recording(replay), list(replay._screen["faces"])])
    assert unseen
    assert [name for name in unseen if f'"{name}"' in sent] == []


def test_a_very_long_game_is_sent_a_stretch_at_a_time():
    game = position(rw.TrenchWars, {"field": ["Warbird"]}, {"field": ["Spider"]})
    play(game, ";".join(["done"] * 2400))
    replay = rw.Replay(game)
    assert len(recording(replay)["steps"]) == STEPS_SENT < replay.steps
    replay.step = replay.steps
    assert recording(replay)["first"] + STEPS_SENT == replay.steps + 1
    assert replay.snapshot == game.snapshot()
