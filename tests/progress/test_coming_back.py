"""An exercise comes back as its learner left it."""

import pytest

import rulewidgets as rw
from rulewidgets.progress.log import log_here

from ..lessons import feedback, lesson, on_show, verdict
from ..support import ask, play

WRONG, RIGHT = (0, "Blue's graveyard"), (0, "in play")


def tries():
    return [(attempt.right, attempt.helped) for attempt in log_here().read().attempts]


def test_opening_an_exercise_saves_nothing():
    for name in ("four-from-four", "too-late", "change-history", "keep-your-flags"):
        lesson(name)
    assert log_here().read().kept == {}


def test_an_answer_and_its_verdict_come_back_with_no_second_try():
    first = lesson("four-from-four")
    first.answer(*WRONG)
    again = lesson("four-from-four")
    assert feedback(again) == feedback(first)
    assert again.result.false_rules == ["zero-is-dead"]
    assert again.game.snapshot() == first.game.snapshot()
    assert tries() == [(False, False)]


@pytest.mark.parametrize("name", ["four-from-four", "too-late"])
def test_a_revealed_answer_is_never_right_first_time(name):
    ask(lesson(name), "reveal")
    widget = lesson(name)
    assert feedback(widget)["right"] is None
    ask(widget, "again")
    widget = lesson(name)
    ask(widget, "answer", answers=["0", "in play"], step=getattr(on_show(widget), "culprit", 0))
    assert tries() == [(True, True)]


def test_a_still_shows_no_learners_answer():
    blank = lesson("four-from-four").controller.still()
    lesson("four-from-four").answer(*WRONG)
    assert lesson("four-from-four").controller.still() == blank


def test_a_fresh_question_comes_back_and_finishes_its_exercise():
    widget = lesson("four-from-four")
    widget.answer(*WRONG)
    ask(widget, "fresh")
    again = lesson("four-from-four")
    assert again._screen["ask"] == widget._screen["ask"]
    assert not again._screen["doneBefore"]
    assert again.answer(*on_show(again).answers).right
    record = log_here().read()
    assert again._screen["doneBefore"]
    assert [attempt.practice for attempt in record.attempts] == [False, True]
    assert not record.false_rules_held()


def test_moves_and_a_hint_come_back():
    widget = lesson("duck-and-cover")
    ask(widget, "hint")
    widget.game.play("tap repel on spider")
    again = lesson("duck-and-cover")
    assert again.game.snapshot() == widget.game.snapshot()
    assert again._screen["hint"] == on_show(again).hint
    play(again.game, "tap leviathan; done; attack Blue with spider; done")
    assert verdict(lesson("duck-and-cover")) is True
    assert tries() == [(True, True)]


def test_a_branch_comes_back():
    widget = lesson("change-history")
    widget.game.play("play cannon")
    ask(widget, "back")
    again = lesson("change-history")
    play(again.game, "play yeti; succeed")
    again.game.play(again.game.legal_moves[0])
    again.game.play("succeed")
    assert verdict(again) is verdict(lesson("change-history")) is True


def test_an_exercise_follows_a_switch_of_learner():
    log, widget = log_here(), lesson("four-from-four")
    log.rename("Red")
    red = log.learner
    widget.answer(*WRONG)
    log.start_new("Blue")
    assert (feedback(widget), widget.result) == (None, None)
    widget.answer(*RIGHT)
    assert tries() == [(True, False)]
    log.switch(red)
    assert (verdict(widget), widget.result.right) == (False, False)


@pytest.mark.parametrize("name", ["four-from-four", "too-late", "duck-and-cover"])
@pytest.mark.parametrize(
    "state",
    [
        {"answer": [1], "step": 99, "lines": [["fly"]]},
        {"fresh": {"start": 3}, "seen": 1, "lines": 7},
        {"fresh": {"exercise": {"moves": 1}}, "revealed": "yes", "moves": -1},
    ],
)
def test_a_state_that_makes_no_sense_starts_blank(name, state):
    widget = lesson(name)
    log_here().keep(widget.controller.identity, state)
    assert lesson(name)._screen["board"] == widget._screen["board"]


def test_an_exercise_called_practice_counts():
    game = rw.TrenchWars(seed=1)
    keys = {"kind": "predict", "ask": "?", "moves": ["done"], "questions": ["stage"]}
    rw.Exercise(game, id="practice", **keys).answer("attack")
    (attempt,) = log_here().read().attempts
    assert (attempt.exercise, attempt.practice) == ("practice", False)
