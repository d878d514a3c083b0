"""Activities that each pupil does alone, with feedback."""

from __future__ import annotations

from typing import Any

from ..board import requests as asked
from ..board.base import Controller
from ..board.controller import replay_of
from ..core.cards import Json
from ..exercises.kinds import assignment_of, kind_of
from ..exercises.kinds.screen import Again, Answer, Believed, Fresh, ShowStep
from ..files.game_file.reader import GameFile
from ..games import game_of, open_source
from ..play.first_game import FirstGameController, PlayAgain, first_game_status
from ..practice.quiz import GoOver, QuizController, StartQuiz
from ..progress.identity import Identity
from ..progress.log import ProgressLog
from .activity import PLAYING, Activity, PupilState, class_named
from .roster import Pupil

_STUCK_SECONDS = 90
_STUCK_MISSES = 2
_BROWSING = (asked.Jump, asked.MoveBack, asked.MoveForward, asked.NextEvent, asked.PreviousEvent)
_ALONE = (*PLAYING, *_BROWSING, asked.TakeBranch, asked.LetComputerPlay, asked.LiftCurtain)
_ANSWERING = (Answer, Believed, Fresh, ShowStep)


def exercise_in(plan: Json) -> tuple[GameFile, Identity]:
    fields = {k: tuple(v) if isinstance(v, list) else v for k, v in plan["identity"].items()}
    identity = Identity(**fields)  # type: ignore[arg-type]
    return open_source(plan["file"], identity.id), identity


class _OwnWork(Activity):
    def begin(self, kept: Json, sender: Controller[Any, Any] | None) -> None:
        self._controllers: dict[str, Controller[Any, Any]] = {}
        self.prepare()

    def prepare(self) -> None:
        raise NotImplementedError

    def made_for(self, log: ProgressLog) -> Controller[Any, Any]:
        raise NotImplementedError

    def is_done(self, pupil: Pupil) -> bool:
        raise NotImplementedError

    def misses(self, pupil: Pupil) -> int:
        return 0

    def controller_for(self, pupil: Pupil) -> Controller[Any, Any]:
        if pupil.id not in self._controllers:
            self._controllers[pupil.id] = self.made_for(pupil.log)
            pupil.stir()
        return self._controllers[pupil.id]

    def state_of(self, pupil: Pupil) -> PupilState:
        if self.is_done(pupil):
            return "done"
        stuck = pupil.idle_seconds > _STUCK_SECONDS or self.misses(pupil) >= _STUCK_MISSES
        return "stuck" if stuck and pupil.is_here else "working"


class ExerciseWork(_OwnWork):
    REQUESTS = (*_ALONE, *_ANSWERING, Again, asked.AskHint)

    def prepare(self) -> None:
        file, self._identity = exercise_in(self.plan)
        self._kind, self._assignment = kind_of(file), assignment_of(file)
        self.title = file.title or "An exercise"

    def made_for(self, log: ProgressLog) -> Controller[Any, Any]:
        return self._kind.controller(self._assignment, self._identity, log)

    def is_done(self, pupil: Pupil) -> bool:
        return pupil.log.read().is_solved(self._identity)

    def misses(self, pupil: Pupil) -> int:
        return len(pupil.log.read().about(self._identity))


class QuizWork(_OwnWork):
    REQUESTS = (*_ALONE, *_ANSWERING, StartQuiz, GoOver)

    def prepare(self) -> None:
        self._rules = class_named(self.plan["game"]).rules
        self.title = f"Quiz: {self._rules.rulebook.title}"

    def made_for(self, log: ProgressLog) -> Controller[Any, Any]:
        return QuizController(self._rules, self.plan["length"], log)

    def is_done(self, pupil: Pupil) -> bool:
        return bool(pupil.log.read().quizzes(self._rules.name, self.plan["length"]))


class FirstGameWork(_OwnWork):
    REQUESTS = (*_ALONE, PlayAgain, asked.ReadTip, asked.AskHint)

    def prepare(self) -> None:
        self._kind = class_named(self.plan["game"])
        self.title = f"First game: {self._kind.rulebook.title}"

    def made_for(self, log: ProgressLog) -> Controller[Any, Any]:
        return FirstGameController(self._kind, log, ways_on=False)

    def is_done(self, pupil: Pupil) -> bool:
        return first_game_status(pupil.log.read(), self._kind.rules) == "finished"


class Example(_OwnWork):
    REQUESTS = (*_ALONE, asked.TakeOver, asked.Resume)

    def prepare(self) -> None:
        self._game = game_of(open_source(self.plan["file"], "the example"))
        self.title = self._game.title or "An example"

    def made_for(self, log: ProgressLog) -> Controller[Any, Any]:
        board = replay_of(self._game, self.plan["seat"])
        assert board.replay is not None
        board.replay.send_whole()  # a phone does not say which step it is at
        return board

    def state_of(self, pupil: Pupil) -> PupilState:
        return ""
