"""Diagnosis, hints, drills, what-if and free play."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from rulewidgets.teach.attempts import Predicting
from rulewidgets.teach.predictions import drill_question, fresh_question, made_up

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.games import false_rules_by_id
from rulewidgets.teach.progress import journal_here

from ..strategies import random_game
from ..support import COURSE, KINDS, ask, card, click, payload, play, play_randomly, position

EVERY_FALSE_RULE = [
    (game, rule) for game in (kind.rules for kind in KINDS) for rule in game.teaching.false_rules
]


def lesson(name):
    return rw.Exercise(next(COURSE.glob(f"games/*/{name}.toml")))


def beliefs(widget):
    return [belief["name"] for belief in widget._screen["feedback"]["beliefs"]]


@pytest.mark.parametrize(
    ("game", "false"), EVERY_FALSE_RULE, ids=[r.id for _, r in EVERY_FALSE_RULE]
)
def test_answering_by_a_false_rule_gets_that_diagnosis(game, false):
    question = fresh_question(game, false, Random(0), "Fresh")
    widget = lesson("a-tie")
    widget._work = Predicting(question, journal_here(), widget._redraw)
    widget._work.controller.start()
    ask(widget, "answer", answers=[str(value) for value in question.answers_under(false)])
    assert false.name in beliefs(widget)
    assert false.rule in question.position.setup.rules.rulebook


@pytest.mark.parametrize(
    ("name", "answers", "false"),
    [
        ("yeti-meets-parrots", "10|35|Blue", "own-defense"),
        ("yeti-meets-parrots", "40|45|Blue", "bigger-attack"),
        ("rooster-meets-parrots", "25|35|Blue", "printed-slip"),
        ("snail-meets-moth", "0|0|nobody", "stop-at-zero"),
        ("snail-meets-moth", "−15| -10 |Red", "minus-ignored"),
        ("a-crushing-win", "30", "margin-scores"),
        ("who-is-next", "Gold", "pair-off"),
        ("saving-up", "6", "income-grows"),
        ("spending", "4", "bounty-refills"),
        ("bombs-away", "4|2|0|2", "bomb-spares-bomber"),
        ("four-from-four", "0|Blue's graveyard", "zero-is-dead"),
        ("two-get-through", "4|0", "flags-are-stolen"),
        ("two-get-through", "2|2", "lose-one-flag"),
        ("paying-for-a-troll", "3|0|2", "costs-are-discarded"),
        ("paying-for-a-troll", "4|1|0", "pays-for-itself"),
        ("a-new-round", "6|9", "draw-up-to-six"),
        ("the-troll-knocks", "3|16", "toss-unseen"),
    ],
)
def test_wrong_answers_worked_out_on_paper(name, answers, false):
    widget = lesson(name)
    ask(widget, "answer", answers=answers.split("|"))
    assert false_rules_by_id()[false].name in beliefs(widget)
    ask(widget, "fresh")
    assert widget._work.exercise.tells_apart(false_rules_by_id()[false])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("seed", range(8))
def test_a_wrong_answer_about_any_line_of_play_is_marked(kind, seed):
    game = random_game(kind, seed)
    moves = [str(move) for move in play_randomly(game.copy(), 100, seed).history]
    widget = rw.Exercise(game, kind="predict", ask="?", moves=moves, questions=["Red.hand"])
    ask(widget, "answer", answers=["-1"])
    assert widget._screen["feedback"]["right"] is False


def test_an_answer_may_fit_no_false_rule():
    widget = lesson("yeti-meets-parrots")
    ask(widget, "answer", answers=["1", "2", "Red"])
    assert (widget._screen["feedback"]["right"], beliefs(widget)) == (False, [])


@pytest.mark.parametrize("box", ["", " ", "2.5", "ten"])
def test_an_empty_box_is_not_zero(box):
    widget = lesson("cannon-meets-wall")
    assert "Red's score" in ask(widget, "answer", answers=[box, "10", "Blue"])["notice"]["text"]
    assert (widget._screen["feedback"], journal_here().read().attempts) == (None, ())


def test_the_answer_is_nowhere_before_the_learner_commits():
    widget = lesson("a-last-bite")
    for action in ("forward", "next-event", "hint"):
        ask(widget, action)
    ask(widget, "move", form=7, keys=[])
    assert "3 − 4" not in payload(widget)
    ask(widget, "reveal")
    assert "3 − 4 = −1" in payload(widget)
    assert journal_here().read().attempts == ()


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
    (attempt,) = journal_here().read().attempts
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


@pytest.mark.parametrize("game", [kind.rules for kind in KINDS], ids=lambda rules: rules.name)
def test_every_made_up_question_can_be_answered(game):
    for situation in game.teaching.situations:
        for seed in range(40):
            question = made_up(game, situation, Random(seed), "Fresh")
            assert all(
                not q.choices or a in q.choices
                for q, a in zip(question.questions, question.answers, strict=True)
            )


def test_drills_are_seeded_and_lean_toward_what_went_wrong():
    def asked(seed):
        drill = rw.Drill("encounters", seed=seed)
        for _ in range(3):
            yield json.dumps(drill._screen["board"]["faces"])
            ask(drill, "reveal")
            ask(drill, "fresh")

    assert list(asked(1)) == list(asked(1)) != list(asked(2))
    false = false_rules_by_id()["zero-is-dead"]

    def share(shown):
        questions = (
            drill_question(rw.TrenchWars.rules, "combat", Counter(shown), Random(n))
            for n in range(40)
        )
        return sum(question.tells_apart(false) for question in questions)

    assert share({false.id: 3}) > 1.5 * share({})


def test_what_if_opens_where_the_games_part():
    widget = rw.WhatIf(COURSE / "games/11/two-warbirds.toml", dies_at="zero")
    assert [
        side["frame"]["prompt"]["text"].endswith("0: alive.") for side in widget._screen["sides"]
    ] == [True, False]
    ask(widget, "step", by=99)
    assert "now illegal" in widget._screen["sides"][1]["frame"]["prompt"]["text"]
    assert (
        rw.WhatIf(COURSE / "games/11/two-warbirds.toml", flag_points="flat")._screen["parting"]
        is None
    )


def test_the_key_lists_what_a_ruling_changes_or_breaks():
    rows = {row[0]: row for row in rw.answer_key(COURSE / "games/02", negatives="zero").rows}
    assert rows["Snail meets Moth"][2].endswith("nobody")
    assert rows["Win without a sword"][2].startswith("Broken")
    assert "Yeti meets Parrots" not in rows


def test_free_play_starts_saves_and_opens():
    widget, seats = rw.FreePlay(), {"seats": ["person", "random"], "showAll": False}
    bad = ask(
        widget, "start", game="coffin-boggy", decks=["", ""], settings={"max_rounds": "x"}, **seats
    )
    assert "max_rounds" in bad["notice"]["text"]
    ask(
        widget,
        "start",
        game="coffin-boggy",
        decks=["Graveyard", ""],
        settings={"toss": "top"},
        **seats,
    )
    click(widget, "done", screen=widget._screen["board"])
    saved = widget.game.snapshot()
    for _ in range(2):
        ask(widget, "save", name="../mine")
    assert sorted(path.name for path in Path("my-games").iterdir()) == ["mine-2.toml", "mine.toml"]
    other = rw.FreePlay()
    ask(other, "open", name="mine.toml", **seats)
    assert other.game.snapshot() == saved
    ask(widget, "upload", name="x.toml", text=ask(other, "download")["file"]["text"], **seats)
    assert widget.game.snapshot() == saved
