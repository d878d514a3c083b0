"""A class's results."""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.cli import main
from rulewidgets.core.errors import FileError
from rulewidgets.progress import SERVER_START, class_files
from rulewidgets.progress.entries import Option
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.identity import Identity
from rulewidgets.progress.results import ClassResults
from rulewidgets.progress.results_page import AddHandIn, ReadAgain, ResultsController

from ..support import COURSE, ask, payload
from .helpers import FROZEN, Q1, Q2, download, kernel


def hand_in(file, name, *tries, log=None, identity=Q1):
    log = log or kernel(f"own-{file}")
    log.rename(name)
    for right in tries:
        wrong = () if right else ("zero-is-dead",)
        log.record(identity, right, false_rules=wrong, answer="alive" if right else "dead")
    Path("class").mkdir(exist_ok=True)
    Path("class", file).write_text(encoded(log.read()))
    return log


def csv_rows(path="class/results.csv"):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))[1:]


def column(heading, source="class"):
    return {row["name"]: row[heading] for row in ClassResults.read(source).rows()}


def test_results_count_first_tries_and_each_learner_once(capsys):
    hand_in("copy (2)", "Gold, renamed", True, log=hand_in("a.json", "Gold", False))
    hand_in("b.json", "Teal", True)
    hand_in("c.json", "teal ", False)
    shutil.copy("class/b.json", "class/b.txt")
    Path("class/cut.json").write_text('{"format": 1, "na')
    assert main(["results", "class"]) == main(["results", "class"]) == 1
    assert csv_rows() == [
        ["Gold, renamed", "1", "0", "Zero is dead", "0", "", "a.json; copy (2)"],
        ["Teal", "1", "1", "", "1", "1 of 2", "b.json; b.txt"],
        ["teal", "1", "0", "Zero is dead", "0", "2 of 2", "c.json"],
    ]
    out, err = capsys.readouterr()
    assert "Zero is dead  2 of 3" in out
    assert "2 rows are called Teal" in out
    assert "cut.json: line 1" in err


def test_two_learners_at_one_computer_are_two_rows():
    log = hand_in("a.json", "Teal", True)
    log.start_new("Gold")
    hand_in("b.json", "Gold", False, log=log)
    assert column("q1") == {"Gold": 0, "Teal": 1}


@pytest.mark.parametrize("teacher", ["", "Red"])
@pytest.mark.parametrize("same_path", [False, True])
def test_a_teachers_try_that_is_copied_with_the_folder_is_nobody_elses(teacher, same_path):
    """Even if each pupil takes the teacher's work, or corrects the teacher's name."""
    kernel("course").record(Q1, True)
    if teacher:
        kernel("course").rename(teacher)
    Path("course").rename("master")
    for name in ("Gold", "Teal"):
        folder = "course" if same_path else name  # as in a disk image
        shutil.copytree("master", folder)
        hand_in(f"{name}.json", name, False, log=kernel(folder))
        Path(folder).rename(f"done-{name}")
    assert column("q1") == {"Gold": 0, "Teal": 0}


def test_format_1_files_that_share_a_try_keep_both_rows_and_say_so():
    Path("class").mkdir()
    teal = json.loads((FROZEN / "progress-1.json").read_text())
    for name in ("Teal", "Gold"):
        Path("class", name).write_text(json.dumps(teal | {"name": name}))
    results = ClassResults.read("class")
    assert column("yeti-meets-parrots") == {"Gold": 0, "Teal": 0}
    assert results.notes[0].startswith("Gold and Teal share 2 answers, counted for Gold and Teal.")


def test_only_a_clash_gets_a_longer_heading():
    log = kernel("own")
    for identity in (
        Identity("q1", "week1"),
        Identity("q1", "week2"),
        Identity("q2", "week1"),
        Identity("name", "."),
        Identity("q3", ".", digest="a", home="monday"),
        Identity("q3", ".", digest="b", home="friday"),
        Identity("q4", ".", digest="a", home="course"),
        Identity("q4", ".", digest="a", home="moved"),
        Identity("q4", ".", digest="edited", home="moved"),
        Identity("q5", "games", digest="old"),
        Identity("q5", "", digest="new", old_digests=("old",)),
    ):
        hand_in("a.json", "Teal", True, log=log, identity=identity)
    assert ClassResults.read("class").headings()[4:-2] == [
        *("friday/q3", "monday/q3", "name (2)", "q2", "q4", "q4 (earlier version)"),
        *("q5", "week1/q1", "week2/q1"),
    ]


def test_format_1_and_2_share_a_column():
    hand_in("a.json", "Gold", True, identity=Identity("yeti-meets-parrots", "games/02"))
    shutil.copy(FROZEN / "progress-1.json", "class")
    assert column("yeti-meets-parrots") == {"Gold": 1, "Teal": 0}


def test_a_platforms_zip_is_read_and_litter_is_passed_over(capsys):
    hand_in("a.json", "Teal", True)
    for right in (False, True):
        kernel("gold").record(Q1, right)
    kernel("gold").rename("Gold")
    assert main(["results", "class", "--csv", "class/marks.csv"]) == 0
    for litter in ("Thumbs.db", "desktop.ini", "~$marks.xlsx", ".~lock.marks.csv#", "a.lock"):
        Path("class", litter).write_bytes(b"\xd0\xcf\0\x81")
    shutil.make_archive("class/whole folder", "zip", "gold")
    shutil.make_archive("all", "zip", "class")
    with zipfile.ZipFile("all.zip", "a") as archive:
        archive.writestr("__MACOSX/._a.json", b"\0\5")
    assert (main(["results", "all.zip"]), main(["results", "class"])) == (0, 0)
    assert [row[:5:4] for row in csv_rows("results.csv")] == [["Gold", "0"], ["Teal", "1"]]
    Path("class/cut.zip").write_bytes(Path("all.zip").read_bytes()[:99])
    assert main(["results", "class"]) == 1
    assert "cut.zip: this is not a zip" in capsys.readouterr().err


def test_votes_are_kept_with_the_results_and_are_nobodys_tries():
    hand_in("a.json", "Teal", True)
    teacher, options = kernel(), [Option("alive", True), Option("dead", False, ("zero-is-dead",))]
    teacher.record_vote(Q2, options, [[3, 9]], "v")
    first_time = teacher.read().votes[0].time
    teacher.record_vote(Q2, options, [[3, 9], [11, 1]], "v")
    hand_in("teacher.json", "Red", log=teacher)
    results = ClassResults.read("class")
    assert [vote.rounds for vote in results.votes] == [((3, 9), (11, 1))]
    assert column("tried") == {"Teal": 1}
    assert "A: alive (right)  3, then 11" in results.report()
    teacher.record_vote(Q2, options, [[1, 2]], question="Alive?", group="Friday")
    widget = rw.Results("class")
    _, *rows = csv.reader(ask(widget, "download", votes=True)["file"]["text"].splitlines())
    assert [row[1:] for row in rows[::2]] == [
        ["", "Two", "", "A", "alive", "1", "3", "11"],
        ["Friday", "Two", "Alive?", "A", "alive", "1", "1"],
    ]
    assert widget._screen["votes"][0]["time"] == first_time


def test_the_first_quiz_and_the_spread_of_answers_reach_the_results():
    log = kernel("own")
    wrong = {"right": False, "false_rules": ["own-defense"]}
    for quiz, answers in (("1", [{"right": True}, wrong]), ("2", [{"right": True}] * 2)):
        log.record_all(None, [{"quiz": quiz, "game": "ridiculous", **answer} for answer in answers])
    hand_in("a.json", "Teal", True, log=log)
    hand_in("b.json", "Gold", False, True)
    hand_in("c.json", "Blue", False)
    results = ClassResults.read("class")
    assert results.rows()[2] == {
        "name": "Teal",
        "tried": 1,
        "right first time": 1,
        "q1": 1,
        "ridiculous quiz": 1,
        "ridiculous quiz out of": 2,
        "false rules": "A card subtracts its own defense",
        "namesake": "",
        "file": "a.json",
    }
    assert [(a.text, n) for a, n in results.questions[0].spread()] == [("dead", 2), ("alive", 1)]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", "x;=1", '"=1'])
def test_no_name_becomes_a_formula(name):
    hand_in("a.json", name, True)
    assert main(["results", "class"]) == 0
    assert csv_rows()[0][0].split(";")[-1].startswith("'")


@pytest.mark.parametrize("name", ["टील्\u200cल", "Teal 👩\u200d🎨"])
def test_a_name_keeps_its_joiners(name):
    hand_in("a.json", name, True)
    assert main(["results", "class"]) == 0
    assert csv_rows()[0][0] == name


def test_an_empty_folder_is_refused():
    assert main(["results", "."]) == main(["results", "nowhere"]) == 2


def test_pupils_who_start_from_one_image_and_never_say_who_they_are_get_a_row_each(monkeypatch):
    kernel("course").record(Q1, True)
    Path("course").rename("image")
    Path("class").mkdir()
    for name, right in (("a", True), ("b", False)):
        monkeypatch.setenv(SERVER_START, name)
        shutil.copytree("image", "course")
        kernel("course").record(Q1, right)
        Path("course").rename(f"class/{name}")
    rows = ClassResults.read("class").rows()
    assert [(row["file"], row["q1"]) for row in rows] == [("a/progress/", 1), ("b/progress/", 0)]


def test_correcting_a_name_in_a_copy_of_somebody_elses_file_takes_no_row():
    teal, gold = hand_in("a.json", "Teal", True), kernel("gold")
    gold.load(download(teal))
    hand_in("b.json", "Gold", False, log=gold)
    hand_in("a.json", "Teal", True, log=teal, identity=Q2)
    assert column("q1") == {"Gold": 0, "Teal": 1}


def test_a_join_is_remembered_outlasts_a_new_file_and_can_be_undone():
    monday = hand_in("a.json", "Teal", False)
    hand_in("b.json", "Teal", True)
    widget = rw.Results("class")
    ask(widget, "join-rows", row=0, other=1)
    hand_in("c.json", "Teal G", True, log=monday, identity=Q2)
    (row,) = rw.Results("class").rows()
    assert (row["name"], row["q1"], row["file"]) == ("Teal G", 0, "a.json; b.json; c.json")
    ask(widget, "refresh")
    ask(widget, "part-row", row=0)
    assert column("q1") == {"Teal": 1, "Teal G": 0}


def test_names_are_sent_only_on_request_and_no_still_holds_results():
    hand_in("Teal.json", "Teal", False)
    Path("class/Gold.json").write_text("{")
    widget = rw.Results("class")
    blank = payload(widget)
    assert not any(word in blank for word in ("Teal", "Gold", "dead", "One", "1 learner"))
    ask(widget, "show-names", on=True)
    assert widget._screen["named"]["rows"][0]["name"] == "Teal"
    assert widget._repr_mimebundle_()[0]["text/html"] == json.loads(blank)[2]
    ask(widget, "show-names", on=False)
    assert [word in payload(widget) for word in ("Teal", "Gold", "dead")] == [False, False, True]


def test_a_learner_or_a_class_is_deleted_after_a_question_and_nothing_else_is():
    for name in ("Blue", "Gold", "Teal"):
        hand_in(f"{name}.json", name, True)
    with zipfile.ZipFile("class/all.zip", "w") as archive:
        archive.writestr("essay.txt", "Mine")
        for name in ("Gold", "Teal"):
            archive.write(f"class/{name}.json")
    main(["results", "class"])
    widget = rw.Results("class")
    assert "Gold's progress" in ask(widget, "delete-row", row=1)["question"]["text"]
    assert len(column("q1")) == 3
    ask(widget, "delete-row", row=1, sure=True)
    assert list(column("q1")) == ["Blue", "Teal"]
    hand_in("late.json", "Red", True)
    assert "nothing was deleted" in ask(widget, "delete-class", sure=True)["notice"]["text"]
    ask(widget, "delete-class", sure=True)
    assert [path.name for path in Path("class").glob("[!.]*")] == ["all.zip"]
    assert zipfile.ZipFile("class/all.zip").namelist() == ["essay.txt"]


def test_only_a_table_that_we_wrote_is_replaced():
    hand_in("a.json", "Teal", True)
    for _ in range(2):
        assert main(["results", "class"]) == 0
    mine = Path("class/results.csv").read_bytes() + b"my remarks"
    Path("class/results.csv").write_bytes(mine)
    assert [
        main(["results", "class", *more]) for more in ([], [], ["--csv", "class/results.csv"])
    ] == [0, 0, 2]
    assert Path("class/results.csv").read_bytes() == mine
    assert sorted(p.name for p in Path("class").glob("*.csv")) == ["results (2).csv", "results.csv"]


@pytest.mark.parametrize("inside", ["", "my course"])
def test_a_zipped_course_folder_adds_only_its_learner(inside):
    course = Path("teal", inside)
    shutil.copytree(COURSE / "samples", course / "samples")
    shutil.copytree(COURSE / "games/02", course / "games/02")
    for name in ("01-one.ipynb", "notes.json", "bot.py"):
        (course / name).write_text("{}")
    kernel(course).rename("Teal")
    shutil.make_archive("class/teal", "zip", "teal")
    shutil.copytree("teal", "class/unzipped")
    results = ClassResults.read("class")
    assert ([row.name for row in results.learners], results.problems) == (["Teal"], [])
    assert (results.votes, len(ClassResults.read(course / "samples").learners)) == ([], 24)


def test_one_very_large_zip_spoils_no_other(monkeypatch):
    monkeypatch.setattr(class_files, "_MOST_ZIP_BYTES", 5000)
    hand_in("a.json", "Teal", True)
    shutil.make_archive("zips/b", "zip", "class")
    with zipfile.ZipFile("zips/a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.json", " " * 6000)
    shutil.make_archive("all", "zip", "zips")
    for source in ("zips", "all.zip"):
        results = ClassResults.read(source)
        assert (len(results.learners), len(results.problems)) == (1, 1)


def test_a_short_quiz_has_a_mark_of_its_own():
    log = kernel("own")
    for length in (2, 10):
        log.record_all(None, [{"quiz": f"{length}", "game": "ridiculous", "right": True}] * length)
    hand_in("a.json", "Teal", log=log)
    assert column("ridiculous quiz") == {"Teal": 10}
    assert column("ridiculous quiz (2 questions)") == {"Teal": 2}


def test_hand_ins_are_added_by_a_button_and_replace_nothing():
    hand_in("a.json", "Gold", True)
    hand_in("b.json", "Teal", False)
    Path("added").mkdir()
    page = ResultsController("added")
    for file in ("a.json", "b.json", "b.json"):
        page.handle(AddHandIn("../progress.json", Path("class", file).read_bytes()))
    page.handle(AddHandIn("all.zip", Path(shutil.make_archive("all", "zip", "class")).read_bytes()))
    for name in ("essay.json", "essay.zip"):
        with pytest.raises(FileError, match="essay"):
            page.handle(AddHandIn(name, b"my essay"))
    assert [row.name for row in page.results.learners] == ["Gold", "Teal"]
    assert len(list(Path("added").iterdir())) == 4


def test_two_lessons_questions_with_one_title_are_told_apart():
    log = kernel("own")
    for lesson in ("ships", "flags"):
        hand_in("a.json", "Teal", True, log=log, identity=Identity(lesson, "", "Prediction 1"))
    page = ResultsController("class")
    page.handle(ReadAgain())
    titles = {question["title"] for question in page.screen()["questions"]}
    assert titles == {"Prediction 1 (ships)", "Prediction 1 (flags)"}
