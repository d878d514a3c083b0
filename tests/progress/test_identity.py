"""Which exercise is which."""

import shutil
from pathlib import Path

import rulewidgets as rw
from rulewidgets.editor.exercise_table import file_tables
from rulewidgets.editor.sources import from_file
from rulewidgets.games import open_file, open_source
from rulewidgets.progress.identity import identity_of
from rulewidgets.progress.log import log_here

from ..support import COURSE
from .helpers import FROZEN, kernel, marks

TIE = FROZEN / "exercise-a-tie-1.toml"


def file_at(path, old="", new=""):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    text = TIE.read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))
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


def test_a_changed_question_starts_afresh_and_new_wording_does_not():
    log, first = kernel(), file_at("q.toml")
    log.record(first, True)
    log.keep(first, {"answer": 1})
    reworded = file_at("q.toml", "Both stunts", "The stunts")
    changed = file_at("q.toml", "Lost Sock", "Disco Yeti")
    assert (marks(log, reworded), log.kept(reworded)) == ([True], {"answer": 1})
    assert (marks(log, changed), log.kept(changed)) == ([], None)


def test_the_last_releases_tries_count_for_an_unchanged_question_even_when_moved():
    shutil.copytree(FROZEN / "progress-2-folder", "progress")
    log = kernel()
    log.switch(next(other.learner for other in log.others() if other.name == "Gold"))
    name = f"games/{TIE.name}"
    moved = file_at("other/new.toml", "[exercise]", f'[exercise]\nid = "{TIE.stem}"')
    for identity in (file_at(name), moved):
        assert (marks(log, identity), log.kept(identity)["seen"]) == ([True], True)
    assert marks(log, file_at(name, "Lost Sock", "Disco Yeti")) == []


def test_stored_digests_never_change():
    names = ("a-tie", "change-history", "keep-your-flags", "too-late")
    files = [FROZEN / f"exercise-{name}-1.toml" for name in names]
    assert [identity_of(open_file(file)).digest for file in files] == [
        "a74fe7e64d",
        "7e21239dbe",
        "dc8b3575d9",
        "a6c3b496cd",
    ]


def test_opening_an_exercise_in_the_editor_and_saving_it_is_no_change():
    paths = [path for path in COURSE.glob("games/*/*.toml") if "[exercise]" in path.read_text()]
    changed = [
        path.name
        for path in paths
        if identity_of(open_source(file_tables(from_file(path)), path)).digest
        != identity_of(open_file(path)).digest
    ]
    assert (len(paths) > 50, changed) == (True, [])


def test_a_question_that_is_dealt_anew_keeps_its_tries_and_not_its_answer():
    def exercise():
        keys = {"kind": "predict", "ask": "?", "moves": ["done"], "questions": ["stage"]}
        return rw.Exercise(rw.TrenchWars(), id="q", **keys)

    exercise().answer("attack")
    later = exercise()
    assert (len(marks(log_here(), later.controller.identity)), later.result) == (1, None)
