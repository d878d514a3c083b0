"""Exercises and drills."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import traitlets

from ..board.wire import Reply
from ..core.cards import Json
from ..core.errors import SetupError
from ..core.fields import as_choice, as_flag, as_number, as_text
from ..core.declare.rules import Rules
from ..core.setup import read_catalog
from ..core.text.words import fold, printable, quoted
from ..files.disk import StrPath, write_whole
from ..files.game_file.writer import encode, game_tables
from ..game import Game, resolved_cards, tables_of
from ..games import known_games, open_file, open_source
from ..exercises.assignment import Feedback
from ..progress.identity import identity_of
from ..exercises.kinds import assignment_of, kind_of
from ..exercises.kinds.base import ExerciseController
from ..exercises.kinds.predict import PredictController, PredictionBoard
from ..exercises.kinds.screen import ExerciseRequest, ExerciseScreen, StartVote
from ..practice.drill import DrillController
from ..progress.log import ProgressLog, log_here
from ..exercises.questions import QuestionMaker
from ..drawing import stills
from .base import ScreenWidget
from .board import Board, checked_game

_ENDLESS = "Made-up questions, without end."


class ExerciseWidget(ScreenWidget[ExerciseScreen, ExerciseRequest]):
    """Shows an `ExerciseController`, and keeps it with whoever is learning."""

    KIND = "exercise"
    result = traitlets.Instance(Feedback, allow_none=True, read_only=True)
    """None, and then the feedback on the latest try. It can be observed."""

    def _begin(self, controller: ExerciseController[Any]) -> None:
        self._controller = controller
        controller.start()
        controller.log.on_switch(self._learner_changed)

    def _learner_changed(self) -> None:
        with self._lock():
            self._controller.start()

    def _redraw(self) -> None:
        self._draw(self._controller.screen(), self.game.rules)
        self.set_trait("result", self._controller.result)

    def _handle(self, request: ExerciseRequest) -> Reply | None:
        # A click that was made on another learner's screen is not this one's.
        return None if self._controller.log.refresh() else self._controller.handle(request)

    @property
    def game(self) -> Game:
        """The game on its board. In a task or a puzzle, a move made on it counts like a click."""
        return self._controller.board.game

    def answer(self, *values: object) -> Feedback:
        """Answer a prediction, with one value a question: a number, or the text of a choice.

        It counts as a try. The feedback has ``right``, ``false_rules`` (their ids) and ``text``.
        """
        controller = self._controller
        if not isinstance(controller, PredictionBoard):
            raise SetupError("", "only a prediction takes an answer. Do this one on its board.")
        with self._lock():
            controller.log.refresh()
            with controller.acting():
                controller.answer(values)
                result = controller.result
        assert result is not None
        return result

    def _blank_screen(self) -> ExerciseScreen:
        return self._drawn

    def _still(self) -> str:
        screen = self._blank_screen()
        parts = [*screen.get("steps", ()), *(q["label"] for q in screen.get("questions", ()))]
        return (
            stills.line(screen["title"], bold=True)
            + "".join(map(stills.line, [screen["ask"], *parts]))
            + stills.board(screen["board"], log_lines=0)
        )

    def _blank_title(self) -> str:
        return self._drawn["title"]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {printable(self._blank_title())}>"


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
        self.assignment = assignment_of(self._file)
        identity, log = identity_of(self._file, on_disk=on_disk), log_here()
        controller = kind_of(self._file).controller(self.assignment, identity, log, self._redraw)
        if as_flag(vote, "vote") and not isinstance(controller, PredictController):
            raise SetupError("vote", "only a prediction can be put to a vote.")
        super().__init__(**traits)
        self._begin(controller)
        if vote:
            controller.handle(StartVote())
        else:
            log.show(identity)

    def _blank_screen(self) -> ExerciseScreen:
        """A still is saved in the notebook, where the next learner must not find an answer."""
        if any(self._controller.state().values()):
            blank = type(self._controller)(self.assignment, None, ProgressLog(None), lambda: None)
            blank.start()
            return blank.screen()
        return self._drawn

    def _blank_title(self) -> str:
        return self.assignment.title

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
        maker, log = _maker(topic, rule, game), log_here()
        maker = replace(maker, cards=resolved_cards(maker.rules, cards))
        read_catalog(maker.rules, maker.cards)
        self._seed = None if seed is None else as_number(seed, "seed")

        def todays_seed() -> int | str:
            record = log.read()
            today = f"{date.today()} {record.learner} {len(record.attempts)}"
            return today if self._seed is None else self._seed

        controller = DrillController(maker, rule, todays_seed, log, self._redraw)
        super().__init__(**traits)
        self._begin(controller)

    def _still(self) -> str:
        """With no seed its question depends on the day, which a saved notebook should not."""
        if self._seed is not None:
            return super()._still()
        return stills.line(f"Drill: {self._drawn['title']}", bold=True) + stills.line(_ENDLESS)


def _maker(topic: str, rule: str, game: type[Game] | None) -> QuestionMaker:
    if game is not None and not (isinstance(game, type) and hasattr(game, "rules")):
        raise SetupError(
            "game", f"expected a game's class, such as rw.TrenchWars, not {quoted(game)}."
        )
    games = [kind.rules for kind in ([game] if game else reversed(known_games().values()))]
    if topic and rule:
        raise SetupError("rule", "give a topic or a rule, not both.")
    rules: Rules[Any]
    if rule:
        game_of = {id: rules for rules in games for id in rules.rulebook}
        if as_text(rule, "rule") not in game_of:
            raise SetupError("rule", f"there is no rule {quoted(rule)}.")
        rules = game_of[rule]
        maker = QuestionMaker(rules, f"Rule {rule}")
        if rule not in maker.askable:
            raise SetupError("rule", f"there are no made-up questions on {rule}.")
    else:
        game_of = {drill: rules for rules in games for drill in rules.teaching.drills}
        rules = game_of[as_choice(topic, "topic", game_of)]
        maker = QuestionMaker(rules, topic.capitalize(), rules.teaching.drills[topic])
    return maker
