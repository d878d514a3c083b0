"""The lesson: its parts in order, and the notebook or the page that pupils get."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from ..board.base import Controller
from ..board.wire import Reply, notice
from ..core.cards import Json
from ..core.errors import FileError, IllegalMove
from ..files.game_file.toml_text import read_toml, toml_text
from ..lesson.data import PROSE, TITLE_LENGTH, LessonData, LessonPart, within_limits
from ..lesson.notebook import lesson_in_notebook, notebook_text, take_in
from ..play.form_controls import Controls, FormControl, FormGroup, group, primary, remark, short
from ..progress.log import log_here
from . import autosave, sources
from .draft import EXAMPLE, Draft
from .exercise_table import KINDS
from .game_text import game_tables
from .verdicts import Judge
from .workspace import Workspace


class PartRow(TypedDict):
    key: str
    label: str
    words: FormControl  # its title, or all of a heading or a paragraph
    buttons: list[FormControl]
    onTable: bool


class LessonScreen(TypedDict):
    title: FormControl
    parts: list[PartRow]
    adding: list[FormControl]
    side: list[FormGroup]


class _Summary(NamedTuple):
    kind: str
    title: str


class LessonTab:
    """Parts are copies: a change on the table reaches the lesson only when the author says so."""

    def __init__(
        self, workspace: Workspace, judge: Judge, show: Callable[[Controller[Any, Any]], None]
    ) -> None:
        self.workspace, self.judge, self.show = workspace, judge, show

    @property
    def lesson(self) -> LessonData:
        return self.workspace.draft.lesson

    # Changing it

    def _set_parts(self, *parts: LessonPart, **changes: object) -> None:
        self.workspace.edit(lesson=within_limits(replace(self.lesson, parts=parts)), **changes)

    def _splice(self, index: int, length: int, *new: LessonPart) -> None:
        parts = self.lesson.parts
        self._set_parts(*parts[:index], *new, *parts[index + length :])

    def _set_title(self, title: str) -> None:
        if len(title) > TITLE_LENGTH:
            raise IllegalMove(f"A title may have {TITLE_LENGTH} letters at most.")
        self.workspace.edit(lesson=replace(self.lesson, title=title))

    def _reword(self, index: int, words: str) -> None:
        part = self.lesson.parts[index]
        text = words if part.kind in PROSE else _titled(read_toml(part.text, ""), words)
        self._splice(index, 1, replace(part, text=text))

    def _part_of(self, draft: Draft) -> LessonPart:
        """A new part, with a title that no other has."""
        taken = {_summary(part).title for part in self.lesson.parts}
        numbered = (f"{draft.title or KINDS[draft.kind]} {number}" for number in count(1))
        title = draft.title if draft.title not in ("", *taken) else ""
        title = title or next(title for title in numbered if title not in taken)
        kind = "example" if draft.kind == EXAMPLE else "exercise"
        return LessonPart(kind, _titled(game_tables(draft), title))

    def _ready_draft(self) -> Draft:
        if problem := self.judge.not_ready(self.workspace.draft):
            raise IllegalMove(problem)
        return self.workspace.draft

    def _add(self) -> None:
        part = self._part_of(self._ready_draft())
        self._set_parts(*self.lesson.parts, part, part=part.key)
        self.workspace.tab = "lesson"

    def _add_file(self, path: str) -> None:
        if path:
            self._set_parts(*self.lesson.parts, self._part_of(sources.from_file(path)))

    def _on_table(self) -> tuple[int, LessonPart] | None:
        """The part that the table began as, by its index, and as it would be if updated."""
        draft = self.workspace.draft
        for index, part in enumerate(self.lesson.parts):
            if part.key == draft.part and _summary(part).kind == draft.kind:
                text = "" if draft.impossible else _titled(game_tables(draft), _summary(part).title)
                return index, replace(part, text=text)
        return None

    def _behind(self) -> str:
        """A sentence, if the table has changes that its part lacks."""
        if not (found := self._on_table()):
            return ""
        index, updated = found
        same = read_toml(updated.text, "") == read_toml(self.lesson.parts[index].text, "")
        return "" if same else f"The changes on your table are not in part {index + 1} yet."

    def _update(self, index: int, part: LessonPart) -> None:
        self._ready_draft()
        self._splice(index, 1, part)
        self.workspace.tab = "lesson"

    def _edit(self, part: LessonPart) -> None:
        if self.workspace.draft.part == part.key and self._on_table():
            self.workspace.show_work()
        else:
            self.workspace.begin(sources.from_text(part.text, "This part").but(part=part.key))

    def _another(self) -> None:
        self.workspace.begin(sources.blank(self.workspace.draft.rules))

    def upload(self, name: str, data: bytes) -> None:
        self.workspace.begin_lesson(lesson_in_notebook(data, name))

    # Handing it out

    def _finished(self) -> LessonData:
        if not self.lesson.title:
            raise IllegalMove("Give the lesson a title first.")
        if not (parts := tuple(part for part in self.lesson.parts if part.text)):
            raise IllegalMove("Add an example, an exercise or a paragraph first.")
        return replace(self.lesson, parts=parts)

    def _download(self, name: str, text: str, said: str) -> Reply:
        told = notice(f"Downloaded {name}. {said} {self._behind()}".strip())
        return {**told, "file": {"name": name, "text": text}}

    def _notebook(self) -> Reply:
        lesson = self._finished()
        said = "Give it to your pupils, who drop it on their course map."
        return self._download(f"{lesson.stem}.ipynb", notebook_text(lesson), said)

    def _page(self) -> Reply:
        from .lesson_page import lesson_page  # slow to import

        lesson = self._finished()
        page = lesson_page(lesson)
        said = f"It works in any browser, with no network. {page.warning('It')}".strip()
        return self._download(f"{lesson.stem}.html", page.html, said)

    def _put_on_map(self) -> Reply:
        path = take_in(Path(), "The lesson", notebook_text(self._finished()).encode())
        return notice(f"Saved as {path}, which your course map lists. {self._behind()}".strip())

    # Showing

    def table_buttons(self, ui: Controls) -> list[FormControl]:
        """What the work on the table can become."""
        if not (found := self._on_table()):
            return [primary(ui.button("add-part", "Add to the lesson", self._add))]
        update = ui.button("update", f"Update part {found[0] + 1}", partial(self._update, *found))
        if not self._behind():
            return [remark(f"It is part {found[0] + 1} of the lesson.")]
        return [primary(update), ui.button("add-part", "Add as new", self._add)]

    def screen(self, ui: Controls) -> LessonScreen:
        parts = self.lesson.parts

        def add_prose(kind: str) -> None:
            self._set_parts(*parts, LessonPart(kind, ""))

        files = {"": "+ A game file…", **{path: path for path in autosave.game_files()}}
        adding = [
            short(ui.button("another", "Add a new position", self._another), "+ A new position"),
            *(
                short(ui.button(kind, f"Add a {kind}", partial(add_prose, kind)), f"+ A {kind}")
                for kind in reversed(PROSE)
            ),
            short(ui.choice("add-file", "Add a game file", "", files, self._add_file)),
        ]
        return {
            "title": ui.text("lesson-title", "Lesson title", self.lesson.title, self._set_title),
            "parts": [self._row(ui, index) for index in range(len(parts))],
            "adding": adding,
            "side": list(self._side(ui)),
        }

    def _row(self, ui: Controls, index: int) -> PartRow:
        parts, part, name = self.lesson.parts, self.lesson.parts[index], f"part {index + 1}"
        kind, title = _summary(part)

        def button(verb: str, shown: str, press: Callable[[], None]) -> FormControl:
            return short(ui.button(f"{verb}:{part.key}", verb.format(name), press), shown)

        def swap(first: int) -> None:
            if first >= 0:
                self._splice(first, 2, *reversed(parts[first : first + 2]))

        buttons = [
            button("Edit {}", "Edit", partial(self._edit, part)),
            button("Try {}", "Try", lambda: self.show(self.lesson.controller(part, log_here()))),
        ] * (kind not in PROSE) + [
            button("Move {} up", "↑", partial(swap, index - 1)),
            button("Move {} down", "↓", partial(swap, index)),
            button("Remove {}", "×", partial(self._splice, index, 1)),
        ]
        words = ui.text(
            f"words:{part.key}",
            f"{'Words' if kind in PROSE else 'Title'} of {name}",
            part.text if kind in PROSE else title,
            partial(self._reword, index),
            "lines" if kind == "paragraph" else "text",
        )
        return {
            "key": part.key,
            "label": KINDS.get(kind, kind.capitalize()),
            "words": short(words),
            "buttons": buttons,
            "onTable": part.key == self.workspace.draft.part,
        }

    def _side(self, ui: Controls) -> Iterator[FormGroup]:
        workspace, draft = self.workspace, self.workspace.draft
        if draft.steps or draft.exercise or any(draft.position.cards()):
            said = self._behind() or self.judge.not_ready(draft)
            title = f"On your table: {KINDS[draft.kind].lower()}"
            yield group(title, [remark(said)] if said else [], self.table_buttons(ui))
        yield group(
            "Give it to your class",
            [
                primary(ui.button("notebook", "Download the notebook", self._notebook)),
                ui.button("map", "Put it on my map", self._put_on_map),
            ],
            remark("Pupils drop it on their course map. Their answers reach your results."),
            ui.button("page", "Download the page", self._page),
            remark("It needs only a browser. No answers reach you."),
        )
        listed = autosave.listed_drafts(draft.rules, workspace.file.path)
        others = {path.name: path.name for path in sorted(Path().glob("lesson*.ipynb"))}
        others |= {path: entry.label for path, entry in listed.items() if entry.has_lesson}
        menu = ui.choice("open", "Open a lesson", "", {"": "Open…", **others}, workspace.open)
        new = ui.button("new", "New lesson", lambda: workspace.begin_lesson(LessonData()))
        yield group("Another lesson", [new, *([short(menu)] if others else [])])


def _titled(tables: Json, title: str) -> str:
    return toml_text({**tables, "title": title})


@lru_cache(maxsize=256)
def _summary(part: LessonPart) -> _Summary:
    if part.kind in PROSE:
        return _Summary(part.kind, "")
    try:
        tables = read_toml(part.text, "")
        return _Summary(str(tables.get("exercise", {}).get("kind", EXAMPLE)), tables["title"] + "")
    except (FileError, KeyError, TypeError, AttributeError):
        return _Summary(part.kind, "")  # trying or editing it says what is wrong
