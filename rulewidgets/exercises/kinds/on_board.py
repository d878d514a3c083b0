"""What tasks and puzzles share: they are played on the board, and judged after every move."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import islice
from typing import ClassVar, Generic, TypeVar

from ...board.config import BoardConfig
from ...board.live import LiveBoard
from ...board.seating import Seating
from ...board.task_staging import for_play
from ...board.wire import Cited, Reply
from ...core.cards import Json
from ...core.fields import Fields, as_items, as_text
from ...core.history import Branch, History
from ...core.moves import Move
from ...games import game_at
from ...search.bots import USUAL_LEVEL
from ...search.budget import CLICK, Budget
from ..assignment import Assignment, Feedback
from ..puzzles import Puzzle
from ..tasks import Task
from .base import ExerciseController
from .places import key_of
from .screen import Again, Asked, ExerciseRequest

Line = tuple[str, ...]
Referee = TypeVar("Referee", bound=Task | Puzzle)
WORDS = ("hint", "missed")
_LINES_KEPT = 12


@dataclass(frozen=True, kw_only=True)
class Challenge(Assignment, Generic[Referee]):
    """A goal to reach. Its `referee` judges it, proves it and plays the other side."""

    referee: Referee
    hint: str
    missed: str
    """The author's word to a learner who misses the goal."""

    def check(self) -> tuple[bool, str]:
        return self.referee.check()


def words(fields: Fields) -> Json:
    return {key: fields.text(key, "") for key in WORDS}


class _RefereedBoard(LiveBoard):
    def __init__(
        self, referee: Task | Puzzle, config: BoardConfig, changed: Callable[[], None]
    ) -> None:
        super().__init__(game_at(referee.position), config, changed)
        self.referee = referee

    def automatic_move(self) -> Move | None:
        return self.referee.reply(self.history, self.budget)


class ChallengeController(ExerciseController[Challenge[Referee]]):
    SUCCESS: ClassVar[str]
    helped = revealed = False
    hint = ""

    def board_config(self) -> BoardConfig:
        computer = dict.fromkeys(self.assignment.referee.computer, USUAL_LEVEL)
        return replace(super().board_config(), computer=computer, decisions_only=bool(computer))

    def keys(self) -> list[str]:
        referee = self.assignment.referee
        return [key_of(referee.position, test.owner, test.aspect) for test in referee.goal.tests]

    def perform(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, Again):
            self._count_lost_lines()
        return super().perform(request)

    def new_board(self) -> LiveBoard:
        referee, config = self.assignment.referee, self.board_config()
        if self._boards == 1:
            viewer = Seating(config).viewer(referee.position.state)
            config = replace(config, staging=for_play(referee.position, viewer, self.keys()))
        else:
            config = self.board.config
        return _RefereedBoard(referee, config, self.board_changed)

    def set_up(self, history: History | None = None) -> None:
        self.revealed = False
        self._judged: set[Line] = set()
        self._left: set[Line] = set()
        super().set_up(history)

    def restore(self, kept: Fields) -> None:
        history, floor = self.assignment.position, self.assignment.position.depth
        lines = [
            tuple(as_text(move, at) for move, at in as_items(line, place))
            for line, place in islice(kept.items("lines"), _LINES_KEPT)
        ]
        for line in lines:
            history = history.at(floor)
            for move in line:
                history = history.play(move)
        self.helped, self.hint = kept.flag("helped"), kept.text("hint", "")
        self.set_up(history.at(floor + kept.number("moves", 0)))
        self.revealed, self._judged = kept.flag("revealed"), set(lines)
        outcome = self.outcome()
        self.result = None if outcome is None or self.revealed else self._result(outcome)

    def state(self) -> Json:
        history, floor = self.board.history, self.assignment.position.depth
        current = self._line(history.at(history.depth + sum(1 for _ in history.future())))
        others = (line for line in _lines(history.at(floor)) if line != current)
        return {
            "lines": [list(line) for line in (*islice(others, _LINES_KEPT - 1), current) if line],
            "moves": history.depth - floor,
            "helped": self.helped,
            "hint": self.hint,
            "revealed": self.revealed,
        }

    def _line(self, history: History) -> Line:
        return tuple(map(str, history.moves()[self.assignment.position.depth :]))

    def judge(self) -> None:
        history = self.board.history
        outcome, is_over = self.outcome(), self.assignment.referee.outcome(history) is not None
        self.board.watching = "This try is over. Start again, or step back." if is_over else ""
        self.feedback = None
        if outcome is not None or self.is_dead_end(history):
            right = None if self.revealed else bool(outcome)
            reasons = self._reasons() if right is False else []
            self.feedback = {"right": right, "again": "Start again", "reasons": reasons}
        if outcome is not None and not self.revealed and self._line(history) not in self._judged:
            self._judged.add(self._line(history))
            if outcome:
                self._count_lost_lines()
            self._record(self._result(outcome))

    def _record(self, result: Feedback) -> None:
        helped = self.helped or self.was_kept("helped")
        self.record(result, helped=helped, rules=self._tested(result.right))

    def _count_lost_lines(self) -> None:
        """To leave a lost line before its end, by starting again or stepping back, is a miss."""
        referee, budget = self.assignment.referee, Budget(2 * CLICK)
        start = self.board.history.at(referee.position.depth)
        lines = [] if self.revealed else [ln for ln in _lines(start) if ln and ln not in self._left]
        self._left.update(lines)
        for line in lines:
            end = reduce(History.play, line, start)
            if referee.outcome(end) is None and not referee.is_open(end, budget):
                self._record(Feedback(False, text="Not this time."))
                return

    def outcome(self) -> bool | None:
        """Whether the line on the board is right, or None if it gets no mark."""
        return self.assignment.referee.outcome(self.board.history)

    def shortfalls(self) -> list[str]:
        """Why the line on the board is not right."""
        return [self.assignment.missed, *self.assignment.referee.unmet(self.board.history)]

    def is_dead_end(self, history: History) -> bool:
        """Whether the learner must go back to go on, though no try is lost by it."""
        return False

    def _reasons(self) -> list[Cited]:
        return [{"text": text, "rule": None} for text in self.shortfalls() if text]

    def _result(self, right: bool) -> Feedback:
        why = " ".join(reason["text"] for reason in self._reasons())
        return Feedback(right, text=self.SUCCESS if right else f"Not this time. {why}")

    def _tested(self, right: bool) -> list[str]:
        """A miss does not say which rule was not known, so it counts against none."""
        challenge = self.assignment
        own = (
            place.state.events
            for place in self.board.history.past()
            if place.depth > challenge.position.depth
            and place.transition.before.to_move not in challenge.referee.computer
        )
        cited = [*challenge.rulings, *(event.rule for events in own for event in events[:1])]
        return list(challenge.about or dict.fromkeys(cited)) if right else []

    def asked(self) -> Asked:
        stepped = self.board.history.depth > self.assignment.position.depth
        return {"hint": self.hint, "canStepBack": stepped and not self.revealed}


def _lines(start: History) -> Iterator[Line]:
    """Every line that has been played from here, to its end."""
    waiting: list[tuple[Line, History | Branch]] = [((), start)]
    while waiting:
        line, place = waiting.pop()
        if not place.ahead:
            yield line
        waiting += [((*line, str(b.transition.move)), b) for b in reversed(place.ahead)]
