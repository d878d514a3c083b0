"""No work is lost: drafts, and files that are opened and saved."""

import shutil
import tomllib
from pathlib import Path

import pytest

import rulewidgets as rw
from rulewidgets.editor import sources
from rulewidgets.editor.game_text import game_tables, game_text
from rulewidgets.games import open_file, open_source
from rulewidgets.progress.identity import identity_of

from ..support import COURSE, MARKUP, ROOT, ask
from .hands import FIGHT, Author

DRAFTS = Path("my-lessons/drafts")
FILES = sorted([*COURSE.glob("games/*/*.toml"), *ROOT.glob("tests/frozen/*-1.toml")])
FILES = [path for path in FILES if "game" in tomllib.loads(path.read_text("utf-8"))]


def on_table(author):
    return [entry["card"] for entry, _ in author.editor.controller.workspace.draft.position.cards()]


def test_work_comes_back_after_a_restart_but_not_in_another_editor(author):
    author.play(*FIGHT)
    author.tab("file")
    author.use("Title", MARKUP)
    again = Author(rw.Editor())
    again.tab("file")
    assert again.screen["file"]["text"] == author.screen["file"]["text"]
    other = Author(rw.Editor(rw.Ridiculous))
    assert other.editor.game.history == []
    other.tab("file")
    other.open(f"Draft: {MARKUP}")
    assert len(other.editor.game.history) == 4


@pytest.mark.parametrize(
    "damage", ["", "[]", '{"format": 9}', '{"format":1,"rules":"ridiculous","start":3}']
)
def test_a_damaged_draft_is_left_alone_and_later_work_outlasts_every_start(author, damage):
    (draft,) = DRAFTS.iterdir()
    draft.write_text(damage)
    again = Author(rw.Editor())
    assert "no draft" in again.screen["warning"]
    again.put("Weasel", "field:Red")
    Author(rw.Editor()).put("Spider", "field:Red")
    assert on_table(Author(rw.Editor())) == ["Weasel", "Spider"]
    assert draft.read_text() == damage


def test_two_editors_on_one_draft_each_keep_their_work(author):
    twin = Author(rw.Editor())
    author.put("Weasel", "hand:Red")
    twin.put("Spider", "hand:Red")
    author.put("Weasel", "hand:Blue")
    reader = Author(rw.Editor(rw.Ridiculous))
    reader.tab("file")
    found = []
    for path in sorted(DRAFTS.iterdir()):
        reader.tab("file")
        reader.use("Open", path.as_posix())
        found.append(on_table(reader))
    assert sorted(found) == sorted([on_table(author), on_table(twin)])


def test_a_switch_of_game_keeps_the_table_and_a_half_made_card(author):
    author.ask("side", side="own-card")
    author.use("Name", "Half made")
    author.use("Ridiculous")
    restarted = Author(rw.Editor())
    restarted.tab("file")
    restarted.open("Draft: Warbird, Spider")
    author.use("Trench Wars")
    assert on_table(author) == on_table(restarted) == ["Warbird", "Spider"]
    author.ask("side", side="own-card")
    assert author.control("Name")["value"] == "Half made"


@pytest.mark.parametrize("format", [1, 2])
def test_a_frozen_draft_opens(format):
    DRAFTS.mkdir(parents=True)
    shutil.copy(ROOT / f"tests/frozen/draft-{format}.json", DRAFTS / "old.json")
    author = Author(rw.Editor())
    author.tab("file")
    author.open("Draft: A frozen")
    author.tab("write")
    assert author.control("−1")["id"] == "answer0"
    author.use("Make it a", "Worked example")
    assert "It dies." in [row["say"] for row in author.rows()]
    author.tab("lesson")
    assert len(author.screen["lesson"]["parts"]) == {1: 0, 2: 1}[format]


def test_a_cell_finds_the_draft_that_it_kept_in_format_1():
    DRAFTS.mkdir(parents=True)
    shutil.copy(ROOT / "tests/frozen/draft-1.json", DRAFTS / "cfd9fc72a3a1.json")
    assert Author(rw.Editor()).screen["title"] == "A frozen draft"


def test_a_folder_that_cannot_be_written_to_loses_no_work():
    Path("my-lessons").write_text("")
    author = Author(rw.Editor())
    author.put("Weasel", "field:Red")
    assert "not being kept" in author.screen["warning"]
    author.tab("file")
    assert "Weasel" in author.download("Download")["text"]


@pytest.mark.parametrize(("mine", "warned"), [("a = 1 # mine", True), ('a = "# mine"', False)])
def test_another_file_is_replaced_only_after_asking(author, mine, warned):
    file = Path("my-lessons/mine.toml")
    file.write_text(mine)
    author.tab("file")
    asked = ask(author.editor, "save", name="mine")["question"]["text"]
    assert ("comments will be lost" in asked, file.read_text()) == (warned, mine)
    author.ask("save", name="mine", sure=True)
    assert rw.load(file).snapshot()["players"]["Red"]["field"][0]["card"] == "Warbird"


def test_comments_stay_until_something_changes_and_then_go_only_with_a_word():
    text = f"# Mine\n{(ROOT / 'tests/frozen/exercise-a-tie-1.toml').read_text('utf-8')}"
    Path("tie.toml").write_text(text, "utf-8")
    author = Author(rw.Editor("tie.toml"))
    assert Path(author.save()).read_text("utf-8") == text
    author.use("Title", "Another")
    assert "comments" in ask(author.editor, "save", name="tie")["question"]["text"]
    with pytest.warns(rw.FileWarning, match="comments"):
        author.editor.save("tie.toml")


def test_every_file_of_the_course_is_unchanged_by_opening_and_by_rewording():
    exercises = 0
    for path in FILES:
        draft, text = sources.from_file(path), path.read_text("utf-8")
        assert game_text(draft) == text, path
        if draft.kind != "example":
            exercises += 1
            tables = game_tables(draft.but(title="New").with_exercise(ask="Well?"))
            before = tomllib.loads(text)
            reworded = {"title": "New", "exercise": {**before["exercise"], "ask": "Well?"}}
            assert tables == before | reworded, path
            assert identity_of(open_source(tables, str(path))).digest == (
                identity_of(open_file(path)).digest
            )
    assert exercises > 100


@pytest.mark.parametrize("path", FILES[::12], ids=lambda path: path.stem)
def test_a_file_means_the_same_when_the_editor_writes_it_out_anew(path):
    Path(path.name).write_text(game_text(sources.from_file(path).but(source="")), "utf-8")
    before, after = open_file(path), open_file(path.name)
    assert after.played()[0].state.events == before.played()[0].state.events
    if before.exercise:
        assert rw.Exercise(path.name).assignment.check()[0]
    else:
        assert [(s.say, s.ask, set(s.at)) for s in after.steps] == [
            (s.say, s.ask, set(s.at)) for s in before.steps
        ]
        assert after.sidelines == before.sidelines
