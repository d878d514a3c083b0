"""Searching the rules, and the example that each leads to."""

import json
import tomllib
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.board.answers import answer_to
from rulewidgets.core.declare.rule_search import sentences_in
from rulewidgets.course.examples import examples
from tools.bench.asking import shares

from ..support import KINDS, ask

QUESTIONS = json.loads(Path(__file__).with_name("questions.json").read_text("utf-8"))


def test_questions_as_players_type_them_find_their_rules():
    """The vocabulary was written with these in sight, so this guards it and measures nothing."""
    first, among_three, nothing = shares(QUESTIONS)
    assert first >= 0.85
    assert among_three >= 0.95
    assert nothing >= 0.6


@pytest.mark.parametrize(
    ("kind", "question", "rule", "sentence"),
    [
        (rw.TrenchWars, "When does a ship die", "T20", "less than 0 is killed"),
        (rw.TrenchWars, "is my creature alive at exactly 0 HP?", "T20", "exactly 0 lives"),
        (rw.TrenchWars, "can a taped ship blokc", "T15", "must be untapped"),
        (rw.TrenchWars, "can a dizzy warbird block?", "T9", "it can block"),
        (rw.TrenchWars, "T12", "T12", "may attack"),
        (rw.CoffinBoggy, "what is mill", "B18", "first draw that many"),
        (rw.Ridiculous, "negtive score", "R6", "counts as it is"),
    ],
)
def test_the_answer_is_the_sentence_that_settles_it(kind, question, rule, sentence):
    best = answer_to(question, kind.rules)["found"][0]
    assert (best["rule"], sentence in best["sentence"]) == (rule, True)
    assert best["sentence"] in getattr(kind.rulebook[rule], best["source"])
    assert next(iter(kind.rulebook.search(question))) == rule


def test_a_nickname_shows_its_card_and_what_is_in_sight_breaks_a_tie():
    assert answer_to("what does levi do", rw.TrenchWars.rules)["card"]["name"] == "Leviathan"
    for name, rule in (("Terrier (Burst)", "T31"), ("Terrier (Portal)", "T32")):
        answer = answer_to("what does the terr do", rw.TrenchWars.rules, near=[name])
        assert (answer["found"][0]["rule"], answer["card"]["name"]) == (rule, name)


@pytest.mark.parametrize(
    ("question", "remark"),
    [("quidditch", "no rule"), ("???", "no rule"), (" ", "Type a"), ("block " * 9000, "too long")],
)
def test_no_answer_is_said_plainly(question, remark):
    answer = answer_to(question, rw.TrenchWars.rules)
    assert (answer["found"], remark in answer["remark"]) == ([], True)
    assert "No rule answers" in repr(rw.TrenchWars.rulebook.search(question))
    with pytest.raises(rw.SetupError, match="expected text"):
        rw.TrenchWars.rulebook.search(3)


@pytest.mark.parametrize("kind", KINDS)
def test_each_quotation_and_card_of_a_vocabulary_exists(kind):
    vocabulary = tomllib.loads((kind.rules.folder / "vocabulary.toml").read_text("utf-8"))
    assert set(vocabulary.get("cards", ())) <= {card["name"] for card in kind.designs()}
    for id, by_quote in vocabulary["questions"].items():
        rule = kind.rulebook[id]
        sentences = sentences_in(f"{rule.written}\n{rule.ruling}")
        assert [q for q in by_quote if sum(q in sentence for sentence in sentences) != 1] == [], id


def test_with_no_game_the_finder_answers_from_the_likeliest():
    finder = rw.RuleFinder(words="summoning sickness of a ship")
    assert finder._screen["answer"]["found"][0]["rule"] == "T9"
    ask(finder, "search", words="summoning sickness", book=2)
    assert finder._screen["answer"]["found"][0]["rule"] == "B16"


@pytest.mark.parametrize("kind", KINDS)
def test_each_rule_leads_to_a_worked_example(kind):
    assert [rule for rule in kind.rulebook if rule not in examples(kind.rules)] == []


def test_the_example_opens_at_the_event_in_any_folder():
    finder = rw.RuleFinder(rw.TrenchWars)
    ask(finder, "search", words="dying")
    assert "T20" in [found["rule"] for found in finder._screen["answer"]["found"]]
    ask(finder, "example", book=0, rule="T20")
    replay = finder._guest
    assert replay.controller.replay.example.pages[replay.step].moment.event.rule == "T20"
