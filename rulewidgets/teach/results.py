"""A class's handed-in progress, by question and by false rule. Only first tries count."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from ..core.errors import FileError
from ..core.words import count, fold
from ..files.disk import StrPath
from ..games import false_rules_by_id
from .progress import Attempt, LearnerRecord, merged, read_record

QUESTION_COLUMNS = ("Question", "Right first time", "Commonest false rule")
FALSE_RULE_COLUMNS = ("False rule", "Learners", "Reteach")
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic spelling, and of emoji


@dataclass(frozen=True)
class ClassResults:
    learners: list[LearnerRecord]
    problems: list[str]

    @classmethod
    def read(cls, folder: StrPath) -> ClassResults:
        if not Path(folder).is_dir():
            raise FileError(folder, "", "there is no such folder.")
        records, problems = [], []
        for path in sorted(Path(folder).rglob("*")):
            hidden = any(part.startswith(".") for part in path.relative_to(folder).parts)
            if path.is_file() and not hidden and path.name != "results.csv":
                try:
                    records.append(read_record(path))
                except FileError as error:
                    problems.append(str(error))
        return cls(sorted(_by_learner(records), key=lambda r: fold(r.name)), problems)

    def _first_tries(self) -> dict[str, list[Attempt]]:
        tries: dict[str, list[Attempt]] = {}
        for learner in self.learners:
            for exercise, attempt in learner.first_tries().items():
                tries.setdefault(exercise, []).append(attempt)
        return dict(sorted(tries.items()))

    def by_question(self) -> list[list[str]]:
        """Hardest first."""
        groups = self._first_tries().values()
        rows = []
        for tries in sorted(groups, key=lambda tries: sum(a.unaided for a in tries) / len(tries)):
            beliefs = Counter(rule for attempt in tries for rule in attempt.false_rules)
            commonest = "".join(f"{_belief(rule)} ({n})" for rule, n in beliefs.most_common(1))
            right = f"{sum(attempt.unaided for attempt in tries)} of {len(tries)}"
            rows.append([tries[0].title or tries[0].exercise, right, commonest])
        return rows

    def by_false_rule(self) -> list[list[str]]:
        holders = Counter(rule for learner in self.learners for rule in _beliefs(learner))
        return [
            [_belief(rule), f"{n} of {len(self.learners)}", _remedy(rule)]
            for rule, n in holders.most_common()
        ]

    def report(self) -> str:
        lines = [f"{count(len(self.learners), 'learner')}, first tries only."]
        for header, rows in (
            (QUESTION_COLUMNS, self.by_question()),
            (FALSE_RULE_COLUMNS, self.by_false_rule()),
        ):
            table = [[_printable(cell) for cell in row] for row in (header, *rows)]
            widths = [max(len(row[column]) for row in table) for column in range(len(header))]
            lines += ["", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
        return "\n".join(lines)

    def csv(self) -> str:
        exercises = list(self._first_tries())
        out = io.StringIO()
        writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerow(
            ["name", "tried", "right first time", "false rules", *map(_inert, exercises)]
        )
        for learner in self.learners:
            firsts = learner.first_tries()
            right = sum(attempt.unaided for attempt in firsts.values())
            beliefs = "; ".join(map(_belief, _beliefs(learner)))
            marks = (int(firsts[id].unaided) if id in firsts else "" for id in exercises)
            writer.writerow(
                [_inert(learner.name or "(no name)"), len(firsts), right, _inert(beliefs), *marks]
            )
        return out.getvalue()


def _by_learner(records: list[LearnerRecord]) -> list[LearnerRecord]:
    """Files are one learner's if they share a try, or if they end up under one name."""
    groups: list[LearnerRecord] = []
    for record in records:
        ids = {attempt.id for attempt in record.attempts}
        shared = [group for group in groups if any(a.id in ids for a in group.attempts)]
        groups = [*(group for group in groups if group not in shared), merged([*shared, record])]
    by_name: dict[object, list[LearnerRecord]] = {}
    for index, group in enumerate(groups):
        by_name.setdefault(fold(group.name) or index, []).append(group)
    return [merged(same) for same in by_name.values()]


def _beliefs(learner: LearnerRecord) -> list[str]:
    return sorted({rule for a in learner.first_tries().values() for rule in a.false_rules})


def _belief(id: str) -> str:
    return false.name if (false := false_rules_by_id().get(id)) else id


def _remedy(id: str) -> str:
    return f"{false.rule}: {false.truth}" if (false := false_rules_by_id().get(id)) else ""


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() or letter in _JOINERS else " " for letter in text)


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits at semicolons."""
    parts = _printable(text).split(";")
    risky = ("=", "+", "-", "@")
    starts = (unicodedata.normalize("NFKC", part).lstrip(' "') for part in parts)
    return ";".join(
        f"'{p}" if s.startswith(risky) else p for p, s in zip(parts, starts, strict=True)
    )
