"""All that the calculator can be asked in a page with no Python, worked out by the engine."""

from __future__ import annotations

from ..games.ridiculous.cards import RidiculousDesign
from ..games.ridiculous.encounter import judge, score
from ..play.encounter import EncounterScreen
from .page import EncounterTable, EncounterTables


def encounter_tables(screen: EncounterScreen) -> EncounterTables:
    step = screen["step"]
    faces = (*screen["cards"], *(side["face"] for side in screen["sides"]))
    on_cards = (stat[1] for face in faces for stat in face["stats"])
    on_sliders = range(0, step * (len(screen["map"]) - 1) + 1, 5 if step <= 10 else step)
    numbers = sorted({*on_cards, *on_sliders})
    tables = {negatives: _table(numbers, negatives) for negatives in ("count", "zero")}
    return {"numbers": numbers, "bySetting": tables}


def _table(numbers: list[int], negatives: str) -> EncounterTable:
    """Sums of one difference are judged alike, so one of each kind stands for the rest."""
    kinds = {attack - defense: (attack, defense) for attack in numbers for defense in numbers}
    kind_of = {difference: kind for kind, difference in enumerate(kinds)}
    outcomes: dict[tuple[int | None, str], int] = {}

    def text(attack: int, defense: int) -> str:
        return str(score(_card(attack, 0), _card(0, defense), negatives))

    def verdict(ours: tuple[int, int], theirs: tuple[int, int]) -> int:
        judged = judge(_card(ours[0], theirs[1]), _card(theirs[0], ours[1]), negatives)
        return outcomes.setdefault((judged.winner, judged.rule), len(outcomes))

    verdicts = [[verdict(ours, theirs) for theirs in kinds.values()] for ours in kinds.values()]
    sums = [[(text(a, d), kind_of[a - d]) for d in numbers] for a in numbers]
    return {"sums": sums, "verdicts": verdicts, "outcomes": list(outcomes)}


def _card(attack: int, defense: int) -> RidiculousDesign:
    return RidiculousDesign(name="", attack=attack, defense=defense)
