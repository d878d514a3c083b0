"""What the controllers of all the kinds share, and what a kind is."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from ...board.config import BoardConfig
from ...board.live import LiveBoard
from ...board.requests import AskRules, BoardRequest
from ...board.task_staging import for_question
from ...board.wire import BadRequest, Reply
from ...core.cards import Json
from ...core.declare.rules import Rules
from ...core.errors import FileError, IllegalMove, SetupError
from ...core.fields import Fields
from ...core.history import History
from ...core.text.words import printable
from ...drawing import stills
from ...drawing.screen import Tool
from ...games import game_at
from ...progress.identity import Identity
from ...progress.learner_controller import LearnerController
from ...progress.log import ProgressLog
from ..assignment import Assignment, Feedback
from ..feedback import FeedbackView
from .screen import Again, Asked, ExerciseRequest, ExerciseScreen, SetAside

A = TypeVar("A", bound=Assignment)
_HELP = ("seen", "helped")  # the keys of a state that say only that help was had


class ExerciseController(LearnerController[ExerciseScreen, ExerciseRequest], Generic[A]):
    """A learner at work on one exercise. Nothing of its answer is on screen until it is due.

    Whatever changes it does so inside `acting`, which then marks, saves and calls `changed`, in
    that order. `screen` only reads.
    """

    KIND = "exercise"
    NAME: ClassVar[str]
    LABEL: ClassVar[str]
    board: LiveBoard
    table: Json | None = None
    """The `[exercise]` table that it was read from."""
    helped = False

    def __init__(
        self,
        assignment: A,
        identity: Identity | None,
        log: ProgressLog,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(log, changed)
        self.assignment, self.identity = assignment, identity
        self.feedback: FeedbackView | None = None
        self.result: Feedback | None = None
        """The verdict on the latest try, which outlasts starting again."""
        self._boards = 0
        self._acting = self._solved = self._set_aside = False

    def start(self) -> None:
        """Come back as the current learner left it."""
        with self.acting(saving=False):
            self.result, kept = None, self.identity and self.log.kept(self.identity)
            self._set_aside = False
            try:
                self.restore(Fields(kept or {}, "", kept or ()))
            except (FileError, IllegalMove, SetupError):
                self.result = None  # it was kept by another release, or has been tampered with
                self.restore(Fields({}, "", ()))

    @contextmanager
    def acting(self, *, saving: bool = True) -> Iterator[None]:
        if self._acting:
            yield
            return
        self._acting = True
        try:
            yield
            self.judge()
            if saving:
                self.save()
            self._solved = bool(self.identity and self.log.read().is_solved(self.identity))
        finally:
            self._acting = False
            self.changed()

    def handle(self, request: ExerciseRequest) -> Reply | None:
        if not isinstance(request, SetAside):
            with self.acting():
                reply = self.perform(request)
                if isinstance(request, AskRules) and request.question.strip() and not self.feedback:
                    self.take_help()
                return reply
        if request.aside and self.is_tried():
            with self.acting(saving=False):
                self.set_aside()
        elif self._set_aside and not request.aside:
            self.start()
        return None

    def is_tried(self) -> bool:
        """Whether it shows some of the learner's work, or the answer."""
        return bool(self.identity and any(v for k, v in self.state().items() if k not in _HELP))

    def set_aside(self) -> None:
        """Show it blank. What was kept stays as it is, and `start` brings it back."""
        helped = {key: value for key, value in self.state().items() if key in _HELP}
        self._set_aside = True
        self.restore(Fields(helped, "", helped))

    def board_changed(self) -> None:
        """Its game can also be played on from Python."""
        with self.acting():
            pass

    def screen(self) -> ExerciseScreen:
        assignment = self.assignment
        return {
            "board": self.board.screen(),
            "exercise": self.NAME,
            "label": self.LABEL,
            "title": assignment.title,
            "ask": assignment.ask,
            "rulings": list(assignment.rulings),
            "tries": self._boards,
            "doneBefore": self._solved,
            "saving": self.log.is_saving,
            "tried": self.is_tried(),
            "setAside": self._set_aside,
            "canReveal": self.can_reveal(),
            "feedback": self.feedback,
            **self.asked(),
        }

    def games(self) -> Sequence[Rules[Any]]:
        return [self.assignment.rules]

    def board_for(self, tool: Tool) -> LiveBoard:
        with self.acting():
            self.take_help()  # the editor can play the answer out
        return self.board

    def take_help(self) -> None:
        """The next answer is not the learner's alone."""
        self.helped = True

    def blank(self) -> ExerciseController[A]:
        """The same exercise for nobody. A still is saved in the notebook, for the next learner."""
        if not any(self.state().values()):
            return self
        blank = type(self)(self.as_set(), None, ProgressLog(None))
        blank.start()
        return blank

    def as_set(self) -> A:
        """The exercise itself, whatever question has followed it."""
        return self.assignment

    def still(self) -> str:
        screen = self.blank().screen()
        parts = [*screen.get("steps", ()), *(q["label"] for q in screen.get("questions", ()))]
        return (
            stills.line(screen["title"], bold=True)
            + "".join(map(stills.line, [screen["ask"], *parts]))
            + stills.board(screen["board"], log_lines=0)
        )

    def __repr__(self) -> str:
        return f"<Exercise: {printable(self.as_set().title)}>"

    # For a kind to fill in

    def restore(self, kept: Fields) -> None:
        """Set up from what `state` gave, or from nothing. None of it is to be trusted."""
        raise NotImplementedError

    def state(self) -> Json:
        """What to keep for the learner's return. An empty value is left out."""
        return {}

    def asked(self) -> Asked:
        raise NotImplementedError

    def perform(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, Again):
            self.set_up()
            return None
        if isinstance(request, BoardRequest):
            return self.board.handle(request)
        raise BadRequest("it cannot be done here")

    def judge(self) -> None:
        """Mark whatever has been done on the board."""

    def can_reveal(self) -> bool:
        return self.feedback is None

    def keys(self) -> list[str]:
        """The things on the table that it is about, which must stay on show."""
        return []

    def words(self) -> str:
        """What the learner is told. A hand is spread if this names one of its cards."""
        return self.assignment.ask

    def new_board(self) -> LiveBoard:
        position = self.assignment.position
        config = replace(
            self.board_config(),
            staging=for_question(position, None, self.keys(), self.words()),
            watching="This board is for looking at. Give your answer first.",
        )
        return LiveBoard(game_at(position), config, self.board_changed)

    def board_config(self) -> BoardConfig:
        return BoardConfig(floor=self.assignment.position.depth, hints=False)

    # For a kind to use

    def set_up(self, history: History | None = None) -> None:
        """Start on a new board: at `history`, or else at the exercise's position."""
        if self._boards:
            self.board.stop()
        self._boards += 1
        self.feedback = None
        self.board = self.new_board()
        if history:
            self.board.game.internal.go(history)
        self.board.start()

    def play_out(self, end: History, *, slowly: bool = True) -> None:
        with self.board.acting():
            self.board.go(end)
            self.board.played_from = self.assignment.position if slowly else None
        self.board.watching = "This board shows the answer. Step back to see how it came about."

    def save(self) -> None:
        if self.identity and not self._set_aside:
            self.log.keep(self.identity, {k: v for k, v in self.state().items() if v})

    def record(self, result: Feedback, **details: Any) -> None:
        self.result = result
        game, false_rules = self.assignment.rules.name, result.false_rules
        self.log.record(self.identity, result.right, game=game, false_rules=false_rules, **details)

    def was_kept(self, key: str) -> bool:
        """Whether this is so on any copy of the exercise that the learner has open."""
        return bool(self.identity and (self.log.kept(self.identity) or {}).get(key))


@dataclass(frozen=True)
class Kind:
    """A kind of exercise: the keys of its table, how to read it, and what answers its clicks."""

    keys: tuple[str, ...]
    read: Callable[[Fields, History, str, str], Assignment]
    controller: type[ExerciseController[Any]]
