"""What every exercise has, and the kind in which a learner spots an illegal move."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from ..core.cards import Json
from ..core.errors import IllegalMove, SetupError
from ..core.fields import Fields, as_choice, as_text
from ..core.history import History
from ..core.move_text import read_move
from ..core.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Exercise:
    id: str
    title: str
    ask: str
    rulings: tuple[str, ...]
    """Shown with the question, so that nobody is marked wrong on a ruling that they never saw."""
    position: History

    @property
    def rules(self) -> Rules[Any]:
        return self.position.setup.rules

    def check(self) -> tuple[bool, str]:
        """Whether it can be answered, and its answer or the reason why not."""
        raise NotImplementedError


def common(fields: Fields, position: History, id: str, title: str) -> Json:
    known = list(position.setup.rules.rulebook)
    return {
        "id": fields.name("id") if "id" in fields else id,
        "title": title,
        "ask": fields.text("ask"),
        "rulings": tuple(as_choice(rule, place, known) for rule, place in fields.items("rulings")),
        "position": position,
    }


@dataclass(frozen=True, kw_only=True)
class SpotIllegal(Exercise):
    steps: tuple[str, ...]
    culprit: int
    end: History
    """The position in which the illegal move was tried."""
    refusal: IllegalMove

    def check(self) -> tuple[bool, str]:
        return True, f"Step {self.culprit + 1} breaks {self.refusal.rule}: {self.refusal}"


def read_spot_illegal(fields: Fields, position: History, id: str, title: str) -> SpotIllegal:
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
