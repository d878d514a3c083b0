"""A class's handed-in progress, by question and by false rule. Only first tries count."""

from __future__ import annotations

import csv
import io
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import chain
from string import ascii_uppercase

from ..core.declare.teaching import FalseRule
from ..core.errors import SetupError
from ..core.text.words import count, fold
from ..files.disk import StrPath
from ..games import false_rules_by_id, known_games
from .class_files import ClassFiles
from .columns import Answer, Column, Marks, columns_of
from .entries import Attempt, Vote
from .folder import FOLDER, ProgressFolder
from .hand_ins import Files, Learner, bundles, learners_of, one_row_each, row_at
from .records import QuizMark
from .teacher_notes import TeacherNotes

Cell = str | int | None
Row = dict[str, Cell]
Table = tuple[Sequence[str], list[list[str]]]
Quiz = tuple[str, int]
"""A game, and a number of questions."""

_FIRST_COLUMNS = ("name", "tried", "right first time", "false rules")
_LAST_COLUMNS = ("namesake", "file")
_VOTE_COLUMNS = ("date", "class", "exercise", "question", "letter", "answer", "right")
_JOINERS = "\u200c\u200d"  # invisible, but part of Persian and Indic spelling, and of emoji


@dataclass(frozen=True)
class Question:
    """One exercise, with how many learners gave each answer at their first try."""

    heading: str
    title: str
    answers: Counter[Answer]

    @property
    def tried(self) -> int:
        return self.answers.total()

    @property
    def right(self) -> int:
        return sum(n for answer, n in self.answers.items() if answer.right and not answer.helped)

    def spread(self) -> list[tuple[Answer, int]]:
        """Each different answer with all its false rules, and how many gave it, commonest first."""
        alike: dict[object, tuple[Answer, int]] = {}
        for answer, amount in self.answers.most_common():
            key = answer.text, answer.right, answer.helped
            if key in alike:
                first, before = alike[key]
                held = tuple(dict.fromkeys(first.false_rules + answer.false_rules))
                alike[key] = replace(first, false_rules=held), before + amount
            else:
                alike[key] = answer, amount
        return sorted(alike.values(), key=lambda row: -row[1])


@dataclass(frozen=True)
class ClassResults:
    """What a class handed in, with the votes that their teacher took."""

    learners: list[Learner]
    problems: list[str]
    """The files that could not be read."""
    notes: list[str]
    votes: list[Vote]

    @classmethod
    def read(cls, source: StrPath) -> ClassResults:
        return ClassFolder(source).read()

    @cached_property
    def _columns(self) -> list[Column]:
        taken = {*_FIRST_COLUMNS, *_LAST_COLUMNS, *self._quiz_headings()}
        return columns_of([learner.firsts for learner in self.learners], taken)

    @cached_property
    def marks(self) -> list[Marks]:
        """One for each learner."""
        same = {v: column.versions[0] for column in self._columns for v in column.versions[1:]}
        return [learner.marks(same) for learner in self.learners]

    @cached_property
    def questions(self) -> list[Question]:
        """In the order of their headings."""
        found = {c.versions[0]: Question(c.heading, c.title, Counter()) for c in self._columns}
        for answer, amount in Counter(chain.from_iterable(m.answers for m in self.marks)).items():
            found[answer.column].answers[answer] = amount
        return list(found.values())

    def hardest_first(self) -> list[Question]:
        return sorted(self.questions, key=lambda question: question.right / question.tried)

    @cached_property
    def quizzes(self) -> dict[Quiz, dict[int, QuizMark]]:
        """For each quiz, the first sitting of each learner who took it. A game's longest is first."""
        marks: dict[Quiz, dict[int, QuizMark]] = {}
        for seat, learner in enumerate(self.learners):
            for quiz, mark in learner.quizzes.items():
                marks.setdefault(quiz, {})[seat] = mark
        return {quiz: marks[quiz] for quiz in sorted(marks, key=lambda quiz: (quiz[0], -quiz[1]))}

    def _quiz_headings(self) -> list[str]:
        headings: list[str] = []
        for game, length in self.quizzes:
            name = f"{game} quiz"
            name += f" ({count(length, 'question')})" if name in headings else ""
            headings += (name, f"{name} out of")
        return headings

    @cached_property
    def beliefs(self) -> list[list[str]]:
        """For each learner, the false rules that they showed in first tries and first quizzes."""
        quizzed = (
            {id for mark in row.quizzes.values() for a in mark.answers for id in a.false_rules}
            for row in self.learners
        )
        return [sorted(m.false_rules | ids) for m, ids in zip(self.marks, quizzed, strict=True)]

    def holders(self) -> list[tuple[str, int]]:
        """Each false rule with how many learners showed it, commonest first."""
        return Counter(id for held in self.beliefs for id in held).most_common()

    def headings(self) -> list[str]:
        exercises = (question.heading for question in self.questions)
        return [*_FIRST_COLUMNS, *exercises, *self._quiz_headings(), *_LAST_COLUMNS]

    def namesakes(self) -> list[str]:
        """For each learner, "1 of 2" or the like if another has their name."""
        names = [fold(learner.name) for learner in self.learners]
        every, seen, marks = Counter(names), Counter[str](), []
        for name in names:
            seen[name] += 1
            marks.append(f"{seen[name]} of {every[name]}" if every[name] > 1 else "")
        return marks

    def rows(self) -> list[Row]:
        headings = self.headings()
        return [dict(zip(headings, cells, strict=True)) for cells in self._cells(str)]

    def _cells(self, text: Callable[[str], str]) -> Iterator[list[Cell]]:
        columns, namesakes = [column.versions[0] for column in self._columns], self.namesakes()
        for seat, (learner, marks) in enumerate(zip(self.learners, self.marks, strict=True)):
            cells: list[Cell] = [text(learner.name), len(marks.scores), marks.right]
            cells += [text(self.beliefs_in_words(seat)), *map(marks.scores.get, columns)]
            for quiz in (sittings.get(seat) for sittings in self.quizzes.values()):
                cells += (quiz.right, len(quiz.answers)) if quiz else (None, None)
            yield [*cells, namesakes[seat], text("; ".join(learner.sources))]

    def beliefs_in_words(self, seat: int) -> str:
        return "; ".join(map(self.belief, self.beliefs[seat]))

    @cached_property
    def false_rules(self) -> dict[str, FalseRule]:
        return false_rules_by_id()

    def belief(self, id: str) -> str:
        return self.false_rules[id].name if id in self.false_rules else id

    def _commonest(self, tries: Iterable[Attempt | Answer]) -> str:
        shown = Counter(id for attempt in tries for id in attempt.false_rules)
        return "".join(f"{self.belief(id)} ({times})" for id, times in shown.most_common(1))

    def _remedy(self, id: str) -> str:
        false = self.false_rules.get(id)
        return ": ".join(filter(None, (false.rule, false.truth))) if false else ""

    def csv(self) -> str:
        return _csv([list(map(_inert, self.headings())), *self._cells(_inert)])

    def votes_csv(self) -> str:
        """A row for each letter of each vote."""
        rounds = max((len(vote.rounds) for vote in self.votes), default=0)
        rows: list[Sequence[Cell]] = [[*_VOTE_COLUMNS, *(f"round {n + 1}" for n in range(rounds))]]
        for vote in self.votes:
            about = [local_time(vote), vote.group, vote.title or vote.exercise, vote.question]
            for index, option in enumerate(vote.options):
                hands = [counts[index] for counts in vote.rounds]
                texts = map(_inert, [*about, letter(index), option.answer])
                rows.append([*texts, int(option.right), *hands])
        return _csv(rows)

    def summary(self) -> str:
        return f"{count(len(self.learners), 'learner')}, first tries only"

    def tables(self) -> list[Table]:
        """The results in words, for a terminal."""
        questions = [
            [q.title, f"{q.right} of {q.tried}", self._commonest(q.answers.elements())]
            for q in self.hardest_first()
        ]
        beliefs = [
            [self.belief(id), f"{holders} of {len(self.learners)}", self._remedy(id)]
            for id, holders in self.holders()
        ]
        quizzes = [
            [
                f"{game_title(game)}, {count(length, 'question')}",
                str(len(marks)),
                f"{sum(mark.right for mark in marks.values()) / len(marks) / length:.0%}",
                self._commonest(answer for mark in marks.values() for answer in mark.answers),
            ]
            for (game, length), marks in self.quizzes.items()
        ]
        votes = [
            [
                f"{local_time(vote)} {vote.group}".strip(),
                vote.title or vote.exercise,
                f"{letter(index)}: {option.answer}" + (" (right)" if option.right else ""),
                ", then ".join(str(hands[index]) for hands in vote.rounds),
            ]
            for vote in self.votes
            for index, option in enumerate(vote.options)
        ]
        tables: list[Table] = [
            (("Question", "Right first time", "Commonest false rule"), questions),
            (("False rule", "Learners", "Reteach"), beliefs),
            (("Quiz", "Learners", "Mean mark", "Commonest false rule"), quizzes),
            (("When", "Class vote", "Answer", "Hands"), votes),
        ]
        return [*tables[:2], *(table for table in tables[2:] if table[1])]

    def report(self) -> str:
        lines = [f"{self.summary()}.", *map(_printable, self.notes)]
        for header, rows in self.tables():
            table = [[_printable(cell) for cell in row] for row in (header, *rows)]
            widths = [max(len(row[column]) for row in table) for column in range(len(header))]
            lines += ["", *("  ".join(map(str.ljust, row, widths)).rstrip() for row in table)]
        return "\n".join(lines)


class ClassFolder:
    """The folder or zip that a class handed in, and what its teacher can do to it."""

    def __init__(self, source: StrPath) -> None:
        self.files = ClassFiles(source)
        self._teachers_own = ProgressFolder(self.files.source.parent / FOLDER)
        self._bundles: dict[str, tuple[Files, list[Learner]]] = {}
        self._last: tuple[object, ClassResults] | None = None

    def read(self) -> ClassResults:
        """The same results as before, if nothing has changed."""
        found, notes = self.files.read(), TeacherNotes(self.files.home)
        problems = [*found.problems, *([str(notes.problem)] if notes.problem else [])]
        inputs = found.files, problems, notes.joined
        if self._teachers_own.look() or self._last is None or self._last[0] != inputs:
            self._last = inputs, self._results(*inputs)
        return self._last[1]

    def _results(self, files: Files, problems: list[str], joined: list[list[str]]) -> ClassResults:
        known, self._bundles = self._bundles, {}
        for source, own in bundles(files).items():
            is_same = source in known and known[source][0] == own
            self._bundles[source] = known[source] if is_same else (own, learners_of(source, own))
        hand_ins = [row for _, rows in self._bundles.values() for row in rows]
        records = [*(row.record for row in hand_ins), *self._teachers_own.ledger.learners()]
        every_vote = sorted((v for record in records for v in record.votes), key=lambda v: v.order)
        votes = [vote for vote in {vote.id: vote for vote in every_vote}.values() if vote.rounds]
        pupils = [row for row in hand_ins if row.record.attempts or not row.record.votes]
        learners, notes = one_row_each(pupils, joined)
        return ClassResults(learners, problems, notes, sorted(votes, key=lambda vote: vote.time))

    def join(self, one: Learner, other: Learner) -> None:
        """Count two rows as one learner's from now on, under the name of the first."""
        rows, notes = (
            (self._last[1] if self._last else self.read()).learners,
            TeacherNotes(self.files.home),
        )
        keys = [next((k for k in row.keys if row_at(rows, k)), None) for row in (one, other)]
        if None in keys:
            raise SetupError("", "These rows are too alike to be joined. Delete the older one.")
        notes.joined.append([key for key in keys if key])
        notes.save()

    def part(self, row: Learner) -> None:
        """Undo the joins that made a row."""
        notes = TeacherNotes(self.files.home)
        notes.joined = [keys for keys in notes.joined if set(keys).isdisjoint(row.keys)]
        notes.save()

    def delete(self, row: Learner | None) -> None:
        """Delete one learner's files, or else the whole class's, and the tables that we wrote."""
        found = self.files.read()
        self.files.delete(set(row.files if row else found.files))
        TeacherNotes(self.files.home).delete_tables()


def letter(index: int) -> str:
    return ascii_uppercase[index % len(ascii_uppercase)]


def local_time(vote: Vote) -> str:
    with suppress(ValueError, OverflowError, OSError):  # at either end of the calendar
        return f"{datetime.fromisoformat(vote.time).astimezone():%Y-%m-%d %H:%M}"
    return vote.time


def _csv(rows: Iterable[Sequence[Cell]]) -> str:
    out = io.StringIO()
    csv.writer(out, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
    return out.getvalue()


def game_title(name: str) -> str:
    return game.rulebook.title if (game := known_games().get(name)) else name


def _printable(text: str) -> str:
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _JOINERS else " " for c in text)


def _inert(text: str) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits at semicolons."""
    parts = _printable(text).split(";")
    risky = ("=", "+", "-", "@")
    starts = (unicodedata.normalize("NFKC", part).lstrip(' "') for part in parts)
    return ";".join(
        f"'{p}" if s.startswith(risky) else p for p, s in zip(parts, starts, strict=True)
    )
