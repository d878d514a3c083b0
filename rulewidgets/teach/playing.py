"""A learner at work on the board itself: doing a task, or solving a puzzle."""

from __future__ import annotations

from collections.abc import Callable

from ..board.controller import BoardController
from ..board.requests import AskHint
from ..board.seating import Seating
from ..board.wire import BadRequest, Reply
from ..core.errors import IllegalMove
from ..core.history import History, Transition
from ..core.moves import Move
from ..core.words import listing
from ..games import game_at
from ..search.bots import USUAL_LEVEL
from ..search.solver import GaveUp
from .attempts import Predicting, Spotting, Work
from .exercise import Exercise, SpotIllegal
from .goals import Puzzle, Task
from .kinds.screen import (
    Answer,
    Asked,
    ExerciseRequest,
)
from .predictions import Prediction
from .progress import ProgressLog


class _Refereed(BoardController):
    """A controller that stops once its exercise is decided."""

    def __init__(self, work: Playing, seating: Seating) -> None:
        self.work = work
        super().__init__(game_at(work.exercise.position), seating, work.look)

    def automatic_move(self) -> Move | None:
        if self.work.outcome(self.history) is not None:
            return None
        exercise = self.work.exercise
        return (
            exercise.reply(self.history)
            if isinstance(exercise, Puzzle)
            else super().automatic_move()
        )


class Playing(Work):
    def __init__(
        self, exercise: Exercise, journal: ProgressLog, changed: Callable[[], None]
    ) -> None:
        self.helped = self.revealed = False
        self._judged: set[Transition] = set()
        super().__init__(exercise, journal, changed)

    def outcome(self, history: History) -> bool | None:
        """True if the goal is reached, False if it is too late, and None while it is open."""
        raise NotImplementedError

    def look(self) -> None:
        history = self.controller.history
        outcome = self.outcome(history)
        self.controller.watching = (
            "" if outcome is None else "This try is over. Start again, or step back."
        )
        right = None if self.revealed else outcome
        self.feedback = None if outcome is None else {"right": right, "again": "Start again"}
        if outcome is not None and history.transition not in self._judged and not self.revealed:
            self._judged.add(history.transition)
            self.record(outcome, helped=self.helped)
        self.changed()

    def set_up(self) -> None:
        self.revealed = False
        super().set_up()


class Doing(Playing):
    KIND = "do"
    exercise: Task

    def sit(self) -> BoardController:
        return _Refereed(self, Seating(computer=dict.fromkeys(self.exercise.computer, USUAL_LEVEL)))

    def outcome(self, history: History) -> bool | None:
        task = self.exercise
        if task.is_done(history):
            return True
        # A task that needs a branch is meant to be gone back on.
        return False if task.is_missed(history) and not task.needs_branch else None

    def question(self) -> Asked:
        return {"canHint": bool(self.exercise.hint), "terms": []}

    def handle(self, request: ExerciseRequest) -> Reply | None:
        if isinstance(request, AskHint):
            return self.controller.advice(f"Hint: {self.exercise.hint}")
        return super().handle(request)


class Solving(Playing):
    KIND = "puzzle"
    exercise: Puzzle
    _hinted: tuple[Transition | None, int] = (None, 0)

    def sit(self) -> BoardController:
        player = self.exercise.problem.player
        foes = self.exercise.position.state.seats_after(player)
        return _Refereed(self, Seating(player, computer=dict.fromkeys(foes, USUAL_LEVEL)))

    def outcome(self, history: History) -> bool | None:
        problem = self.exercise.problem
        return problem.reached(history.state) if problem.is_decided(history.state) else None

    def question(self) -> Asked:
        problem = self.exercise.problem
        foes = listing(self.exercise.position.state.seats_after(problem.player))
        plan = ", then ".join("just press Done" if m == "done" else m for m in problem.plan)
        defense = f"{foes}'s plan: {plan}." if plan else f"{foes} will put up the best defense."
        stunts = self.exercise.rules.teaching.puzzle_terms
        return {"canHint": True, "terms": [f"You are {problem.player}.", defense, *stunts]}

    def handle(self, request: ExerciseRequest) -> Reply | None:
        if not isinstance(request, AskHint):
            return super().handle(request)
        if not self.controller.may_move():
            raise BadRequest("hint")
        self.helped = True
        return self._hint()

    def _hint(self) -> Reply:
        """A nudge, then the card to look at, then the move."""
        controller, history = self.controller, self.controller.history
        try:
            line = self.exercise.solver().solve(history)
        except GaveUp:
            return controller.advice(
                "The solver gave up on this position. Step back, and ask again."
            )
        if not line:
            return controller.advice(
                "From here the goal can no longer be forced. Step back, or start again."
            )
        at_start = history.depth == self.exercise.position.depth
        step = (
            self._hinted[1] + 1
            if self._hinted[0] is history.transition
            else int(not (at_start and self.exercise.hint))
        )
        self._hinted, move = (history.transition, step), line[0]
        if step == 0:
            return controller.advice(f"Hint: {self.exercise.hint}")
        if not move.args:
            return controller.advice(f"Hint: press “{move.form.button}”.")
        if step == 1:
            return controller.advice(
                f"Hint: look at {move.args[-1 if move.form.last_first else 0]}.", move, 1
            )
        return controller.advice(f"Hint: {history.play(move).state.events[0].text}", move)

    def answer(self, request: Answer | None) -> None:
        """Play the solution out, for a teacher at the projector."""
        if request is not None:
            raise BadRequest("do")
        puzzle, history = self.exercise, self.exercise.position
        try:
            while self.outcome(history) is None:
                line = [move] if (move := puzzle.reply(history)) else puzzle.solver().solve(history)
                if not line:
                    raise GaveUp
                history = history.play(line[0])
        except GaveUp:
            raise IllegalMove("The solver found no line that forces the goal.") from None
        self.helped = self.revealed = True
        self.play_out(history)


def work_on(exercise: Exercise, journal: ProgressLog, changed: Callable[[], None]) -> Work:
    if isinstance(exercise, Prediction):
        return Predicting(exercise, journal, changed)
    if isinstance(exercise, SpotIllegal):
        return Spotting(exercise, journal, changed)
    return (Doing if isinstance(exercise, Task) else Solving)(exercise, journal, changed)
