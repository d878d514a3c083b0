"""A class's results as a page."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypedDict

from ..board.base import Controller
from ..board.wire import Download, Reply, Request
from ..core.declare.rules import Rules
from ..drawing import stills
from ..files.disk import StrPath, as_path
from ..games import every_game, false_rules_by_id
from .records import QuizMark, Vote
from .results import ClassResults, Question, belief, game_title


class BeliefResult(TypedDict):
    name: str
    learners: int
    rule: str | None
    truth: str


class AnswerShare(TypedDict):
    """One answer, with how many gave it: once for an exercise, and for each round of a vote."""

    answer: str
    right: bool
    helped: bool
    beliefs: list[str]
    counts: list[int]


class QuestionResult(TypedDict):
    title: str
    right: int
    tried: int
    answers: list[AnswerShare]


class QuizResult(TypedDict):
    game: str
    of: int
    learnersByMark: list[int]


class VoteResult(TypedDict):
    title: str
    answers: list[AnswerShare]


class ResultsScreen(TypedDict):
    learners: int
    folder: str
    problems: list[str]
    notes: list[str]
    beliefs: list[BeliefResult]
    questions: list[QuestionResult]
    quizzes: list[QuizResult]
    votes: list[VoteResult]


class ReadAgain(Request, do="refresh"):
    pass


class DownloadCsv(Request, do="download"):
    pass


class ResultsController(Controller[ResultsScreen, ReadAgain | DownloadCsv]):
    """The hand-ins of a folder or a zip, which it reads again when asked."""

    KIND = "results"

    def __init__(self, folder: StrPath) -> None:
        self.results = ClassResults.read(folder)
        self._folder = as_path(folder).absolute()
        super().__init__()

    def screen(self) -> ResultsScreen:
        results = self.results
        return {
            "learners": len(results.learners),
            "folder": self._folder.name,
            "problems": results.problems,
            "notes": results.notes,
            "beliefs": [_belief(id, learners) for id, learners in results.holders()],
            "questions": [_question(question) for question in results.hardest_first()],
            "quizzes": [
                quiz
                for game, marks in results.quizzes.items()
                for quiz in _quiz(game, marks.values())
            ],
            "votes": [_vote(vote) for vote in results.votes],
        }

    def games(self) -> Sequence[Rules[Any]]:
        return every_game()

    def handle(self, request: ReadAgain | DownloadCsv) -> Reply | None:
        self.results = ClassResults.read(self._folder)
        self.changed()
        file: Download = {"name": "results.csv", "text": "\ufeff" + self.results.csv()}
        return {"file": file} if isinstance(request, DownloadCsv) else None

    def still(self) -> str:
        results = self.results
        tables = (stills.table(header, rows) for header, rows in results.tables() if rows)
        return "".join([*map(stills.line, [results.summary(), *results.problems]), *tables])

    def __repr__(self) -> str:
        return f"<Results: {self.results.summary()}>"


def _belief(id: str, learners: int) -> BeliefResult:
    false = false_rules_by_id().get(id)
    rule, truth = (false.rule, false.truth) if false else (None, "")
    return {"name": belief(id), "learners": learners, "rule": rule, "truth": truth}


def _question(question: Question) -> QuestionResult:
    return {
        "title": question.title,
        "right": question.right,
        "tried": len(question.tries),
        "answers": [
            {
                "answer": attempt.answer,
                "right": attempt.right,
                "helped": attempt.right and attempt.helped,
                "beliefs": list(map(belief, attempt.false_rules)),
                "counts": [learners],
            }
            for attempt, learners in question.spread()
        ],
    }


def _quiz(game: str, marks: Iterable[QuizMark]) -> list[QuizResult]:
    """Quizzes of different lengths cannot share a chart."""
    by_length: dict[int, list[int]] = {}
    for mark in marks:
        by_length.setdefault(len(mark.answers), [0] * (len(mark.answers) + 1))[mark.right] += 1
    return [
        {"game": game_title(game), "of": length, "learnersByMark": learners}
        for length, learners in sorted(by_length.items())
    ]


def _vote(vote: Vote) -> VoteResult:
    return {
        "title": vote.title or vote.exercise,
        "answers": [
            {
                "answer": option.answer,
                "right": option.right,
                "helped": False,
                "beliefs": list(map(belief, option.false_rules)),
                "counts": [hands[index] for hands in vote.rounds],
            }
            for index, option in enumerate(vote.options)
        ],
    }
