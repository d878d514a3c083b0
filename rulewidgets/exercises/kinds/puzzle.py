"""Puzzle: the learner forces a goal against an opponent."""

from __future__ import annotations

from dataclasses import replace

from ...board.config import BoardConfig
from ...board.requests import AskHint, MoveBack
from ...board.wire import Reply, notice
from ...core.errors import IllegalMove
from ...core.fields import Fields
from ...core.history import History, Transition
from ...core.moves import Move
from ...core.text.words import listing
from ...search.budget import GaveUp
from ..assignment import common
from ..puzzles import Puzzle, read_puzzle
from .base import Kind
from .on_board import WORDS, Challenge, ChallengeController, Line, words
from .screen import Asked, ExerciseRequest, Reveal

_LUCKY = (
    "You reached the goal, but your moves left it to the other side's choice or to a hidden card. "
    "Find a way that works whatever happens."
)
_UNPROVED = (
    "You reached the goal, but this line is too big to prove against every defense, "
    "so it is not counted. Look for a shorter way."
)


def read(fields: Fields, position: History, id: str, title: str) -> Challenge[Puzzle]:
    puzzle = read_puzzle(fields, position)
    return Challenge(**common(fields, puzzle.position, id, title), **words(fields), referee=puzzle)


class PuzzleController(ChallengeController[Puzzle]):
    NAME, LABEL, SUCCESS = "puzzle", "Puzzle", "Solved!"
    _hinted: tuple[Transition | None, int] = (None, 0)

    def board_config(self) -> BoardConfig:
        return replace(super().board_config(), seat=self.assignment.referee.player)

    def asked(self) -> Asked:
        puzzle = self.assignment.referee
        foes = listing(puzzle.computer)
        plan = ", then ".join("just press Done" if m == "done" else m for m in puzzle.plan)
        defense = f"{foes}'s plan: {plan}." if plan else f"{foes} will put up the best defense."
        terms = [f"You are {puzzle.player}.", defense, *self.assignment.rules.teaching.puzzle_terms]
        return {**super().asked(), "canHint": True, "terms": terms, "hasPlan": bool(plan)}

    def set_up(self, history: History | None = None) -> None:
        self._proofs: dict[Line, bool | None] = {}
        super().set_up(history)

    def outcome(self) -> bool | None:
        """The defense can err, so a line that reaches the goal must also be proved to force it."""
        reached, line = super().outcome(), self._line(self.board.history)
        if not reached or self.revealed:
            return reached
        if line not in self._proofs:
            try:
                self._proofs[line] = self.assignment.referee.is_forced(self.board.history)
            except GaveUp:
                self._proofs[line] = None
        return self._proofs[line]

    def is_dead_end(self, history: History) -> bool:
        return bool(self.assignment.referee.outcome(history))

    def shortfalls(self) -> list[str]:
        if not self.assignment.referee.outcome(self.board.history):
            return super().shortfalls()
        return [_LUCKY if self.outcome() is False else _UNPROVED]

    def judge(self) -> None:
        if self._hinted[0] not in (None, self.board.history.transition):
            self._hinted = (None, 0)
            self.hint *= self.hint == self.assignment.hint  # any other was about one position
        super().judge()

    def perform(self, request: ExerciseRequest) -> Reply | None:
        try:
            if isinstance(request, AskHint):
                return self._hint()
            if isinstance(request, Reveal) and self.can_reveal():
                self._reveal()
                return None
        except GaveUp as cut_short:
            return notice(str(cut_short))
        return super().perform(request)

    def _hint(self) -> Reply:
        """A nudge, then the card to look at, then the move."""
        if not self.board.may_move():
            self.board.handle(MoveBack())
        history, self.helped = self.board.history, True
        line = self.assignment.referee.line(history)
        if not line:
            return notice("From here the goal can no longer be forced. Step back, or start again.")
        nudges = history.depth == self.assignment.position.depth and self.assignment.hint
        step = self._hinted[1] + 1 if self._hinted[0] is history.transition else int(not nudges)
        self._hinted = history.transition, step
        self.hint, clicks = _worded(history, line[0], step) if step else (self.assignment.hint, 0)
        return self.board.advice(f"Hint: {self.hint}", line[0], clicks)

    def _reveal(self) -> None:
        """Play the solution out, for a teacher at the projector."""
        end = self.assignment.referee.solution()
        if end is None:
            raise IllegalMove("The solver found no line that forces the goal.")
        self.helped = self.revealed = True
        self.play_out(end)


def _worded(history: History, move: Move, step: int) -> tuple[str, int]:
    """The hint, and how many of the move's clicks it lights up."""
    if not move.args:
        return f"press “{move.form.button}”.", 0
    if step == 1:
        return f"look at {move.args[-1 if move.form.last_first else 0]}.", 1
    return history.play(move).state.events[0].text, 3


KIND = Kind(("goal", "deadline", "player", "plan", "open_hands", *WORDS), read, PuzzleController)
