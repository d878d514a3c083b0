"""A class's handed-in progress, by question and by false rule. Only first tries count."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from ..core.text.words import count, fold
from ..files.disk import StrPath, as_path
from ..games import false_rules_by_id, known_games
from .folder import FOLDER, ProgressFolder
from .hand_ins import HandIns
from .records import Attempt, LearnerRecord, QuizMark, Vote

Row = dict[str, str | int | None]
Table = tuple[Sequence[str], list[list[str]]]
_FIRST_COLUMNS = ("name", "tried", "right first time", "false rules")
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic spelling, and of emoji


@dataclass(frozen=True)
class Question:
    """One exercise, with the first try of each learner who tried it, by their place in the class."""

    heading: str
    title: str
    tries: dict[int, Attempt]

    @property
    def right(self) -> int:
        return sum(attempt.unaided for attempt in self.tries.values())

    def spread(self) -> list[tuple[Attempt, int]]:
        """One try for each different answer, with how many gave it, commonest first."""
        alike: dict[object, list[Attempt]] = {}
        for attempt in self.tries.values():
            key = (attempt.answer, attempt.right, attempt.right and attempt.helped)
            alike.setdefault(key, []).append(attempt)
        return sorted(((same[0], len(same)) for same in alike.values()), key=lambda row: -row[1])


@dataclass(frozen=True)
class ClassResults:
    """What a class handed in, with the votes that their teacher took."""

    learners: list[LearnerRecord]
    problems: list[str]
    """The files that could not be read."""
    notes: list[str]
    votes: list[Vote]

    @classmethod
    def read(cls, source: StrPath) -> ClassResults:
        hand_ins = HandIns.read(source)
        people, notes = hand_ins.learners()
        beside = ProgressFolder(as_path(source).absolute().parent / FOLDER)
        everyone = (*people, *beside.learners.values())
        votes = {vote.id: vote for person in everyone for vote in person.votes}
        learners = [person for person in people if person.attempts or not person.votes]
        return cls(learners, hand_ins.problems, notes, list(votes.values()))

    @cached_property
    def questions(self) -> list[Question]:
        """In the order of their headings."""
        by_id: dict[str, list[tuple[int, Attempt]]] = {}
        for seat, learner in enumerate(self.learners):
            for attempt in learner.attempts:
                if attempt.exercise and not attempt.practice:
                    by_id.setdefault(attempt.exercise, []).append((seat, attempt))
        taken = {*_FIRST_COLUMNS, *(h for game in self.quizzes for h in _quiz_headings(game))}
        groups = [(id, _told_apart(tries)) for id, tries in sorted(by_id.items())]
        questions = []
        # Those that need no longer heading have first choice.
        for id, exercises in sorted(groups, key=lambda group: len(group[1]) > 1):
            for tries in exercises:
                firsts = dict(reversed(tries))
                latest = max((attempt for _, attempt in tries), key=lambda a: a.place is not None)
                heading = _free(id if len(exercises) == 1 else _long(latest, exercises), taken)
                title = latest.title or heading
                if latest.title and len(exercises) > 1:
                    title += f" ({heading})"
                questions.append(Question(heading, title, dict(sorted(firsts.items()))))
        return sorted(questions, key=lambda question: question.heading)

    def hardest_first(self) -> list[Question]:
        return sorted(self.questions, key=lambda question: question.right / len(question.tries))

    @cached_property
    def quizzes(self) -> dict[str, dict[int, QuizMark]]:
        """For each game, the first sitting of each learner who took its quiz."""
        marks: dict[str, dict[int, QuizMark]] = {}
        for seat, learner in enumerate(self.learners):
            for mark in learner.quizzes():
                marks.setdefault(mark.game, {}).setdefault(seat, mark)
        return dict(sorted(marks.items()))

    def beliefs_of(self, seat: int) -> list[str]:
        """The false rules that one learner showed in first tries and first quizzes."""
        firsts = [question.tries[seat] for question in self.questions if seat in question.tries]
        quizzed = (
            a for marks in self.quizzes.values() if seat in marks for a in marks[seat].answers
        )
        return sorted({id for attempt in (*firsts, *quizzed) for id in attempt.false_rules})

    def holders(self) -> list[tuple[str, int]]:
        """Each false rule with how many learners showed it, commonest first."""
        seats = range(len(self.learners))
        return Counter(id for seat in seats for id in self.beliefs_of(seat)).most_common()

    def headings(self) -> list[str]:
        quizzes = (heading for game in self.quizzes for heading in _quiz_headings(game))
        return [*_FIRST_COLUMNS, *(question.heading for question in self.questions), *quizzes]

    def rows(self) -> list[Row]:
        rows = []
        for seat, learner in enumerate(self.learners):
            tries = [question.tries.get(seat) for question in self.questions]
            marks = [None if attempt is None else int(attempt.unaided) for attempt in tries]
            cells: list[str | int | None] = [
                learner.name or "(no name)",
                len(marks) - marks.count(None),
                marks.count(1),
                "; ".join(map(belief, self.beliefs_of(seat))),
                *marks,
            ]
            for quiz in (sittings.get(seat) for sittings in self.quizzes.values()):
                cells += (quiz.right, len(quiz.answers)) if quiz else (None, None)
            rows.append(dict(zip(self.headings(), cells, strict=True)))
        return rows

    def csv(self) -> str:
        out = io.StringIO()
        writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
        for cells in (self.headings(), *(row.values() for row in self.rows())):
            writer.writerow(c if isinstance(c, int) else _inert(c or "") for c in cells)
        return out.getvalue()

    def summary(self) -> str:
        return f"{count(len(self.learners), 'learner')}, first tries only"

    def tables(self) -> list[Table]:
        """The results in words, for a terminal or a still."""
        questions = [
            [q.title, f"{q.right} of {len(q.tries)}", _commonest(q.tries.values())]
            for q in self.hardest_first()
        ]
        beliefs = [
            [belief(id), f"{holders} of {len(self.learners)}", _remedy(id)]
            for id, holders in self.holders()
        ]
        quizzes = [
            [
                game_title(game),
                str(len(marks)),
                f"{sum(m.right / len(m.answers) for m in marks.values()) / len(marks):.0%}",
                _commonest(answer for mark in marks.values() for answer in mark.answers),
            ]
            for game, marks in self.quizzes.items()
        ]
        votes = [
            [
                vote.title or vote.exercise,
                option.answer + (" (right)" if option.right else ""),
                ", then ".join(str(hands[index]) for hands in vote.rounds),
            ]
            for vote in self.votes
            for index, option in enumerate(vote.options)
        ]
        tables: list[Table] = [
            (("Question", "Right first time", "Commonest false rule"), questions),
            (("False rule", "Learners", "Reteach"), beliefs),
            (("Quiz", "Learners", "Mean mark", "Commonest false rule"), quizzes),
            (("Class vote", "Answer", "Hands"), votes),
        ]
        return [*tables[:2], *(table for table in tables[2:] if table[1])]

    def report(self) -> str:
        lines = [f"{self.summary()}.", *map(_printable, self.notes)]
        for header, rows in self.tables():
            table = [[_printable(cell) for cell in row] for row in (header, *rows)]
            widths = [max(len(row[column]) for row in table) for column in range(len(header))]
            lines += ["", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
        return "\n".join(lines)


_Tries = list[tuple[int, Attempt]]


def _told_apart(tries: _Tries) -> list[_Tries]:
    """Tries with one id, as the exercises that they were at. The order of tries is kept."""
    # In one place, a new digest is an edit and a new home is a move. Both at once are another file.
    exercises: list[set[tuple[str | None, str, str]]] = []
    for place, home, digest in sorted({_marks(a) for _, a in tries if a.place is not None}):
        same = [
            marks
            for marks in exercises
            if any(p == place and (h == home or d == digest) for p, h, d in marks)
        ]
        exercises = [marks for marks in exercises if marks not in same]
        exercises.append({(place, home, digest)}.union(*same))
    index_of = {mark: index for index, marks in enumerate(exercises) for mark in marks}
    by_title = {fold(a.title): index_of[_marks(a)] for _, a in tries if a.place is not None}
    groups: dict[int, _Tries] = {}
    for seat, attempt in tries:
        if attempt.place is not None:
            index = index_of[_marks(attempt)]
        else:
            index = 0 if len(exercises) < 2 else by_title.get(fold(attempt.title), -1)
        groups.setdefault(index, []).append((seat, attempt))
    return [groups[index] for index in sorted(groups)]


def _marks(attempt: Attempt) -> tuple[str | None, str, str]:
    return attempt.place, attempt.home, attempt.digest


def _long(attempt: Attempt, exercises: list[_Tries]) -> str:
    """A heading for one of several exercises with the same id."""
    if not attempt.place or attempt.place.startswith("#"):
        return attempt.exercise + (attempt.place or "")
    alone = sum(any(a.place == attempt.place for _, a in tries) for tries in exercises) == 1
    folder = attempt.place if alone else f"{attempt.home}/{attempt.place}".removesuffix("/.")
    return f"{folder}/{attempt.exercise}"


def _free(wish: str, taken: set[str]) -> str:
    heading, number = wish, 1
    while heading in taken:
        number += 1
        heading = f"{wish} ({number})"
    taken.add(heading)
    return heading


def _quiz_headings(game: str) -> tuple[str, str]:
    return f"{game} quiz", f"{game} quiz out of"


def game_title(name: str) -> str:
    return game.rulebook.title if (game := known_games().get(name)) else name


def belief(id: str) -> str:
    return false.name if (false := false_rules_by_id().get(id)) else id


def _commonest(tries: Iterable[Attempt]) -> str:
    shown = Counter(id for attempt in tries for id in attempt.false_rules)
    return "".join(f"{belief(id)} ({times})" for id, times in shown.most_common(1))


def _remedy(id: str) -> str:
    false = false_rules_by_id().get(id)
    return ": ".join(filter(None, (false.rule, false.truth))) if false else ""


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
