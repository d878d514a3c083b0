"""The four kinds of exercise, and the answer key."""

from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.progress.log import log_here

from ..lessons import feedback, lesson, on_show, path_of, verdict
from ..support import COURSE, MARKUP, ask, card, click, payload, play, position


def shot(**keys):
    seats = {"field": [card("gun", "Golden Gun Warbird")]}, {"field": [card("bird", "Warbird")]}
    asked = {"moves": ["tap gun on bird"], "questions": ["bird.energy", "bird.place"], **keys}
    return rw.Exercise(position(rw.TrenchWars, *seats), kind="predict", ask="Well?", **asked)


def reasons(widget):
    return " ".join(reason["text"] for reason in feedback(widget)["reasons"])


def test_an_answer_from_python_is_a_try_and_its_result_can_be_observed():
    widget, seen = shot(), []
    widget.observe(lambda change: seen.append(change.new), "result")
    assert widget.result is None
    wrong, right = widget.answer("0", "blue’s GRAVEYARD"), widget.answer(0, "in play")
    assert (wrong.right, wrong.false_rules) == (False, ["zero-is-dead"])
    assert (right.right, right.false_rules) == (True, [])
    assert seen == [wrong, right]
    assert [attempt.helped for attempt in log_here().read().attempts] == [False, True]


@pytest.mark.parametrize(
    ("values", "message"),
    [((0,), "needs 2 answers"), (("x", "in play"), "whole number"), ((0, "in pla"), "in play?")],
)
def test_a_bad_answer_is_no_try(values, message):
    with pytest.raises(rw.IllegalMove, match=message):
        shot().answer(*values)
    assert log_here().read().attempts == ()


def test_each_question_says_what_on_the_table_it_is_about():
    def keys(name):
        return [question["key"] for question in lesson(name)._screen["questions"]]

    assert keys("a-last-bite") == ["c:warbird", "c:spider", "c:spider"]
    assert keys("payday") == ["p:Red", "p:Red", "z:hand:Red"]
    assert keys("cannon-meets-wall") == ["z:table:Red", "z:table:Blue", ""]


def test_a_line_about_setting_shows_the_empty_quadrants():
    assert "z:south:Red" in str(lesson("too-eager")._screen["board"]["frame"])


def test_an_authors_word_on_a_wrong_answer():
    widget = shot(wrong=[{"answer": ["*", "Red's hand"], "say": MARKUP}])
    assert MARKUP not in str(widget._screen)
    assert MARKUP not in widget.answer(0, "Blue's hand").text
    assert MARKUP in widget.answer(9, "Red's hand").text
    assert feedback(widget)["remark"] == MARKUP
    with pytest.raises(rw.FileError, match=r"wrong\[1\].answer"):
        shot(wrong=[{"answer": [0, "the moon"], "say": "No."}])


def test_a_task_can_be_lost_and_says_why():
    widget = lesson("walk-through-a-turn")
    play(widget.game, "done; done; done")
    assert verdict(widget) is widget.result.right is False
    assert "Spider" in reasons(widget)
    assert [attempt.right for attempt in log_here().read().attempts] == [False]


def test_an_honest_failure_gets_a_reason():
    widget = lesson("your-first-encounter")
    play(widget.game, "play yeti; fail; play moth; succeed")
    assert verdict(widget) is False
    assert "pile" in reasons(widget)


def test_winning_without_a_branch_gets_a_verdict_and_costs_no_try():
    widget = lesson("change-history")
    play(widget.game, "play yeti; succeed")
    widget.game.play(widget.game.legal_moves[0])
    widget.game.play("succeed")
    assert verdict(widget) is False
    assert "step back" in reasons(widget)
    assert log_here().read().attempts == ()


@pytest.mark.parametrize("name", ["four-a-side", "duck-and-cover"])
@pytest.mark.slow
def test_stepping_back_from_a_failed_puzzle_lands_on_the_learners_decisions(name):
    widget = lesson(name)
    floor, player = len(widget.game.history), on_show(widget).referee.player
    while verdict(widget) is None:
        widget.game.play(widget.game.legal_moves[-1])
    assert verdict(widget) is False
    while len(widget.game.history) > floor and widget._screen["canStepBack"]:
        before = len(widget.game.history)
        ask(widget, "back")
        assert len(widget.game.history) < before
        assert widget.game.to_move == player
        assert "succeed" not in map(str, widget.game.legal_moves)
        assert ask(widget, "hint")["notice"]["text"]


def test_a_redraw_marks_and_saves_nothing(monkeypatch):
    widget = lesson("walk-through-a-turn")
    play(widget.game, "done; done; done")
    for name in ("record", "keep"):
        monkeypatch.setattr(log_here(), name, None)
    widget.controller._judged.clear()
    widget._redraw()
    assert verdict(widget) is False


@pytest.mark.parametrize("box", ["", " ", "2.5", "ten"])
def test_an_empty_box_is_not_zero(box):
    widget = lesson("cannon-meets-wall")
    assert "Red's score" in ask(widget, "answer", answers=[box, "10", "Blue"])["notice"]["text"]
    assert (widget._screen["feedback"], log_here().read().attempts) == (None, ())


def test_the_answer_is_nowhere_before_the_learner_commits():
    widget = lesson("a-last-bite")
    for action in ("forward", "next-event", "hint"):
        ask(widget, action)
    ask(widget, "move", form=7, keys=[])
    assert "3 − 4" not in payload(widget)
    ask(widget, "reveal")
    assert "3 − 4 = −1" in payload(widget)
    assert log_here().read().attempts == ()


def test_hints_come_in_steps_and_count_as_help():
    widget = lesson("duck-and-cover")
    hints = [ask(widget, "hint")["notice"]["text"] for _ in range(3)]
    assert hints[1:] == [
        "Hint: look at Shark (Repel).",
        "Hint: Red taps Shark (Repel) for Repel on Red's Spider.",
    ]
    widget.game.play("tap leviathan")
    assert "no longer" in ask(widget, "hint")["notice"]["text"]
    ask(widget, "again")
    play(widget.game, "tap repel on spider; tap leviathan; done; attack Blue with spider; done")
    _, attempt = log_here().read().attempts
    assert (attempt.right, attempt.helped) == (True, True)


def test_a_puzzles_set_up_cannot_be_rewound():
    widget = lesson("keep-your-flags")
    for action in ("back", "previous-event"):
        ask(widget, action)
    ask(widget, "jump", stop=0)
    assert (len(widget.game.history), widget._screen["board"]["inside"]) == (4, False)


def test_a_teacher_makes_a_puzzle_from_a_board(capsys):
    board = rw.Board(position(rw.TrenchWars, {"field": [card("a", "Warbird")]}))
    click(board, "done")
    rw.Exercise(board, kind="puzzle", ask="Take a flag.", goal=["Red.flags >= 1"]).save("good.toml")
    rw.Exercise(board, kind="puzzle", ask="Take two.", goal=["Red.flags >= 2"]).save("bad.toml")
    assert [main(["check", name]) for name in ("good.toml", "bad.toml")] == [0, 1]
    assert "Solvable in 2 moves" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"kind": "do"}, 'needs a "goal"'),
        ({"kind": "guess"}, "predict"),
        ({"kind": "do", "goal": ["turn > 1"], "plan": []}, 'unknown key "plan"'),
        ({"kind": "do", "goal": ["Red.flags == 0"]}, "before any move|already"),
        ({"kind": "do", "goal": ["Red.flag > 1"]}, "Did you mean flags?"),
        ({"kind": "do", "goal": ["winner > Red"]}, "== or !="),
        ({"kind": "do", "goal": ["q.place == here"]}, "not a player or the id"),
        (
            {"kind": "predict", "moves": ["choose r1"], "questions": ["turn"]},
            r"exercise.moves\[1\]",
        ),
        ({"kind": "illegal", "line": [{"say": "Pass.", "moves": ["done"]}]}, "nothing to spot"),
    ],
)
def test_a_bad_exercise_names_its_cause(keys, message):
    with pytest.raises(rw.FileError, match=message):
        rw.Exercise(rw.TrenchWars(seed=1), ask="Well?", **keys)


@pytest.mark.slow
def test_the_key_lists_what_a_ruling_changes_or_breaks():
    rows = {row[0]: row for row in rw.answer_key(COURSE / "games/02", negatives="zero").rows}
    assert rows["Snail meets Moth"][2].endswith("nobody")
    assert rows["Win without a sword"][2].startswith("Broken")
    assert "Yeti meets Parrots" not in rows


def test_the_key_passes_over_what_is_no_game_file():
    Path("pyproject.toml").write_text('[project]\nname = "mine"\n')
    Path("mine.toml").write_text(path_of("four-from-four").read_text())
    assert [row[0] for row in rw.answer_key(".").rows] == ["Four from four"]


@pytest.mark.slow
def test_the_key_to_a_lesson():
    titles = [row[0] for row in rw.answer_key(COURSE / "02-encounter-math.ipynb").rows]
    assert "Snail meets Moth" in titles
    assert "Four from four" not in titles
