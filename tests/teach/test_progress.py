"""A learner's progress, and a class's results."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import rulewidgets as rw
from rulewidgets.teach.progress import ProgressLog, journal_here

from ..support import COURSE, ask

YETI = COURSE / "games/02/yeti-meets-parrots.toml"


def test_first_and_later_tries_outlive_the_kernel():
    progress = rw.Progress()
    ask(progress, "name", name="Teal")
    ask(rw.Exercise(YETI), "answer", answers=["10", "35", "Blue"])
    ask(rw.Exercise(YETI), "answer", answers=["30", "15", "Red"])
    record = ProgressLog(Path("progress")).read()
    assert (record.name, [attempt.right for attempt in record.attempts]) == ("Teal", [False, True])
    assert rw.Exercise(YETI)._screen["doneBefore"]
    assert progress._screen["tried"] == [
        {"id": YETI.stem, "title": "Yeti meets Parrots", "first": False, "solved": True}
    ]
    assert progress._screen["revisit"] == [
        {"rule": "R5", "beliefs": ["A card subtracts its own defense"]}
    ]


def write_many(folder):
    journal = ProgressLog(folder)
    for number in range(30):
        journal.add(f"e{number}", "", True)


def test_two_notebooks_at_once_lose_nothing(tmp_path):
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(write_many, [tmp_path / "progress"] * 2))
    assert len(journal_here().read().attempts) == 60


def test_where_nothing_can_be_saved_exercises_work_and_say_so():
    Path("progress").write_text("in the way")
    widget = rw.Exercise(YETI)
    assert not widget._screen["saving"]
    ask(widget, "answer", answers=["30", "15", "Red"])
    assert widget._screen["feedback"]["right"]
    assert YETI.stem in ask(rw.Progress(), "download", name="Gold")["file"]["text"]
