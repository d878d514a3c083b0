"""A learner's progress, and a class's results."""

import csv
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.teach.progress import ProgressLog, journal_here, read_record

from ..support import COURSE, ROOT, ask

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


def hand_in(file, name, *tries, journal=None):
    journal = journal or ProgressLog(Path(f"own-{file}"))
    journal.rename(name)
    for right in tries:
        journal.add("q", "Question", right, false_rules=() if right else ("zero-is-dead",))
    Path("class").mkdir(exist_ok=True)
    Path("class", file).write_bytes(journal.read().encoded())
    return journal


def rows():
    with Path("class/results.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def test_results_count_first_tries_and_each_learner_once(capsys):
    hand_in("copy (2)", "Gold, renamed", True, journal=hand_in("a.json", "Gold", False))
    hand_in("b.json", "Teal", True)
    hand_in("c.json", "teal ", False)
    shutil.copy("class/b.json", "class/b.txt")
    Path("class/cut.json").write_text('{"format": 1, "na')
    assert main(["results", "class"]) == main(["results", "class"]) == 1
    assert rows() == [["Gold, renamed", "1", "0", "Zero is dead", "0"], ["teal", "1", "1", "", "1"]]
    out, err = capsys.readouterr()
    assert "Zero is dead  1 of 2" in out
    assert "cut.json: line 1" in err
    assert "Gold" not in str(rw.Results("class")._screen["tables"])


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "x;=1", '"=1'])
def test_no_name_becomes_a_formula(name):
    hand_in("a.json", name, True)
    assert main(["results", "class"]) == 0
    assert rows()[0][0].split(";")[-1].startswith("'")


@pytest.mark.parametrize("name", ["टील्\u200cल", "Teal 👩\u200d🎨"])
def test_a_name_keeps_its_joiners(name):
    hand_in("a.json", name, True)
    assert main(["results", "class"]) == 0
    assert rows()[0][0] == name


def test_a_newer_format_and_an_empty_folder_are_refused():
    Path("new.json").write_text('{"format": 2, "novelty": 1}')
    with pytest.raises(rw.FileError, match="Upgrade"):
        read_record("new.json")
    assert main(["results", "."]) == main(["results", "nowhere"]) == 2


def test_the_frozen_sample_still_opens_whole():
    record = read_record(ROOT / "tests/frozen/progress-1.json")
    assert (record.name, [a.right for a in record.attempts]) == ("Teal", [False, True])
    assert (record.attempts[0].false_rules, record.attempts[1].helped) == (("own-defense",), True)
