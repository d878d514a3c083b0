"""The Ridiculous encounter calculator."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypedDict

from ..board.base import Controller
from ..board.wire import Cited, Request, picked
from ..core import limits
from ..core.cards import Catalog
from ..core.declare.faces import Face
from ..core.declare.rules import Rules
from ..core.errors import SetupError
from ..core.fields import as_choice, as_items, as_number
from ..core.setup import read_catalog
from ..core.text.words import quoted
from ..drawing import stills
from ..game import resolved_cards
from ..games.ridiculous import Ridiculous
from ..games.ridiculous.cards import RidiculousDesign
from ..games.ridiculous.encounter import judge

Choice = str | tuple[int, int]
_NEGATIVES = ("count", "zero")
_MAP_SQUARES = 12
SIDES = ("first", "second")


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


class EncounterController(Controller[EncounterScreen, EncounterRequest]):
    """Two cards, their sums, and what beats the first."""

    KIND = "encounter"

    def __init__(self, cards: object) -> None:
        super().__init__()
        self._catalog = read_catalog(Ridiculous.rules, resolved_cards(Ridiculous.rules, cards))
        self.choices: dict[str, Any] = {}
        """The "first" card, the "second", and how "negatives" count."""

    def checked(self, name: str, value: object) -> Choice:
        if name == "negatives":
            return as_choice(value, name, _NEGATIVES)
        act = _design(self._catalog, value, name)
        return act.name if isinstance(value, str) else (act.attack, act.defense)

    def choose(self, name: str, value: object) -> None:
        self.choices[name] = self.checked(name, value)
        self.changed()

    def _acts(self) -> tuple[RidiculousDesign, RidiculousDesign]:
        first, second = (_design(self._catalog, self.choices[side], side) for side in SIDES)
        return first, second

    def outcome(self) -> tuple[tuple[int, ...], str | None]:
        """Both scores, and the side that wins."""
        verdict = judge(*self._acts(), self.choices["negatives"])
        winner = None if verdict.winner is None else SIDES[verdict.winner]
        return tuple(score.value for score in verdict.scores), winner

    def games(self) -> Sequence[Rules[Any]]:
        return [Ridiculous.rules]

    def screen(self) -> EncounterScreen:
        acts = first, second = self._acts()
        negatives = self.choices["negatives"]
        verdict = judge(first, second, negatives)
        biggest = max(max(act.attack, act.defense) for act in acts)
        step = 5 * max(1, -(-biggest // (5 * _MAP_SQUARES)))
        values = range(0, step * _MAP_SQUARES + 1, step)
        grid = [[RidiculousDesign(name="", attack=a, defense=d) for a in values] for d in values]
        won = "A tie." if verdict.winner is None else f"{acts[verdict.winner].name} wins."

        def side(index: int) -> EncounterSide:
            wins = verdict.winner == index
            return {"face": acts[index].face(), "sum": str(verdict.scores[index]), "wins": wins}

        return {
            "sides": (side(0), side(1)),
            "verdict": {"text": won, "rule": verdict.rule},
            "negatives": negatives,
            "step": step,
            "map": [[judge(first, act, negatives).winner for act in row] for row in grid],
            "cards": [design.face() for design in self._catalog],
        }

    def handle(self, request: EncounterRequest) -> None:
        match request:
            case SetNegatives(value):
                self.choose("negatives", value)
            case PickCard(side, name):
                self.choose(picked(SIDES, side), name)
            case SetNumbers(side, attack, defense):
                self.choose(picked(SIDES, side), (attack, defense))

    def still(self) -> str:
        sides = self.screen()["sides"]
        sums = (stills.line(f"{side['face']['name']}: {side['sum']}") for side in sides)
        cards = stills.row(stills.card(side["face"], text=True) for side in sides)
        return cards + "".join(sums) + stills.line(self.screen()["verdict"]["text"], bold=True)

    def __repr__(self) -> str:
        sums = (f"{side['face']['name']}: {side['sum']}." for side in self.screen()["sides"])
        return f"<Encounter. {' '.join(sums)} {self.screen()['verdict']['text']}>"
