"""Every format that was ever stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.progress.entries import Option
from rulewidgets.progress.file_format import encoded, parse_file
from rulewidgets.progress.identity import Identity, short_id
from rulewidgets.progress.teacher_notes import NAME, TeacherNotes

from .helpers import FROZEN, download, kernel, marks, record_in

YETI = Identity("yeti-meets-parrots", "games/02", digest="new")


def test_format_1_opens_whole_and_carries_on():
    Path("progress").mkdir()
    shutil.copy(FROZEN / "progress-1.json", "progress")
    log, yeti = kernel(), YETI
    log.record(yeti, False)
    record = download(kernel())
    assert (record.name, marks(log, yeti)) == ("Teal", [False, True, False])
    assert record.attempts[:2] == record_in((FROZEN / "progress-1.json").read_bytes()).attempts
    first, second, _ = record.attempts
    assert (first.false_rules, first.answer, second.helped) == (
        ("own-defense",),
        "10, 35, Blue",
        True,
    )


def test_format_1_keeps_its_order_long_names_and_an_exercise_called_practice():
    tries = [("practice", "Drill: combat"), ("practice", "Mine"), ("q" * 200, "Long")]
    attempts = [
        {"id": f"t{n}", "time": f"202{9 - n}-01-01", "exercise": id, "title": title, "right": True}
        | {"practice": id == "practice"}
        for n, (id, title) in enumerate(tries)
    ]
    Path("progress").mkdir()
    Path("progress/a.json").write_text(json.dumps({"format": 1, "name": "", "attempts": attempts}))
    record = kernel().read()
    assert [attempt.practice for attempt in record.attempts] == [True, False, False]
    for name in ("practice", "q" * 200):
        assert len(record.tries(Identity(short_id(name), "."))) == 1


def test_two_learners_from_format_1_are_two_though_format_2_gave_them_one_id():
    log = kernel()
    for name in ("Teal", "Gold"):
        old = {"format": 2, "learner": "format-1", "names": [name], "attempts": []}
        log.load(record_in(json.dumps(old).encode()))
    assert [record.name for record in (log.read(), *log.others())] == ["Gold", "Teal"]


def test_a_download_of_format_2_opens_whole():
    stored = json.loads((FROZEN / "progress-2.json").read_text())
    record = record_in((FROZEN / "progress-2.json").read_bytes())
    now, by = json.loads(encoded(record)), {"by": stored["learner"]}
    for key in ("attempts", "votes"):
        assert now[key] == [entry | by for entry in stored[key]]
    assert now["kept"] == [kept | by | {"id": key} for key, kept in stored["kept"].items()]
    assert (record.names, [mark.right for mark in record.quizzes()]) == (("Tael", "Teal"), [1])
    assert record.votes[0].options[1] == Option("10, 35, Blue", False, ("own-defense",))


def test_a_folder_of_format_2_opens_whole_with_its_learner():
    shutil.copytree(FROZEN / "progress-2-folder", "progress")
    who = json.loads(Path("progress/who.txt").read_text())
    Path("progress/who.txt").write_text(json.dumps(who | {"path": str(Path.cwd() / "progress")}))
    log = kernel()
    answers = [attempt.answer for attempt in log.read().attempts]
    assert answers == ["Blue's pile, Blue's pile", "Red's pile, Blue's pile"]
    assert (log.read().name, [other.name for other in log.others()]) == ("Teal", ["Gold"])
    assert [row["name"] for row in rw.Results("progress").rows()] == ["Gold", "Teal"]
    log.forget()
    assert not any("Teal" in path.read_text() for path in Path("progress").iterdir())
    assert [other.name for other in kernel().others()] == ["Gold"]


def test_format_3_opens_whole():
    stored = (FROZEN / "progress-3.json").read_bytes()
    record = record_in(stored)
    assert json.loads(encoded(record)) == json.loads(stored)
    assert (record.names, [a.right for a in record.attempts]) == (("Tael", "Teal"), [False, True])
    assert (record.votes[0].group, len(record.kept)) == ("Monday", 1)
    shutil.copytree(FROZEN / "progress-3-folder", "progress")
    assert kernel().others() == [record]


def test_a_teachers_notes_of_format_1_open_whole():
    shutil.copy(FROZEN / "results-notes-1.json", NAME)
    notes = TeacherNotes(Path())
    assert (notes.joined, list(notes.written)) == ([["a1", "b2"]], ["results.csv"])


def test_a_newer_format_is_refused():
    with pytest.raises(rw.FileError, match="Upgrade"):
        parse_file(b'{"format": 4, "novelty": 1}', "new.json")
