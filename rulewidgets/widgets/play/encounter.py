"""The encounter calculator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import traitlets

from ...files.disk import StrPath
from ...play.encounter import Choice, EncounterController
from ..base import ScreenWidget

_CHOICES = ("first", "second", "negatives")


class Encounter(ScreenWidget[EncounterController]):
    """The Ridiculous encounter calculator: both subtractions, the verdict, and what beats what.

    Each card is a name or a pair ``(attack, defense)``. ``first``, ``second`` and ``negatives``
    are traits to assign. ``scores`` and ``winner`` ("first", "second" or None) are to observe.
    ``cards`` adds cards of your own, as for a game.
    """

    first = traitlets.Any()
    second = traitlets.Any()
    negatives = traitlets.Unicode("count")
    scores = traitlets.Tuple(read_only=True)
    winner = traitlets.Unicode(None, allow_none=True, read_only=True)

    def __init__(
        self,
        first: Choice | None = None,
        second: Choice | None = None,
        *,
        negatives: str = "count",
        cards: Sequence[Mapping[str, object]] | StrPath = (),
        **traits: Any,
    ) -> None:
        controller = EncounterController(cards)
        controller.choose("first", "Disco Yeti" if first is None else first)
        controller.choose("second", "Attack of the Parrots" if second is None else second)
        controller.choose("negatives", negatives)
        super().__init__(controller, **controller.choices, **traits)
        self.observe(lambda change: controller.choose(change.name, change.new), _CHOICES)

    @traitlets.validate(*_CHOICES)
    def _validate_choice(self, proposal: Any) -> Choice:
        return self.controller.checked(proposal.trait.name, proposal.value)

    def _set_traits(self) -> None:
        scores, winner = self.controller.outcome()
        traits = {**self.controller.choices, "scores": scores, "winner": winner}
        with self.hold_trait_notifications():
            for name, value in traits.items():
                self.set_trait(name, value)
