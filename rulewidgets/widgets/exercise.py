"""Exercises and drills."""

from __future__ import annotations

import os
from typing import Any

from ..board.wire import Reply
from ..core.fields import as_choice, as_number
from ..core.words import fold
from ..files.disk import StrPath, write_whole
from ..files.writer import encode, game_tables
from ..game import Game, tables_of
from ..games import known_games, open_file, open_source
from ..teach.attempts import Drilling, Work
from ..teach.exercises import exercise_of
from ..teach.kinds.screen import ExerciseRequest, ExerciseScreen
from ..teach.playing import work_on
from ..teach.progress import journal_here
from . import stills
from .base import ScreenWidget
from .board import Board, checked_game


class _Worksheet(ScreenWidget[ExerciseScreen, ExerciseRequest]):
    KIND = "exercise"
    _work: Work

    def _redraw(self) -> None:
        self._draw(self._work.screen(), self.game.rules)

    @property
    def game(self) -> Game:
        """The game on its board. In a task or a puzzle, a move made on it counts like a click."""
        return self._work.controller.game

    def _handle(self, request: ExerciseRequest) -> Reply | None:
        return self._work.handle(request)

    def _still(self) -> str:
        screen = self._drawn
        parts = [*screen.get("steps", ()), *(q["label"] for q in screen.get("questions", ()))]
        return (
            stills.line(screen["title"], bold=True)
            + "".join(map(stills.line, [screen["ask"], *parts]))
            + stills.board(screen["board"], log_lines=0)
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self._drawn['title']}>"


class Exercise(_Worksheet):
    """An exercise from a game file, or made from the position of a game or a board.

        rw.Exercise("games/02/yeti-meets-parrots.toml")
        rw.Exercise(board, kind="puzzle", ask="Take a flag.", goal=["Red.flags >= 1"])

    The keywords are those of a game file's ``[exercise]`` table. The engine works out the answer.
    """

    def __init__(self, source: StrPath | Game | Board, *, title: str = "", **exercise: Any) -> None:
        traits = self.widget_keywords(exercise)
        if isinstance(source, str | os.PathLike) and not (exercise or title):
            self._file = open_file(source)
        else:
            game = checked_game(source.game if isinstance(source, Board) else source)
            title = title or game.title or "An exercise"
            id = "".join(c for c in fold(title).replace(" ", "-") if c.isalnum() or c == "-")[:60]
            tables = {key: value for key, value in tables_of(game).items() if key != "branches"}
            self._file = open_source(
                {**tables, "title": title, "exercise": exercise}, id or "exercise", game.rules
            )
        self._exercise = exercise_of(self._file)
        super().__init__(**traits)
        self._work = work_on(self._exercise, journal_here(), self._redraw)
        self._work.controller.start()

    def check(self) -> str:
        """The answer, or a puzzle's shortest line, or why there is none."""
        holds, remark = self._exercise.check()
        return remark if holds else remark[0].upper() + remark[1:]

    def save(self, path: StrPath) -> None:
        """Write it as a game file, which holds no answer."""
        assert self._file.exercise is not None
        tables = game_tables(self._exercise.position, self._file.title, ())
        write_whole(path, encode({**tables, "exercise": self._file.exercise.data}, path))


class Drill(_Worksheet):
    """Questions without end: ``Drill("encounters")``, ``"combat"`` or ``"battles"``.

    They lean toward the false rules that this learner has shown.
    """

    def __init__(self, topic: str, *, seed: int = 0, **traits: Any) -> None:
        game_of = {
            drill: kind.rules
            for kind in reversed(known_games().values())
            for drill in kind.rules.teaching.drills
        }
        game, seed = game_of[as_choice(topic, "topic", game_of)], as_number(seed, "seed")
        super().__init__(**traits)
        self._work = Drilling(game, topic, seed, journal_here(), self._redraw)
        self._work.controller.start()
