"""The class vote."""

from random import Random

import pytest

import rulewidgets as rw
from rulewidgets.exercises.questions import QuestionMaker
from rulewidgets.exercises.vote import Ballot
from rulewidgets.games.trench_wars.questions import cloak, fight
from rulewidgets.progress.log import log_here

from ..lessons import assignment, feedback, lesson
from ..support import ask, payload
from .test_diagnosis import LIKELY


def options(widget):
    return widget._screen["vote"]["options"]


@pytest.mark.slow
def test_every_prediction_has_two_to_four_answers_and_the_right_letter_varies():
    letters = set()
    for name in {row["exercise"] for row in LIKELY if row["set"] == "first"}:
        ballot = Ballot(assignment(name))
        assert 2 <= len(set(ballot.answers)) == len(ballot.answers) <= 4
        letters.add(ballot.answers.index(assignment(name).answers))
    assert letters == {0, 1, 2, 3}


def test_a_vote_starts_blank_and_keeps_the_answer_until_the_reveal():
    lesson("a-last-bite").answer(3, -1, "Blue's graveyard")
    widget = lesson("a-last-bite")
    ask(widget, "start-vote")
    for hands in ([1, 2, 3, 4], [0, 9, 0, 1]):
        assert feedback(widget) is None
        assert not widget.controller.board.config.ask
        assert all(set(option) == {"letter", "values", "hands"} for option in options(widget))
        ask(widget, "reveal")
        assert "3 − 4" not in payload(widget)
        ask(widget, "count-hands", hands=hands, step=1)
    assert "3 − 4" in payload(widget)
    assert [option["hands"] for option in options(widget)] == [[1, 0], [2, 9], [3, 0], [4, 1]]
    assert [o["values"] for o in options(widget) if o["right"]] == [["3", "−1", "Blue's graveyard"]]
    assert any(option["belief"] for option in options(widget) if not option["right"])
    ask(widget, "start-vote")
    assert [option["hands"] for option in options(widget)] == [[]] * 4
    ask(widget, "end-vote")
    assert feedback(widget)["right"] is True


def test_votes_are_kept_once_and_are_nobodys_tries():
    widget = lesson("mirror-match", vote=True)
    for hands, step in (([5, 0, 0, 0], 1), ([4, 0, 0, 0], 1), ([], -1), ([3, 2, 0, 0], 1)):
        ask(widget, "count-hands", hands=hands, step=step)
    record = log_here().read()
    (vote,) = record.votes
    assert vote.rounds == ((5, 0, 0, 0), (3, 2, 0, 0))
    assert any("zero-is-dead" in option.false_rules for option in vote.options)
    assert (record.attempts, widget.result) == ((), None)


@pytest.mark.parametrize("hands", [[1], [-1, 0, 0, 0], [10**6, 0, 0, 0]])
def test_a_bad_count_changes_nothing(hands):
    widget = lesson("mirror-match", vote=True)
    ask(widget, "count-hands", hands=hands, step=1)
    assert (widget._screen["vote"]["round"], log_here().read().votes) == (0, ())


def test_only_a_prediction_can_be_put_to_a_vote():
    with pytest.raises(rw.SetupError, match="only a prediction"):
        lesson("too-late", vote=True)


def test_a_new_kernel_carries_on_the_same_vote():
    ask(lesson("mirror-match", vote=True), "count-hands", hands=[5, 1, 0, 0], step=1)
    ask(lesson("mirror-match"), "count-hands", hands=[0, 2, 0, 0], step=0)
    widget = lesson("mirror-match", vote=True)
    assert [option["hands"] for option in options(widget)][:2] == [[5, 0], [1, 2]]
    ask(widget, "count-hands", hands=[0, 6, 0, 0], step=1)
    assert [vote.rounds for vote in log_here().read().votes] == [((5, 1, 0, 0), (0, 6, 0, 0))]
    ask(widget, "end-vote")
    assert "vote" not in lesson("mirror-match")._screen


def test_the_next_class_gets_a_blank_vote_of_its_own():
    widget = lesson("mirror-match", vote=True)
    for _ in range(2):
        ask(widget, "count-hands", hands=[5, 1, 0, 0], step=1)
    ask(widget, "set-aside", aside=True)
    assert (feedback(widget), options(widget)[0]["hands"]) == (None, [])
    ask(widget, "last-vote")
    assert options(widget)[0]["hands"] == [5, 5]
    ask(widget, "set-aside", aside=True)
    ask(widget, "count-hands", hands=[0, 0, 7, 0], step=0)
    assert [vote.rounds[0] for vote in log_here().read().votes] == [(5, 1, 0, 0), (0, 0, 7, 0)]


def test_the_projector_sets_a_teachers_answer_aside_and_brings_it_back():
    widget = lesson("a-last-bite")
    widget.answer(3, -1, "Blue's graveyard")
    ask(widget, "set-aside", aside=True)
    assert feedback(widget) is None
    assert "3 − 4" not in payload(widget)
    ask(widget, "reveal")
    ask(widget, "set-aside", aside=False)
    assert feedback(widget)["right"] is True


def test_counts_that_are_fed_stay_secret_until_the_reveal():
    widget, told = lesson("mirror-match", vote=True), []
    voting = widget.controller
    voting.on_vote = lambda: told.append(voting.ballot.round)
    for hands in ([1, 2, 0, 0], [0, 4, 0, 0]):
        voting.feed(hands)
        assert (widget._screen["vote"]["answered"], options(widget)[1]["hands"]) == (sum(hands), [])
        ask(widget, "count-hands", hands=[9, 9, 9, 9], step=1)
    assert (told, options(widget)[1]["hands"]) == ([1, 2], [2, 4])


def test_no_option_has_a_living_ship_in_the_graveyard_or_a_dead_one_in_play():
    maker, random, seen = QuestionMaker(rw.TrenchWars.rules, "", [fight, cloak]), Random(0), 0
    for question in (maker.any(random) for _ in range(12)):
        for answers in Ballot(question).answers:
            energy, place = answers[-2:]
            if energy and answers[-2:] != question.answers[-2:]:
                assert (energy > 0) == (place == "in play")
                seen += 1
    assert seen > 5
