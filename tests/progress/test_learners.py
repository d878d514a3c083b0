"""Who is learning, and the bar that asks."""

import json
import shutil
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.progress import SERVER_START, folder
from rulewidgets.progress.feed import Feed
from rulewidgets.progress.file_format import encoded, file_text
from rulewidgets.progress.log import PinnedLog, has_progress, log_here

from ..support import ask, payload
from .helpers import Q1, Q2, download, kernel, marks, record_in, upload


class Listener:
    def __init__(self, log):
        self.switches = 0
        log.on_switch(self.switched)

    def switched(self):
        self.switches += 1


def bar(widget):
    ask(widget, "catch-up")
    return widget._screen["learner"]


def everyone(log):
    return sorted((record.name, len(record.attempts)) for record in (log.read(), *log.others()))


def test_each_try_belongs_to_one_learner_whatever_their_names():
    log = kernel()
    log.record(Q1, False)
    log.keep(Q1, {"answer": 1})
    log.rename("Teal")
    teal = log.learner
    log.start_new("Teal")
    assert (marks(log), log.kept(Q1)) == ([], None)
    log.record(Q1, True)
    log.switch(teal)
    assert (marks(kernel()), kernel().kept(Q1)) == ([False], {"answer": 1})
    assert everyone(log) == [("Teal", 1), ("Teal", 1)]


def test_opening_a_lesson_makes_no_id():
    assert bar(rw.Opening())["ready"]
    assert (log_here().learner, Path("progress").exists()) == ("", False)


def test_giving_or_correcting_a_name_is_not_switching():
    log = kernel()
    listener = Listener(log)
    log.keep(Q1, {"answer": 1})
    log.rename("Tael")
    log.record(Q1, True)
    log.rename("Teal")
    assert (everyone(kernel()), listener.switches) == ([("Teal", 1)], 0)


def test_two_notebooks_agree_on_who_is_learning():
    one, two = kernel(), kernel()
    listener = Listener(two)
    one.record(Q1, False)
    assert not two.refresh()
    two.record(Q1, True)
    one.rename("Teal")
    assert (two.refresh(), marks(one)) == (False, [False, True])
    one.start_new("Gold")
    assert (two.refresh(), two.refresh(), listener.switches) == (True, False, 1)
    two.record(Q2, True)
    one.refresh()
    assert (one.read().name, marks(one), marks(one, Q2)) == ("Gold", [], [True])


def test_a_switch_holds_where_no_file_can_be_replaced(monkeypatch):
    log = kernel()
    log.rename("Gold")
    gold = log.learner
    log.start_new("Teal")

    def refuse(path, data):
        with path.open("xb") as file:
            file.write(data)

    monkeypatch.setattr(folder, "write_whole", refuse)
    log.switch(gold)
    assert (kernel().read().name, log.is_saving) == ("Gold", True)


def test_first_tries_do_not_depend_on_the_clock(monkeypatch):
    for seconds, right in ((2 * 10**9, False), (10**9, True)):
        monkeypatch.setattr("time.time_ns", lambda seconds=seconds: seconds * 10**9)
        kernel().record(Q1, right)
    assert marks(kernel()) == [a.right for a in download(kernel()).attempts] == [False, True]


def test_work_on_two_computers_keeps_its_first_try():
    home, school = kernel("home"), kernel("school")
    home.rename("Teal")
    school.load(download(home))
    for identity in (Q2, Q2, Q2, Q1):
        home.record(identity, False)
    school.record(Q1, True)
    home.load(download(school))
    assert marks(home) == [False, True]


def test_a_copy_of_the_folder_assumes_nobody():
    kernel("course").record(Q1, True)
    kernel("course").rename("Red")
    shutil.copytree("course", "copy")
    log = kernel("copy")
    assert (everyone(log), has_progress(Path("copy"))) == ([("", 0), ("Red", 1)], False)


@pytest.mark.parametrize("same", [True, False])
def test_each_start_of_the_server_asks_once_and_play_goes_on_meanwhile(same, monkeypatch):
    monkeypatch.setenv(SERVER_START, "monday")
    kernel().rename("Teal")
    kernel().record(Q1, False)
    assert not kernel().current.is_assumed
    monkeypatch.setenv(SERVER_START, "tuesday")
    opening = rw.Opening()
    kernel().record(Q1, True)
    assert [bar(opening)[key] for key in ("name", "tries", "assumed")] == ["Teal", 2, True]
    ask(opening, "carry-on", same=same)
    assert not kernel().current.is_assumed
    assert everyone(kernel()) == ([("Teal", 2)] if same else [("", 1), ("Teal", 1)])
    assert marks(kernel()) == ([False, True] if same else [True])


def test_taking_unnamed_work_can_be_undone():
    opening, log = rw.Opening(), log_here()
    log.record(Q1, True)
    log.keep(Q1, {"answer": 1})
    listener = Listener(log)
    ask(opening, "introduce", name="Teal")
    assert bar(opening)["otherWork"] == {"tries": 1, "taken": True, "isRecent": True}
    log.record(Q2, True)
    ask(opening, "claim-work", mine=False)
    assert (marks(log), marks(log, Q2), log.kept(Q1), listener.switches) == ([], [True], None, 1)
    assert everyone(kernel()) == [("", 1), ("Teal", 1)]


@pytest.mark.parametrize(("name", "asks"), [("", True), ("teal", True), ("Gold", False)])
def test_a_loaded_file_is_merged_with_nothing_unasked(name, asks):
    home = kernel("home")
    home.rename("Teal")
    home.record(Q1, False)
    home.keep(Q2, {"answer": 2})
    opening, log = rw.Opening(), log_here()
    log.record(Q1, True)
    if name:
        log.rename(name)
    data = encoded(home.read()).encode("utf-16")
    assert "Loaded Teal's progress" in upload(opening, data)["notice"]["text"]
    assert (log.read().name, marks(log), log.kept(Q2)) == ("Teal", [False], {"answer": 2})
    assert bool(bar(opening)["otherWork"]) == asks
    ask(opening, "claim-work", mine=True)
    upload(opening, data)
    assert marks(kernel()) == ([False, True] if asks else [False])
    assert "not a progress file" in upload(opening, b"{")["notice"]["text"]


def test_one_id_under_two_names_is_two_learners_when_loaded():
    kernel("image").rename("Red")
    gold, teal = kernel("gold"), kernel("teal")
    for log, name in ((gold, "Gold"), (teal, "Teal")):
        log.load(download(kernel("image")))
        log.rename(name)
        log.record(Q1, True)
    for _ in range(2):
        teal.load(download(gold))
    assert (teal.read().name, everyone(teal)) == ("Gold", [("Gold", 1), ("Teal", 1)])


def test_a_learner_is_deleted_after_a_question_and_stays_deleted():
    kernel().rename("Gold")
    other = kernel()
    other.start_new("Teal")
    other.record(Q1, True)
    opening = rw.Opening()
    assert "all Teal's progress" in ask(opening, "delete-progress")["question"]["text"]
    assert marks(kernel()) == [True]
    ask(opening, "delete-progress", sure=True)
    other.record(Q2, True)
    assert everyone(kernel()) == [("", 1), ("Gold", 0)]
    assert not any("Teal" in path.read_text() for path in Path("progress").iterdir())


def test_no_widget_names_a_learner_until_a_live_page_has_spoken():
    log_here().rename("Gold")
    log_here().start_new("Teal")
    widgets = [rw.Opening(), rw.Progress(), rw.CourseMap()]
    widgets.append(widgets[0]._bundle)
    saved = "".join(map(payload, widgets[:3])) + json.dumps(
        {**widgets[3].get_state(), "source": 0, "games": 0}
    )
    assert ("Teal" in saved, "Gold" in saved) == (False, False)
    widgets[3]._receive(None, {"cursor": ""}, [])
    assert widgets[0]._screen["learner"]["name"] == "Teal"


def test_a_page_is_sent_everything_once_and_then_only_what_is_new():
    log, sent = kernel(), []
    log.record_all(Q1, [{"right": True}] * 50)
    feed = Feed(log, sent.append)
    feed.greet("")
    log.keep(Q2, {"moves": 1})
    feed.greet(sent[-1]["cursor"])
    assert [len(news["entries"]) for news in sent] == [51, 1, 0]
    copy = file_text((list, text) for news in sent for _, list, _, _, text in news["entries"])
    assert record_in(copy.encode()) == log.read()


def test_an_answer_rewrites_only_a_small_file():
    log = kernel()
    for _ in range(20):
        log.record_all(Q1, [{"right": True}] * 100)
    assert max(path.stat().st_size for path in Path("progress").iterdir()) < 100_000
    assert len(marks(kernel())) == 2000


def test_a_confirmed_belief_amends_its_try():
    log = kernel()
    log.record(Q1, False)
    before = download(log)
    log.confirm(Q1, ["own-defense"])
    log.load(before)
    assert [a.false_rules for a in kernel().read().attempts] == [("own-defense",)]


def test_pinned_learners_leave_the_keyboard_alone_and_reach_the_results():
    log_here().rename("Red")
    logs = [PinnedLog(Path("class"), f"id-{n}", "Teal") for n in range(3)]
    for log, right in zip(logs, (True, False, True), strict=True):
        log.record(Q1, right)
    logs[1].rename("Gold")
    logs[2].forget()
    assert everyone(kernel()) == [("Red", 0)]
    assert [(r["name"], r["q1"]) for r in rw.Results("class").rows()] == [("Gold", 0), ("Teal", 1)]
    shutil.rmtree("class")
    logs[0].record(Q1, False)
    assert [(r["name"], r["q1"]) for r in rw.Results("class").rows()] == [("Teal", 0)]


def test_a_fresh_question_finishes_its_exercise_but_is_no_first_try():
    log = kernel()
    log.record(Q1, False, false_rules=["own-defense"])
    assert log.read().false_rules_held() == {"own-defense": 1}
    log.record(Q1, True, practice=True, refutes=["own-defense"])
    record = log.read()
    assert (record.is_solved(Q1), marks(log), record.false_rules_held()) == (True, [False], {})


def test_a_blank_learner_reads_and_writes_nothing(monkeypatch):
    log_here().record(Q1, False)
    monkeypatch.setenv("RULEWIDGETS_PROGRESS", "off")
    log_here().record(Q1, True)
    assert marks(log_here()) == [True]
    assert marks(kernel()) == [False]
