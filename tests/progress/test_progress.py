"""A lesson's summary, the course map, and the learner's bar."""

import base64
import shutil
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import nbformat
import pytest

import rulewidgets as rw
from rulewidgets.course import copy_course
from rulewidgets.course.lessons import earlier_lessons, lessons_in
from rulewidgets.lesson.data import LessonData, LessonPart
from rulewidgets.lesson.notebook import notebook_text
from rulewidgets.progress.identity import Identity
from rulewidgets.progress.log import ProgressLog, log_here

from ..support import COURSE, ask

YETI, TIE = "games/02/yeti-meets-parrots.toml", "games/02/rooster-meets-parrots.toml"
RIGHT, OWN_DEFENSE = (30, 15, "Red"), (10, 35, "Blue")


def notebook(name, heading, *code, **course):
    cells = [nbformat.v4.new_markdown_cell(heading), *map(nbformat.v4.new_code_cell, code)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata={"course": course}), name)


@pytest.fixture
def course():
    shutil.copytree(COURSE / "games/02", "games/02")
    notebook("01-one.ipynb", "# 1. One\n\nIts **first** sentence. More.", f"rw.Exercise({YETI!r})")
    notebook("02-two.ipynb", "# 2. Two", f"x = rw.Exercise({TIE!r})", "rw.Quiz(rw.Ridiculous)")


def states(widget):
    return [(item["title"], item["state"]) for item in widget._screen["items"]]


def tiles(widget):
    paths = [*widget._screen["games"], *widget._screen["others"]]
    return [(t["title"], t["done"], len(t["items"])) for path in paths for t in path["lessons"]]


def stop(widget):
    """Where Continue leads: a notebook, and the text of the cell there."""
    place = widget._screen["stop"]
    cells = nbformat.read(place["lesson"]["file"], 4).cells
    found = (cell.source for cell in cells if cell.id == place["cell"])
    return place["lesson"]["file"][:2], next(found, "the top")


def finish(*stems):
    for lesson in lessons_in(Path()):
        for identity in lesson.exercises if lesson.path.name.startswith(stems) else ():
            log_here().record(identity, True)


def test_a_summary_lists_untried_exercises_and_keeps_itself_current(course):
    log_here().record(Identity("elsewhere", "."), True)
    yeti, summary, _ = rw.Exercise(YETI), rw.Progress(), rw.Exercise(TIE)
    assert [state for _, state in states(summary)] == ["untried", "untried"]
    yeti.answer(*OWN_DEFENSE)
    assert states(summary)[0] == ("Yeti meets Parrots", "tried")
    (revisit,) = summary._screen["revisit"]
    assert (revisit["rule"], revisit["beliefs"]) == ("R5", ["A card subtracts its own defense"])
    yeti.answer(*RIGHT)
    assert (states(summary)[0][1], summary._screen["next"]["file"]) == ("done", "02-two.ipynb")
    ask(summary, "new-learner", name="Gold")
    assert (summary._screen["done"], summary._screen["revisit"]) == (0, [])


def test_a_summary_knows_its_lesson_before_any_exercise_has_run(course, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", "/somewhere/02-two.ipynb")
    assert states(rw.Progress()) == [("Rooster meets Parrots", "untried"), ("Quiz", "untried")]


def test_a_summary_on_its_own_lists_all_that_was_tried():
    log_here().record(Identity("q", ".", "Question"), True)
    assert states(rw.Progress()) == [("Question", "first try")]


def test_the_map_follows_the_notebooks_and_runs_none_of_them(course):
    notebook("puzzles.ipynb", "# Puzzles", f"open('ran', 'w')\nrw.Exercise({YETI!r})", "Quiz(")
    notebook("notes.ipynb", "# Notes", "1 + 1")
    Path("03-broken.ipynb").write_text("[1")
    course_map = rw.CourseMap()
    assert tiles(course_map) == [("One", 0, 1), ("Two", 0, 2), ("Puzzles", 0, 1)]
    assert course_map._screen["games"][0]["lessons"][0]["blurb"] == "Its first sentence."
    assert course_map._screen["stop"] is None
    rw.Exercise(YETI).answer(*RIGHT)
    Path("02-two.ipynb").rename("05-five.ipynb")
    ask(course_map, "catch-up")
    assert (tiles(course_map)[0], stop(course_map)) == (("One", 1, 1), ("05", "the top"))
    assert not Path("ran").exists()


def test_the_map_finds_every_exercise_of_the_course():
    for lesson in lessons_in(COURSE):
        cells = nbformat.read(lesson.path, 4).cells
        code = "".join(c.source for c in cells if c.cell_type == "code" and "vote=" not in c.source)
        assert len(lesson.exercises) == code.count('rw.Exercise("'), lesson.path
        assert len(lesson.games_of("Quiz")) == code.count("rw.Quiz("), lesson.path


def test_each_game_has_a_path_with_its_needed_lessons_first():
    copy_course(Path())
    notebook("python-1-bots.ipynb", "# Write a bot", path="python")
    Path("06-tap-actions.ipynb").unlink()
    notebook("06-tap-actions.ipynb", "# 6. An edited copy that names no path")
    screen = rw.CourseMap()._screen
    needed = [[t["number"] for t in g["lessons"] if not t["optional"]] for g in screen["games"]]
    assert needed[:3] == [["1", "2", "3"], ["5", "6", "7"], ["11", "12", "13"]]
    assert [t["file"][:8] for t in screen["games"][0]["lessons"][3:]] == [
        "04-a-par",
        "basics-1",
        "puzzles-",
    ]
    assert {path["id"]: len(path["lessons"]) for path in screen["others"]} == {
        "more": 3,
        "python": 4,
    }
    assert screen["guide"] == "teachers-guide.ipynb"


def test_continue_leads_to_the_very_board():
    copy_course(Path())
    course_map, duel = rw.CourseMap(), 'rw.Exercise("games/03/a-whole-duel.toml")'
    board = eval(duel)
    board.game.play(board.game.legal_moves[0])
    ask(course_map, "catch-up")
    assert stop(course_map) == ("03", duel)
    assert course_map._screen["games"][0]["lessons"][2]["items"][-1]["state"] == "begun"

    ask(rw.Quiz(rw.CoffinBoggy), "start-quiz")
    ask(course_map, "catch-up")
    assert stop(course_map) == ("15", "rw.Quiz(rw.CoffinBoggy)")

    war = 'rw.Board(rw.TrenchWars.short(seed=11), computer={"Blue": "gentle"}, keep=True)'
    board = eval(war)
    board.game.play("done")
    ask(course_map, "catch-up")
    assert stop(course_map) == ("10", war)


def test_a_question_that_has_been_changed_is_no_longer_done(course):
    rw.Exercise(YETI).answer(*RIGHT)
    assert tiles(rw.CourseMap())[0] == ("One", 1, 1)
    Path(YETI).write_text(Path(YETI).read_text().replace("Disco Yeti", "Cosmic Sheep"))
    Path("01-one.ipynb").rename("01-again.ipynb")
    assert tiles(rw.CourseMap())[0] == ("One", 0, 1)


def test_play_now_opens_a_first_game_which_continue_returns_to():
    copy_course(Path())
    course_map = rw.CourseMap()
    ask(course_map, "enter-game", game="trench-wars", what="first")
    game = course_map._guest.controller.board.game
    game.play(game.legal_moves[0])
    ask(course_map, "catch-up")
    place = course_map._screen["stop"]
    assert (place["track"], place["lesson"]) == ("trench-wars", None)
    while not game.result:
        game.play(game.legal_moves[-1])
    ask(course_map, "catch-up")
    assert stop(course_map) == ("05", "the top")
    assert course_map._screen["games"][1]["firstGame"]["state"] == "done"


def test_continue_returns_to_a_free_game():
    course_map = rw.CourseMap()
    ask(course_map, "enter-game", game="coffin-boggy", what="free")
    lobby = course_map._guest
    ask(lobby, "start")
    game = lobby.controller.board.game
    game.play(game.legal_moves[0])
    ask(course_map, "catch-up")
    assert course_map._screen["stop"]["board"] == "Coffin Boggy · Free play"
    ask(course_map, "resume-free-play")
    assert course_map._guest.controller.board.game.snapshot() == game.snapshot()
    ask(course_map, "enter-game", game="coffin-boggy", what="free")
    assert course_map._guest.controller.board.game.snapshot() == game.snapshot()
    ask(course_map, "enter-game", game="ridiculous", what="free")
    assert course_map._guest._screen["menu"]["resumable"] == "Coffin Boggy"
    ask(course_map, "resume-free-play")
    ask(course_map._guest, "menu")
    games = course_map._guest._screen["menu"]["games"]
    assert [game["name"] for game in games if game["chosen"]] == ["coffin-boggy"]


def test_going_back_from_a_real_game_leads_to_the_door_and_from_the_aid_to_the_game():
    course_map = rw.CourseMap()
    ask(course_map, "enter-game", game="ridiculous", what="first")
    first = course_map._guest
    ask(first, "aid")
    assert course_map._guest is first and first._guest._screen["kind"] == "aid"
    ask(first, "close-guest")
    ask(first, "free-play")
    assert course_map._guest._screen["kind"] == "free-play"


def test_after_a_finished_board_continue_leads_on_along_its_own_path():
    copy_course(Path())
    course_map = rw.CourseMap()
    log_here().record(lessons_in(Path())[4].exercises[0], True)
    lesson, cell = stop(course_map)
    assert (lesson, cell.splitlines()[0]) == ("05", "## Bounty")  # the text that leads up to it
    finish("05")
    assert stop(course_map) == ("06", "the top")
    finish("01", "03")
    assert stop(course_map) == ("04", "the top")


@pytest.mark.parametrize(
    ("name", "earlier"),
    [
        ("11-fights-and-tossing", []),
        ("06-tap-actions", ["05-bounty-and-stages"]),
        ("17-free-play", None),  # whatever this learner has met
    ],
)
def test_recall_keeps_to_a_games_own_path(name, earlier, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", f"{name}.ipynb")
    assert earlier_lessons(COURSE) == (name, earlier)


def test_a_teachers_lesson_is_added_to_the_map_and_counted():
    parts = [
        ("paragraph", "Mind the shields. Then add."),
        ("exercise", (COURSE / YETI).read_text()),
    ]
    text = notebook_text(LessonData("Week <1>", tuple(LessonPart(*part) for part in parts)))
    course_map = rw.CourseMap()

    def add(text):
        data = base64.b64encode(text.encode()).decode()
        return ask(course_map, "add-lesson", name="a.ipynb", data=data)["notice"]["text"]

    assert "not a notebook" in add("[")
    assert "“Week <1>” is on the map" in add(text)
    assert course_map._screen["others"][0]["lessons"][0]["blurb"] == "Mind the shields."
    finish("lesson")
    assert tiles(course_map) == [("Week <1>", 1, 1)]
    keys = rw.AnswerKeys()
    ask(keys, "show-key", file=keys._screen["lessons"][0]["file"], ruling="")
    assert [title for title, _ in keys._screen["rows"]] == ["Yeti meets Parrots"]


def test_a_shaky_rule_leads_to_practice_and_leaves_the_list_when_put_right(course):
    course_map = rw.CourseMap()

    def grasp():
        return {r["rule"]: r["grasp"] for r in course_map._screen["games"][0]["rules"]}["R5"]

    assert grasp() == "not met"
    yeti = rw.Exercise(YETI)
    yeti.answer(*OWN_DEFENSE)
    yeti.answer(*RIGHT)
    assert grasp() == "shaky"  # the answer had been seen
    ask(course_map, "practice", game="ridiculous", rule="R5")
    drill = course_map._guest
    ask(drill, "answer", answers=list(map(str, drill.controller.assignment.answers)))
    assert grasp() == "known"


def write_many(folder):
    log = ProgressLog(folder)
    for number in range(30):
        log.record(Identity(f"e{number}"), True)


def test_two_notebooks_at_once_lose_nothing(tmp_path):
    with ProcessPoolExecutor(2) as pool:
        list(pool.map(write_many, [tmp_path / "progress"] * 2))
    assert len(log_here().read().attempts) == 60


def test_where_nothing_can_be_saved_exercises_work_and_say_so():
    Path("progress").write_text("in the way")
    assert rw.Exercise(COURSE / YETI).answer(*RIGHT).right
    bar = rw.Progress()._screen["learner"]
    assert not bar["saving"]


def test_continue_returns_to_the_example_that_was_being_stepped_through():
    copy_course(Path())
    course_map = rw.CourseMap()
    lesson = next(one for one in lessons_in(Path()) if one.number == "6")
    file, cell = list(lesson.examples.items())[-1]
    example = rw.Replay(file, step=1)
    example.step = 2  # by a program, which is no learner
    ask(course_map, "catch-up")
    assert course_map._screen["stop"] is None
    example.set_state({"step": 3})
    ask(course_map, "catch-up")
    place = course_map._screen["stop"]
    assert (place["lesson"]["number"], place["cell"]) == ("6", cell)
    assert place["board"] == example.game.title
    assert (rw.Replay(file).step, rw.Replay(file, step=1).step) == (3, 1)


def test_an_example_outside_a_lesson_keeps_nothing():
    example = rw.Replay(str(COURSE / "games/09/an-open-door.toml"))
    example.set_state({"step": 1})
    assert (example.step, list(Path().iterdir())) == (1, [])


def test_continue_returns_to_a_free_game_that_was_taken_up_again_after_a_lesson(course):
    lobby = rw.FreePlay(rw.CoffinBoggy)
    ask(lobby, "start")
    ask(rw.Exercise(YETI), "answer", answers=list(map(str, OWN_DEFENSE)))
    assert rw.CourseMap()._screen["stop"]["lesson"]["title"] == "One"
    lobby.game.play(lobby.game.legal_moves[0])
    assert rw.CourseMap()._screen["stop"]["board"] == "Coffin Boggy · Free play"
