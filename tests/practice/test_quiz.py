"""Quizzes, and the recall that opens a lesson."""

import shutil
from itertools import count
from pathlib import Path
from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.course.lessons import lessons_in
from rulewidgets.exercises.questions import askable_rules
from rulewidgets.practice.quiz import spread
from rulewidgets.practice.recall import topics_to_recall
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.folder import ProgressFolder
from rulewidgets.progress.log import log_here
from rulewidgets.progress.mastery import standings

from ..support import COURSE, KINDS, ask, payload


@pytest.fixture(autouse=True)
def seeded_sittings(monkeypatch):
    monkeypatch.setattr("rulewidgets.practice.quiz.new_id", map(str, count()).__next__)


def begun(kind=rw.Ridiculous, **options):
    quiz = rw.Quiz(kind, **options)
    ask(quiz, "start-quiz")
    return quiz


def answer(widget, question, believing=None):
    given = question.answers_under(believing) if believing else question.answers
    return ask(widget, "answer", answers=[str(value) for value in given])


def meet(rules):
    log_here().record(None, True, rules=list(rules))


def asked(quiz):
    return quiz.controller.board.assignment


@pytest.mark.parametrize("kind", KINDS)
def test_a_quiz_asks_ten_different_rules_and_is_marked_at_the_end(kind):
    quiz = begun(kind)
    for _ in range(10):
        assert (quiz._screen["question"]["feedback"], quiz._screen["answers"]) == (None, None)
        assert log_here().read().attempts == ()
        answer(quiz, asked(quiz))
    rules = {entry["rules"][0] for entry in quiz._screen["answers"]}
    assert len(rules) == min(10, len(askable_rules(kind.rules)))
    assert quiz._screen["first"] == {"right": 10, "of": 10}


def test_the_spread_covers_a_short_rulebook():
    assert set(spread(["a", "b", "c"], 10, Random(0))) == {"a", "b", "c"}


def test_a_quiz_gives_nothing_away_survives_a_restart_and_reaches_the_results():
    log_here().rename("Teal")
    quiz, beliefs = begun(), rw.Ridiculous.rules.teaching.false_rules
    ask(quiz, "reveal")
    ask(quiz, "go-over", answer=0)
    ask(quiz, "tool", tool="edit")
    assert (quiz._guest, quiz._screen["question"]["board"]["tools"]) == (None, [])
    assert quiz._screen["question"]["feedback"] is None
    missed = 0
    while not (false := next(filter(asked(quiz).tells_apart, beliefs), None)):
        answer(quiz, asked(quiz))
        missed += 1
    answer(quiz, asked(quiz), false)
    assert false.name not in payload(quiz) + payload(rw.Progress())
    later = rw.Quiz(rw.Ridiculous)
    assert asked(later).tables == asked(quiz).tables
    for _ in range(missed + 1, 10):
        answer(later, asked(later))
    answer(quiz, asked(quiz))  # the first copy only catches up
    assert quiz._screen["answers"] == later._screen["answers"]
    assert [a["right"] for a in later._screen["answers"]] == [n != missed for n in range(10)]
    ask(later, "go-over", answer=missed)
    assert false.name in str(later._screen["question"]["feedback"])
    Path("class").mkdir()
    Path("class/teal.json").write_text(encoded(log_here().read()))
    (row,) = rw.Results("class").rows()
    assert (row["ridiculous quiz"], row["ridiculous quiz out of"], row["tried"]) == (9, 10, 0)
    assert false.name in row["false rules"]


def test_each_learner_gets_other_numbers():
    def questions(quiz):
        for _ in range(4):
            yield asked(quiz).tables
            answer(quiz, asked(quiz))

    quiz = begun(questions=4)
    first = list(questions(quiz))
    log_here().start_new("Gold")
    assert quiz._screen["answers"] is None
    ask(quiz, "start-quiz")
    assert list(questions(quiz)) != first


def test_a_quiz_that_was_tampered_with_starts_blank():
    log_here().keep("quiz:ridiculous:10", {"sitting": "a", "answered": [{"question": {"x": 1}}]})
    assert rw.Quiz(rw.Ridiculous)._screen["question"] is None
    with pytest.raises(rw.SetupError, match="expected a game"):
        rw.Quiz("ridiculous")


def test_recall_takes_mistakes_first_and_then_what_was_met_longest_ago():
    log = log_here()
    meet(rw.TrenchWars.rulebook)
    oldest, missed, older, *newer = askable_rules(rw.TrenchWars.rules)
    for rule in (oldest, missed, older, *newer):
        right = rule != missed
        log.record(None, right, game="trench-wars", rules=[rule], rule="" if right else rule)
    topics = topics_to_recall(log.read(), None, 3, Random(0))
    assert [rule for _, rule, _ in topics] == [missed, oldest, older]


def test_a_lesson_opens_with_recall_from_earlier_ones_once_a_day(monkeypatch):
    shutil.copytree(COURSE, ".", dirs_exist_ok=True)
    first, second = sorted({rule.lesson for rule in rw.Ridiculous.rulebook.rules})[:2]
    meet(rw.TrenchWars.rulebook)
    monkeypatch.setenv("JPY_SESSION_NAME", "03-a-duel.ipynb")
    assert rw.Opening()._screen["recall"] is None  # nothing of its game has been met
    for lesson in lessons_in(Path.cwd()):
        for identity in lesson.exercises if lesson.path.stem in (first, second) else ():
            log_here().record(identity, True, practice=True)
    assert rw.Opening(recall=0)._screen["recall"] is None
    for number in range(3):
        opening = rw.Opening()
        assert opening._screen["recall"]["asked"] == number
        question = opening.controller.run.assignment
        assert question.rules is rw.Ridiculous.rules
        answer(opening, question)
    ask(opening, "fresh")
    done = {"question": None, "right": 3, "asked": 3, "of": 3}
    assert opening._screen["recall"] == rw.Opening()._screen["recall"] == done
    assert all(attempt.practice for attempt in log_here().read().attempts)


@pytest.mark.parametrize("last", sorted({r.lesson for k in KINDS for r in k.rulebook.rules}))
def test_recall_needs_no_rule_that_is_still_to_come(last):
    every = [rule for kind in KINDS for rule in kind.rulebook.rules]
    taught = {rule.id: rule.lesson for rule in every if rule.lesson <= last}
    meet(rule.id for rule in every)
    topics = topics_to_recall(log_here().read(), set(taught.values()), 12, Random(0))
    assert len(topics) >= 3
    for maker, rule, _ in topics:
        for seed in range(3):
            assert rule in (about := maker.on(rule, Random(seed)).about)
            assert set(about) <= taught.keys()


def test_recall_asks_only_what_was_met_and_in_every_lesson_of_a_host_that_names_none(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    met = set(list(rw.TrenchWars.rulebook)[:10])
    meet(met)
    for _ in range(2):
        opening = rw.Opening(recall=1)
        question = opening.controller.run.assignment
        assert met >= set(question.about) > set()
        answer(opening, question)


def test_a_short_quiz_does_not_take_a_long_ones_mark():
    short = begun(questions=1)
    answer(short, asked(short))
    assert (short._screen["first"]["of"], rw.Quiz(rw.Ridiculous)._screen["first"]) == (1, None)


def test_a_quiz_ends_in_one_write_so_that_no_kill_can_count_it_twice(monkeypatch):
    quiz, writes = begun(questions=1), []
    add = ProgressFolder.add
    monkeypatch.setattr(ProgressFolder, "add", lambda *args: (writes.append(args[1]), add(*args)))
    answer(quiz, asked(quiz))
    assert [[entry.LIST for entry in write] for write in writes] == [["attempts", "kept"]]


@pytest.mark.parametrize("kind", KINDS)
def test_a_quiz_lists_as_missed_just_the_rules_that_it_left_shaky(kind):
    def shaky():
        by_rule = standings(log_here().read(), kind.rules, askable_rules(kind.rules))
        return {id for id, standing in by_rule.items() if standing.grasp == "shaky"}

    def missed():
        wrong = (a for a in quiz._screen["answers"] if not (a["right"] or a["mended"]))
        return {rule for a in wrong for rule in a["rules"]}

    quiz, beliefs = begun(kind, questions=6), kind.rules.teaching.false_rules
    for number in range(6):
        false = next(filter(asked(quiz).tells_apart, beliefs), None) if number < 3 else None
        answer(quiz, asked(quiz), false)
    assert missed() == shaky() != set()
    log_here().record(None, True, rules=list(shaky()), refutes=[false.id for false in beliefs])
    assert missed() == shaky() == set()
