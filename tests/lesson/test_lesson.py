"""A lesson's stored format, and its notebook."""

import base64
import json
import re
import zlib
from dataclasses import replace
from html import unescape
from pathlib import Path

import mistune
import nbformat
import pytest

import rulewidgets as rw
from rulewidgets.lesson import FIXED_CELL
from rulewidgets.lesson.data import LessonData, LessonPart, as_table, pack
from rulewidgets.lesson.notebook import exercises_of, notebook_text, read_lesson, take_in

from ..support import MARKUP, ROOT
from .cells import code_cells, run_cells

FROZEN = ROOT / "tests/frozen/lesson-1.ipynb"


def packed(table):
    return base64.b64encode(zlib.compress(json.dumps(table).encode())).decode()


def test_the_frozen_lesson_opens_with_its_own_card_its_picture_and_its_ids():
    _, example, exercise, _ = run_cells(FROZEN)
    for widget in example, exercise:
        assert "data:image/png" in json.dumps(widget._drawn)
        assert "Sniper" in json.dumps(widget._drawn)
    (identity, game, _), *_ = exercises_of(read_lesson(FROZEN))
    assert (identity.id, game) == ("lesson-a-frozen-lesson-c9c621d75cd7", "trench-wars")
    assert identity == exercise.controller.identity


def test_every_code_cell_is_a_fixed_one_in_a_valid_notebook():
    text = notebook_text(read_lesson(FROZEN))
    nbformat.validate(nbformat.reads(text, 4))
    cells = [*code_cells(text), *code_cells(FROZEN.read_bytes())]
    assert [bool(re.search(FIXED_CELL, source)) for source in cells] == [True] * 8


def test_a_cell_with_anything_more_in_it_is_no_fixed_cell():
    for source in code_cells(FROZEN.read_bytes()):
        changed = [f"{source}\nprint(1)", f"print(1)\n{source}", f"{source};1", f"{source}\r1"]
        changed += [source.replace("(", "(print(1) or ", 1), source.replace(")", '+"")', 1)]
        assert [other for other in changed if re.search(FIXED_CELL, other)] == []


def test_no_other_lesson_or_course_exercise_has_its_ids():
    lesson = read_lesson(FROZEN)
    claims = lesson.parts[-1].text.replace("[exercise]", '[exercise]\nid = "a-tie"')
    others = [
        replace(lesson, title="A copy"),
        replace(lesson, parts=(LessonPart("exercise", claims),)),
    ]
    ids = {exercises_of(one)[0][0].id for one in (lesson, *others)}
    assert len(ids - {"a-tie"}) == 3


@pytest.mark.parametrize(
    "typed", [MARKUP, "# a\n\n    [b](http://c.example) `d`\n\n1. _e_", r"$5 or $6 \(x\)"]
)
def test_its_text_stays_text(typed):
    cells = json.loads(notebook_text(LessonData(typed, (LessonPart("paragraph", typed),))))["cells"]
    for cell in cells[0], cells[3]:
        html = mistune.html(cell["source"]).strip()
        assert set(re.findall(r"<(\w+)", html)) <= {"h1", "p", "br", "span"}
        assert unescape(re.sub(r"<.*?>", "", html.replace("<br>", "\n"))) == typed
        assert not re.search(r"[$\\]|&#(36|92);(?!</span>)", html)


def test_a_damaged_newer_or_oversized_lesson_says_so_once():
    lesson = read_lesson(FROZEN)
    whole, table = pack(lesson), as_table(lesson)
    flipped = whole[:99] + ("B" if whole[99] == "A" else "A") + whole[100:]
    odd = [[], {**table, "title": 1}, {**table, "title": "\ud800"}, {**table, "file": "x.py"}]
    odd.append({**table, "parts": table["parts"] * 2})
    said = dict.fromkeys(["", "é", whole[:-8], flipped, *map(packed, odd)], "damaged")
    said[packed({"format": 2, "other": 1})] = "newer rulewidgets"
    said[packed({**table, "title": " " * 10**7})] = "3 MB"
    for data, words in said.items():
        shown = rw.Lesson(data)
        assert words in repr(shown.opening())
        assert (shown.part(3), shown.summary()) == (None, None)


def test_one_broken_part_leaves_the_others_whole():
    lesson = read_lesson(FROZEN)
    broken = LessonPart("exercise", 'format = 1\ngame = "os.system"')
    lesson = replace(lesson, parts=(broken, *lesson.parts))
    shown = rw.Lesson(pack(lesson))
    assert "Part 1 of this lesson" in repr(shown.part(1))
    assert "no example or exercise" in repr(shown.part(99))
    assert shown.part(5).controller.identity == exercises_of(lesson)[0][0]


def test_a_dropped_lesson_never_replaces_a_file():
    Path("Lesson-a-frozen-lesson.ipynb").write_text("mine")
    paths = {take_in(Path(), "../01-start-here.ipynb", FROZEN.read_bytes()) for _ in range(2)}
    assert paths == {Path("lesson-a-frozen-lesson-2.ipynb")}
    assert Path("Lesson-a-frozen-lesson.ipynb").read_text() == "mine"
    with pytest.raises(rw.FileError, match="holds no lesson"):
        take_in(Path(), "x.ipynb", b'{"cells": []}')


def test_a_notebook_that_a_formatter_has_rewrapped_still_holds_its_lesson():
    wrapped = FROZEN.read_text("utf-8").replace("rw.Lesson(", "rw.Lesson(\\n    ")
    Path("wrapped.ipynb").write_text(wrapped, "utf-8")
    assert read_lesson("wrapped.ipynb") == read_lesson(FROZEN)
