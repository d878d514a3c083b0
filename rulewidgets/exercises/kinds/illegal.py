"""Spot it: the learner picks the first step of a line that breaks a rule."""

from __future__ import annotations

from dataclasses import dataclass

from ...board.wire import Reply, picked
from ...core.cards import Json
from ...core.errors import IllegalMove, SetupError
from ...core.fields import Fields, as_text
from ...core.history import History
from ...core.text.move_text import read_move
from ..assignment import Assignment, Feedback, common
from .base import ExerciseController, Kind
from .screen import Answer, Asked, ExerciseRequest, Reveal


@dataclass(frozen=True, kw_only=True)
class SpotIllegal(Assignment):
    steps: tuple[str, ...]
    culprit: int
    end: History
    """The position in which the illegal move was tried."""
    refusal: IllegalMove

    def check(self) -> tuple[bool, str]:
        return True, f"Step {self.culprit + 1} breaks {self.refusal.rule}: {self.refusal}"


def read(fields: Fields, position: History, id: str, title: str) -> SpotIllegal:
    """A step is one or more moves. It is in words, since naming the mover could give it away."""
    line = [Fields(entry, place, ("say", "moves")) for entry, place in fields.items("line")]
    steps = tuple(step.text("say") for step in line)
    history = position
    for index, step in enumerate(line):
        for move, place in step.items("moves"):
            try:
                state = history.state.with_open_hands()  # as on its board
                history = history.play(read_move(history.setup, state, as_text(move, place)))
            except IllegalMove as refusal:
                if refusal.rule is None:
                    raise SetupError(place, str(refusal)) from None
                found: Json = {"steps": steps, "culprit": index, "end": history, "refusal": refusal}
                return SpotIllegal(**(common(fields, position, id, title) | found))
    raise SetupError("exercise.line", "every step is legal, so there is nothing to spot.")


class SpotController(ExerciseController[SpotIllegal]):
    NAME, LABEL = "illegal", "Spot it"

    def restore(self, kept: Fields) -> None:
        self.set_up()
        self.helped = kept.flag("seen")
        step = kept.number("step", 0, high=len(self.assignment.steps))
        if step or kept.flag("revealed"):
            self._show(step - 1 if step else None, slowly=False)
            self.result = self._verdict(step - 1) if step else None

    def state(self) -> Json:
        pick = self.feedback.get("picked") if self.feedback else None
        revealed = self.feedback is not None and pick is None
        return {"seen": self.helped, "step": 0 if pick is None else pick + 1, "revealed": revealed}

    def keys(self) -> list[str]:
        """If a step names a zone that a move can, all such zones are shown, empty or not."""
        zones = [zone for form in self.assignment.rules.forms for zone in form.zones]
        named = any(zone in self.words().lower() for zone in zones)
        players = self.assignment.position.state.players
        return [f"z:{zone}:{player}" for zone in zones for player in players] if named else []

    def words(self) -> str:
        return " ".join((self.assignment.ask, *self.assignment.steps))

    def asked(self) -> Asked:
        return {"steps": list(self.assignment.steps)}

    def perform(self, request: ExerciseRequest) -> Reply | None:
        match request:
            case Answer() if self.feedback is None:
                self._answer(picked(range(len(self.assignment.steps)), request.step))
            case Reveal() if self.feedback is None:
                self._show(None)
            case _:
                return super().perform(request)
        return None

    def _answer(self, pick: int) -> None:
        result, rule = self._verdict(pick), self.assignment.refusal.rule
        self.record(
            result,
            helped=self.helped or self.was_kept("seen"),
            answer=f"step {pick + 1}",
            rule="" if result.right else rule,
            rules=self.assignment.about or (rule,),
        )
        self._show(pick)

    def _verdict(self, pick: int) -> Feedback:
        spot = self.assignment
        return Feedback(pick == spot.culprit, text=spot.check()[1], rules=[spot.refusal.rule or ""])

    def _show(self, pick: int | None, *, slowly: bool = True) -> None:
        spot, self.helped = self.assignment, True
        self.feedback = {
            "right": None if pick is None else pick == spot.culprit,
            "picked": pick,
            "culprit": spot.culprit,
            "reasons": [{"text": str(spot.refusal), "rule": spot.refusal.rule}],
            "again": "Try again",
        }
        self.play_out(spot.end, slowly=slowly)


KIND = Kind(("line",), read, SpotController)
