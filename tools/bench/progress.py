"""What a click costs with a long history, and with a large class. It fails above 100 ms."""

import json
import shutil
import sys
import tempfile
import time
from contextlib import chdir
from pathlib import Path
from random import Random
from statistics import median

import rulewidgets as rw
from rulewidgets.games import open_file
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.identity import identity_of
from rulewidgets.progress.log import PinnedLog, ProgressLog, log_here
from tests.support import COURSE, ask

MOST_MS = 100
YETI = "games/02/yeti-meets-parrots.toml"


def exercises():
    files = map(open_file, sorted(Path("games").glob("*/*.toml")))
    return [(identity_of(file), file.opening.setup.rules) for file in files if file.exercise]


def take_course(log, course, random, extra_tries):
    for identity, rules in course:
        false = random.choice(Random(identity.id).sample(list(rules.teaching.false_rules), 4))
        details = {"game": rules.name, "rules": random.sample(list(rules.rulebook), 3)}
        wrong = {"right": False, "answer": false.id, "false_rules": [false.id], "rule": false.rule}
        tries = [wrong] * (random.random() < 0.3) + [{"right": True, "answer": "3, 4"}]
        log.record_all(identity, [details | one for one in tries])
        log.record_all(None, [details | {"right": True}] * extra_tries)
        log.keep(identity, {"seen": True, "round": random.random()})


def milliseconds(action, before=lambda: None, times=7):
    spent = []
    for _ in range(times):
        before()
        start = time.process_time()
        action()
        spent.append(time.process_time() - start)
    return round(1000 * median(spent), 1)


def one_answer(course, courses):
    """With a lesson's bar and summary on show, and a page that holds the download."""
    for seed in range(courses):
        take_course(ProgressLog(Path.cwd() / "progress"), course, Random(seed), 2)
    widgets, sent = [rw.Opening(), rw.Exercise(YETI), rw.Progress()], []
    exercise, feed = widgets[1], widgets[1]._bundle
    for widget in (*widgets, feed):
        widget._send = lambda message, buffers=None: sent.append(len(json.dumps(message)))
    vars(feed).pop("send", None)
    feed._receive(feed, {"cursor": ""}, [])
    spent = milliseconds(
        lambda: ask(exercise, "answer", answers=["30", "15", "Red"]),
        lambda: (ask(exercise, "again"), sent.clear()),
    )
    return (
        f"an answer after {len(log_here().read().attempts):,} tries, {sum(sent) // 1000} kB",
        spent,
    )


def a_class(course, size):
    Path("class").mkdir()
    for number in range(size):
        log = ProgressLog(None)
        log.rename(f"Learner {number}")
        take_course(log, course, Random(number), 0)
        Path(f"class/{number}.json").write_text(encoded(log.read()))
    widget = rw.Results("class")
    ask(widget, "show-names", on=True)
    rows = iter(range(size))
    for what, action, before in (
        ("show names", lambda: ask(widget, "show-names", on=True), lambda: None),
        ("the CSV", lambda: ask(widget, "download"), lambda: None),
        (
            "a join",
            lambda: ask(widget, "join-rows", row=(row := next(rows)), other=row + 1),
            lambda: None,
        ),
        (
            "one more file",
            lambda: ask(widget, "refresh"),
            lambda: shutil.copy("class/0.json", f"class/{time.time_ns()}.json"),
        ),
    ):
        yield f"results of {size}: {what}", milliseconds(action, before)


def a_pupil(course, size):
    logs = [PinnedLog(Path("room"), f"id-{n}", f"Learner {n}") for n in range(size)]
    return f"a try by one of {size} pupils", milliseconds(
        lambda: logs[0].record(course[0][0], True)
    )


def measure(courses, size):
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        shutil.copytree(COURSE, ".", dirs_exist_ok=True, ignore=shutil.ignore_patterns("progress"))
        course = exercises()
        return [
            one_answer(course, courses),
            a_pupil(course, min(size, 200)),
            *a_class(course, size),
        ]


if __name__ == "__main__":
    figures = [*measure(1, 30), *measure(10, 300)]
    for what, spent in figures:
        print(f"{spent:6} ms  {what}")
    sys.exit(any(spent > MOST_MS for _, spent in figures))
