"""Makes up the hand-ins in notebooks/samples: `python -m tools.make_samples`.

Each is a program that holds a false rule or two, and answers lesson 2 and the quiz by them.
"""

import os
from collections import Counter
from dataclasses import replace
from random import Random
from unittest.mock import patch

import rulewidgets as rw
from rulewidgets.practice.quiz import QuizController, StartQuiz
from rulewidgets.progress import SWITCH_OFF
from rulewidgets.progress.entries import Label, Option
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.log import ProgressLog, log_here
from rulewidgets.progress.records import LearnerRecord
from tests.support import COURSE

FILES = [
    f"games/02/{name}.toml"
    for name in (
        "something-strange",
        "rooster-meets-parrots",
        "snail-meets-moth",
        "the-yeti-trips",
    )
]
LEARNERS, TIME = 24, "2026-01-01T09:00:00.000000+00:00"


def answers(question, beliefs):
    believed = (question.answers_under(false) for false in beliefs if question.tells_apart(false))
    return next(believed, question.answers)


def work(number, beliefs):
    log = log_here()
    log.start_new(f"Sample {number:02}")
    for path in FILES:
        exercise = rw.Exercise(path)
        exercise.answer(*answers(exercise.assignment, beliefs))
    quiz = QuizController(rw.Ridiculous.rules, 10, log)
    with patch("rulewidgets.practice.quiz.new_id", lambda: f"sample-{number}"):
        quiz.handle(StartQuiz())
    while quiz.board:
        quiz.board.answer(answers(quiz.board.assignment, beliefs))
    return log.read()


def vote(classroom):
    """In the second round, every other holder of a false rule has been talked out of it."""
    exercise = rw.Exercise(FILES[0])
    question, log = exercise.assignment, ProgressLog(None)
    rounds = [
        Counter(answers(question, beliefs) for beliefs in held)
        for held in (classroom, [beliefs[: n % 2] for n, beliefs in enumerate(classroom)])
    ]
    lettered = [given for given, _ in rounds[0].most_common(4)]
    known = question.rules.teaching.false_rules
    options = [
        Option(
            ", ".join(map(str, given)),
            given == question.answers,
            tuple(
                f.id for f in known if question.tells_apart(f) and answers(question, [f]) == given
            ),
        )
        for given in lettered
    ]
    hands = [[counts[given] for given in lettered] for counts in rounds]
    log.record_vote(exercise.controller.identity, options, hands, "sample-vote", question.ask)
    return log.read()


def write(name, record):
    """With ids and times that are the same at every run."""
    attempts = tuple(
        replace(a, by=name, id=f"{name}-{n}", order=n, time=TIME, home="")
        for n, a in enumerate(record.attempts, 1)
    )
    votes = tuple(replace(vote, by=name, order=1, time=TIME, home="") for vote in record.votes)
    fixed = LearnerRecord(name, {name: Label(by=name, names=record.names)}, attempts, votes)
    (COURSE / "samples" / f"{name}.json").write_text(encoded(fixed) + "\n", encoding="utf-8")


if __name__ == "__main__":
    os.chdir(COURSE)
    os.environ[SWITCH_OFF] = "off"
    random, false_rules = Random(0), rw.Ridiculous.rules.teaching.false_rules[:8]
    weights = [1 / rank for rank in range(1, len(false_rules) + 1)]
    classroom = [random.choices(false_rules, weights, k=n % 3) for n in range(LEARNERS)]
    for number, beliefs in enumerate(classroom, 1):
        write(f"sample-{number:02}", work(number, beliefs))
    write("sample-vote", vote(classroom))
