"""How well wrong answers are explained: python -m tools.bench.feedback [FOLDER] [--all]

The folder holds predictions and an answers.json, as tests/exercises/predictions does. A wrong
answer there has the `belief` behind it and the `rules` that it breaks. A slip breaks none.
"""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from rulewidgets.exercises.feedback import Marking, mark
from rulewidgets.exercises.kinds import assignment_of
from rulewidgets.exercises.prediction import Prediction
from rulewidgets.games import open_file

SAMPLE = Path(__file__).parents[2] / "tests" / "exercises" / "predictions"


@dataclass(frozen=True)
class Case:
    file: str
    belief: str
    broken: list[str]
    marking: Marking

    @property
    def is_shown_its_rule(self) -> bool:
        return not set(self.broken).isdisjoint(self.marking.rules)

    @property
    def is_given_another_belief(self) -> bool:
        """Judged by rule. Only a reader can tell two beliefs about one rule apart."""
        diagnosis = self.marking.diagnosis
        return diagnosis.sure and diagnosis.fitting[0].change.rule not in self.broken


def cases(folder: Path) -> Iterator[Case]:
    for entry in json.loads((folder / "answers.json").read_text(encoding="utf-8")):
        prediction = assignment_of(open_file(folder / entry["file"]))
        assert isinstance(prediction, Prediction)
        for wrong in entry["wrong"]:
            marking = mark(prediction, prediction.read(wrong["answer"]))
            yield Case(entry["file"], wrong["belief"], wrong["rules"], marking)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=SAMPLE)
    parser.add_argument("--all", action="store_true", help="print every message")
    options = parser.parse_args()
    every = list(cases(options.folder))
    for case in every:
        missed = case.broken and not case.is_shown_its_rule
        if options.all or missed or case.marking.false_rules:
            verdict = "MISSED" if missed else "NAMED" if case.marking.false_rules else "SHOWN"
            print(f"{verdict} {case.file}: {case.belief} {case.broken}\n    {case.marking.text()}")
    broke = [case for case in every if case.broken]
    shares = (
        ("Shown a rule that they broke", [case.is_shown_its_rule for case in broke]),
        ("  as the main rule", [case.marking.rule in case.broken for case in broke]),
        ("Given a belief about another rule", [case.is_given_another_belief for case in every]),
        ("Given any belief (read those above)", [bool(case.marking.false_rules) for case in every]),
    )
    for name, hits in shares:
        print(f"{name}: {sum(hits)} of {len(hits)} ({sum(hits) / max(1, len(hits)):.0%})")
    print(f"Longest message: {max(len(case.marking.text().split()) for case in every)} words")


if __name__ == "__main__":
    main()
