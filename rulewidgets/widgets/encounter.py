"""The encounter calculator."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

import traitlets

from ..board.wire import Cited, Request, picked
from ..core import limits
from ..core.cards import Catalog
from ..core.errors import SetupError
from ..core.declare.faces import Face
from ..core.fields import as_choice, as_items, as_number
from ..core.setup import read_catalog
from ..core.text.words import quoted
from ..files.disk import StrPath
from ..game import resolved_cards
from ..games.ridiculous import Ridiculous
from ..games.ridiculous.cards import RidiculousDesign
from ..games.ridiculous.encounter import judge
from ..drawing import stills
from .base import ScreenWidget

Choice = str | tuple[int, int]
_NEGATIVES = ("count", "zero")
_MAP_SQUARES = 12
_SIDES = ("first", "second")


def _design(catalog: Catalog[RidiculousDesign], choice: object, side: str) -> RidiculousDesign:
    if isinstance(choice, str):
        return catalog.find(choice, side)
    if not isinstance(choice, tuple | list) or len(choice) != 2:
        raise SetupError(
            side, f"expected a card's name or (attack, defense), not {quoted(choice)}."
        )
    attack, defense = (as_number(n, at, 0, limits.CARD_NUMBER) for n, at in as_items(choice, side))
    return RidiculousDesign(name=f"The {side} card", attack=attack, defense=defense)


class EncounterSide(TypedDict):
    face: Face
    sum: str
    wins: bool


class EncounterScreen(TypedDict):
    sides: tuple[EncounterSide, EncounterSide]
    verdict: Cited
    negatives: str
    step: int
    map: list[list[int | None]]  # by defense, then attack: which side wins
    cards: list[Face]


class SetNegatives(Request, do="negatives"):
    value: str


class PickCard(Request, do="card"):
    side: int
    name: str


class SetNumbers(Request, do="numbers"):
    side: int
    attack: int
    defense: int


EncounterRequest = SetNegatives | PickCard | SetNumbers


class Encounter(ScreenWidget[EncounterScreen, EncounterRequest]):
    """The Ridiculous encounter calculator: both subtractions, the verdict, and what beats what.

    Each card is a name or a pair ``(attack, defense)``. ``first``, ``second`` and ``negatives``
    are traits to assign. ``scores`` and ``winner`` ("first", "second" or None) are to observe.
    ``cards`` adds cards of your own, as for a game.
    """

    KIND = "encounter"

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
        self._catalog = read_catalog(Ridiculous.rules, resolved_cards(Ridiculous.rules, cards))
        first = "Disco Yeti" if first is None else first
        second = "Attack of the Parrots" if second is None else second
        super().__init__(first=first, second=second, negatives=negatives, **traits)
        self._redraw()
        self.observe(lambda _: self._redraw(), (*_SIDES, "negatives"))

    @traitlets.validate(*_SIDES)
    def _validate_card(self, proposal: Any) -> Choice:
        act = _design(self._catalog, proposal.value, proposal.trait.name)
        return act.name if isinstance(proposal.value, str) else (act.attack, act.defense)

    @traitlets.validate("negatives")
    def _validate_negatives(self, proposal: Any) -> str:
        return as_choice(proposal.value, "negatives", _NEGATIVES)

    def _redraw(self) -> None:
        acts = first, second = (
            _design(self._catalog, self.first, "first"),
            _design(self._catalog, self.second, "second"),
        )
        verdict = judge(first, second, self.negatives)
        biggest = max(max(act.attack, act.defense) for act in acts)
        step = 5 * max(1, -(-biggest // (5 * _MAP_SQUARES)))
        values = range(0, step * _MAP_SQUARES + 1, step)
        grid = [[RidiculousDesign(name="", attack=a, defense=d) for a in values] for d in values]
        won = "A tie." if verdict.winner is None else f"{acts[verdict.winner].name} wins."

        def side(index: int) -> EncounterSide:
            wins = verdict.winner == index
            return {"face": acts[index].face(), "sum": str(verdict.scores[index]), "wins": wins}

        screen: EncounterScreen = {
            "sides": (side(0), side(1)),
            "verdict": {"text": won, "rule": verdict.rule},
            "negatives": self.negatives,
            "step": step,
            "map": [[judge(first, act, self.negatives).winner for act in row] for row in grid],
            "cards": [design.face() for design in self._catalog],
        }
        self._draw(screen, Ridiculous.rules)
        with self.hold_trait_notifications():
            self.set_trait("scores", tuple(score.value for score in verdict.scores))
            self.set_trait("winner", None if verdict.winner is None else _SIDES[verdict.winner])

    def _handle(self, request: EncounterRequest) -> None:
        match request:
            case SetNegatives(value):
                self.negatives = value
            case PickCard(side, name):
                setattr(self, picked(_SIDES, side), name)
            case SetNumbers(side, attack, defense):
                setattr(self, picked(_SIDES, side), (attack, defense))

    def _still(self) -> str:
        sides = self._drawn["sides"]
        sums = (stills.line(f"{side['face']['name']}: {side['sum']}") for side in sides)
        cards = stills.row(stills.card(side["face"], text=True) for side in sides)
        return cards + "".join(sums) + stills.line(self._drawn["verdict"]["text"], bold=True)

    def __repr__(self) -> str:
        sums = (f"{side['face']['name']}: {side['sum']}." for side in self._drawn["sides"])
        return f"<Encounter. {' '.join(sums)} {self._drawn['verdict']['text']}>"
