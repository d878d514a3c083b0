"""Playing and writing up: the two tabs that show the draft's line on a board."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypedDict

from ..board.wire import BadRequest, picked
from ..core.errors import IllegalMove
from ..core.text.words import quoted
from ..drawing.screen import BoardScreen
from ..play.form_controls import Controls, FormControl, FormGroup, group, remark, short
from .draft import EXAMPLE
from .exercise_form import ExerciseForm
from .exercise_table import KINDS
from .line import LineRow
from .workspace import Workspace

_ROWS_AROUND = 150
_MARKS_OFFERED = 3
_PLAYS_ITSELF = "This stage plays itself out before any move. To ask about it, start earlier."
_STOP = "What would you do?"


class LineScreen(TypedDict):
    board: BoardScreen
    head: list[FormControl]
    rows: list[LineRow]
    first: int  # the number of the first of `rows`, since a long game has only some sent
    chosen: int
    form: list[FormGroup]
    marked: list[str]
    pointing: bool  # a click on the table points at something, and makes no move
    verdict: str


class LineTabs:
    """Which row of the line is chosen, and what pointing at the board means."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.exercise = workspace, ExerciseForm(workspace)
        self._picked: tuple[object, ...] = ()
        """The row that was clicked, and where that put the board."""

    def _asking(self) -> bool:
        return self.workspace.tab == "write" and self.workspace.draft.kind != EXAMPLE

    def _at(self) -> tuple[int, int]:
        return self.workspace.board.history.depth, self.workspace.board.inside

    def _chosen(self, rows: list[LineRow]) -> int:
        """The row that was clicked, until the board moves on. Then it is the event on show."""
        depth, inside = self._at()
        for number, row in enumerate(rows):
            if self._picked == (row["what"], row["depth"], row["index"], depth, inside):
                return number
        shown = [n for n, row in enumerate(rows) if (row["what"], row["depth"]) == ("event", depth)]
        return shown[inside - 1] if shown else 0

    def pick(self, number: int) -> None:
        self._pick(picked(list(self.workspace.draft.line.rows()), number))

    def _pick(self, row: LineRow) -> None:
        self.workspace.go(row["depth"], row["index"] + 1 if row["what"] == "event" else 0)
        self._picked = (row["what"], row["depth"], row["index"], *self._at())

    def point(self, key: str) -> None:
        if self._asking():
            self.exercise.point(key)
            return
        if self.workspace.tab != "write":
            raise BadRequest("point")
        rows = list(self.workspace.draft.line.rows())
        row, id = rows[self._chosen(rows)], key.removeprefix("c:")
        if id == key or row["what"] == "stop":
            raise IllegalMove(
                "Point at the cards that a sentence is about. To make moves, go to Play."
            )
        if not row["say"]:
            raise IllegalMove(
                "Type a sentence first, and then point at the cards that it is about."
            )
        self._mark(row, id, id not in row["marks"])

    def _mark(self, row: LineRow, id: str, marked: bool) -> None:
        others = [mark for mark in row["marks"] if mark != id]
        self._say(row, row["say"], [*others, id] if marked else others)

    def _say(self, row: LineRow, say: str, marks: list[str] | None = None) -> None:
        line, kept = self.workspace.draft.line, row["marks"] if marks is None else marks
        self.workspace.write(line.saying(row["what"], row["depth"], row["index"], say, kept))

    def screen(
        self, ui: Controls, to_lesson: Callable[[Controls], list[FormControl]]
    ) -> LineScreen:
        workspace, board, writing = (
            self.workspace,
            self.workspace.board,
            self.workspace.tab == "write",
        )
        board.watching = "To make moves, go to Play." if writing else ""
        if self._asking() and self._at() != (self.exercise.depth_shown(), 0):
            workspace.go(self.exercise.depth_shown())
        rows = [] if self._asking() else list(workspace.draft.line.rows())
        chosen = self._chosen(rows)
        if self._asking():
            form, marked = self.exercise.groups(ui), self.exercise.marked()
        elif writing:
            form = self._sentence(ui, rows[chosen])
            marked = [f"c:{id}" for id in rows[chosen]["marks"]]
        else:
            form, marked = [], []
        kind = ui.choice(
            "kind", "Make it a", workspace.draft.kind, KINDS, lambda kind: workspace.edit(kind=kind)
        )
        first = max(0, chosen - _ROWS_AROUND)
        shown = board.screen(played_back=not writing)
        shown["tools"], shown["frame"]["sequence"] = [], None  # that would take the list's place
        return {
            "board": shown,
            "head": [*([kind, *to_lesson(ui)] if writing else self._cut(ui)), *self._warnings()],
            "rows": rows[first : chosen + _ROWS_AROUND],
            "first": first,
            "chosen": chosen,
            "form": form,
            "marked": marked,
            "pointing": writing,
            "verdict": self.exercise.judge.finding(workspace.draft).text if self._asking() else "",
        }

    def _cut(self, ui: Controls) -> list[FormControl]:
        line, depth = self.workspace.draft.line, self._at()[0]
        cut = ui.button(
            "cut", "Drop the later moves", lambda: self.workspace.write(line.up_to(depth))
        )
        return [cut] if depth < line.end.depth else []

    def _warnings(self) -> list[FormControl]:
        line = self.workspace.draft.line
        stopped = [f"The line stops early, as {line.stopped}"] if line.stopped else []
        lost = [f"The event of {quoted(say)} no longer happens." for say in line.lost()]
        if self.workspace.draft.plays_itself() and not line.end.depth:
            stopped.append(_PLAYS_ITSELF)
        return [remark(text) for text in (*stopped, *lost)]

    def _sentence(self, ui: Controls, row: LineRow) -> list[FormGroup]:
        what, depth = row["what"], row["depth"]
        labels = {"event": "Say at this event", "stop": "Ask here", "step": "Say of these moves"}
        label = "Say first" if what == "step" and not row["index"] else labels[what]
        id = f"say:{what}:{depth}:{row['index']}"
        controls: list[FormControl] = [
            ui.text(id, label, row["say"], partial(self._say, row), "lines")
        ]
        stops = [
            other["depth"] for other in self.workspace.draft.line.rows() if other["what"] == "stop"
        ]
        if what == "event" and depth and depth - 1 not in stops:
            stop = ui.button(
                "stop", "Stop before this move, and ask", partial(self._stop, depth - 1)
            )
            controls.append(short(stop, "Stop before this move"))
        return [group("", controls[0], [*self._marks(ui, row), *controls[1:]])]

    def _marks(self, ui: Controls, row: LineRow) -> Iterator[FormControl]:
        """The event's own cards can be marked from here, since some have left the table."""
        if row["what"] == "event" and row["say"]:
            event = self.workspace.draft.line.transitions[row["depth"]].after.events[row["index"]]
            for card in islice(dict.fromkeys(event.cards), _MARKS_OFFERED):
                marked, change = card.id in row["marks"], partial(self._mark, row, card.id)
                yield ui.flag(f"mark:{card.id}", f"Mark {card}", marked, change)

    def _stop(self, depth: int) -> None:
        self.workspace.write(self.workspace.draft.line.saying("stop", depth, 0, _STOP, ()))
        rows = self.workspace.draft.line.rows()
        self._pick(next(row for row in rows if (row["what"], row["depth"]) == ("stop", depth)))
