"""Who is learning, which exercise is which, and the progress file."""

import json
import shutil
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.games import open_file, open_source
from rulewidgets.progress import log as progress
from rulewidgets.progress.file_format import encoded, parse_record, read_record
from rulewidgets.progress.identity import Identity, identity_of
from rulewidgets.progress.log import ProgressLog, has_progress, log_here
from rulewidgets.progress.records import Option

from ..support import COURSE, ROOT

YETI = COURSE / "games/02/yeti-meets-parrots.toml"
FROZEN = ROOT / "tests/frozen"
Q1, Q2 = Identity("q1", ".", "One", "a"), Identity("q2", ".", "Two", "b")


def kernel(folder="."):
    Path(folder).mkdir(exist_ok=True)
    return ProgressLog(Path(folder).resolve() / "progress")


def marks(log, identity=Q1):
    return [attempt.right for attempt in log.read().tries(identity)]


def download(log):
    return parse_record(encoded(log.read()), "a download")


class Listener:
    def __init__(self, log):
        self.switches = 0
        log.on_switch(self.switched)

    def switched(self):
        self.switches += 1


def test_each_try_belongs_to_one_learner():
    log = kernel()
    log.record(Q1, False)
    log.keep(Q1, {"answer": 1})
    log.introduce("Teal")
    log.start_new("Gold")
    assert (marks(log), log.kept(Q1)) == ([], None)
    log.record(Q1, True)
    log.start_new("teal")
    assert (log.read().name, marks(kernel()), kernel().kept(Q1)) == ("Teal", [False], {"answer": 1})
    assert [(other.name, len(other.attempts)) for other in log.others()] == [("Gold", 1)]


def test_correcting_a_name_is_not_switching():
    log = kernel()
    listener = Listener(log)
    log.introduce("Tael")
    log.record(Q1, True)
    log.rename("Teal")
    assert (kernel().read().name, marks(log), log.others(), listener.switches) == (
        "Teal",
        [True],
        [],
        0,
    )
    log.start_new("Gold")
    with pytest.raises(rw.SetupError, match="Teal already learns here"):
        log.rename("TEAL")


def test_two_notebooks_agree_on_who_is_learning():
    one, two = kernel(), kernel()
    listener = Listener(two)
    one.record(Q1, False)
    assert not two.refresh()
    two.record(Q1, True)
    one.introduce("Teal")
    assert (two.refresh(), marks(one)) == (False, [False, True])
    one.start_new("Gold")
    assert (two.refresh(), two.refresh(), listener.switches) == (True, False, 1)
    two.record(Q2, True)
    one.refresh()
    assert (one.read().name, marks(one), marks(one, Q2)) == ("Gold", [], [True])


def test_first_tries_do_not_depend_on_the_clock(monkeypatch):
    for year, right in ((2030, False), (2001, True)):
        monkeypatch.setattr(progress, "stamp", lambda year=year: f"{year}-01-01T00:00:00+00:00")
        kernel().record(Q1, right)
    assert marks(kernel()) == [a.right for a in download(kernel()).attempts] == [False, True]


def test_a_moved_folder_keeps_its_learner_and_a_copy_asks_again():
    kernel("course").record(Q1, True)
    kernel("course").rename("Teal")
    Path("course").rename("moved")
    assert marks(kernel("moved")) == [True]
    shutil.copytree("moved", "copy")
    log = kernel("copy")
    assert (log.read().name, marks(log), has_progress(Path("copy"))) == ("", [], False)
    log.record(Q1, False)
    log.introduce("Teal")
    assert (marks(kernel("copy")), log.others()) == ([True, False], [])


@pytest.mark.parametrize("name", ["", "Teal"])
def test_a_loaded_file_comes_before_what_was_done_meanwhile(name):
    home = kernel("home")
    home.rename("Teal")
    for identity, right in ((Q2, True), (Q2, True), (Q1, False)):
        home.record(identity, right)
    home.keep(Q2, {"answer": 2})
    binder = kernel("binder")
    binder.record(Q1, True)
    if name:
        binder.introduce(name)
    for _ in range(2):
        binder.load(download(home))
        later = kernel("binder")
        assert (later.read().name, marks(later), later.others()) == ("Teal", [False, True], [])
    assert binder.kept(Q2) == {"answer": 2}


def test_loading_somebody_elses_file_switches_to_them():
    gold, teal = kernel("gold"), kernel("teal")
    for log, name, right in ((gold, "Gold", True), (teal, "Teal", False)):
        log.rename(name)
        log.record(Q1, right)
    teal.load(download(gold))
    assert (teal.read().name, marks(teal)) == ("Gold", [True])
    assert [len(other.attempts) for other in teal.others()] == [1]


def test_a_fresh_question_finishes_its_exercise_but_is_no_first_try():
    log = kernel()
    log.record(Q1, False, false_rules=["own-defense"])
    assert log.read().false_rules_held() == {"own-defense": 1}
    log.record(Q1, True, practice=True, refutes=["own-defense"])
    record = log.read()
    assert (record.is_solved(Q1), marks(log), record.false_rules_held()) == (True, [False], {})


def test_a_state_is_dropped_when_its_exercise_changes():
    log = kernel()
    log.keep(Q1, {"answer": 1})
    assert log.kept(Identity("q1", ".", "One", "edited")) is None


def test_a_blank_learner_reads_and_writes_nothing(monkeypatch):
    log_here().record(Q1, False)
    monkeypatch.setenv("RULEWIDGETS_PROGRESS", "off")
    log_here().record(Q1, True)
    assert marks(log_here()) == [True]
    assert marks(kernel()) == [False]


def file_at(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(YETI, path)
    return identity_of(open_file(path))


def test_an_exercise_is_its_name_and_its_place(monkeypatch, tmp_path):
    one, two = file_at("course/week1/q1.toml"), file_at("course/week2/q1.toml")
    assert (one.id, two.id, one.key == two.key) == ("q1", "q1", False)
    monkeypatch.chdir("course")
    before = identity_of(open_file("week1/q1.toml")).key
    (tmp_path / "course").rename(tmp_path / "moved")
    monkeypatch.chdir(tmp_path / "moved")
    assert identity_of(open_file(tmp_path / "moved/week1/q1.toml")).key == before


def test_very_long_names_stay_apart_and_spoil_nothing():
    one, two = (file_at(f"{'q' * 200}{end}.toml") for end in "12")
    kernel().record(one, True)
    assert (marks(kernel(), one), marks(kernel(), two)) == ([True], [])


def test_two_untitled_exercises_are_two():
    def untitled(seed):
        exercise = {"kind": "do", "ask": "Win.", "goal": ["winner == Red"]}
        tables = {"format": 1, "game": "ridiculous", "seed": seed, "exercise": exercise}
        return identity_of(open_source(tables, "an-exercise"), on_disk=False).key

    assert untitled(1) == untitled(1) != untitled(2)


def test_format_1_opens_whole_and_carries_on():
    Path("progress").mkdir()
    shutil.copy(FROZEN / "progress-1.json", "progress")
    log, yeti = kernel(), identity_of(open_file(YETI))
    log.record(yeti, False)
    record = download(kernel())
    assert (record.name, marks(log, yeti)) == ("Teal", [False, True, False])
    assert record.attempts[:2] == read_record(FROZEN / "progress-1.json").attempts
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
        assert len(record.tries(file_at(f"{name}.toml"))) == 1


def test_format_2_opens_whole():
    record = read_record(FROZEN / "progress-2.json")
    assert json.loads(encoded(record)) == json.loads((FROZEN / "progress-2.json").read_text())
    assert (record.names, [mark.right for mark in record.quizzes()]) == (("Tael", "Teal"), [1])
    assert record.votes[0].options[1] == Option("10, 35, Blue", False, ("own-defense",))


def test_a_newer_format_is_refused():
    with pytest.raises(rw.FileError, match="Upgrade"):
        parse_record('{"format": 3, "novelty": 1}', "new.json")
