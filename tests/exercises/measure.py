"""The figures of docs/teaching.md: python -m tests.exercises.measure"""

import json
import time
from pathlib import Path
from random import Random

from rulewidgets.exercises.feedback import mark
from rulewidgets.exercises.kinds import assignment_of
from rulewidgets.exercises.questions import QuestionMaker
from rulewidgets.games import open_file

from ..lessons import path_of

LIKELY = json.loads(Path(__file__).with_name("wrong-answers.json").read_text(encoding="utf-8"))


def unseen(name):
    """Not cached, so that a time includes every run of a false rule."""
    return assignment_of(open_file(path_of(name)))


def timed(function, *arguments):
    start = time.process_time()
    return function(*arguments), time.process_time() - start


def random_answer(prediction, random, numbers):
    return tuple(random.choice(part.choices or numbers) for part in prediction.questions)


def main():
    marking_times, question_times = [], []
    for group in dict.fromkeys(row["set"] for row in LIKELY):
        rows, named, right = [row for row in LIKELY if row["set"] == group], 0, 0
        for row in rows:
            prediction = unseen(row["exercise"])
            marking, seconds = timed(mark, prediction, prediction.read(row["answers"]))
            marking_times.append(seconds)
            found = {false.id for false in marking.false_rules}
            named += bool(found)
            right += bool(row["fits"]) and set(row["fits"]) <= found
            if suspects := [false for false in marking.false_rules if false.rule]:
                maker = QuestionMaker(prediction.rules)
                question_times.append(timed(maker.against, suspects, Random(0))[1])
        print(f"{group}: {len(rows)} answers, {named} named, {right} with the right belief")

    random, predictions = Random(0), map(unseen, sorted({row["exercise"] for row in LIKELY}))
    tallies = {"with a number": [], "of choices alone": []}
    for prediction in predictions:
        has_number = any(not part.choices for part in prediction.questions)
        for _ in range(10):
            given = random_answer(prediction, random, range(-20, 100))
            if given != prediction.answers:
                marking, seconds = timed(mark, prediction, given)
                marking_times.append(seconds)
                tally = tallies["with a number" if has_number else "of choices alone"]
                tally.append(bool(marking.false_rules))
    for sort, named in tallies.items():
        print(f"random answers {sort}: {sum(named)} of {len(named)} named")
    for name, times in (("marking", marking_times), ("a fresh question", question_times)):
        times.sort()
        print(f"{name}: median {times[len(times) // 2]:.3f} s, slowest {times[-1]:.2f} s")


if __name__ == "__main__":
    main()
