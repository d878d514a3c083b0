"""Exercises and drills."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import traitlets

from ...core.cards import Json
from ...core.errors import SetupError
from ...core.fields import as_flag, as_number, as_text
from ...core.setup import read_catalog
from ...core.text.words import fold
from ...exercises.assignment import Assignment, Feedback
from ...exercises.kinds import controller_of
from ...exercises.kinds.base import ExerciseController
from ...exercises.kinds.predict import PredictionBoard
from ...exercises.kinds.voting import VotingController
from ...files.disk import StrPath, write_whole
from ...files.game_file.writer import encode, game_tables
from ...game import Game, resolved_cards, tables_of
from ...games import open_file, open_source
from ...games.arguments import checked_game
from ...practice.drill import DrillController, maker_for
from ...progress.log import log_here
from ..base import ScreenWidget
from ..board import Board


class ExerciseWidget(ScreenWidget[ExerciseController[Any]]):
    """What an exercise and a drill share."""

    result = traitlets.Instance(Feedback, allow_none=True, read_only=True)
    """None, and then the feedback on the latest try. It can be observed."""

    def _set_traits(self) -> None:
        self.set_trait("result", self.controller.result)

    @property
    def game(self) -> Game:
        """The game on its board. In a task or a puzzle, a move made on it counts like a click."""
        return self.controller.board.game

    def answer(self, *values: object) -> Feedback:
        """Answer a prediction, with one value a question: a number, or the text of a choice.

        It counts as a try. The feedback has ``right``, ``text``, and the ids of the ``rules``
        that it explains and of any ``false_rules`` that it names.
        """
        controller = self.controller
        if not isinstance(controller, PredictionBoard):
            raise SetupError("", "only a prediction takes an answer. Do this one on its board.")
        with controller.lock:
            controller.log.refresh()
            with controller.acting():
                controller.answer(values)
                result = controller.result
        assert result is not None
        return result


class Exercise(ExerciseWidget):
    """An exercise from a game file, or made from the position of a game or a board.

        rw.Exercise("games/02/yeti-meets-parrots.toml")
        rw.Exercise(board, kind="puzzle", ask="Take a flag.", goal=["Red.flags >= 1"])

    The keywords are those of a game file's ``[exercise]`` table. The engine works out the answer.
    It comes back as its learner left it. With ``vote=True``, a prediction opens as a class vote.
    """

    def __init__(
        self,
        source: StrPath | Game | Board,
        *,
        title: str = "",
        vote: bool = False,
        **exercise: Any,
    ) -> None:
        traits = self.widget_keywords(exercise)
        on_disk = isinstance(source, str | os.PathLike)
        if isinstance(source, str | os.PathLike):
            self.check_keywords(exercise)
            if title:
                raise SetupError("title", "a file's exercise has the title that is in the file.")
            self._file = open_file(source)
        else:
            game = checked_game(source.game if isinstance(source, Board) else source)
            title = as_text(title, "title") or game.title or "An exercise"
            id = "".join(c for c in fold(title).replace(" ", "-") if c.isalnum() or c == "-")[:60]
            tables = {key: value for key, value in tables_of(game).items() if key != "branches"}
            self._file = open_source(
                {**tables, "title": title, "exercise": exercise}, id or "exercise", game.rules
            )
        controller = controller_of(self._file, log_here(), on_disk=on_disk)
        self.assignment: Assignment = controller.assignment
        if as_flag(vote, "vote") and not isinstance(controller, VotingController):
            raise SetupError("vote", "only a prediction can be put to a vote.")
        super().__init__(controller, **traits)
        if vote and isinstance(controller, VotingController):
            controller.open_vote()
        elif controller.identity:
            controller.log.show(controller.identity)

    def check(self) -> str:
        """The answer, or a puzzle's shortest line, or why there is none."""
        holds, remark = self.assignment.check()
        return remark if holds else remark[0].upper() + remark[1:]

    def save(self, path: StrPath) -> None:
        """Write it as a game file, which holds no answer."""
        assert self._file.exercise is not None
        tables = game_tables(self.assignment.position, self._file.title, ())
        write_whole(path, encode({**tables, "exercise": self._file.exercise.data}, path))


class Drill(ExerciseWidget):
    """Questions without end, on a topic or on one rule.

        rw.Drill("encounters")  # or "combat", "actions", "paying", "waves" and more
        rw.Drill(rule="T20")

    They lean toward the false rules that this learner holds, and differ from day to day unless a
    ``seed`` is given. ``cards`` are your own, as for a game. ``game`` is a game's class, for when
    two games have a topic or a rule of one name.
    """

    def __init__(
        self,
        topic: str = "",
        *,
        rule: str = "",
        seed: int | None = None,
        cards: Sequence[Json] | StrPath = (),
        game: type[Game] | None = None,
        **traits: Any,
    ) -> None:
        self.check_keywords(traits)
        maker = maker_for(topic, rule, game)
        maker = replace(maker, cards=resolved_cards(maker.rules, cards))
        read_catalog(maker.rules, maker.cards)
        seed = None if seed is None else as_number(seed, "seed")
        super().__init__(DrillController(maker, rule, seed, log_here()), **traits)
