"""Every made-up question can be answered from what it shows."""

import copy
from contextlib import suppress
from random import Random

import pytest

from rulewidgets.core.cards import short_name
from rulewidgets.core.errors import FileError, IllegalMove, SetupError
from rulewidgets.drawing.staging import zones
from rulewidgets.exercises.kinds.predict import PredictionBoard
from rulewidgets.exercises.outcomes import Outcomes
from rulewidgets.exercises.questions import QuestionMaker, asked
from rulewidgets.progress.log import ProgressLog

from ..support import KINDS

SITUATIONS = [
    pytest.param(kind.rules, situation, id=situation.__name__)
    for kind in KINDS
    for situation in kind.rules.teaching.situations
]


def questions(rules, situation, amount):
    maker, random = QuestionMaker(rules, situations=[situation]), Random(0)
    return [maker.any(random) for _ in range(amount)]


def is_named(card, question):
    return any(word in question.ask for word in short_name(card.design.name).split() if word[3:])


def on_show(question):
    board = PredictionBoard(question, None, ProgressLog(None))
    board.pose(question)
    layout = board.screen()["board"]["frame"]["layout"]
    for zone in zones(layout):
        if zone["look"] == "deck":
            zone["cards"] = []  # a heap shows only its size
    return layout


def other_readings(question):
    """The answers that follow if a card that the question does not name is another."""
    start, moves = question.position, question.end.moves()[question.position.depth :]
    for at, move in enumerate(moves):
        here = question.end.at(start.depth + at)
        for other in question.rules.legal_moves(here.state):
            pairs = zip(move.args, other.args, strict=False)
            swapped = [own for own, theirs in pairs if own is not theirs]
            named = (
                arg in question.ask if isinstance(arg, str) else is_named(arg, question)
                for arg in swapped
            )
            if other.form is move.form and not move.form.blind and swapped and not any(named):
                with suppress(IllegalMove):
                    end = here.play(other)
                    for later in moves[at + 1 :]:
                        end = end.play(str(later))
                    yield str(other), Outcomes(start, end, question.questions).truth


def other_starts(question):
    """The same question with one counter higher, or with one zone a card short or upside down."""
    for player, seat in question.tables["start"]["players"].items():
        for key, value in seat.items():
            changes = [value + 1] if isinstance(value, int) else [value[:-1], value[::-1]]
            for changed in (change for change in changes if change != value):
                if key == "deck" and isinstance(value[0], dict) and len(changed) == len(value):
                    continue  # the question has told what is on top
                tables = copy.deepcopy(question.tables)
                tables["start"]["players"][player][key] = changed
                with suppress(FileError, SetupError):
                    yield f"{player}.{key}", asked(question.rules, tables)


@pytest.mark.parametrize(("rules", "situation"), SITUATIONS)
def test_a_question_names_each_card_on_which_its_answer_depends(rules, situation):
    for question in questions(rules, situation, 5):
        assert [m for m, answers in other_readings(question) if answers != question.answers] == []
        shown = {card["key"] for zone in zones(on_show(question)) for card in zone["cards"] if card}
        cards = {card.id: card for card, _ in question.position.state.cards()}
        for part in (part for part in question.questions if part.owner in cards):
            assert f"c:{part.owner}" in shown or is_named(cards[part.owner], question)


@pytest.mark.parametrize(("rules", "situation"), SITUATIONS)
def test_two_questions_that_look_alike_have_one_answer(rules, situation):
    for question in questions(rules, situation, 2):
        different = [
            (what, q) for what, q in other_starts(question) if q.answers != question.answers
        ]
        assert [what for what, other in different if on_show(other) == on_show(question)] == []
