"""A class's results."""

import csv
import json
import shutil
import zipfile
from pathlib import Path

import pytest

from rulewidgets.cli import main
from rulewidgets.progress.file_format import encoded
from rulewidgets.progress.identity import Identity
from rulewidgets.progress.records import Option
from rulewidgets.progress.results import ClassResults

from .test_learners import FROZEN, Q1, Q2, kernel


def hand_in(file, name, *tries, log=None, identity=Q1):
    log = log or kernel(f"own-{file}")
    log.introduce(name)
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
        ["Gold, renamed", "1", "0", "Zero is dead", "0"],
        ["teal", "1", "1", "", "1"],
    ]
    out, err = capsys.readouterr()
    assert "Zero is dead  1 of 2" in out
    assert "teal handed in work from separate starts" in out
    assert "cut.json: line 1" in err


def test_two_learners_at_one_computer_are_two_rows():
    log = hand_in("a.json", "Teal", True)
    log.start_new("Gold")
    hand_in("b.json", "Gold", False, log=log)
    assert column("q1") == {"Gold": 0, "Teal": 1}


@pytest.mark.parametrize("teacher", ["", "Red"])
@pytest.mark.parametrize("same_path", [False, True])
def test_a_teachers_try_that_is_copied_with_the_folder_is_nobody_elses(teacher, same_path):
    kernel("course").record(Q1, True)
    if teacher:
        kernel("course").rename(teacher)
    Path("course").rename("master")
    for name in ("Gold", "Teal"):
        folder = "course" if same_path else name  # as in a disk image, which cannot be noticed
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
    ):
        hand_in("a.json", "Teal", True, log=log, identity=identity)
    assert ClassResults.read("class").headings()[4:] == [
        *("friday/q3", "monday/q3", "name (2)", "q2", "q4", "week1/q1", "week2/q1")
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
    assert [row[::4] for row in csv_rows("results.csv")] == [["Gold", "0"], ["Teal", "1"]]
    Path("class/cut.zip").write_bytes(Path("all.zip").read_bytes()[:99])
    assert main(["results", "class"]) == 1
    assert "cut.zip: this is not a zip" in capsys.readouterr().err


def test_votes_are_kept_with_the_results_and_are_nobodys_tries():
    hand_in("a.json", "Teal", True)
    teacher, options = kernel(), [Option("alive", True), Option("dead", False, ("zero-is-dead",))]
    teacher.record_vote(Q2, options, [[3, 9]], "v")
    teacher.record_vote(Q2, options, [[3, 9], [11, 1]], "v")
    hand_in("teacher.json", "Red", log=teacher)
    results = ClassResults.read("class")
    assert [vote.rounds for vote in results.votes] == [((3, 9), (11, 1))]
    assert column("tried") == {"Teal": 1}
    assert "alive (right)  3, then 11" in results.report()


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
    }
    assert [(a.answer, n) for a, n in results.questions[0].spread()] == [("dead", 2), ("alive", 1)]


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
