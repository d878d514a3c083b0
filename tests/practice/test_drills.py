"""Made-up questions, and the drills that ask them."""

import datetime
from random import Random
from types import SimpleNamespace

import pytest

import rulewidgets as rw
from rulewidgets.exercises.questions import QuestionMaker
from rulewidgets.games import false_rules_by_id
from rulewidgets.progress.log import log_here

from ..lessons import feedback, on_show
from ..support import KINDS, ask

GAMES = [kind.rules for kind in KINDS]


def questions(drill, amount):
    for _ in range(amount):
        yield on_show(drill)
        ask(drill, "reveal")
        ask(drill, "fresh")


def tables(drill, amount=3):
    return [question.tables for question in questions(drill, amount)]


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_every_made_up_question_can_be_answered(rules):
    for situation in rules.teaching.situations:
        for seed in range(12):
            question = QuestionMaker(rules, situations=[situation]).any(Random(seed))
            assert question.read([str(answer) for answer in question.answers]) == question.answers
            assert len({part.label for part in question.questions}) == len(question.questions)


@pytest.mark.parametrize(
    ("rules", "left_out"), [*zip(GAMES, ({"R2"}, {"T2", "T23"}, {"B1", "B3", "B7"}), strict=True)]
)
@pytest.mark.slow
def test_there_is_a_question_on_nearly_every_rule(rules, left_out):
    maker = QuestionMaker(rules)
    assert set(rules.rulebook) - set(maker.askable) == left_out
    assert all(rule in maker.on(rule, Random(0)).tests for rule in maker.askable)


@pytest.mark.slow
def test_a_seed_fixes_a_drill_and_a_day_changes_one_without(monkeypatch):
    assert tables(rw.Drill("waves", seed=1)) == tables(rw.Drill("waves", seed=1))
    assert tables(rw.Drill("waves", seed=1)) != tables(rw.Drill("waves", seed=2))

    def on(day):
        today = SimpleNamespace(today=lambda: datetime.date(2026, 1, day))
        monkeypatch.setattr("rulewidgets.practice.drill.date", today)
        return tables(rw.Drill("actions")), rw.Drill("actions").controller.still()

    (first, still), (second, next_still) = on(1), on(2)
    assert first == on(1)[0] != second
    assert still == next_still


@pytest.mark.slow
def test_a_drill_leans_toward_what_went_wrong():
    false = false_rules_by_id()["zero-is-dead"]

    def share():
        return sum(q.tells_apart(false) for q in questions(rw.Drill("combat", seed=0), 20))

    before = share()
    log_here().record(None, False, false_rules=[false.id])
    assert share() > 1.5 * before


def test_a_streak_grows_is_broken_and_is_remembered():
    drill = rw.Drill("paying", seed=3)
    for _ in range(2):
        assert drill.answer(*on_show(drill).answers).right
        ask(drill, "fresh")
    assert rw.Drill("paying")._screen["score"] == {"right": 0, "asked": 0, "streak": 2, "best": 2}
    part, (real, *rest) = on_show(drill).questions[0], on_show(drill).answers
    drill.answer(next(value for value in part.choices or (77,) if value != real), *rest)
    assert drill._screen["score"] == {"right": 2, "asked": 3, "streak": 0, "best": 2}
    with pytest.raises(rw.IllegalMove, match="has been answered"):
        drill.answer(real, *rest)
    assert feedback(drill)["right"] is False
    assert all(attempt.practice for attempt in log_here().read().attempts)


def test_practice_on_one_rule():
    assert all("T37" in question.tests for question in questions(rw.Drill(rule="T37"), 4))


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.name)
@pytest.mark.slow
def test_one_right_answer_in_a_rules_practice_puts_any_belief_about_it_right(rules):
    for seed, false in enumerate(rules.teaching.false_rules):
        log_here().record(None, False, false_rules=[false.id])
        drill = rw.Drill(rule=false.rule, seed=seed)
        drill.answer(*on_show(drill).answers)
        drill.retire()
        assert not log_here().read().false_rules_held(), false.id


@pytest.mark.parametrize(
    ("topic", "own"),
    [
        ("encounters", {"attack": 12, "defense": 34}),
        ("combat", {"cost": 2, "attack": 7, "energy": 9}),
        ("battles", {"kind": "monster", "cost": 2, "attack": 3}),
        ("waves", {"kind": "spell", "cost": 1, "text": "Protect your monsters."}),
    ],
)
@pytest.mark.slow
def test_own_cards_turn_up_in_a_drill(topic, own):
    drill = rw.Drill(topic, seed=0, cards=[{"name": "Blob", **own}])
    on_table = [[str(c) for c, _ in q.position.state.cards()] for q in questions(drill, 8)]
    assert sum("Blob" in names for names in on_table) >= 3


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"topic": "sums"}, "encounters"),
        ({"rule": "T99"}, "no rule"),
        ({"rule": "B1"}, "no made-up questions"),
        ({"topic": "combat", "rule": "T20"}, "not both"),
        ({"topic": "combat", "cards": [{"name": "Blob"}]}, "cost"),
        ({"topic": "combat", "sead": 1}, "seed"),
    ],
)
def test_a_bad_drill_names_its_cause(options, message):
    with pytest.raises(rw.SetupError, match=message):
        rw.Drill(**options)
