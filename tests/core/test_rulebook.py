"""Searching the rules, and the example that each leads to."""

import pytest

import rulewidgets as rw
from rulewidgets.course.examples import examples

from ..support import KINDS, ask


def test_a_search_finds_every_word_in_any_form_and_titles_first():
    book = rw.TrenchWars.rulebook
    assert set(book.search("BLOCKING")) == set(book.search("blocker")) >= {"T14", "T15"}
    assert "block" in book.search("blocking").rules[0].title.lower()
    assert set(book.search("tapped block")) == set(book.search("tap")) & set(book.search("block"))
    assert list(book.search("")) == list(book)
    assert "T12" not in book.search("T1")
    assert "T20" in book.search("dies zero")  # which it writes as 0
    assert "No rule has" in repr(book.search("quidditch"))
    with pytest.raises(rw.SetupError, match="expected text"):
        book.search(3)


@pytest.mark.parametrize("kind", KINDS)
def test_each_rule_leads_to_a_worked_example(kind):
    assert [rule for rule in kind.rulebook if rule not in examples(kind.rules)] == []


def test_the_example_opens_at_the_event_in_any_folder():
    finder = rw.RuleFinder(rw.TrenchWars)
    ask(finder, "search", words="dying")
    assert "T20" in finder._drawn["books"][0]["ids"]
    ask(finder, "example", book=0, rule="T20")
    replay = finder._guest
    assert 0 < replay.step <= len(replay.controller.replay.example.pages) - 1
    assert replay.controller.replay.example.pages[replay.step].moment.event.rule == "T20"
